//! Limits wrong codes. A code is all that it takes to enter a lobby, and there are few enough to try them all.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Instant;

use governor::clock::MonotonicClock;
use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};

/// Enough for a whole class to copy a code wrongly, twice.
const WRONG: Quota =
    Quota::per_minute(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(80).unwrap());

/// How many addresses are remembered before those that are back in credit are forgotten.
const FIRST_SWEEP: usize = 1_024;

pub struct Guesses {
    buckets: RateLimiter<IpAddr, HashMapStateStore<IpAddr>, MonotonicClock, NoOpMiddleware<Instant>>,
    barred: HashMap<IpAddr, Instant>,
    sweep_at: usize,
}

impl Guesses {
    pub fn new() -> Self {
        let buckets = RateLimiter::hashmap_with_clock(WRONG, MonotonicClock);
        Self { buckets, barred: HashMap::new(), sweep_at: FIRST_SWEEP }
    }

    /// Whether `address` must wait. Its right codes are refused too, or the limit would hide nothing.
    pub fn bars(&self, address: IpAddr) -> bool {
        self.barred.get(&address).is_some_and(|&until| Instant::now() < until)
    }

    pub fn note_wrong(&mut self, address: IpAddr) {
        if self.buckets.check_key(&address).is_err() {
            self.barred.insert(address, Instant::now() + WRONG.replenish_interval() * 2);
        }
        if self.buckets.len() >= self.sweep_at {
            let now = Instant::now();
            self.barred.retain(|_, until| now < *until);
            self.buckets.retain_recent();
            self.sweep_at = FIRST_SWEEP.max(2 * self.buckets.len());
        }
    }
}
