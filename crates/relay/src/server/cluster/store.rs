//! Valkey or Redis: who owns which code, who is alive, and the post between relays.
//!
//! A relay holds one lease for all its rooms, so keeping them costs the same however many there are. The lease is a
//! key that expires, together with a subscription on the connection that renews it: a stalled relay loses the
//! first, and a dead one the second, at once.

use std::fmt;
use std::time::{Duration, Instant};

use redis::aio::MultiplexedConnection;
use redis::{
    AsyncConnectionConfig, Client, IntoConnectionInfo, Msg, ProtocolVersion, PushInfo, PushKind, cmd,
};
use sha2::{Digest, Sha256};
use tokio::sync::broadcast;
use tracing::warn;
use wallcraft_wire::Code;

use super::letter::{Envelope, RelayId};

const LEASE: Duration = Duration::from_secs(5);

/// How long the store may take to answer.
const PATIENCE: Duration = Duration::from_secs(3);

/// How many envelopes may wait to be read.
const INBOX: usize = 16_384;

/// Goes before each script. A relay's key and its channel have the same name.
const PRELUDE: &str = "
    local ROOMS, SECRET = 'wallcraft:rooms', 'wallcraft:secret'
    local function relay(id) return 'wallcraft:relay:' .. id end
    local function alive(id)
        return redis.call('EXISTS', relay(id)) == 1 and redis.call('PUBSUB', 'NUMSUB', relay(id))[2] > 0
    end
    local me, lease = ARGV[1], ARGV[2]
";

/// Takes the fingerprint of the secret.
const TAKE: &str = "
    if (redis.call('GET', SECRET) or ARGV[3]) ~= ARGV[3] then return 0 end
    redis.call('SET', SECRET, ARGV[3], 'PX', lease)
    redis.call('SET', relay(me), 1, 'PX', lease)
    return 1
";

/// Takes pairs of a relay and an envelope.
const RENEW_AND_POST: &str = "
    if redis.call('PEXPIRE', relay(me), lease) == 0 then return 0 end
    redis.call('PEXPIRE', SECRET, lease)
    for at = 3, #ARGV, 2 do redis.call('PUBLISH', relay(ARGV[at]), ARGV[at + 1]) end
    return 1
";

/// Takes a code, and whether to claim it if it is free.
const OWNER: &str = "
    local owner = redis.call('HGET', ROOMS, ARGV[3])
    if owner and alive(owner) then return owner end
    if ARGV[4] == '0' then return false end
    redis.call('HSET', ROOMS, ARGV[3], me)
    return me
";

/// Takes codes.
const VACATE: &str = "
    for at = 3, #ARGV do
        if redis.call('HGET', ROOMS, ARGV[at]) == me then redis.call('HDEL', ROOMS, ARGV[at]) end
    end
";

/// Takes relays.
const LAPSED: &str = "
    local lapsed = {}
    for at = 3, #ARGV do
        if not alive(ARGV[at]) then table.insert(lapsed, ARGV[at]) end
    end
    return lapsed
";

/// Why a relay has no lease.
pub enum Lost {
    Store(redis::RedisError),
    Disconnected,
    Expired,
    Behind,
    OtherSecret,
}

impl From<redis::RedisError> for Lost {
    fn from(error: redis::RedisError) -> Self {
        Self::Store(error)
    }
}

impl fmt::Display for Lost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Store(error) => write!(f, "the store failed: {error}"),
            Self::Disconnected => f.write_str("the store closed the connection"),
            Self::Expired => f.write_str("the lease ran out, or the store was emptied"),
            Self::Behind => f.write_str("other relays sent more than this one could read"),
            Self::OtherSecret => {
                f.write_str("its relays have another secret; give all the same WALLCRAFT_SECRET")
            }
        }
    }
}

pub struct Store {
    client: Client,
    fingerprint: String,
}

impl Store {
    /// The error never repeats `url`, which may hold a password.
    pub fn new(url: &str, secret: &[u8]) -> Result<Self, String> {
        let client = url.into_connection_info().and_then(|info| {
            // This protocol lets commands and the subscription share a connection, and so fail together.
            let settings = info.redis_settings().clone().set_protocol(ProtocolVersion::RESP3);
            let tcp = info.tcp_settings().clone().set_nodelay(true);
            Client::open(info.set_redis_settings(settings).set_tcp_settings(tcp))
        });
        let client =
            client.map_err(|error| format!("--redis needs a URL such as redis://10.0.0.5:6379 ({error})"))?;
        let fingerprint =
            format!("{:.16x}", Sha256::new_with_prefix("fingerprint").chain_update(secret).finalize());
        Ok(Self { client, fingerprint })
    }

    /// A new lease, under a new name, so that nothing meant for an old one can reach it.
    pub async fn lease(&self) -> Result<(Lease, Inbox), Lost> {
        let (pushes, inbox) = broadcast::channel(INBOX);
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(PATIENCE))
            .set_response_timeout(Some(PATIENCE))
            .set_push_sender(pushes);
        let mut connection = self.client.get_multiplexed_async_connection_with_config(&config).await?;
        let id = rand::random();
        connection.subscribe(format!("wallcraft:relay:{id}")).await?;
        let mut lease = Lease { id, connection };
        if lease.run(TAKE, &self.fingerprint).await? {
            Ok((lease, Inbox(inbox)))
        } else {
            Err(Lost::OtherSecret)
        }
    }
}

/// Given up when dropped.
pub struct Lease {
    pub id: RelayId,
    connection: MultiplexedConnection,
}

impl Lease {
    /// In one atomic step checks the lease, renews it, and publishes the envelopes.
    pub async fn renew_and_post(&mut self, post: Vec<(RelayId, String)>) -> Result<(), Lost> {
        let asked = Instant::now();
        let held: bool = self.run(RENEW_AND_POST, post).await?;
        // A relay that was stalled while the answer was on its way must not act on it.
        if held && asked.elapsed() < LEASE { Ok(()) } else { Err(Lost::Expired) }
    }

    /// Who owns a code. With `claim`, a free one becomes this relay's.
    pub async fn owner(&mut self, code: Code, claim: bool) -> Result<Option<RelayId>, Lost> {
        self.run(OWNER, (code.to_string(), claim)).await
    }

    pub async fn vacate(&mut self, codes: &[Code]) -> Result<(), Lost> {
        self.run(VACATE, Vec::from_iter(codes.iter().map(Code::to_string))).await
    }

    /// Those of `relays` that have lost their leases.
    pub async fn lapsed(&mut self, relays: Vec<RelayId>) -> Result<Vec<RelayId>, Lost> {
        self.run(LAPSED, relays).await
    }

    async fn run<T: redis::FromRedisValue>(
        &mut self,
        script: &str,
        args: impl redis::ToRedisArgs,
    ) -> Result<T, Lost> {
        let mut eval = cmd("EVAL");
        eval.arg([PRELUDE, script].concat()).arg(0).arg(self.id).arg(LEASE.as_millis() as u64).arg(args);
        Ok(eval.query_async(&mut self.connection).await?)
    }
}

pub struct Inbox(broadcast::Receiver<PushInfo>);

impl Inbox {
    pub async fn next(&mut self) -> Result<Envelope, Lost> {
        loop {
            let push = match self.0.recv().await {
                Ok(push) if push.kind != PushKind::Disconnection => push,
                Err(broadcast::error::RecvError::Lagged(_)) => return Err(Lost::Behind),
                _ => return Err(Lost::Disconnected),
            };
            match Msg::from_push_info(push).map(|message| serde_json::from_slice(message.get_payload_bytes()))
            {
                Some(Ok(envelope)) => return Ok(envelope),
                // The error may quote the message, so it is not logged.
                Some(Err(_)) => warn!("ignored a message from the store that this release cannot read"),
                None => {}
            }
        }
    }
}
