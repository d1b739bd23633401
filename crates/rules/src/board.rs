//! The walls on the board: where another fits, and which steps they block.

use crate::{Direction, Illegal, Orientation, SquareSet, Wall, WallSet};

// The edges of the 8 x 8 grid of crossings, on which walls have their centres.
const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;
const SOUTH_EDGE: u64 = 0xff;
const NORTH_EDGE: u64 = SOUTH_EDGE << 56;

const fn shift_east(crossings: u64) -> u64 {
    (crossings & !EAST_EDGE) << 1
}

const fn shift_west(crossings: u64) -> u64 {
    (crossings & !WEST_EDGE) >> 1
}

const fn at_least_two(a: u64, b: u64, c: u64) -> u64 {
    a & b | c & (a | b)
}

/// The crossings on which walls with these centres have a centre or an end.
const fn points(horizontal: u64, vertical: u64) -> u64 {
    horizontal | shift_east(horizontal) | shift_west(horizontal) | vertical | vertical << 8 | vertical >> 8
}

/// The walls that have two or more of their three points on `crossings`, or on the edge if that counts.
const fn touching_twice(crossings: u64, edge_counts: bool) -> WallSet {
    let edge = if edge_counts { u64::MAX } else { 0 };
    WallSet::from_halves(
        at_least_two(
            shift_east(crossings) | WEST_EDGE & edge,
            crossings,
            shift_west(crossings) | EAST_EDGE & edge,
        ),
        at_least_two(crossings << 8 | SOUTH_EDGE & edge, crossings, crossings >> 8 | NORTH_EDGE & edge),
    )
}

/// The walls that have been placed. Pawns are no part of it, as they are no part of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    walls: WallSet,
    /// The squares from which a step north is open. Steps south use the same gaps.
    open_north: SquareSet,
    /// The squares from which a step east is open. Steps west use the same gaps.
    open_east: SquareSet,
}

impl Board {
    /// A board with no walls.
    pub const EMPTY: Self = Self {
        walls: WallSet::EMPTY,
        open_north: SquareSet(SquareSet::ALL.0 & !SquareSet::rank(8).0),
        open_east: SquareSet(SquareSet::ALL.0 & !SquareSet::file(8).0),
    };

    /// The walls in place.
    #[inline]
    pub const fn walls(&self) -> WallSet {
        self.walls
    }

    /// This board with one more wall, whether or not it fits.
    #[inline]
    #[must_use]
    pub fn with(mut self, wall: Wall) -> Self {
        self.walls = self.walls | wall.into();
        let corner = SquareSet::from(wall.square()).0;
        match wall.orientation() {
            Orientation::Horizontal => self.open_north.0 &= !(corner | corner << 1),
            Orientation::Vertical => self.open_east.0 &= !(corner | corner << 9),
        }
        self
    }

    /// The walls that neither overlap nor cross one in place.
    #[inline]
    pub const fn free_slots(&self) -> WallSet {
        let (h, v) = self.walls.halves();
        WallSet::from_halves(!(h | v | shift_east(h) | shift_west(h)), !(h | v | v << 8 | v >> 8))
    }

    pub(crate) fn check_fit(&self, wall: Wall) -> Result<(), Illegal> {
        if self.free_slots().contains(wall) {
            return Ok(());
        }
        let covered = self.walls - Self::EMPTY.with(wall).free_slots();
        let overlapped = covered.iter().find(|other| other.orientation() == wall.orientation());
        Err(overlapped.map_or(Illegal::Crosses(wall.rotated()), Illegal::Overlaps))
    }

    /// The walls that would touch other walls or the edge at two or more of their three points.
    #[inline]
    pub const fn closing_slots(&self) -> WallSet {
        touching_twice(self.touched(), true)
    }

    /// The walls that would touch one barrier at two points, a barrier being walls joined to each other or to
    /// the edge. Only these close a loop, so only these can shut a pawn in.
    #[inline]
    pub(crate) fn looping_slots(&self) -> WallSet {
        let (h, v) = self.walls.halves();
        let rim = points(h & (WEST_EDGE | EAST_EDGE), v & (SOUTH_EDGE | NORTH_EDGE));
        let grounded = self.barrier(rim);
        let mut looping = touching_twice(grounded, true);
        // Away from the edge, a loop needs at least three walls besides the new one.
        let mut floating = (h | v) & !grounded;
        while floating.count_ones() >= 3 {
            let barrier = self.barrier(1 << floating.trailing_zeros());
            looping = looping | touching_twice(barrier, false);
            floating &= !barrier;
        }
        looping
    }

    /// All the crossings that walls join to those of `reached`.
    #[inline]
    fn barrier(&self, mut reached: u64) -> u64 {
        let (h, v) = self.walls.halves();
        loop {
            let grown = points(h & points(reached, 0), v & points(0, reached));
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// The walls that would touch another wall.
    #[inline]
    pub const fn touching_slots(&self) -> WallSet {
        let touched = self.touched();
        WallSet::from_halves(
            shift_east(touched) | touched | shift_west(touched),
            touched << 8 | touched | touched >> 8,
        )
    }

    /// The crossings on which a wall has its centre or an end.
    #[inline]
    const fn touched(&self) -> u64 {
        let (h, v) = self.walls.halves();
        points(h, v)
    }

    /// Where one step in `direction` leads from each square of `from`, if no wall or edge is in the way.
    #[inline]
    pub const fn step(&self, from: SquareSet, direction: Direction) -> SquareSet {
        SquareSet(match direction {
            Direction::North => (from.0 & self.open_north.0) << 9,
            Direction::South => from.0 >> 9 & self.open_north.0,
            Direction::East => (from.0 & self.open_east.0) << 1,
            Direction::West => from.0 >> 1 & self.open_east.0,
        })
    }

    /// Where one step in any direction leads from the squares of `from`.
    #[inline]
    pub fn neighbours(&self, from: SquareSet) -> SquareSet {
        self.step(from, Direction::North)
            | self.step(from, Direction::South)
            | self.step(from, Direction::East)
            | self.step(from, Direction::West)
    }
}
