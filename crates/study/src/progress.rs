//! Which puzzles someone has solved.

use std::collections::BTreeMap;
use std::fmt;

use crate::Puzzle;

const VERSION: &str = "1";

/// How a puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solved {
    /// At the first try, with no hint.
    Unaided,
    /// After a hint or a wrong move.
    Aided,
}

impl Solved {
    /// Its word in the stored form.
    pub const fn name(self) -> &'static str {
        ["unaided", "aided"][self as usize]
    }
}

/// The puzzles solved so far. It prints as its stored form: the version, then a line for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<String, Solved>);

impl Progress {
    /// Reads the stored form. `None` if it is damaged or of a later version.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        lines.next().filter(|&version| version == VERSION)?;
        let entry = |line: &str| {
            let (how, id) = line.split_once(' ')?;
            Some((id.to_owned(), [Solved::Unaided, Solved::Aided].into_iter().find(|it| it.name() == how)?))
        };
        lines.map(entry).collect::<Option<_>>().map(Self)
    }

    /// How a puzzle was solved, if it has been.
    pub fn of(&self, puzzle: &Puzzle) -> Option<Solved> {
        self.0.get(&puzzle.id()).copied()
    }

    /// Notes a solution. Only the first counts, as the answer is known after it.
    pub fn note(&mut self, puzzle: &Puzzle, solved: Solved) {
        self.0.entry(puzzle.id()).or_insert(solved);
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(VERSION)?;
        self.0.iter().try_for_each(|(id, solved)| write!(f, "\n{} {id}", solved.name()))
    }
}
