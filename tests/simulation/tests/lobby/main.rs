//! The lobby, one behaviour at a time, through real tabs and the real rooms. The promises are checked throughout.

mod absence;
mod cheats;
mod clocks;
mod door;
mod evening;
mod faults;
mod play;
mod seats;
mod seeds;
