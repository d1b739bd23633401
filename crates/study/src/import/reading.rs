//! Playing a draft through in each way that it could be meant.

use std::cmp::Reverse;
use std::fmt;

use wallcraft_rules::{Action, Game, Illegal, Mode, Move, Position, Seat, Setup, Square, Wall};

use super::draft::{Draft, Token};
use super::headers::Headers;
use super::result::Claim;
use super::word::Written;
use super::{Found, ImportError};
use crate::{Details, Record, rounds};

/// What a written rank stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Modern algebraic: a wall is named by the square nearest `a1` of the four that it touches.
    Modern,
    /// Ranks run the other way, and the first player starts on `e9`.
    OpenSpiel,
    /// A wall's rank is one higher.
    Glendenning,
}

impl Spelling {
    const ALL: [Self; 3] = [Self::Modern, Self::OpenSpiel, Self::Glendenning];

    pub(super) fn named(name: &str) -> Option<Self> {
        ["modern", "openspiel", "glendenning"]
            .into_iter()
            .zip(Self::ALL)
            .find_map(|(word, spelling)| name.replace(' ', "").contains(word).then_some(spelling))
    }

    /// `None` for a move that this spelling puts off the board.
    fn action(self, written: Written) -> Option<Action> {
        let played = match (written, self) {
            (Written::Out(seat), _) => return Some(Action::Out(seat)),
            (Written::Pass, _) => Move::Pass,
            (Written::Place(file, rank, None), Self::OpenSpiel) => Move::Pawn(Square::new(file, 9 - rank)?),
            (Written::Place(file, rank, None), _) => Move::Pawn(Square::new(file, rank - 1)?),
            (Written::Place(file, rank, Some(orientation)), _) => {
                Move::Wall(Wall::new(file, self.wall_rank(rank)?, orientation)?)
            }
        };
        Some(played.into())
    }

    /// From a wall's rank as written to its rank counted from 0.
    fn wall_rank(self, written: u8) -> Option<u8> {
        match self {
            Self::Modern => written.checked_sub(1),
            Self::OpenSpiel => 8_u8.checked_sub(written),
            Self::Glendenning => written.checked_sub(2),
        }
    }

    fn position(self, mode: Mode, text: &str) -> Result<Position, String> {
        let walls_end = text.match_indices('/').nth(1).map_or(0, |(at, _)| at);
        let respell = |(at, letter): (usize, char)| match letter {
            '1'..='9' if at < walls_end && self == Self::Glendenning => char::from(letter as u8 - 1),
            _ => letter,
        };
        let setup = Setup::parse(mode, &text.char_indices().map(respell).collect::<String>());
        Position::try_from(setup.map_err(|why| why.to_string())?).map_err(|why| why.to_string())
    }
}

/// The first word of a record that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    line: usize,
    round: u16,
    seat: Seat,
    word: String,
    reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    NotAMove,
    OffBoard,
    Illegal(Illegal),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, round, seat, word, reason } = self;
        write!(f, "Move {round} for {seat}, “{word}” on line {line}, ")?;
        match reason {
            Reason::NotAMove => f.write_str("is not a move such as e2 or e3h."),
            Reason::OffBoard => f.write_str("is a wall that would stick out of the board."),
            Reason::Illegal(why) => write!(f, "is illegal: {why}."),
        }
    }
}

/// One way to read a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The game, up to the fault if there is one.
    pub record: Record,
    /// How ranks were read.
    pub spelling: Spelling,
    /// Where reading stopped short.
    pub fault: Option<Fault>,
}

/// Says how the text was read, as in `1 vs 1, modern algebraic, north first`.
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.record.game.start();
        write!(f, "{}, ", crate::mode_label(start.mode()))?;
        match self.spelling {
            Spelling::Modern => f.write_str("modern algebraic")?,
            Spelling::OpenSpiel => f.write_str("OpenSpiel (the first player starts on e9)")?,
            Spelling::Glendenning => f.write_str("Glendenning (walls written one rank higher)")?,
        }
        if start.turn() == Seat::South { Ok(()) } else { write!(f, ", {} first", start.turn()) }
    }
}

impl Reading {
    /// Higher for a reading that gets further.
    fn reach(&self) -> (bool, usize) {
        (self.fault.is_none(), if self.fault.is_none() { 0 } else { self.record.game.history().len() })
    }
}

pub(super) fn read(draft: Draft) -> Result<Found, ImportError> {
    let Draft { headers, tokens, mut skipped, last_word, .. } = draft;
    let mut readings = candidates(&headers, &tokens)?;
    readings.sort_by_key(|reading| Reverse(reading.reach()));

    // A short duel is often legal with four pawns too, which nobody would mean.
    let is_duel = |reading: &Reading| reading.record.game.start().mode() == Mode::Duel;
    let best = readings[0].clone();
    readings.retain(|reading| is_duel(reading) == is_duel(&best));
    // A slip can make a text legal in another spelling by chance, so the usual one is always on offer.
    let is_usual = |reading: &Reading| {
        reading.spelling == Spelling::Modern
            && reading.record.game.start().mode() == best.record.game.start().mode()
    };
    let mut offered: Vec<Reading> = Vec::new();
    for reading in readings {
        let worthy = offered.is_empty() || reading.fault.is_none() || is_usual(&reading);
        if worthy && offered.iter().all(|other| other.record.game != reading.record.game) {
            offered.push(reading);
        }
    }

    if let Some((claim, written)) =
        headers.claim.filter(|(claim, _)| *claim != Claim::Unfinished).or(last_word)
    {
        for (index, reading) in offered.iter_mut().enumerate() {
            if reading.fault.is_none() && !claim.settle(&mut reading.record) && index == 0 {
                skipped.push(format!("the result {written}, which the moves do not bear out"));
            }
        }
    }
    Ok(Found { readings: offered, skipped })
}

/// The best reading for each mode and spelling that the headers allow, likeliest first. There is at least one.
fn candidates(headers: &Headers, tokens: &[Token]) -> Result<Vec<Reading>, ImportError> {
    let pawns = headers.position.as_ref().and_then(|(_, text)| text.split('/').nth(2));
    let has_four_pawns = pawns.map(|pawns| pawns.split_whitespace().count() > 2);
    let modes = [Mode::Duel, Mode::FreeForAll, Mode::Teams].into_iter().filter(|&mode| match headers.mode {
        Some(named) => named == mode,
        None => has_four_pawns.is_none_or(|four| four != (mode == Mode::Duel)),
    });

    let (mut readings, mut refusal) = (Vec::new(), None);
    for mode in modes {
        for spelling in
            Spelling::ALL.into_iter().filter(|&one| headers.spelling.is_none_or(|named| named == one))
        {
            match starts(headers, mode, spelling) {
                Ok(starts) => {
                    let tried = starts.into_iter().map(|start| play(start, spelling, headers, tokens));
                    readings.extend(tried.min_by_key(|reading| Reverse(reading.reach())));
                }
                Err(why) => refusal = refusal.or(Some(why)),
            }
        }
    }
    if readings.is_empty() { Err(refusal.unwrap_or(ImportError::NoGame)) } else { Ok(readings) }
}

/// The positions that the game could have started from.
fn starts(headers: &Headers, mode: Mode, spelling: Spelling) -> Result<Vec<Position>, ImportError> {
    let mirrored = spelling == Spelling::OpenSpiel;
    match (&headers.position, headers.first) {
        (Some(_), _) if mirrored => Ok(Vec::new()),
        (Some((line, text)), _) => spelling
            .position(mode, text)
            .map(|start| vec![start])
            .map_err(|why| ImportError::Position(*line, why)),
        (None, Some(first)) if mirrored && first != Seat::South => Ok(Vec::new()),
        (None, Some(first)) => Position::start(mode, first)
            .map(|start| vec![start])
            .map_err(|why| ImportError::First(why.to_string())),
        (None, None) if mirrored => Ok(vec![Position::new(mode)]),
        (None, None) => {
            Ok(Seat::ALL.into_iter().filter_map(|first| Position::start(mode, first).ok()).collect())
        }
    }
}

fn play(start: Position, spelling: Spelling, headers: &Headers, tokens: &[Token]) -> Reading {
    let mut game = Game::new(start);
    let fault = tokens.iter().find_map(|token| {
        let reason = play_token(&mut game, spelling, token).err()?;
        let round = rounds(&game).pop().unwrap_or(1);
        Some(Fault {
            line: token.line,
            round,
            seat: game.position().turn(),
            word: token.text.clone(),
            reason,
        })
    });

    let mut names = headers.names.clone();
    for (seat, name) in start.playing().clockwise_from(start.turn()).zip(&headers.names_in_turn) {
        if names[seat].is_empty() {
            names[seat].clone_from(name);
        }
    }
    let details =
        Details { names, played_at: headers.played_at, own_seat: None, timed_out: headers.timed_out };
    Reading { record: Record { game, details }, spelling, fault }
}

fn play_token(game: &mut Game, spelling: Spelling, token: &Token) -> Result<(), Reason> {
    let action = spelling.action(token.written.ok_or(Reason::NotAMove)?).ok_or(Reason::OffBoard)?;
    // A pass is automatic, so people leave it out.
    while matches!(action, Action::Move(Move::Pawn(_) | Move::Wall(_)))
        && game.apply(Move::Pass.into()).is_ok()
    {}
    game.apply(action).map_err(Reason::Illegal)
}
