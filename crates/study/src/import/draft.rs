//! Lines to games: which are headers, which are moves, and which are just words.

use super::ImportError;
use super::headers::{Headers, Taken, is_closing, split_position};
use super::lines::Line;
use super::result::{Claim, split_score};
use super::word::{Kind, Word, Written, seat, words};
use crate::record::clean_name;

/// A word that stands where a move should.
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub line: usize,
    pub text: String,
    /// `None` if it is not a move in any spelling.
    pub written: Option<Written>,
}

/// One game as written, not yet checked against the rules.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub headers: Headers,
    pub tokens: Vec<Token>,
    pub skipped: Vec<String>,
    /// A result in words, as written, that no move has followed.
    pub last_word: Option<(Claim, String)>,
    /// Whether a score such as `1-0` has ended the moves.
    is_scored: bool,
    /// Whether the last move number was 1, once there has been one.
    in_first_round: Option<bool>,
    /// A lone word on a line: a mistyped move if more moves follow, else a farewell.
    stray: Option<Token>,
}

pub(super) fn drafts(lines: Vec<Line>) -> Result<Vec<Draft>, ImportError> {
    let mut drafter = Drafter::default();
    for line in lines {
        for (key, value) in &line.tags {
            if !is_closing(key) {
                drafter.close_game();
            }
            if let Taken::Unreadable = drafter.header(line.number, key, value)? {
                drafter.draft.skip(&format!("{} {value}", key.trim()));
            }
        }
        drafter.line(line.number, &line.text)?;
    }
    drafter.close_game();
    if drafter.draft.headers.position.is_some() || drafter.draft.headers.first.is_some() {
        drafter.done.push(drafter.draft);
    }
    Ok(drafter.done)
}

#[derive(Default)]
struct Drafter {
    done: Vec<Draft>,
    draft: Draft,
}

impl Drafter {
    fn close_game(&mut self) {
        if self.draft.has_begun() {
            self.done.push(std::mem::take(&mut self.draft));
        }
    }

    fn header(&mut self, line: usize, key: &str, value: &str) -> Result<Taken, ImportError> {
        self.draft.headers.set(line, key, value).map_err(|why| ImportError::Header(line, why))
    }

    fn line(&mut self, number: usize, whole: &str) -> Result<(), ImportError> {
        let mut text = whole;
        if let Some((label, rest)) = whole.split_once(':').filter(|(label, _)| is_label(label)) {
            if labels_moves(label, rest) || split_position(rest).is_some() {
                text = rest;
            } else if (is_closing(label) || !self.draft.has_begun())
                && matches!(self.header(number, label, rest)?, Taken::Used)
            {
                return Ok(());
            }
        }
        if let Some((position, rest)) = split_position(text) {
            if self.draft.headers.position.is_some() || self.draft.has_begun() {
                self.done.push(std::mem::take(&mut self.draft));
            }
            let position = self.draft.headers.read_preamble(position);
            self.header(number, "position", position)?;
            text = rest;
        }
        if !self.draft.has_begun() {
            text = self.draft.headers.read_preamble(text);
        }

        let (text, score) = split_score(text).map_or((text, None), |(before, claim)| {
            (before, Some((claim, clean_name(&text[before.len()..]))))
        });
        self.moves(number, text);
        if score.is_some() {
            self.draft.headers.claim = score;
            self.draft.is_scored = self.draft.has_begun();
        }
        Ok(())
    }

    fn moves(&mut self, number: usize, text: &str) {
        let all = words(text);
        // A title can share a line with the first move.
        let first_move = all.windows(2).position(|pair| pair[0].text == "1" && pair[1].is_play());
        let title = first_move.filter(|&at| !all[..at].iter().any(Word::is_play)).unwrap_or(0);
        let (title, words) = all.split_at(title);
        if !self.draft.holds_moves(words) {
            return self.draft.prose(number, text, &all);
        }
        if self.draft.is_scored || first_move == Some(title.len()) && self.draft.in_first_round != Some(true)
        {
            self.close_game();
        }
        self.draft.skip(&joined(title));

        let (moves, tail) = words.split_at(words.iter().rposition(Word::is_play).map_or(0, |last| last + 1));
        self.draft.push_moves(number, moves);
        match tail.iter().filter(|word| word.is_prose()).count() {
            0 => {}
            1 if Claim::from_phrase(&joined(tail)).is_none() && !text.contains(" - ") => {
                self.draft.push_moves(number, tail);
            }
            _ => self.draft.prose(number, &joined(tail), &[]),
        }
    }
}

impl Draft {
    fn has_begun(&self) -> bool {
        !self.tokens.is_empty()
    }

    /// Whether these words are moves, and not a sentence that mentions some.
    fn holds_moves(&self, words: &[Word]) -> bool {
        let count = |test: fn(&Word) -> bool| words.iter().filter(|word| test(word)).count();
        match words {
            [first, second, ..] if second.is_play() && !first.is_prose() => true,
            [first, ..] if first.is_play() && self.has_begun() && self.in_first_round.is_none() => true,
            _ => count(|word| word.is_play()) > count(|word| word.is_prose()),
        }
    }

    fn push_moves(&mut self, line: usize, words: &[Word]) {
        self.last_word = None;
        if let Some(stray) = self.stray.take() {
            self.skipped.pop();
            self.tokens.push(stray);
        }
        for word in words {
            let written = match word.kind {
                Kind::Number => {
                    self.in_first_round = Some(word.text == "1");
                    continue;
                }
                Kind::Move(written) => Some(written),
                Kind::Slip | Kind::Prose => None,
            };
            let prefix = if let Some(Written::Out(_)) = written { "out:" } else { "" };
            self.tokens.push(Token { line, text: prefix.to_owned() + &clean_name(word.text), written });
        }
    }

    /// Takes in words that are not moves: a result, or something to pass over.
    fn prose(&mut self, line: usize, text: &str, words: &[Word]) {
        match Claim::from_phrase(text).filter(|_| self.has_begun()) {
            Some(Claim::Resigned(who)) if seat(&who).is_some() => {
                self.tokens.push(Token {
                    line,
                    text: clean_name(text),
                    written: seat(&who).map(Written::Out),
                });
            }
            Some(claim) => self.last_word = Some((claim, clean_name(text))),
            None if text.contains(char::is_alphabetic) => {
                self.skip(text);
                let lone = self.has_begun() && words.iter().filter(|word| word.is_prose()).count() == 1;
                self.stray = lone.then(|| Token { line, text: clean_name(text), written: None });
            }
            None => {}
        }
    }

    fn skip(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.skipped.push(clean_name(text.trim()));
        }
    }
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// Whether the text before a colon is a label, and not moves that run up to an `out:`.
fn is_label(text: &str) -> bool {
    let words = words(text);
    words.iter().any(Word::is_prose)
        && !words.iter().any(|word| word.is_play() || word.text.eq_ignore_ascii_case("out"))
}

/// Whether a line such as `Ana vs Bo: e2 e8` or `South: e2` gives moves after its label.
fn labels_moves(label: &str, rest: &str) -> bool {
    let words = words(rest);
    let moves = words.iter().filter(|word| matches!(word.kind, Kind::Move(_))).count();
    let least = if seat(label).is_some() { 1 } else { 2 };
    moves >= least && !words.iter().any(Word::is_prose)
}
