//! One run: a new server, its lobbies, and a steady stream of intents.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use wallcraft_wire::HEARTBEAT;

use crate::Result;
use crate::server::{Kind, Server};
use crate::tab::{Role, Tab, Tally};

/// Run before measuring, so that a just-in-time compiler has done its work.
const WARM_UP_SECONDS: u32 = 5;

/// After the last intent, what is still missing once nothing has arrived for this long is lost.
const DRAIN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Load {
    pub lobbies: u32,
    /// A host, a player who sends the intents, and observers.
    pub tabs_each: u32,
    /// Intents, in all lobbies together.
    pub per_second: u32,
    pub seconds: u32,
    /// With this, each intent is a move: the host answers it with a state for everyone.
    pub state_bytes: Option<usize>,
}

pub struct Report {
    pub idle_kib: f64,
    /// From before the first connection to the end.
    pub grown_kib: f64,
    /// For each intent, with all that follows from it and its share of the heartbeats.
    pub cpu_micros: f64,
    pub cores: f64,
    pub p50_millis: f64,
    pub p99_millis: f64,
}

/// Prints what it measures, and fails if a message is lost or a connection ends.
pub async fn run(kind: Kind, load: Load) -> Result<Report> {
    let server = Server::start(kind)?;
    let (tally, mut tabs) = (Arc::new(Tally::new()), JoinSet::new());
    let connections = load.lobbies * load.tabs_each;
    println!(
        "{kind:?}: {connections} connections in {} lobbies, {} intents/s",
        load.lobbies, load.per_second
    );

    let empty_kib = server.resident_kib()?;
    let players = fill(&server, load, &tally, &mut tabs).await?;
    let idle_kib = (server.resident_kib()? - empty_kib) / f64::from(connections);

    let mut stream = Stream { players, per_second: load.per_second, began: Instant::now(), sent: 0 };
    stream.flow(WARM_UP_SECONDS).await;
    tally.delays.lock().map_err(|_| "a tab panicked")?.clear();
    let cpu_before = server.cpu_seconds()?;
    let mut memory = vec![server.resident_kib()?];
    for second in 1..=load.seconds {
        stream.flow(1).await;
        if second % 60 == 0 || second == load.seconds {
            memory.push(server.resident_kib()?);
        }
        if let Some(ended) = tabs.try_join_next() {
            ended??;
        }
    }
    let cores = (server.cpu_seconds()? - cpu_before) / f64::from(load.seconds);

    let expected = stream.sent * u64::from(1 + load.state_bytes.map_or(0, |_| load.tabs_each));
    let arrived = drain(&tally).await;
    let mut delays = tally.delays.lock().map_err(|_| "a tab panicked")?.clone();
    delays.sort_unstable();
    let percentile =
        |share: usize| delays.get(delays.len() * share / 100).map_or(f64::NAN, |&it| it as f64 / 1e3);
    let report = Report {
        idle_kib,
        grown_kib: memory[memory.len() - 1] - empty_kib,
        cpu_micros: cores * 1e6 / f64::from(load.per_second),
        cores,
        p50_millis: percentile(50),
        p99_millis: percentile(99),
    };
    let Report { cpu_micros, p50_millis, p99_millis, .. } = report;
    println!("  {arrived} of {expected} messages arrived; p50 {p50_millis:.2} ms, p99 {p99_millis:.2} ms");
    println!(
        "  {:.1}% of a core, {cpu_micros:.1} µs an intent; {idle_kib:.2} KiB an idle connection",
        cores * 100.0
    );
    println!("  MiB by the minute: {:.1?}", Vec::from_iter(memory.iter().map(|kib| kib / 1024.0)));
    // The server goes first, so that the closed ports that linger are its one, not our thousands.
    drop(server);
    tabs.shutdown().await;
    if arrived == expected { Ok(report) } else { Err("messages were lost".into()) }
}

async fn drain(tally: &Tally) -> u64 {
    loop {
        let arrived = tally.arrivals.load(Ordering::Relaxed);
        sleep(DRAIN).await;
        if tally.arrivals.load(Ordering::Relaxed) == arrived {
            return arrived;
        }
    }
}

/// Opens the lobbies over one heartbeat, so that their beats are spread as real ones are. Gives each player's cues.
async fn fill(
    server: &Server,
    load: Load,
    tally: &Arc<Tally>,
    tabs: &mut JoinSet<std::result::Result<(), String>>,
) -> Result<Vec<Arc<Semaphore>>> {
    let began = Instant::now();
    let mut players = Vec::new();
    for lobby in 0..load.lobbies {
        let due = began + Duration::from_millis(HEARTBEAT) * lobby / load.lobbies;
        if Instant::now() < due {
            sleep_until(due).await;
        }
        let cues = Arc::new(Semaphore::new(0));
        let mut roles =
            [Role::Host { state_bytes: load.state_bytes }, Role::Player { cues: cues.clone() }].into_iter();
        let mut code = None;
        // In a cluster, a lobby's host and player are always on different relays.
        for &address in server.addresses.iter().cycle().skip(lobby as usize % 2).take(load.tabs_each as usize)
        {
            let tab = Tab::enter(address, code).await?;
            code = Some(tab.code);
            let playing = tab.play(roles.next().unwrap_or(Role::Observer), tally.clone());
            tabs.spawn(async { playing.await.map_err(|error| error.to_string()) });
        }
        players.push(cues);
    }
    Ok(players)
}

/// Cues the players in turn, by the clock, however the server is doing.
struct Stream {
    players: Vec<Arc<Semaphore>>,
    per_second: u32,
    began: Instant,
    sent: u64,
}

impl Stream {
    async fn flow(&mut self, seconds: u32) {
        for _ in 0..seconds * self.per_second {
            let due = self.began + Duration::from_secs_f64(self.sent as f64 / f64::from(self.per_second));
            if Instant::now() < due {
                sleep_until(due).await;
            }
            self.players[self.sent as usize % self.players.len()].add_permits(1);
            self.sent += 1;
        }
    }
}
