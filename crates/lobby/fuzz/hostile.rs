//! Lets libFuzzer choose what the tests of hostile input feed to a tab. `scripts/fuzz` runs it.

#![no_main]

#[path = "../tests/tab/hostile.rs"]
mod hostile;
#[path = "../tests/tab/stage.rs"]
mod stage;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hostile::feed(&String::from_utf8_lossy(bytes)));
