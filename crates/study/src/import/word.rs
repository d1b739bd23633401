//! The words of a line of moves.

use wallcraft_rules::{Move, Orientation, Seat};

/// A move as written. What it means depends on the [`super::Spelling`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    /// A file from 0, a rank from 1, and a direction if it is a wall.
    Place(u8, u8, Option<Orientation>),
    Pass,
    Out(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Move(Written),
    /// Short, with a letter and a digit, like `j4` or `e10`: meant as a move, but not one.
    Slip,
    Number,
    Prose,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub kind: Kind,
}

impl Word<'_> {
    /// Whether it was meant as a move.
    pub fn is_play(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Slip)
    }

    pub fn is_prose(&self) -> bool {
        self.kind == Kind::Prose
    }
}

/// Splits a line at everything that is not a letter or a digit, so any punctuation can stand between moves.
pub(super) fn words(line: &str) -> Vec<Word<'_>> {
    let mut texts =
        line.split(|letter: char| !letter.is_alphanumeric()).filter(|text| !text.is_empty()).peekable();
    let mut words = Vec::new();
    while let Some(text) = texts.next() {
        let leaver = texts.peek().filter(|_| text.eq_ignore_ascii_case("out")).and_then(|next| seat(next));
        words.push(match leaver {
            Some(seat) => Word { text: texts.next().unwrap_or(text), kind: Kind::Move(Written::Out(seat)) },
            None => Word { text, kind: kind(text) },
        });
    }
    words
}

pub(super) fn seat(text: &str) -> Option<Seat> {
    text.trim().to_ascii_lowercase().parse().ok()
}

fn kind(text: &str) -> Kind {
    let place = |file: u8, rank: u8, direction: Option<u8>| {
        let orientation =
            |letter| if letter == b'h' { Orientation::Horizontal } else { Orientation::Vertical };
        Kind::Move(Written::Place(file - b'a', rank - b'0', direction.map(orientation)))
    };
    let lower = text.to_ascii_lowercase();
    let digits = lower.bytes().filter(u8::is_ascii_digit).count();
    match *lower.as_bytes() {
        [file @ b'a'..=b'i', rank @ b'1'..=b'9'] => place(file, rank, None),
        [file @ b'a'..=b'i', rank @ b'1'..=b'9', direction @ (b'h' | b'v')]
        | [direction @ (b'h' | b'v'), file @ b'a'..=b'i', rank @ b'1'..=b'9'] => {
            place(file, rank, Some(direction))
        }
        _ if lower.parse() == Ok(Move::Pass) => Kind::Move(Written::Pass),
        _ if digits == lower.len() => Kind::Number,
        _ if digits > 0 && lower.chars().count() <= 4 && lower.starts_with(char::is_alphabetic) => Kind::Slip,
        _ => Kind::Prose,
    }
}
