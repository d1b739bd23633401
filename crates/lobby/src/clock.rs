//! Clocks, kept as time remaining and run on the relay's timestamps alone.

use serde::{Deserialize, Serialize};
use wallcraft_rules::{BySeat, Seat};
use wallcraft_wire::Millis;

/// A host that takes longer than this to get a state to the relay was as good as away, and the time is nobody's.
const LONGEST_LAG: Millis = 1_000;

/// How much time the players get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    /// Minutes for the whole game, and seconds added after each move.
    Total(u8, u8),
    /// Seconds for each move.
    PerMove(u8),
}

impl TimeControl {
    /// What each clock shows at the start.
    pub fn allowance(self) -> Millis {
        match self {
            Self::Total(minutes, _) => Millis::from(minutes) * 60_000,
            Self::PerMove(seconds) => Millis::from(seconds) * 1000,
        }
    }
}

/// The clocks of one game. Only that of the player to move runs, and never for a bot, which thinks when its host can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    left: BySeat<Millis>,
    /// When `left` was true. `None` stands for the moment that the relay seals this state, which the host cannot know.
    since: Option<Millis>,
    /// In a state on its way to the relay, the time of the event that it answers.
    prompted: Option<Millis>,
}

impl Clock {
    pub(crate) fn new(control: TimeControl) -> Self {
        Self { control, left: BySeat([control.allowance(); 4]), since: None, prompted: None }
    }

    /// The time control.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// A seat's time while its clock is stopped.
    pub(crate) fn stopped(&self, seat: Seat) -> Millis {
        self.left[seat]
    }

    /// When a seat's time runs out, if its clock runs from now on.
    pub(crate) fn deadline(&self, seat: Seat) -> Millis {
        self.since.map_or(Millis::MAX, |since| since.saturating_add(self.left[seat]))
    }

    /// A seat's time while its clock runs.
    pub(crate) fn running(&self, seat: Seat, now: Millis) -> Millis {
        self.deadline(seat).saturating_sub(now).min(self.left[seat])
    }

    pub(crate) fn prompted(&mut self, at: Millis) {
        self.prompted = Some(at);
    }

    /// Fills in what the host could not know: when the relay sealed the state, and so how long it took to get there.
    pub(crate) fn sealed(&mut self, at: Millis, runs: bool) {
        if let Some(prompted) = self.prompted.take().filter(|&then| at.saturating_sub(then) > LONGEST_LAG) {
            self.skip(prompted, at);
        }
        self.since = runs.then(|| self.since.map_or(at, |since| since.min(at)));
    }

    /// Charges a seat up to `at`. The clocks then wait for this state to be sealed.
    pub(crate) fn stop(&mut self, seat: Seat, at: Millis) {
        self.left[seat] = self.running(seat, at);
        self.since = None;
    }

    /// Leaves the time between `from` and `to` out of the running clock.
    fn skip(&mut self, from: Millis, to: Millis) {
        self.since = self.since.map(|since| since.saturating_add(to.saturating_sub(from.max(since))));
    }

    /// Gives a seat its increment.
    pub(crate) fn credit(&mut self, seat: Seat) {
        if let TimeControl::Total(_, added) = self.control {
            self.left[seat] = self.left[seat].saturating_add(Millis::from(added) * 1000);
        }
    }

    /// Starts a turn afresh, if the limit is for each move.
    pub(crate) fn renew(&mut self) {
        if let TimeControl::PerMove(_) = self.control {
            *self = Self::new(self.control);
        }
    }
}
