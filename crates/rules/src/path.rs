//! Breadth-first search as a flood fill: each round advances the whole frontier at once.

use crate::{Board, Square, SquareSet};

impl Board {
    /// The fewest steps from `from` to any square of `goal`, or `None` if walls shut it off.
    #[inline]
    pub fn distance(&self, from: Square, goal: SquareSet) -> Option<u8> {
        let mut reached = SquareSet::from(from);
        let mut steps = 0;
        while (reached & goal).is_empty() {
            let grown = reached | self.neighbours(reached);
            if grown == reached {
                return None;
            }
            reached = grown;
            steps += 1;
        }
        Some(steps)
    }

    /// The squares of one shortest path, `from` first. It turns only when it must, and is empty if there is none.
    pub fn route(&self, from: Square, goal: SquareSet) -> Vec<Square> {
        let mut rings = Vec::new();
        let (mut ring, mut reached) = (goal, goal);
        while !ring.contains(from) {
            if ring.is_empty() {
                return Vec::new();
            }
            rings.push(ring);
            ring = self.neighbours(ring) - reached;
            reached |= ring;
        }

        let mut route = vec![from];
        let (mut before, mut here) = (from, from);
        for &ring in rings.iter().rev() {
            let turns = |next: &Square| next.index() + before.index() != 2 * here.index();
            let next = (self.neighbours(here.into()) & ring).iter().min_by_key(turns);
            (before, here) = (here, next.expect("each ring borders the one outside it"));
            route.push(here);
        }
        route
    }
}
