//! What screens are made of. Nothing here knows the game.

pub mod controls;
pub mod dom;
pub mod focus;
pub mod frame;
pub mod reactive;
