//! Names and chat: any script and any emoji, on one line, with nothing that steers the text around it.

use crate::Refusal;

/// The most characters in a name.
pub const MAX_NAME: usize = 24;

/// The most characters in a line of chat.
pub const MAX_LINE: usize = 200;

fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners, marks and fillers: emoji and some scripts need them, but alone they show nothing.
fn is_blank(letter: char) -> bool {
    matches!(letter, ' ' | '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}')
}

/// The text with single spaces between its words, and without control characters or direction overrides.
pub fn clean(text: &str) -> String {
    let mut cleaned = String::new();
    for word in text.split_whitespace().filter(|word| !word.chars().all(steers)) {
        if !cleaned.is_empty() {
            cleaned.push(' ');
        }
        cleaned.extend(word.chars().filter(|&letter| !steers(letter)));
    }
    cleaned
}

fn check(text: &str, most: usize, empty: Refusal, long: Refusal) -> Result<String, Refusal> {
    let text = clean(text);
    if text.chars().all(is_blank) {
        Err(empty)
    } else if text.chars().count() > most {
        Err(long)
    } else {
        Ok(text)
    }
}

/// The name as a lobby would show it.
///
/// # Errors
/// If it is empty or too long.
pub fn check_name(name: &str) -> Result<String, Refusal> {
    check(name, MAX_NAME, Refusal::EmptyName, Refusal::LongName)
}

pub fn check_line(line: &str) -> Result<String, Refusal> {
    check(line, MAX_LINE, Refusal::EmptyLine, Refusal::LongLine)
}

/// Whether `text` is as [`check`] would leave it. Every tab asks this of every text in every state, so it copies none.
fn is_clean(text: &str, most: usize) -> bool {
    let is_word = |word: &str| !word.is_empty() && !word.chars().any(|it| steers(it) || it.is_whitespace());
    text.split(' ').all(is_word) && !text.chars().all(is_blank) && text.chars().count() <= most
}

pub fn is_name(name: &str) -> bool {
    is_clean(name, MAX_NAME)
}

pub fn is_line(line: &str) -> bool {
    is_clean(line, MAX_LINE)
}

/// Whether two names differ only in what a reader would not notice.
pub fn look_alike(a: &str, b: &str) -> bool {
    fn visible(name: &str) -> impl Iterator<Item = char> {
        name.chars()
            .filter(|&letter| letter == ' ' || !is_blank(letter))
            .map(|letter| letter.to_ascii_lowercase())
    }
    visible(a).eq(visible(b))
}

/// `Ann 2`, shortened to fit.
pub fn numbered(name: &str, number: usize) -> String {
    let stem: String = name.chars().take(MAX_NAME - 4).collect();
    format!("{} {number}", stem.trim_end())
}
