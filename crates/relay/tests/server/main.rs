//! The real binary, over real sockets on loopback.

#![cfg(unix)]

mod cluster;
mod guards;
mod operating;
mod playing;
mod relay;
mod site;
mod tab;
