//! Counts open connections, in all and by address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;

use tokio::sync::watch;
use tracing::warn;
use wallcraft_wire::Bye;

/// File descriptors kept for listeners, logs and the store.
const OWN_FILES: usize = 32;

/// The most HTTP connections at once. They last seconds, so this is far above what the sockets' tabs need.
const MAX_HTTP: usize = 4_096;

/// How many HTTP connections a browser opens to one server.
const HTTP_PER_TAB: usize = 6;

pub struct Quotas {
    /// Connections that are fetching the site, or have yet to become WebSockets.
    pub http: Quota,
    pub sockets: Quota,
}

impl Quotas {
    /// Shares out the process's file descriptors, so that one is always left to say no with.
    pub fn fitted(max_sockets: usize, per_address: usize) -> Self {
        let wanted = max_sockets.saturating_add(MAX_HTTP + OWN_FILES);
        let limit = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |limit| limit as usize);
        let files = limit.saturating_sub(OWN_FILES);
        let sockets = max_sockets.min(files - MAX_HTTP.min(files / 8));
        if sockets < max_sockets {
            warn!(open_files = limit, connections = sockets, "the open-file limit lowers --max-connections");
        }
        let http = MAX_HTTP.min(files - sockets);
        Self {
            http: Quota::new(http, per_address.saturating_add(40 * HTTP_PER_TAB)),
            sockets: Quota::new(sockets, per_address),
        }
    }
}

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub struct Quota {
    max: usize,
    max_per_address: usize,
    counts: watch::Sender<Counts>,
}

/// One connection's place, given back when this is dropped.
pub struct Place {
    address: Option<IpAddr>,
    counts: watch::Sender<Counts>,
}

impl Quota {
    fn new(max: usize, max_per_address: usize) -> Self {
        Self { max, max_per_address, counts: watch::Sender::default() }
    }

    /// A place for one more. A proxy speaks for many, and gives no address.
    pub fn take(&self, address: Option<IpAddr>) -> Result<Place, Bye> {
        let counts = self.counts.borrow();
        if address
            .is_some_and(|address| *counts.by_address.get(&address).unwrap_or(&0) >= self.max_per_address)
        {
            return Err(Bye::TooManyFromAddress);
        }
        if counts.all >= self.max {
            return Err(Bye::Busy);
        }
        drop(counts);
        self.counts.send_modify(|counts| {
            counts.all += 1;
            if let Some(address) = address {
                *counts.by_address.entry(address).or_default() += 1;
            }
        });
        Ok(Place { address, counts: self.counts.clone() })
    }

    pub fn taken(&self) -> usize {
        self.counts.borrow().all
    }

    pub async fn emptied(&self) {
        _ = self.counts.subscribe().wait_for(|counts| counts.all == 0).await;
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.counts.send_modify(|counts| {
            counts.all -= 1;
            if let Some(Entry::Occupied(mut count)) =
                self.address.map(|address| counts.by_address.entry(address))
            {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
        });
    }
}
