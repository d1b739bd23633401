//! Breadth-first search as a flood fill: each round advances the whole frontier at once.

use crate::{Board, Routes, Square, SquareSet};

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
        Routes::new(self, from, goal).map_or_else(Vec::new, |routes| routes.straightest())
    }
}
