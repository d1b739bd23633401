//! The cheap, seeded cousin of the fuzzer: every sample, with a few of its words changed.

use std::fs;

use fastrand::Rng;

use crate::hostile::feed;

const EXTREMES: [&str; 10] =
    ["0", "1", "7", "255", "65535", "4294967295", "18446744073709551615", "null", "true", "[]"];

fn samples() -> Vec<String> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data")).unwrap();
    let mut samples: Vec<String> =
        folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    samples.sort();
    samples
}

/// Runs of letters and digits, and each other character alone.
fn words(text: &str) -> Vec<&str> {
    let pieces = text.split_inclusive(|letter: char| !letter.is_alphanumeric());
    let pieces = pieces.flat_map(|piece| {
        let (word, mark) = piece.split_at(piece.trim_end_matches(|it: char| !it.is_alphanumeric()).len());
        [word, mark]
    });
    pieces.filter(|piece| !piece.is_empty()).collect()
}

fn mutate(dice: &mut Rng, sample: &str) -> String {
    let mut words = words(sample);
    for _ in 0..dice.u8(1..=3) {
        let at = dice.usize(..words.len());
        let numbers = (0..words.len()).filter(|&index| words[index].parse::<u64>().is_ok());
        let lookalikes = words.iter().copied().filter(|word| word.len() == words[at].len());
        match dice.u8(..8) {
            0..4 => {
                let number = dice.choice(numbers.collect::<Vec<_>>()).unwrap_or(at);
                words[number] = EXTREMES[dice.usize(..EXTREMES.len())];
            }
            4..7 => words[at] = dice.choice(lookalikes.collect::<Vec<_>>()).unwrap(),
            _ => drop(words.drain(at.max(1)..words.len().min(at + dice.usize(1..8)))),
        }
    }
    words.concat()
}

#[test]
fn no_sample_and_no_mutation_of_one_harms_a_tab() {
    let mut dice = Rng::with_seed(1);
    for sample in samples() {
        feed(&sample);
        for _ in 0..100 {
            let text = mutate(&mut dice, &sample);
            assert!(std::panic::catch_unwind(|| feed(&text)).is_ok(), "the input was:\n{text}");
        }
    }
}
