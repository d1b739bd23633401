//! The three ways to play, and how a game can end.

use crate::{Seat, SeatSet};

/// Who plays, and on whose side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// 1 vs 1: south against north. Written `1v1`.
    Duel,
    /// 2 vs 2: partners sit opposite. Written `2v2`.
    Teams,
    /// 4 players, each for themselves. Written `4p`.
    FreeForAll,
}

impl Mode {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Duel, Self::Teams, Self::FreeForAll];

    /// The seats in play.
    pub const fn seats(self) -> SeatSet {
        match self {
            Self::Duel => SeatSet::EMPTY.with(Seat::South).with(Seat::North),
            Self::Teams | Self::FreeForAll => SeatSet::ALL,
        }
    }

    /// How many walls each player starts with.
    pub const fn walls_each(self) -> u8 {
        match self {
            Self::Duel => 10,
            Self::Teams | Self::FreeForAll => 5,
        }
    }

    /// The seats that win when `seat` does, itself included.
    pub const fn side(self, seat: Seat) -> SeatSet {
        match self {
            Self::Teams => SeatSet::EMPTY.with(seat).with(seat.opposite()),
            Self::Duel | Self::FreeForAll => SeatSet::EMPTY.with(seat),
        }
    }

    /// The mode's word in the notation, such as `1v1`.
    pub const fn name(self) -> &'static str {
        ["1v1", "2v2", "4p"][self as usize]
    }
}

/// How a game ended. Prints as `draw`, `south` or `south+north`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// One seat won, or a team of two.
    Won(SeatSet),
    /// The players agreed, or the plies ran out.
    Draw,
}

impl Outcome {
    /// Who won: nobody, in a draw.
    pub const fn winners(self) -> SeatSet {
        match self {
            Self::Won(seats) => seats,
            Self::Draw => SeatSet::EMPTY,
        }
    }
}
