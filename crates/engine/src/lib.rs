//! Bots and analysis for the wall game, with no I/O, and no clock or randomness but what the caller gives.
//!
//! A [`Session`] speaks the text protocol, for the `wallcraft-engine` program and the browser's worker alike.
//!
//! ```
//! use wallcraft_engine::Session;
//!
//! let mut session = Session::new(7, || 0.0);
//! assert_eq!(session.answer("position 1v1 from - / - / e8 a5 / 3 3 / 1"), "ok");
//! assert!(session.answer("go level 3").starts_with("bestmove e9"));
//! ```

#![deny(missing_docs)]

mod bot;
mod chances;
mod command;
mod graph;
mod judge;
mod level;
mod search;
mod session;
mod survey;

pub use session::Session;
