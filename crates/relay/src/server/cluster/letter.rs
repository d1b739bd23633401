//! What relays say to each other.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use wallcraft_wire::{Bye, Hello, ToRelay};

/// A relay, for the length of one lease.
pub type RelayId = u64;

/// One published message.
#[derive(Serialize, Deserialize)]
pub struct Envelope {
    pub from: RelayId,
    pub letters: Vec<Letter>,
}

/// Connections keep the number that their own relay gave them.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Letter {
    /// To a room's owner: a tab of mine wants to enter.
    Hello { conn: u64, address: IpAddr, hello: Box<Hello> },
    /// To a room's owner: my tab has said this.
    Message { conn: u64, message: ToRelay },
    /// To a room's owner: my tab has gone.
    Gone { conn: u64 },
    /// From a room's owner: send this to these tabs of yours.
    Frame { to: Vec<u64>, frame: String },
    /// From a room's owner: close this tab of yours.
    Close { conn: u64, bye: Option<Bye> },
}
