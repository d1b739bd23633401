//! What a tab has to show.

use std::rc::Rc;

use wallcraft_rules::{Game, Move, Seat, SeatSet};
use wallcraft_wire::{Absence, Code, Millis, PeerId, Presence, RoomId};

use crate::{Lobby, Round};

/// The lobby as one tab sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// The last confirmed state.
    pub lobby: Rc<Lobby>,
    /// The lobby's code.
    pub code: Code,
    /// The lobby's lasting name.
    pub room: RoomId,
    /// This tab.
    pub me: PeerId,
    /// The tab that runs the match.
    pub host: PeerId,
    /// Who is connected. `None` while this tab is not.
    pub presence: Option<Presence>,
    /// This tab's own move, if it has yet to come back.
    pub unconfirmed: Option<Move>,
    /// The relay's time at which the clocks stopped, if the host or this tab is away.
    pub(crate) paused: Option<Millis>,
    /// When the room was created or last reopened.
    pub(crate) opened: Millis,
}

impl Scene {
    /// Whether this tab runs the match.
    pub fn is_host(&self) -> bool {
        self.me == self.host
    }

    /// The seats that this tab plays or played in the round.
    pub fn my_seats(&self) -> SeatSet {
        self.lobby.round.as_ref().map_or(SeatSet::EMPTY, |round| round.seats_of(self.me))
    }

    /// The game to draw: the confirmed one, and this tab's own move after it.
    pub fn game(&self) -> Option<Game> {
        let mut game = self.lobby.round.as_ref()?.game.clone();
        if let Some(played) = self.unconfirmed {
            game.apply(played.into()).ok();
        }
        Some(game)
    }

    /// This scene's round, if `next` is of a room that was reopened without its last moves and has been played on.
    pub fn left_behind_by(&self, next: &Self) -> Option<&Round> {
        let round = self.lobby.round.as_ref().filter(|_| self.opened != next.opened)?;
        let is_lost = match next.lobby.round.as_ref().filter(|later| later.id == round.id) {
            Some(later) => !later.game.history().starts_with(round.game.history()),
            None => next.lobby.revision < self.lobby.revision,
        };
        is_lost.then_some(round)
    }

    /// Whether a peer is connected, as far as this tab knows.
    pub fn is_here(&self, peer: PeerId) -> bool {
        self.presence.as_ref().is_none_or(|presence| presence.here.contains(&peer))
    }

    /// Since when a player or the host has been away.
    pub fn absence(&self, peer: PeerId) -> Option<Absence> {
        self.presence.as_ref()?.away.iter().copied().find(|absence| absence.peer == peer)
    }

    /// What a seat's clock shows at this time of the relay's.
    pub fn time_left(&self, seat: Seat, now: Millis) -> Option<Millis> {
        self.lobby.round.as_ref()?.time_left(seat, self.paused.unwrap_or(now))
    }
}
