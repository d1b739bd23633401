//! Runs a range of seeds, or replays one.

use std::ops::Range;
use std::process::ExitCode;

use wallcraft_simulation::{Tally, run};

const USAGE: &str = "Usage: simulate SEED        replay one seed, and print every event
       simulate FROM..TO    run these seeds, and print each that fails";

/// How many seeds pass between reports.
const REPORT: u64 = 25_000;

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
    let (mut total, mut failures) = (Tally::default(), 0);
    for seed in seeds.clone() {
        match run(seed, !argument.contains("..")) {
            Ok(tally) => total += tally,
            Err(failure) => {
                eprintln!("{failure}");
                failures += 1;
            }
        }
        if (seed + 1) % REPORT == 0 || seed + 1 == seeds.end {
            println!("Seeds {}..{}: {failures} failed. {total:?}", seeds.start, seed + 1);
        }
    }
    if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
