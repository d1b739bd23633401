//! What a tab asks of its page.

use wallcraft_rules::Game;

use crate::{Command, Level, Refusal};

/// What the page is to do, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Drop the socket, if there is one, and open another. Report nothing more from the old one.
    Connect,
    /// Drop the socket, once it has sent what it was given.
    Disconnect,
    /// Send a text frame.
    Send(String),
    /// Store [`Tab::saved`](crate::Tab::saved).
    Save,
    /// Tell the player.
    Tell(Notice),
}

/// Something that happened to this player alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The host refused a command.
    Refused(Command, Refusal),
    /// Their name was taken, so they got this one.
    Renamed(String),
}

/// A move that this tab is to ask the engine for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BotTurn {
    /// To be given back to [`Tab::bot_moved`](crate::Tab::bot_moved).
    pub revision: u32,
    /// How well to play.
    pub level: Level,
    /// The game so far.
    pub game: Game,
}
