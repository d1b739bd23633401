//! One game of the evening, with everything around the board.

use serde::{Deserialize, Serialize};
use wallcraft_rules::{Action, BySeat, Game, Move, Seat, SeatSet};
use wallcraft_wire::{Millis, PeerId};

use crate::proof::Proof;
use crate::{Clock, Level, Occupant};

/// Whoever plays a seat in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// Who.
    pub who: Occupant,
    /// Their name, which outlasts their stay.
    pub name: String,
    /// The bot that moves for them until they return.
    pub cover: Option<Level>,
    /// Why they are out, if they are.
    pub exit: Option<Exit>,
    /// The move that they are pointing out to their partner.
    pub pointing: Option<Move>,
    /// For their own tab to check: the last move, resignation or consent that they sent.
    pub(crate) proof: Option<Proof>,
}

impl Player {
    pub(crate) fn new(who: Occupant, name: String) -> Self {
        Self { who, name, cover: None, exit: None, pointing: None, proof: None }
    }

    /// The level of the bot that makes this player's moves, if one does.
    pub fn bot(&self) -> Option<Level> {
        match self.who {
            Occupant::Bot(level) => Some(level),
            Occupant::Person(_) => self.cover,
        }
    }
}

/// Why a player is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    /// They resigned.
    Resigned,
    /// Their time ran out.
    Flagged,
    /// They stayed away, and the host counted that as resigning.
    Absent,
}

/// What a player can ask of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    /// To end the game as a draw.
    Draw,
    /// To go back to before the asker's last move.
    Takeback,
}

/// A proposal that awaits answers. It lapses when the position changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// What is proposed.
    pub what: Proposal,
    /// Who asked.
    pub by: Seat,
    /// Who has yet to agree.
    pub awaiting: SeatSet,
}

/// A game in a lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    /// The lobby's revision when it began, which no other game here shares.
    pub id: u32,
    /// The moves.
    pub game: Game,
    /// One for each seat of the mode.
    pub players: BySeat<Option<Player>>,
    /// The clocks, if it has any.
    pub clock: Option<Clock>,
    /// The open offer.
    pub offer: Option<Offer>,
    /// Who asked for the last takeback.
    pub undone_by: Option<Seat>,
    /// The seats that want to play again.
    pub rematch: SeatSet,
}

impl Round {
    /// Whether it is still being played.
    pub fn is_on(&self) -> bool {
        self.game.position().outcome().is_none()
    }

    /// Whether its players are the ones in these seats.
    pub(crate) fn is_seated(&self, seats: &BySeat<Option<Occupant>>) -> bool {
        self.players.iter().all(|(seat, player)| player.as_ref().map(|player| player.who) == seats[seat])
    }

    /// Whoever is to move, while the game is on.
    pub(crate) fn mover(&self) -> Option<&Player> {
        self.players[self.game.position().turn()].as_ref().filter(|_| self.is_on())
    }

    /// What a seat's clock shows at this time of the relay's, if it has not been paused.
    pub(crate) fn time_left(&self, seat: Seat, now: Millis) -> Option<Millis> {
        let is_to_move = self.game.position().turn() == seat;
        self.clock.map(|clock| if is_to_move { clock.running(seat, now) } else { clock.stopped(seat) })
    }

    /// The seats that a member plays or played.
    pub fn seats_of(&self, peer: PeerId) -> SeatSet {
        self.seats_where(|player| player.who == Occupant::Person(peer))
    }

    pub(crate) fn seats_where(&self, test: impl Fn(&Player) -> bool) -> SeatSet {
        Seat::ALL.into_iter().filter(|&seat| self.players[seat].as_ref().is_some_and(&test)).collect()
    }

    /// How many actions would be left after taking back the last move of any of `seats`. Nobody comes back from
    /// being out, so `None` if someone has gone out since.
    pub fn takeback_point(&self, seats: SeatSet) -> Option<usize> {
        let history = self.game.history();
        let stops = |&(seat, action): &(Seat, Action)| match action {
            Action::Move(played) => played != Move::Pass && seats.contains(seat),
            Action::Out(_) | Action::Draw => true,
        };
        history.iter().rposition(stops).filter(|&index| matches!(history[index].1, Action::Move(_)))
    }
}
