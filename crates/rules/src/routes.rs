//! All the shortest paths from a square to a goal, and the walls that could spoil them.

use crate::{Board, Square, SquareSet, WallSet};

/// Every shortest path from one square to a goal.
///
/// ```
/// use wallcraft_rules::{Board, Routes, Seat};
///
/// let board = Board::EMPTY.with("e5h".parse()?);
/// let routes = Routes::new(&board, Seat::South.start(), Seat::South.goal()).unwrap();
/// assert_eq!(routes.steps(), 9);
/// assert_eq!(routes.progress("d1".parse()?), 1);
/// assert!(routes.crossings()[0].contains("c5h".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Routes<'a> {
    board: &'a Board,
    from: Square,
    steps: u8,
    /// `rings[n % 3]` holds the squares `n` steps nearer the goal than `from`. Three sets are enough, since
    /// neighbours are never more than a step apart.
    rings: [SquareSet; 3],
}

impl<'a> Routes<'a> {
    /// The shortest paths from `from` to any square of `goal`, or `None` if walls shut it off.
    #[inline]
    pub fn new(board: &'a Board, from: Square, goal: SquareSet) -> Option<Self> {
        let (mut reached, mut steps) = (goal, 0);
        let mut rings = [goal, SquareSet::EMPTY, SquareSet::EMPTY];
        while !reached.contains(from) {
            let fresh = board.neighbours(reached) - reached;
            if fresh.is_empty() {
                return None;
            }
            (reached, steps) = (reached | fresh, steps + 1);
            rings = [rings[2] | fresh, rings[0], rings[1]];
        }
        Some(Self { board, from, steps, rings })
    }

    /// The length of each of the paths.
    #[inline]
    pub const fn steps(&self) -> u8 {
        self.steps
    }

    /// How many steps a pawn move from the start to `to` gains: 2 at best, -1 for any loss.
    #[inline]
    pub fn progress(&self, to: Square) -> i8 {
        self.rings.iter().position(|ring| ring.contains(to)).map_or(-1, |nearer| nearer as i8)
    }

    /// The squares that lie on at least one of the paths, the start aside.
    #[inline]
    pub fn squares(&self) -> SquareSet {
        let mut front = SquareSet::from(self.from);
        self.homeward().fold(SquareSet::EMPTY, |squares, nearer| {
            front = self.board.neighbours(front) & nearer;
            squares | front
        })
    }

    /// The walls that cross each of two paths that part at every fork, and so share little but the
    /// bottlenecks. Only a wall that is in both sets can add a step.
    #[inline]
    pub fn crossings(&self) -> [WallSet; 2] {
        [self.crossing_one(), self.crossing(SquareSet::last)]
    }

    /// The walls that cross one particular path.
    #[inline]
    pub(crate) fn crossing_one(&self) -> WallSet {
        self.crossing(SquareSet::first)
    }

    /// The walls across the path that takes the square that `choose` picks at each fork.
    #[inline]
    fn crossing(&self, choose: impl Fn(SquareSet) -> Option<Square>) -> WallSet {
        let mut here = self.from;
        self.homeward().fold(WallSet::EMPTY, |walls, nearer| {
            let next = choose(self.board.neighbours(here.into()) & nearer).unwrap_or(here);
            walls | WallSet::between(std::mem::replace(&mut here, next), next)
        })
    }

    /// The squares of the path that turns only when it must, the start first.
    pub(crate) fn straightest(&self) -> Vec<Square> {
        let mut route = vec![self.from];
        let (mut before, mut here) = (self.from, self.from);
        for nearer in self.homeward() {
            let turns = |next: &Square| next.index() + before.index() != 2 * here.index();
            let next = (self.board.neighbours(here.into()) & nearer).iter().min_by_key(turns);
            (before, here) = (here, next.expect("each ring borders the one outside it"));
            route.push(here);
        }
        route
    }

    /// For each step of a path, a set whose squares beside the last one are a step nearer the goal.
    #[inline]
    fn homeward(&self) -> impl Iterator<Item = SquareSet> {
        let mut rings = self.rings;
        (0..self.steps).map(move |_| {
            rings = [rings[1], rings[2], rings[0]];
            rings[0]
        })
    }
}
