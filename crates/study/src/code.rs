//! A record as one short word, for links and storage. `docs/formats.md` lays out the bytes.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use wallcraft_rules::{
    Action, BySeat, Game, MAX_PLIES, Mode, Move, Position, Seat, Setup, Square, SquareSet, WallSet,
};

use crate::record::{MAX_NAME_CHARS, clean_name};
use crate::{Details, Record};

const VERSION: char = '1';
/// Room for the longest game, names and position.
const MAX_CODE_BYTES: usize = 4 * MAX_PLIES as usize;

/// Shows that nothing was cut off. It also makes a code end in a letter, which no chat app leaves out of a link.
const END: u8 = 0;
const FIRST_SQUARE: u8 = 1;
const PASS: u8 = 82;
const DRAW: u8 = 83;
const FIRST_OUT: u8 = 84;
const FIRST_WALL: u8 = 128;

/// Why a code is not a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It is in a later version of the format.
    Newer,
    /// Its end is missing.
    CutShort,
    /// It is not a code, or not that of a legal game.
    Damaged,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Newer => "it was made by a newer WallCraft",
            Self::CutShort => "its end is missing",
            Self::Damaged => "it is damaged",
        })
    }
}

impl std::error::Error for CodeError {}

impl Record {
    /// The whole record in letters, digits, `-` and `_`: about four characters for three moves.
    pub fn code(&self) -> String {
        let Details { names, played_at, own_seat, timed_out } = &self.details;
        let start = self.game.start();
        let timed_out: u8 = timed_out.iter().map(|seat| 1 << seat as u8).sum();

        let mut bytes = vec![timed_out | own_seat.map_or(0, |seat| seat as u8 + 1) << 4];
        bytes.extend(played_at.unwrap_or(0).to_be_bytes());
        for name in &names.0 {
            push_text(&mut bytes, &name.chars().take(MAX_NAME_CHARS).collect::<String>());
        }
        bytes.push(start.mode() as u8 | (start.turn() as u8) << 4);
        let usual = Position::start(start.mode(), start.turn()) == Ok(*start);
        push_text(&mut bytes, &if usual { String::new() } else { Setup::from(start).to_string() });
        bytes.extend(self.game.history().iter().map(|&(_, action)| action_byte(action)));
        bytes.push(END);

        let mut code = String::from(VERSION);
        URL_SAFE_NO_PAD.encode_string(bytes, &mut code);
        code
    }

    /// Reads a code, checking every move.
    ///
    /// # Errors
    /// What is wrong with it.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let bytes = unpack(code)?;
        let mut reader = Reader(&bytes);
        Ok(Self { details: reader.details()?, game: reader.game()? })
    }
}

impl Details {
    /// Reads only the details from a code, which is far quicker than replaying its game.
    ///
    /// # Errors
    /// What is wrong with that part of it.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        Reader(&unpack(code)?).details()
    }
}

fn push_text(bytes: &mut Vec<u8>, text: &str) {
    // Names and positions are both under 256 bytes.
    bytes.push(text.len() as u8);
    bytes.extend(text.bytes());
}

fn action_byte(action: Action) -> u8 {
    match action {
        Action::Move(Move::Pawn(square)) => FIRST_SQUARE + square.index() as u8,
        Action::Move(Move::Wall(wall)) => FIRST_WALL + wall.index() as u8,
        Action::Move(Move::Pass) => PASS,
        Action::Draw => DRAW,
        Action::Out(seat) => FIRST_OUT + seat as u8,
    }
}

fn byte_action(byte: u8) -> Option<Action> {
    let square = |index| -> Option<Square> { SquareSet::ALL.iter().nth(usize::from(index)) };
    Some(match byte {
        END => return None,
        FIRST_SQUARE..PASS => Move::Pawn(square(byte - FIRST_SQUARE)?).into(),
        PASS => Move::Pass.into(),
        DRAW => Action::Draw,
        FIRST_OUT..FIRST_WALL => Action::Out(seat(byte - FIRST_OUT)?),
        FIRST_WALL.. => Move::Wall(WallSet::ALL.iter().nth(usize::from(byte - FIRST_WALL))?).into(),
    })
}

fn seat(number: u8) -> Option<Seat> {
    Seat::ALL.get(usize::from(number)).copied()
}

fn unpack(code: &str) -> Result<Vec<u8>, CodeError> {
    let packed = match code.chars().next() {
        _ if code.len() > MAX_CODE_BYTES => return Err(CodeError::Damaged),
        None => return Err(CodeError::CutShort),
        Some(VERSION) => &code[1..],
        Some('2'..='9') => return Err(CodeError::Newer),
        Some(_) => return Err(CodeError::Damaged),
    };
    URL_SAFE_NO_PAD.decode(packed).map_err(|why| match why {
        base64::DecodeError::InvalidByte(..) | base64::DecodeError::InvalidPadding => CodeError::Damaged,
        _ => CodeError::CutShort,
    })
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], CodeError> {
        let (&taken, rest) = self.0.split_first_chunk().ok_or(CodeError::CutShort)?;
        self.0 = rest;
        Ok(taken)
    }

    fn text(&mut self) -> Result<&'a str, CodeError> {
        let [length] = self.take()?;
        let text = self.0.split_off(..usize::from(length)).ok_or(CodeError::CutShort)?;
        str::from_utf8(text).map_err(|_| CodeError::Damaged)
    }

    fn details(&mut self) -> Result<Details, CodeError> {
        let [seats] = self.take()?;
        let played_at = u32::from_be_bytes(self.take()?);
        let mut names = BySeat::default();
        for seat in Seat::ALL {
            names[seat] = clean_name(self.text()?);
        }
        Ok(Details {
            names,
            played_at: (played_at > 0).then_some(played_at),
            own_seat: (seats >> 4).checked_sub(1).and_then(seat),
            timed_out: Seat::ALL.into_iter().filter(|&seat| seats >> seat as u8 & 1 == 1).collect(),
        })
    }

    fn game(&mut self) -> Result<Game, CodeError> {
        let [opening] = self.take()?;
        let &mode = Mode::ALL.get(usize::from(opening & 15)).ok_or(CodeError::Damaged)?;
        let start = match self.text()? {
            "" => seat(opening >> 4).and_then(|first| Position::start(mode, first).ok()),
            setup => Setup::parse(mode, setup).ok().and_then(|setup| setup.try_into().ok()),
        };
        let mut game = Game::new(start.ok_or(CodeError::Damaged)?);
        for &byte in self.0.strip_suffix(&[END]).ok_or(CodeError::CutShort)? {
            byte_action(byte).and_then(|action| game.apply(action).ok()).ok_or(CodeError::Damaged)?;
        }
        Ok(game)
    }
}
