//! The relay between WallCraft's tabs. It carries states and intents, and knows nothing of the game.

#![deny(missing_docs)]

pub mod rooms;
