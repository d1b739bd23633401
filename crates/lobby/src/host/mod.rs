//! The host: turns the confirmed state and whatever has arrived since into the next state.
//!
//! It keeps nothing that matters. An intent that it loses is repeated by its guest, so any tab can take over from
//! the state alone.

mod door;
mod play;
mod seating;
mod table;

use wallcraft_rules::Move;
use wallcraft_wire::{Draft, Header, Millis, PeerId, Presence};

use crate::Lobby;
use crate::command::Intent;
pub use table::Table;

struct Arrival {
    from: PeerId,
    at: Millis,
    body: String,
}

#[derive(Default)]
pub struct Host {
    /// One for each guest, oldest first.
    arrivals: Vec<Arrival>,
    /// The engine's last answer, and the revision that it is for. The page does not ask twice, so this is kept.
    bot: Option<(u32, Move)>,
    /// The version that has been sent and has not come back.
    in_flight: Option<u64>,
    /// The relay's latest timestamp. Every intent from before it has arrived.
    now: Millis,
}

impl Host {
    /// Forgets what has arrived, when the room changes hands or is restored.
    pub fn reset(&mut self) {
        *self = Self { now: self.now, bot: self.bot, ..Self::default() };
    }

    /// Forgets the time too, which the next connection may take from another relay.
    pub fn hang_up(&mut self) {
        self.reset();
        self.now = 0;
    }

    /// Whether the last state that was sent has come back.
    pub fn is_idle(&self, header: &Header) -> bool {
        self.in_flight.is_none_or(|version| version <= header.version)
    }

    pub fn hear(&mut self, stamp: Millis) {
        self.now = self.now.max(stamp);
    }

    pub fn receive(&mut self, from: PeerId, at: Millis, body: String) {
        match self.arrivals.iter_mut().find(|arrival| arrival.from == from) {
            // A repeat keeps its place and its time.
            Some(earlier) if earlier.body == body => {}
            _ => {
                self.arrivals.retain(|arrival| arrival.from != from);
                self.arrivals.push(Arrival { from, at, body });
            }
        }
    }

    pub fn bot_moved(&mut self, revision: u32, played: Move) {
        self.bot = Some((revision, played));
    }

    /// The next state, if anything has changed and the last one has come back.
    pub fn draft(&mut self, header: &Header, confirmed: &Lobby, presence: &Presence) -> Option<Draft> {
        if !self.is_idle(header) {
            return None;
        }
        let prompted = self.arrivals.first().map_or(self.now, |arrival| arrival.at);
        let mut table = Table::new(confirmed.clone(), header.host, presence, self.now);
        let stalled = presence.stalled >= header.at && table.pause_clock(presence.stalled);
        table.call_roll();

        // Guests check one change of position at a time, so whatever comes after one waits for the next state.
        let is_open = |table: &Table| table.lobby.revision == confirmed.revision && table.pass_to.is_none();
        while is_open(&table) && !self.arrivals.is_empty() {
            let Arrival { from, at, body } = self.arrivals.remove(0);
            table.now = at;
            table.check_flag();
            if !is_open(&table) {
                self.arrivals.insert(0, Arrival { from, at, body });
            } else if let Some((number, request)) = Intent::decode(&body) {
                table.handle(from, number, request);
            }
        }
        table.now = self.now;
        if is_open(&table) {
            table.check_flag();
        }
        if is_open(&table)
            && let Some((revision, played)) = self.bot
        {
            table.play_for_bot(revision, played);
        }

        let Table { mut lobby, pass_to, .. } = table;
        if lobby == *confirmed && pass_to.is_none() && !stalled {
            return None;
        }
        if let Some(clock) = lobby.round.as_mut().and_then(|round| round.clock.as_mut()) {
            clock.prompted(prompted);
        }
        let version = header.version.checked_add(1)?;
        self.in_flight = Some(version);
        Some(Draft { opened: header.opened, version, pass_to, terms: lobby.terms(), body: lobby.encode() })
    }
}
