//! The relay between WallCraft's tabs. It carries states and intents, and knows nothing of the game.

#![deny(missing_docs)]
#![doc(hidden)]

pub mod rooms;
#[cfg(feature = "server")]
mod server;

// For `main.rs` alone. The server's interface is its command line.
#[cfg(feature = "server")]
#[doc(hidden)]
pub use server::run;
