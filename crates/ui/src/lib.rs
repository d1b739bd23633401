//! WallCraft in the browser. The page has two programs, so that playing a friend does not wait for the rest.

mod archive;
mod board;
mod browser;
mod kit;
mod play;
mod prefs;
mod seats;
mod study;
mod words;

/// A smaller download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

// For the two programs' `main` alone.
#[doc(hidden)]
pub use {play::start as play, study::start as study};
