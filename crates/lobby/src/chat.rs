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
pub fn append(chat: &mut Vec<Line>, line: Line) {
    chat.push(line);
    while !fits(chat) {
        chat.remove(0);
    }
}

pub fn fits(chat: &[Line]) -> bool {
    chat.len() <= MOST_LINES
        && chat.iter().map(|line| line.name.len() + line.text.len()).sum::<usize>() <= MOST_BYTES
}
