//! The last few things said.

use serde::{Deserialize, Serialize};
use wallcraft_wire::PeerId;

const MOST_LINES: usize = 50;
const MOST_BYTES: usize = 8 * 1024;

/// One thing said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// Counts the lobby's lines from 1.
    pub number: u32,
    /// Who said it.
    pub from: PeerId,
    /// Their name at the time.
    pub name: String,
    /// What they said.
    pub text: String,
}

/// Adds a line, and forgets the oldest ones that no longer fit.
pub fn append(chat: &mut Vec<Line>, from: PeerId, name: String, text: String) {
    let number = chat.last().map_or(1, |last| last.number.saturating_add(1));
    chat.push(Line { number, from, name, text });
    while !fits(chat) {
        chat.remove(0);
    }
}

pub fn fits(chat: &[Line]) -> bool {
    chat.len() <= MOST_LINES
        && chat.iter().map(|line| line.name.len() + line.text.len()).sum::<usize>() <= MOST_BYTES
}
