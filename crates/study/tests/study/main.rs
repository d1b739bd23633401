//! One test program, so that the crate is linked once.

mod formats;
mod fuzz;
mod games;
mod importing;
mod lesson;
mod puzzles;
mod reviewing;
mod round_trips;
