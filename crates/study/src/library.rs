//! All of someone's games, as one file.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{CodeError, Record};

const FORMAT: &str = "wallcraft-games";
const VERSION: u32 = 1;
const MAX_ID_BYTES: usize = 200;

/// One kept game. Its code is not read here, so one that this release cannot read is still carried along.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What the game is kept under.
    pub id: String,
    /// See [`Record::code`].
    pub code: String,
}

/// A collection of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Library {
    /// The games.
    pub games: Vec<Entry>,
}

/// Why a file is not a [`Library`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryError {
    /// It is in this later version of the format.
    Newer(u32),
    /// It is not the JSON that the format calls for.
    Malformed(String),
}

impl fmt::Display for LibraryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer(version) => write!(f, "This file was made by a newer WallCraft (format {version})."),
            Self::Malformed(why) => write!(f, "This export of games is damaged: {why}."),
        }
    }
}

impl std::error::Error for LibraryError {}

/// What taking one library into another comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merge {
    /// The games to add, under ids that are free.
    pub new: Vec<Entry>,
    /// How many were there already.
    pub known: usize,
    /// The games that cannot be read, each with its number in the file, from 1.
    pub unreadable: Vec<(usize, CodeError)>,
}

impl Library {
    /// The file's text: JSON, with a game on each line.
    pub fn to_json(&self) -> String {
        let line = |entry| serde_json::to_string(entry).expect("two strings are always valid JSON");
        let games: Vec<String> = self.games.iter().map(line).collect();
        format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"games\":[\n{}\n]}}\n", games.join(",\n"))
    }

    /// The part of a text that claims to be a library, however damaged. Chat apps put fences around it.
    pub(crate) fn find(text: &str) -> Option<&str> {
        let json = &text[text.find('{')?..];
        let json = json.rfind('}').map_or(json, |end| &json[..=end]);
        json.contains(&format!("\"{FORMAT}\"")).then_some(json)
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, LibraryError> {
        #[derive(Deserialize)]
        struct Label {
            version: u32,
        }
        let malformed = |why: serde_json::Error| LibraryError::Malformed(why.to_string());
        match serde_json::from_str::<Label>(text).map_err(malformed)?.version {
            ..=VERSION => serde_json::from_str(text).map_err(malformed),
            newer => Err(LibraryError::Newer(newer)),
        }
    }

    /// Works out what `incoming` would add. No game already here is replaced.
    pub fn merge(&self, incoming: &Self) -> Merge {
        let mut codes: BTreeSet<&str> = self.games.iter().map(|entry| entry.code.as_str()).collect();
        let mut ids: BTreeSet<String> = self.games.iter().map(|entry| entry.id.clone()).collect();
        let mut merge = Merge::default();
        for (number, Entry { id, code }) in (1..).zip(&incoming.games) {
            if let Err(why) = Record::from_code(code) {
                merge.unreadable.push((number, why));
            } else if codes.insert(code) {
                let mut id = id[..id.floor_char_boundary(MAX_ID_BYTES)].to_owned();
                while !ids.insert(id.clone()) {
                    id = format!("{id}-{number}");
                }
                merge.new.push(Entry { id, code: code.clone() });
            } else {
                merge.known += 1;
            }
        }
        merge
    }
}
