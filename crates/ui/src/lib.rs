//! WallCraft in the browser. The page has two programs, so that playing a friend does not wait for the rest.

#![allow(missing_docs)]

pub mod archive;
pub mod board;
pub mod browser;
pub mod kit;
pub mod play;
pub mod prefs;
pub mod seats;
pub mod study;
pub mod words;
