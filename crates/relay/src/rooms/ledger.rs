//! Counts rooms and their bytes against the operator's limits.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::net::IpAddr;

use wallcraft_wire::Bye;

use super::Config;

#[derive(Default)]
pub struct Ledger {
    pub rooms: usize,
    pub bytes: usize,
    rooms_by_address: BTreeMap<IpAddr, usize>,
}

impl Ledger {
    /// Counts a new room, or says why there is no place for it.
    pub fn add(&mut self, config: &Config, opener: IpAddr, weight: usize) -> Result<(), Bye> {
        if self.rooms_by_address.get(&opener).copied().unwrap_or(0) >= config.max_rooms_per_address {
            return Err(Bye::TooManyFromAddress);
        }
        // The last quarter is kept for the games that are under way, whose states grow.
        if self.rooms >= config.max_rooms || self.bytes + weight > config.max_kept_bytes / 4 * 3 {
            return Err(Bye::Busy);
        }
        *self.rooms_by_address.entry(opener).or_default() += 1;
        self.rooms += 1;
        self.bytes += weight;
        Ok(())
    }

    pub fn remove(&mut self, opener: IpAddr, weight: usize) {
        self.rooms -= 1;
        self.bytes -= weight;
        if let Entry::Occupied(mut count) = self.rooms_by_address.entry(opener) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    pub fn reweigh(&mut self, before: usize, after: usize) {
        self.bytes = self.bytes + after - before;
    }

    pub fn spare_bytes(&self, config: &Config) -> usize {
        config.max_kept_bytes.saturating_sub(self.bytes)
    }
}
