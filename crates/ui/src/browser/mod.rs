//! The browser's services, each behind a few plain functions.

pub mod engine;
pub mod optional;
pub mod page;
pub mod socket;
pub mod sound;
pub mod storage;
