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
#![doc(hidden)]

mod code;
mod import;
mod lesson;
mod library;
mod progress;
mod proof;
mod puzzle;
mod race;
mod record;
mod review;
mod text;

pub use code::CodeError;
pub use import::{Fault, Found, Import, ImportError, MAX_IMPORT_BYTES, Reading, Spelling, import};
pub use lesson::{Answer, LESSON, Step};
pub use library::{Entry, Library, LibraryError, Merge};
pub use progress::{Progress, Solved};
pub use proof::Prover;
pub use puzzle::{Puzzle, Theme};
pub use race::{Detour, TurningPoint, detours, positions, turning_points};
pub use record::{Details, Record, mode_label};
pub use review::{Mistake, Review, Severity, Verdict};
pub use text::rounds;
