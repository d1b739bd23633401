//! Text to lines, with tags taken out and comments dropped.

use super::encoding::plain;
use super::headers::split_position;
use super::result::Claim;
use super::word::{Word, words};

/// A line, or several that a comment joins.
pub(super) struct Line {
    /// Counted from 1.
    pub number: usize,
    /// Each `[Key "Value"]` that it starts with.
    pub tags: Vec<(String, String)>,
    /// The rest, with plain punctuation.
    pub text: String,
}

const BRACKETS: [(&str, &str); 4] = [("{", "}"), ("(", ")"), ("/*", "*/"), ("<!--", "-->")];

pub(super) fn lines(text: &str) -> Vec<Line> {
    let mut cursor = Cursor { rest: text, line: 1, unclosed: [false; BRACKETS.len()] };
    std::iter::from_fn(|| (!cursor.rest.is_empty()).then(|| cursor.line())).collect()
}

struct Cursor<'a> {
    rest: &'a str,
    line: usize,
    /// The brackets that were once left open. Looking past the line for their ends again would take quadratic time.
    unclosed: [bool; BRACKETS.len()],
}

impl Cursor<'_> {
    fn line(&mut self) -> Line {
        let mut line = Line { number: self.line, tags: Vec::new(), text: String::new() };
        while let Some((tag, rest)) = tag(self.rest) {
            line.tags.push(tag);
            self.rest = rest;
        }
        let has_position = split_position(this_line(self.rest)).is_some();
        while let Some(letter) = self.rest.chars().next() {
            if letter == '\n' {
                self.skip(1);
                break;
            }
            if let Some(length) = self.bracketed().or_else(|| self.remark(&line.text, has_position)) {
                self.skip(length);
                line.text.push(' ');
            } else {
                self.skip(letter.len_utf8());
                line.text.extend(plain(letter));
            }
        }
        line
    }

    fn skip(&mut self, bytes: usize) {
        let (skipped, rest) = self.rest.split_at(bytes);
        self.line += skipped.matches('\n').count();
        self.rest = rest;
    }

    /// The length of the comment in brackets that starts here. One that never closes ends with its line.
    fn bracketed(&mut self) -> Option<usize> {
        let kind = BRACKETS.iter().position(|(open, _)| self.rest.starts_with(open))?;
        let (open, close) = BRACKETS[kind];
        let mut depth = 0;
        for (at, letter) in self.rest.char_indices() {
            if letter == '\n' && self.unclosed[kind] {
                break;
            }
            depth +=
                i32::from(self.rest[at..].starts_with(open)) - i32::from(self.rest[at..].starts_with(close));
            if depth == 0 {
                return Some(at + close.len());
            }
        }
        self.unclosed[kind] = true;
        Some(this_line(self.rest).len())
    }

    /// The length of the comment that starts here and runs to the end of the line.
    fn remark(&self, before: &str, has_position: bool) -> Option<usize> {
        let rest = self.rest;
        let after_space = before.chars().next_back().is_none_or(|letter| letter == ' ');
        let is_remark = match rest.chars().next()? {
            '#' | '%' => after_space,
            '/' => rest.starts_with("//") && !has_position,
            // Semicolons also stand between moves.
            ';' => before.is_empty() || rest[1..].split([';', '\n']).next().is_some_and(is_mostly_prose),
            _ => false,
        };
        is_remark.then(|| this_line(rest).len())
    }
}

fn is_mostly_prose(text: &str) -> bool {
    let words = words(text);
    let is_result = words.len() <= 2 && Claim::from_phrase(text).is_some();
    let prose = words.iter().filter(|word| word.is_prose()).count();
    !is_result && prose > 0 && prose >= words.into_iter().filter(Word::is_play).count()
}

fn this_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

/// Reads `[Key "Value"]`, and gives the text after it.
fn tag(text: &str) -> Option<((String, String), &str)> {
    let inside =
        text.trim_start_matches(|letter| letter != '\n' && plain(letter).is_none_or(|plain| plain == ' '));
    let inside = inside.strip_prefix('[')?;
    let (key, quoted) = inside.split_at(inside.find(|letter| letter == '\n' || plain(letter) == Some('"'))?);
    let mut letters = quoted.chars();
    let straight =
        letters.next().filter(|&quote| quote != '\n' && key.starts_with(char::is_alphabetic))? == '"';
    let mut value = String::new();
    loop {
        match letters.next().filter(|&letter| letter != '\n')? {
            '\\' => value.push(letters.next().filter(|&letter| letter != '\n')?),
            letter if letter == '"' || !straight && plain(letter) == Some('"') => {
                if let Some(rest) = letters.as_str().trim_start_matches(' ').strip_prefix(']') {
                    return Some(((key.into(), value), rest));
                }
                value.push(letter);
            }
            letter => value.push(letter),
        }
    }
}
