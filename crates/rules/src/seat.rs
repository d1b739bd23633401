//! The four sides of the board, and collections keyed by them.

use std::ops::{Index, IndexMut};

use crate::{Square, SquareSet};

/// The side that a pawn starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs)]
pub enum Seat {
    South,
    West,
    North,
    East,
}

impl Seat {
    /// All four, in turn order.
    pub const ALL: [Self; 4] = [Self::South, Self::West, Self::North, Self::East];

    /// The next seat clockwise.
    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The seat across the board: the partner in 2 vs 2.
    pub const fn opposite(self) -> Self {
        self.next().next()
    }

    /// Where this seat's pawn starts.
    pub const fn start(self) -> Square {
        match self {
            Self::South => Square::at(4, 0),
            Self::West => Square::at(0, 4),
            Self::North => Square::at(4, 8),
            Self::East => Square::at(8, 4),
        }
    }

    /// The edge on which this seat's pawn wins.
    #[inline]
    pub const fn goal(self) -> SquareSet {
        const GOALS: [SquareSet; 4] =
            [SquareSet::rank(8), SquareSet::file(8), SquareSet::rank(0), SquareSet::file(0)];
        GOALS[self as usize]
    }

    /// The seat's word in the notation, such as `south`.
    pub const fn name(self) -> &'static str {
        ["south", "west", "north", "east"][self as usize]
    }
}

/// A set of seats. It iterates in turn order from south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SeatSet(u8);

impl SeatSet {
    /// No seat.
    pub const EMPTY: Self = Self(0);
    /// All four seats.
    pub const ALL: Self = Self(0b1111);

    /// This set and `seat`.
    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat as u8)
    }

    /// This set less `seat`.
    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat as u8))
    }

    /// Whether `seat` is in the set.
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat as u8 & 1 == 1
    }

    /// Whether the set has no seat.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many seats the set has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The members, in turn order from south.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(move |&seat| self.contains(seat))
    }

    /// The members, in turn order from `first`, which need not be one of them.
    pub fn clockwise_from(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        (0..4)
            .map(move |turns| Seat::ALL[(first as usize + turns) % 4])
            .filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// One value for each of the four seats, in turn order from south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct BySeat<T>(pub [T; 4]);

impl<T> BySeat<T> {
    /// Asks `value` for each seat's value.
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value))
    }

    /// Each seat with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::ALL.into_iter().zip(&self.0)
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
