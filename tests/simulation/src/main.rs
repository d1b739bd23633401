//! Runs a range of seeds, or replays one.

use std::ops::Range;
use std::process::ExitCode;

use wallcraft_simulation::{Tally, run};

const USAGE: &str = "Usage: simulate SEED        replay one seed, and print every event
       simulate FROM..TO    run these seeds, and stop at the first that fails";

fn seeds(argument: &str) -> Option<Range<u64>> {
    match argument.split_once("..") {
        Some((from, to)) => Some(from.parse().ok()?..to.parse().ok()?),
        None => argument.parse().ok().and_then(|seed: u64| Some(seed..seed.checked_add(1)?)),
    }
}

fn main() -> ExitCode {
    let argument = std::env::args().nth(1).unwrap_or_default();
    let Some(seeds) = seeds(&argument) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let mut total = Tally::default();
    for seed in seeds.clone() {
        match run(seed, !argument.contains("..")) {
            Ok(tally) => total += tally,
            Err(failure) => {
                eprintln!("{failure}");
                return ExitCode::FAILURE;
            }
        }
    }
    println!("No violation in seeds {seeds:?}: {total:#?}");
    ExitCode::SUCCESS
}
