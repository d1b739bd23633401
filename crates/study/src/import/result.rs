//! What a text says about who won.

use wallcraft_rules::{Action, Mode, Outcome, Seat};

use super::word::{seat, words};
use crate::Record;

/// A result as written. A player is named by a seat, a colour or a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Won(String),
    /// With no name, it is the player to move.
    Resigned(String),
    Draw,
    Unfinished,
}

impl Claim {
    /// Reads the value of a `Result` header.
    pub fn from_header(value: &str) -> Self {
        let claim = split_score(value).map(|(_, claim)| claim).or_else(|| Self::from_phrase(value));
        claim.unwrap_or_else(|| match value.trim() {
            "" | "?" | "-" | "*" => Self::Unfinished,
            winner => Self::Won(winner.into()),
        })
    }

    /// Reads words such as `Ana wins`, `north resigned`, `south+north` or `draw`.
    pub fn from_phrase(phrase: &str) -> Option<Self> {
        let words: Vec<String> = words(phrase).iter().map(|word| word.text.to_lowercase()).collect();
        let keyword = |(at, word): (usize, &String)| match word.as_str() {
            "wins" | "won" | "win" => Some(Self::Won(words[..at].join(" "))),
            "resigns" | "resigned" | "resign" => Some(Self::Resigned(words[..at].join(" "))),
            "draw" | "drawn" => Some(Self::Draw),
            "ongoing" | "unfinished" => Some(Self::Unfinished),
            _ => None,
        };
        let only_seats = (1..=2).contains(&words.len()) && words.iter().all(|word| seat(word).is_some());
        words.iter().enumerate().find_map(keyword).or_else(|| only_seats.then(|| Self::Won(words.join(" "))))
    }

    /// Ends a game that the moves leave open. Answers whether the record then agrees with the claim.
    pub fn settle(&self, record: &mut Record) -> bool {
        let position = *record.game.position();
        let mode = position.mode();
        let (action, agrees) = match self {
            Self::Unfinished => return true,
            Self::Draw => (Some(Action::Draw), position.outcome() == Some(Outcome::Draw)),
            Self::Resigned(who) => {
                let Some(loser) = player(who, record).or(who.is_empty().then(|| position.turn())) else {
                    return false;
                };
                let lost = position.outcome().is_some_and(|outcome| !outcome.winners().contains(loser));
                (Some(Action::Out(loser)), lost)
            }
            Self::Won(who) => {
                let Some(winner) = player(who, record) else { return false };
                let mut rivals = position.playing().iter().filter(|&seat| !mode.side(winner).contains(seat));
                // With several rivals each for themselves, the text does not say who left when.
                let loser = rivals.next().filter(|_| mode != Mode::FreeForAll || rivals.next().is_none());
                (loser.map(Action::Out), position.outcome().is_some_and(|end| end.winners().contains(winner)))
            }
        };
        agrees || action.is_some_and(|action| record.game.apply(action).is_ok())
    }
}

/// Takes a score such as `1-0` off the end of a line.
pub(super) fn split_score(line: &str) -> Option<(&str, Claim)> {
    let scores = [
        ("1-0", Claim::Won("white".into())),
        ("0-1", Claim::Won("black".into())),
        ("1/2-1/2", Claim::Draw),
        ("½-½", Claim::Draw),
        ("0.5-0.5", Claim::Draw),
    ];
    scores.into_iter().find_map(|(score, claim)| {
        let line = line.trim_end_matches([' ', '.', '*', '"']);
        let before =
            score.chars().rev().try_fold(line, |rest, letter| rest.trim_end().strip_suffix(letter))?;
        (!before.ends_with(char::is_alphanumeric)).then_some((before, claim))
    })
}

/// The seat that some words name. White, as in chess, is whoever moved first.
fn player(who: &str, record: &Record) -> Option<Seat> {
    let simplified = |text: &str| words(text).iter().map(|word| word.text.to_lowercase()).collect::<Vec<_>>();
    let who = simplified(who);
    let start = record.game.start();
    let second = start.playing().iter().find(|&seat| !start.mode().side(start.turn()).contains(seat));
    let by_name = |&seat: &Seat| {
        let name = simplified(&record.details.names[seat]);
        !name.is_empty() && who.ends_with(&name)
    };
    let by_word = |word: &String| match word.as_str() {
        "white" => Some(start.turn()),
        "black" => second,
        word => seat(word),
    };
    let found = who.iter().find_map(by_word).or_else(|| start.playing().iter().find(by_name));
    found.filter(|&seat| start.playing().contains(seat))
}
