//! The 81 squares, and sets of them as bitboards.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A way to step. North is towards rank 9, east towards file i.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The two directions at right angles to this one.
    pub const fn sideways(self) -> [Self; 2] {
        match self {
            Self::North | Self::South => [Self::East, Self::West],
            Self::East | Self::West => [Self::North, Self::South],
        }
    }
}

/// A square of the board, `a1` to `i9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on a file and rank counted from 0, if both are below 9.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 9 && rank < 9 { Some(Self::at(file, rank)) } else { None }
    }

    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self(rank * 9 + file)
    }

    /// 0 for file a, up to 8 for file i.
    pub const fn file(self) -> u8 {
        self.0 % 9
    }

    /// 0 for rank 1, up to 8 for rank 9.
    pub const fn rank(self) -> u8 {
        self.0 / 9
    }

    /// `9 * rank + file`, for indexing tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// `1 << index`, by table: WebAssembly would call a function for a 128-bit shift.
#[inline]
pub(crate) const fn bit(index: u8) -> u128 {
    static BITS: [u128; 128] = {
        let mut bits = [1; 128];
        let mut index = 0;
        while index < 128 {
            bits[index] <<= index;
            index += 1;
        }
        bits
    };
    BITS[index as usize % 128]
}

/// A set of squares. It iterates from `a1` along each rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u128);

impl SquareSet {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self((1 << 81) - 1);

    pub(crate) const fn rank(rank: u8) -> Self {
        Self(0x1ff << (9 * rank))
    }

    pub(crate) const fn file(file: u8) -> Self {
        // Dividing by one full rank leaves the lowest bit of every rank.
        Self((Self::ALL.0 / 0x1ff) << file)
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & bit(square.0) != 0
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The member with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square(self.0.trailing_zeros() as u8)) }
    }

    #[inline]
    pub(crate) const fn last(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square(self.0.ilog2() as u8)) }
    }

    /// The members, by rising index.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let square = self.first()?;
            self.0 &= self.0 - 1;
            Some(square)
        })
    }
}

impl From<Square> for SquareSet {
    #[inline]
    fn from(square: Square) -> Self {
        Self(bit(square.0))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.into())
    }
}

impl BitOr for SquareSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for SquareSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for SquareSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SquareSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
