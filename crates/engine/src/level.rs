//! How hard a bot tries.

/// When a search stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Limit {
    /// The same effort, and so the same strength, on any device.
    Playouts(u32),
    Milliseconds(f64),
}

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Level {
    pub limit: Limit,
    /// How often it runs for its goal without a thought for walls, as beginners do.
    pub haste: f32,
    /// How much winning chance it may give up by picking another of the moves that it considered.
    pub slack: f32,
    /// The least slack in the first plies, so that games differ.
    pub variety: f32,
}

impl Level {
    /// Levels 1 to 6.
    pub const ALL: [Self; 6] = [
        Self::bot(Limit::Playouts(2), 0.75, 0.3),
        Self::bot(Limit::Playouts(4), 0.35, 0.2),
        Self::bot(Limit::Playouts(32), 0.08, 0.08),
        Self::bot(Limit::Playouts(150), 0.0, 0.04),
        Self::bot(Limit::Playouts(2000), 0.0, 0.02),
        Self::bot(Limit::Milliseconds(1000.0), 0.0, 0.0),
    ];

    /// No mistakes on purpose.
    pub const fn best(limit: Limit) -> Self {
        Self { limit, haste: 0.0, slack: 0.0, variety: 0.0 }
    }

    const fn bot(limit: Limit, haste: f32, slack: f32) -> Self {
        Self { limit, haste, slack, variety: 0.03 }
    }
}
