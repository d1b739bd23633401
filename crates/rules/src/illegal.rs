//! Why the rules refuse an action.

use std::fmt;

use crate::{Seat, SeatSet, Square, Wall};

/// Why an action was refused. The position is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Illegal {
    /// The game has ended.
    GameOver,
    /// No step or jump leads to this square.
    Unreachable(Square),
    /// The player has placed all their walls.
    NoWallsLeft,
    /// The wall would lie along part of this one.
    Overlaps(Wall),
    /// The wall would cut through this one.
    Crosses(Wall),
    /// The wall would leave these seats no path to their goals.
    ShutsIn(SeatSet),
    /// A pass, by a player who has a legal move.
    MustMove,
    /// This seat is not in the mode, or has already left.
    NotPlaying(Seat),
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::Unreachable(square) => write!(f, "the pawn cannot reach {square}"),
            Self::NoWallsLeft => f.write_str("no walls are left"),
            Self::Overlaps(wall) => write!(f, "it overlaps the wall {wall}"),
            Self::Crosses(wall) => write!(f, "it crosses the wall {wall}"),
            Self::ShutsIn(seats) => write!(f, "it shuts in {seats}"),
            Self::MustMove => f.write_str("only a player with no legal move may pass"),
            Self::NotPlaying(seat) => write!(f, "{seat} is not playing"),
        }
    }
}

impl std::error::Error for Illegal {}
