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
}

impl Level {
    /// Levels 1 to 6.
    pub const ALL: [Self; 6] = [
        Self { limit: Limit::Playouts(3), haste: 0.7, slack: 0.3 },
        Self { limit: Limit::Playouts(8), haste: 0.3, slack: 0.2 },
        Self { limit: Limit::Playouts(30), haste: 0.1, slack: 0.1 },
        Self { limit: Limit::Playouts(200), haste: 0.0, slack: 0.05 },
        Self { limit: Limit::Playouts(3000), haste: 0.0, slack: 0.02 },
        Self::best(Limit::Milliseconds(1000.0)),
    ];

    /// No mistakes on purpose.
    pub const fn best(limit: Limit) -> Self {
        Self { limit, haste: 0.0, slack: 0.0 }
    }
}
