//! Reading games as people write them.
//!
//! Bytes become text (`encoding`), text becomes lines without comments (`lines`), lines become a draft of each game
//! (`draft`), and a draft is played through under each way of reading it (`reading`).

mod draft;
mod encoding;
mod headers;
mod lines;
mod reading;
mod result;
mod word;

use std::fmt;

pub use reading::{Fault, Reading, Spelling};

use crate::{CodeError, Library, LibraryError, Record};

/// The most that can be imported at once: an export of far more games than a browser can keep.
pub const MAX_IMPORT_BYTES: usize = 16 << 20;
/// The most text in notation: about forty times the longest game.
const MAX_TEXT_BYTES: usize = 256 << 10;

/// What a file or a pasted text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    /// An export of "My games".
    Library(Library),
    /// One game or more, in notation or as replay links.
    Games(Vec<Found>),
}

/// One game in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The ways to read it, of which the first is the one to take. There is always one.
    pub readings: Vec<Reading>,
    /// The pieces of text that were passed over without being marked as comments.
    pub skipped: Vec<String>,
}

/// Why nothing could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is larger than this many bytes.
    TooLarge(usize),
    /// It is a picture, an archive or the like.
    NotText,
    /// It has no move and no position.
    NoGame,
    /// The starting position on this line cannot be played, for this reason.
    Position(usize, String),
    /// A header on this line has a value that it cannot have.
    Header(usize, String),
    /// The seat that is said to move first cannot, for this reason.
    First(String),
    /// It has a replay link that cannot be read.
    Link(CodeError),
    /// It is an export of "My games" that cannot be read.
    Library(LibraryError),
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge(MAX_TEXT_BYTES) => {
                write!(f, "This is too large: games in notation may take up to {} KB.", MAX_TEXT_BYTES >> 10)
            }
            Self::TooLarge(limit) => write!(f, "This is too large: the limit is {} MB.", limit >> 20),
            Self::NotText => f.write_str("This is not a text file."),
            Self::NoGame => f.write_str("No moves were found. A game looks like: 1. e2 e8 2. e3 e7 3. e3h"),
            Self::Position(line, why) => write!(f, "The position on line {line} cannot be played: {why}."),
            Self::Header(line, why) => write!(f, "The header on line {line} cannot be used: {why}."),
            Self::First(why) => write!(f, "The first move cannot be made: {why}."),
            Self::Link(why) => write!(f, "This link cannot be opened: {why}."),
            Self::Library(why) => why.fmt(f),
        }
    }
}

impl std::error::Error for ImportError {}

/// Reads whatever was pasted or chosen. A game with a bad move is not an error: its [`Reading`] has a [`Fault`].
///
/// ```
/// use wallcraft_study::{Import, import};
///
/// let Import::Games(games) = import(b"Friday's game\r\n1. E2, E8 {as ever} 2. e3 / e7  1-0")? else { panic!() };
/// assert_eq!(games[0].readings[0].record.game.to_string(), "1v1 moves e2 e8 e3 e7 out:north");
/// # Ok::<(), wallcraft_study::ImportError>(())
/// ```
///
/// # Errors
/// Why there is no game to offer at all.
pub fn import(bytes: &[u8]) -> Result<Import, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge(MAX_IMPORT_BYTES));
    }
    let text = encoding::decode(bytes);
    if let Some(json) = Library::find(&text) {
        return Library::from_json(json).map(Import::Library).map_err(ImportError::Library);
    }
    if text.len() > MAX_TEXT_BYTES {
        return Err(ImportError::TooLarge(MAX_TEXT_BYTES));
    }
    if encoding::is_binary(&text) {
        return Err(ImportError::NotText);
    }

    let drafts = draft::drafts(lines::lines(&text))?;
    let mut games = drafts.into_iter().map(reading::read).collect::<Result<Vec<_>, _>>()?;
    if games.is_empty() {
        games = linked_games(&text).map_err(ImportError::Link)?;
    }
    if games.is_empty() { Err(ImportError::NoGame) } else { Ok(Import::Games(games)) }
}

fn linked_games(text: &str) -> Result<Vec<Found>, CodeError> {
    let fragments = text.split("#/").skip(1);
    let links =
        fragments.filter_map(|rest| rest.strip_prefix("replay/").or_else(|| rest.strip_prefix("review/")));
    let game = |link: &str| {
        let code =
            link.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next();
        let record = Record::from_code(code.unwrap_or_default())?;
        let reading = Reading { record, spelling: Spelling::Modern, fault: None };
        Ok(Found { readings: vec![reading], skipped: Vec::new() })
    };
    links.map(game).collect()
}
