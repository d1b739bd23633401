//! Prints what the importer makes of a file: `cargo run -p wallcraft-study --example import -- FILE`.

use std::error::Error;
use std::process::ExitCode;

use wallcraft_study::{Import, Library, import};

fn main() -> ExitCode {
    report().inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn report() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("Name the file to read.")?;
    let bytes = std::fs::read(&path).map_err(|why| format!("{path}: {why}"))?;
    match import(&bytes)? {
        Import::Library(library) => {
            let merge = Library::default().merge(&library);
            merge.new.iter().for_each(|entry| println!("{} {}", entry.id, entry.code));
            merge.unreadable.iter().for_each(|(number, why)| eprintln!("Game {number} is left out: {why}."));
        }
        Import::Games(games) => {
            for game in games {
                game.skipped.iter().for_each(|text| eprintln!("Skipped: {text}"));
                game.readings[1..].iter().for_each(|other| eprintln!("Could also be: {other}"));
                println!("{}", game.readings[0].record.text());
                if let Some(fault) = &game.readings[0].fault {
                    return Err(fault.to_string().into());
                }
            }
        }
    }
    Ok(())
}
