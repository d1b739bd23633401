//! A sample of every version of every format. People keep these for ever, so no sample may change.

use wallcraft_rules::{BySeat, Game, Seat, SeatSet};
use wallcraft_study::{CodeError, Details, Entry, Import, Library, Progress, Puzzle, Record, Solved, import};

use crate::games::found;

const CODE_1: &str = "1SGstx_EDQW5hBkJvICJCIgAEWm_DqxIAJkTTDlawLFUXVwA";
const TEXT_1: &str = include_str!("../data/game-1.txt");
const LIBRARY_1: &str = include_str!("../data/library-1.json");

fn sample() -> Record {
    Record {
        game: "4p first west moves b5 e8 d3v e2 out:north a7h h5 out:west e3 out:east".parse().unwrap(),
        details: Details {
            names: BySeat(["Ana", "Bo \"B\"", "", "Zoë"].map(String::from)),
            played_at: Some(1_798_162_417),
            own_seat: Some(Seat::East),
            timed_out: SeatSet::EMPTY.with(Seat::East),
        },
    }
}

fn library(text: &str) -> Library {
    let Ok(Import::Library(library)) = import(text.as_bytes()) else { panic!("not a library: {text}") };
    library
}

#[test]
fn code_1_opens() {
    assert_eq!(sample().code(), CODE_1);
    assert_eq!(Record::from_code(CODE_1), Ok(sample()));
    assert_eq!(sample().ending(), "Ana won on time");
}

#[test]
fn text_1_opens() {
    assert_eq!(sample().text(), TEXT_1);
    let Record { game, details } = found(TEXT_1).readings.remove(0).record;
    assert_eq!(Record { game, details: Details { own_seat: Some(Seat::East), ..details } }, sample());
}

#[test]
fn library_1_opens() {
    assert_eq!(library(&format!("My games:\n```json\n{LIBRARY_1}```")), library(LIBRARY_1));
    let library = library(LIBRARY_1);
    assert_eq!(library.to_json(), LIBRARY_1);
    let games: Vec<_> =
        library.games.iter().map(|entry| Record::from_code(&entry.code).unwrap().game).collect();
    assert_eq!(
        games,
        [sample().game, "1v1 from d4f4e7 / a2a8 / e4 e6 / 7 8 / 2 moves e5 draw".parse().unwrap()]
    );
}

#[test]
fn later_versions_are_named_as_such() {
    assert_eq!(Record::from_code("2AAAA"), Err(CodeError::Newer));
    let refusal = import(br#"{"format":"wallcraft-games","version":2,"games":7}"#).unwrap_err();
    assert_eq!(refusal.to_string(), "This file was made by a newer WallCraft (format 2).");
}

#[test]
fn a_name_in_a_link_cannot_reorder_the_text_around_it() {
    let mut record = sample();
    record.details.names[Seat::South] = "\u{202e}An\na".into();
    assert_eq!(Record::from_code(&record.code()), Ok(sample()));
}

#[test]
fn merging_adds_what_is_new_and_replaces_nothing() {
    let mut incoming = library(LIBRARY_1);
    let [first, second] = [0, 1].map(|index| incoming.games[index].clone());
    let kept = Library { games: vec![Entry { id: second.id.clone(), code: first.code }] };
    incoming.games.push(Entry { id: "torn".into(), code: "1AAAA".into() });

    let merge = kept.merge(&incoming);
    assert_eq!(merge.new, [Entry { id: format!("{}-2", second.id), code: second.code }]);
    assert_eq!((merge.known, merge.unreadable), (1, vec![(3, CodeError::CutShort)]));
}

#[test]
fn progress_1_opens() {
    let stored = "1\naided - / - / e7 a3 / 0 1 / 1\nunaided d4 / a2 / e8 e2 / 1 0 / 2";
    let game: Game = "1v1 from - / - / e7 a3 / 0 1 / 1".parse().unwrap();
    let puzzle = Puzzle { position: *game.position(), answer: "e8".parse().unwrap() };
    let mut progress = Progress::parse(stored).unwrap();
    progress.note(&puzzle, Solved::Unaided);
    assert_eq!((progress.of(&puzzle), progress.to_string().as_str()), (Some(Solved::Aided), stored));
    assert_eq!(Progress::parse("2"), None);
}
