//! Running a search within a limit, and picking a move from what it found.

use fastrand::Rng;
use wallcraft_rules::{Move, Position};

use crate::level::{Level, Limit};
use crate::search::Search;
use crate::survey::Survey;

/// Playouts between looks at the clock.
const BATCH: u32 = 32;

/// A move, with what the search made of the position.
pub(crate) struct Analysis {
    pub best: Move,
    /// The chance that the mover's side wins.
    pub chance: f32,
    pub playouts: u32,
}

pub(crate) struct Bot {
    search: Search,
    rng: Rng,
    clock: fn() -> f64,
}

impl Bot {
    pub fn new(seed: u64, clock: fn() -> f64) -> Self {
        Self { search: Search::new(), rng: Rng::with_seed(seed), clock }
    }

    /// Picks a move, unless the game is over.
    pub fn think(&mut self, position: &Position, level: Level) -> Option<Analysis> {
        if position.outcome().is_some() {
            return None;
        }
        let playouts = self.run(position, level.limit);
        let (mover, edges) = (position.turn(), self.search.edges());
        let favourite = edges.iter().max_by_key(|edge| edge.visits)?;
        let chance = favourite.chances[mover];

        let hasty = self.rng.f32() < level.haste || !(0.02..0.995).contains(&chance);
        let dash = Survey::new(position).dash().filter(|_| hasty);
        let close = edges.iter().filter(|edge| (edge.chances[mover] - chance).abs() < level.slack);
        let drawn = close.map(|edge| (edge.played, self.rng.f32().ln() / edge.visits as f32));
        let drawn = drawn.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(played, _)| played);
        Some(Analysis { best: dash.or(drawn).unwrap_or(favourite.played), chance, playouts })
    }

    fn run(&mut self, position: &Position, limit: Limit) -> u32 {
        let started = (self.clock)();
        if let Limit::Playouts(_) = limit {
            self.search.forget();
        }
        self.search.start(position);
        let mut playouts = 0;
        loop {
            self.search.playout();
            playouts += 1;
            let spent = match limit {
                Limit::Playouts(most) => playouts >= most,
                Limit::Milliseconds(most) => playouts % BATCH == 0 && (self.clock)() - started >= 0.98 * most,
            };
            if spent || self.search.is_full() {
                return playouts;
            }
        }
    }
}
