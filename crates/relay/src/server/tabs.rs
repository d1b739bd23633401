//! The tabs that are connected to this relay, as the hub sees them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tracing::debug;
use wallcraft_wire::{Bye, Enter, ToRelay};

use super::guesses::Guesses;
use super::metrics::Metrics;
use super::outbox::{Overflow, Sender};
use crate::rooms::Conn;

struct Tab {
    address: IpAddr,
    outbox: Sender,
}

pub struct Tabs {
    connected: HashMap<Conn, Tab>,
    guesses: Guesses,
    pub metrics: Arc<Metrics>,
}

impl Tabs {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        Self { connected: HashMap::new(), guesses: Guesses::new(), metrics }
    }

    pub fn add(&mut self, conn: Conn, address: IpAddr, outbox: Sender) {
        debug!(conn = conn.0, "connected");
        self.connected.insert(conn, Tab { address, outbox });
    }

    /// Whether this message tries a code for an address that has tried too many. Coming back is never barred.
    pub fn bars(&self, conn: Conn, message: &ToRelay) -> bool {
        matches!(message, ToRelay::Hello(hello) if matches!(hello.enter, Enter::Join { room: None, .. }))
            && self.connected.get(&conn).is_some_and(|tab| self.guesses.bars(tab.address))
    }

    /// Queues a frame. A tab that is too far behind is dropped, and the caller must see it out of its room.
    pub fn send(&mut self, conn: Conn, frame: &Utf8Bytes) -> Result<(), Overflow> {
        let Some(tab) = self.connected.get(&conn) else { return Ok(()) };
        self.metrics.sent.inc();
        tab.outbox.send(frame).inspect_err(|Overflow| self.close(conn, Some(Bye::TooSlow)))
    }

    pub fn close(&mut self, conn: Conn, bye: Option<Bye>) {
        let Some(tab) = self.connected.remove(&conn) else { return };
        debug!(conn = conn.0, ?bye, "closed");
        if bye == Some(Bye::NoSuchLobby) {
            self.guesses.note_wrong(tab.address);
        }
        tab.outbox.end(bye);
    }

    pub fn close_all(&mut self, bye: Bye) {
        self.connected.drain().for_each(|(_, tab)| tab.outbox.end(Some(bye)));
    }
}
