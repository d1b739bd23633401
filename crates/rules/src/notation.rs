//! Modern algebraic notation, strictly: lower case, and one spelling for each thing.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{
    Action, BySeat, Game, Illegal, Mode, Move, Orientation, Outcome, Position, Seat, SeatSet, Setup,
    SetupError, Square, Wall,
};

/// A piece of text that is not what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    fn new(found: &str, expected: &'static str) -> Self {
        Self { found: found.chars().take(40).collect(), expected }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not {}", self.found, self.expected)
    }
}

impl std::error::Error for ParseError {}

/// Why a text is not a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// A word could not be read.
    Parse(ParseError),
    /// The starting position cannot be played.
    Setup(SetupError),
    /// The action with this number, counted from 1, breaks the rules.
    Illegal(usize, Action, Illegal),
}

impl From<ParseError> for GameError {
    fn from(error: ParseError) -> Self {
        Self::Parse(error)
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse(error) => error.fmt(f),
            Self::Setup(error) => error.fmt(f),
            Self::Illegal(number, action, why) => write!(f, "move {number}, {action}, is illegal: {why}"),
        }
    }
}

impl std::error::Error for GameError {}

/// The file and rank that two bytes such as `e4` stand for. Other bytes give numbers off the board.
fn coordinates(file: u8, rank: u8) -> (u8, u8) {
    (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.file()))?;
        f.write_char(char::from(b'1' + self.rank()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let &[file, rank] = text.as_bytes() else { return Err(ParseError::new(text, "a square")) };
        let (file, rank) = coordinates(file, rank);
        Self::new(file, rank).ok_or_else(|| ParseError::new(text, "a square"))
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.square().fmt(f)?;
        f.write_char(if self.orientation() == Orientation::Horizontal { 'h' } else { 'v' })
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Wall {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let ((file, rank), orientation) = match *text.as_bytes() {
            [file, rank, b'h'] => (coordinates(file, rank), Orientation::Horizontal),
            [file, rank, b'v'] => (coordinates(file, rank), Orientation::Vertical),
            _ => return Err(ParseError::new(text, "a wall")),
        };
        Self::new(file, rank, orientation).ok_or_else(|| ParseError::new(text, "a wall"))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Seat {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let seat = Self::ALL.into_iter().find(|seat| seat.name() == text);
        seat.ok_or_else(|| ParseError::new(text, "a seat: south, west, north or east"))
    }
}

impl fmt::Display for SeatSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .enumerate()
            .try_for_each(|(index, seat)| write!(f, "{}{seat}", if index > 0 { "+" } else { "" }))
    }
}

impl FromStr for SeatSet {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.split_terminator('+').map(Seat::from_str).collect()
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Mode {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mode = Self::ALL.into_iter().find(|mode| mode.name() == text);
        mode.ok_or_else(|| ParseError::new(text, "a mode: 1v1, 2v2 or 4p"))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won(seats) => seats.fmt(f),
            Self::Draw => f.write_str("draw"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pawn(square) => square.fmt(f),
            Self::Wall(wall) => wall.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.len() {
            2 => text.parse().ok().map(Self::Pawn),
            3 => text.parse().ok().map(Self::Wall),
            _ => (text == "pass").then_some(Self::Pass),
        }
        .ok_or_else(|| ParseError::new(text, "a move such as e2 or e3h"))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Out(seat) => write!(f, "out:{seat}"),
            Self::Draw => f.write_str("draw"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;
    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.strip_prefix("out:") {
            Some(seat) => seat.parse().map(Self::Out),
            None if text == "draw" => Ok(Self::Draw),
            None => text.parse().map(Self::Move),
        }
    }
}

/// Prints as `d4f4e7 / a2a8 / e4 e6 / 7 8 / 2`, with `-` for a pawn that has left. The mode is not part of it.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats = self.mode.seats();
        for (orientation, end) in [(Orientation::Horizontal, " / "), (Orientation::Vertical, " /")] {
            let mut walls = self.walls.iter().filter(|wall| wall.orientation() == orientation).peekable();
            f.write_str(if walls.peek().is_none() { "-" } else { "" })?;
            walls.try_for_each(|wall| wall.square().fmt(f))?;
            f.write_str(end)?;
        }
        for seat in seats.iter() {
            match self.pawns[seat] {
                Some(square) => write!(f, " {square}")?,
                None => f.write_str(" -")?,
            }
        }
        f.write_str(" /")?;
        seats.iter().try_for_each(|seat| write!(f, " {}", self.walls_left[seat]))?;
        write!(f, " / {}", seats.iter().take_while(|&seat| seat != self.turn).count() + 1)
    }
}

impl Setup {
    /// Reads a position written as `d4f4e7 / a2a8 / e4 e6 / 7 8 / 2`.
    ///
    /// # Errors
    /// The part that could not be read.
    pub fn parse(mode: Mode, text: &str) -> Result<Self, ParseError> {
        let parts: Vec<&str> = text.split('/').map(str::trim_ascii).collect();
        let &[horizontal, vertical, pawns, in_hand, turn] = parts.as_slice() else {
            return Err(ParseError::new(text, "a position: five parts with / between"));
        };

        let mut walls = Vec::new();
        for (part, orientation) in [(horizontal, Orientation::Horizontal), (vertical, Orientation::Vertical)]
        {
            let letters: Vec<u8> = part.bytes().filter(|&byte| byte != b' ' && part != "-").collect();
            for pair in letters.chunks(2) {
                let (file, rank) = coordinates(pair[0], pair.get(1).copied().unwrap_or(0));
                let wall = Wall::new(file, rank, orientation);
                walls.push(wall.ok_or_else(|| ParseError::new(part, "a list of walls"))?);
            }
        }

        let pawn = |word: &str| if word == "-" { Some(None) } else { word.parse().ok().map(Some) };
        let mover =
            turn.parse::<usize>().ok().and_then(|number| mode.seats().iter().nth(number.checked_sub(1)?));
        Ok(Self {
            mode,
            walls,
            pawns: per_seat(mode, pawns, pawn)
                .ok_or_else(|| ParseError::new(pawns, "a square for each pawn"))?,
            walls_left: per_seat(mode, in_hand, |word| word.parse().ok())
                .ok_or_else(|| ParseError::new(in_hand, "a count of walls for each player"))?,
            turn: mover.ok_or_else(|| ParseError::new(turn, "the number of a player"))?,
        })
    }
}

/// Reads exactly one word for each seat of `mode`.
fn per_seat<T: Default>(mode: Mode, text: &str, read: impl Fn(&str) -> Option<T>) -> Option<BySeat<T>> {
    let mut words = text.split_ascii_whitespace();
    let mut values = BySeat::default();
    for seat in mode.seats().iter() {
        values[seat] = read(words.next()?)?;
    }
    words.next().is_none().then_some(values)
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.start();
        start.mode().fmt(f)?;
        if Position::start(start.mode(), start.turn()) != Ok(*start) {
            write!(f, " from {}", Setup::from(start))?;
        } else if start.turn() != Seat::South {
            write!(f, " first {}", start.turn())?;
        }
        f.write_str(if self.history().is_empty() { "" } else { " moves" })?;
        self.history().iter().try_for_each(|(_, action)| write!(f, " {action}"))
    }
}

impl FromStr for Game {
    type Err = GameError;
    fn from_str(text: &str) -> Result<Self, GameError> {
        let mut words = text.split_ascii_whitespace();
        let mode: Mode = words.next().unwrap_or_default().parse()?;
        let opening: Vec<&str> = words.by_ref().take_while(|&word| word != "moves").collect();
        let start = match opening.as_slice() {
            [] => Position::new(mode),
            ["first", seat] => {
                let first = seat.parse()?;
                Position::start(mode, first).map_err(|_| GameError::Setup(SetupError::NotPlaying(first)))?
            }
            ["from", setup @ ..] => {
                Setup::parse(mode, &setup.join(" "))?.try_into().map_err(GameError::Setup)?
            }
            other => Err(ParseError::new(&other.join(" "), "`first SEAT`, `from POSITION` or `moves`"))?,
        };

        let mut game = Self::new(start);
        for (index, word) in words.enumerate() {
            let action = word.parse()?;
            game.apply(action).map_err(|why| GameError::Illegal(index + 1, action, why))?;
        }
        Ok(game)
    }
}
