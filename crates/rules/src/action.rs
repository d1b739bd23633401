//! What players do.

use crate::{Seat, Square, Wall};

/// What a player does with a turn: one ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Step or jump to a square. Written `e2`.
    Pawn(Square),
    /// Place a wall. Written `e3h`.
    Wall(Wall),
    /// Legal only when nothing else is. Written `pass`.
    Pass,
}

/// An entry in a game's record: a move, or something that can happen on anyone's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The player to move takes their turn.
    Move(Move),
    /// A player resigns or runs out of time. Written `out:west`.
    Out(Seat),
    /// All remaining players agree to a draw. Written `draw`.
    Draw,
}

impl From<Move> for Action {
    fn from(played: Move) -> Self {
        Self::Move(played)
    }
}
