//! What can be done with a game once it is played, with no I/O, clock or randomness.
//!
//! A [`Record`] is a game with its [`Details`]. Its code is what a replay link carries and a browser stores.
//!
//! ```
//! use wallcraft_study::Record;
//!
//! let record = Record::from("1v1 moves e2 e8 e3h".parse::<wallcraft_rules::Game>()?);
//! assert_eq!(Record::from_code(&record.code())?, record);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod code;
mod record;

pub use code::CodeError;
pub use record::{Details, Record};
