//! What the server asks of the rooms, beyond the events that every caller gives them.

use std::net::IpAddr;

use wallcraft_wire::{Bye, Code, Hello, Millis};

use super::{Conn, Link, Rooms, bounds};

impl Rooms {
    /// How many rooms there are, and the bytes that they count for.
    pub(crate) fn usage(&self) -> (usize, usize) {
        (self.ledger.rooms, self.ledger.bytes)
    }

    pub(crate) fn has(&self, code: Code) -> bool {
        self.rooms.contains_key(&code)
    }

    /// The connection's address, if its hello is in place and within bounds. If not, the connection is closed.
    pub(crate) fn accepts(&mut self, now: Millis, conn: Conn, hello: &Hello) -> Option<IpAddr> {
        let address = bounds::check_hello(hello).and(match self.links.get(&conn)? {
            Link::Greeting { address, .. } => Ok(*address),
            Link::Inside(_) => Err(Bye::Malformed),
        });
        address.inspect_err(|&bye| self.close(now, conn, bye)).ok()
    }
}
