//! Whom a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Once;

use axum::http::HeaderMap;
use ipnet::IpNet;
use tracing::warn;

const FORWARDED: &str = "x-forwarded-for";

/// The proxies whose word is taken for who is behind them.
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    pub fn include(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }

    /// Each proxy appends whom it heard from, so the list is read backwards, for as long as its writers are trusted.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all(FORWARDED).iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        if headers.contains_key(FORWARDED) && !self.include(peer) {
            static FIRST: Once = Once::new();
            FIRST.call_once(
                || warn!(%peer, "all who come through this proxy share one limit; see --trusted-proxy"),
            );
        }
        let mut client = peer;
        while self.include(client)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            client = hop;
        }
        subscriber(client)
    }
}

fn read_hop(bytes: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(bytes).ok()?.trim();
    text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// One IPv6 subscriber has a whole /64.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & u128::MAX << 64).into(),
        v4 => v4,
    }
}
