//! What a text says about a game besides its moves.

use time::{Date, Month};
use wallcraft_rules::{BySeat, Mode, Seat, SeatSet};

use super::Spelling;
use super::encoding::plain;
use super::result::Claim;
use super::word::{seat, words};
use crate::record::clean_name;

#[derive(Clone, Debug, Default)]
pub(super) struct Headers {
    pub mode: Option<Mode>,
    pub first: Option<Seat>,
    pub spelling: Option<Spelling>,
    /// The line that the starting position is on, and its five parts.
    pub position: Option<(usize, String)>,
    pub names: BySeat<String>,
    /// Names given by order of play, as `White` or `Player 2`.
    pub names_in_turn: [String; 4],
    pub played_at: Option<u32>,
    pub timed_out: SeatSet,
    /// The result, and how it was written.
    pub claim: Option<(Claim, String)>,
}

/// What became of a header.
pub(super) enum Taken {
    Used,
    Unknown,
    /// Its value is of no use, and the game can do without.
    Unreadable,
}

impl Headers {
    /// Takes in one header.
    ///
    /// # Errors
    /// What is wrong with a value that the moves depend on.
    pub fn set(&mut self, line: usize, key: &str, value: &str) -> Result<Taken, String> {
        let simple: String = value.chars().filter_map(plain).collect::<String>().trim().to_lowercase();
        let quoted = || format!("“{}”", clean_name(value));
        match squeezed(key).as_str() {
            "mode" => self.mode = Some(mode(&simple).ok_or_else(|| quoted() + " is not 1v1, 2v2 or 4p")?),
            "first" => self.first = Some(seat(&simple).ok_or_else(|| quoted() + " is not a seat")?),
            "position" | "fen" => self.position = Some((line, simple.replace(',', " "))),
            "result" | "winner" => self.claim = Some((Claim::from_header(&simple), clean_name(value))),
            "timedout" => self.timed_out = words(&simple).iter().filter_map(|word| seat(word.text)).collect(),
            "white" | "player1" => self.names_in_turn[0] = clean_name(value),
            "black" | "player2" => self.names_in_turn[1] = clean_name(value),
            "player3" => self.names_in_turn[2] = clean_name(value),
            "player4" => self.names_in_turn[3] = clean_name(value),
            "notation" => self.spelling = Spelling::named(&simple),
            "date" => match date(&simple) {
                Some(seconds) => self.played_at = Some(seconds),
                None => return Ok(Taken::Unreadable),
            },
            key => match seat(key) {
                Some(seat) => self.names[seat] = clean_name(value),
                None => return Ok(Taken::Unknown),
            },
        }
        Ok(Taken::Used)
    }

    /// Takes in the words that open the engine's `position 4p first west moves …`, and gives the rest.
    pub fn read_preamble<'a>(&mut self, line: &'a str) -> &'a str {
        let mut rest = line;
        loop {
            let (word, after) = first_word(rest);
            let (next, after_next) = first_word(after);
            rest = match word.to_ascii_lowercase().as_str() {
                "position" | "fen" | "from" | "moves" => after,
                "first" if seat(next).is_some() => {
                    self.first = seat(next);
                    after_next
                }
                word => {
                    let Ok(mode) = word.parse() else { return rest };
                    self.mode = Some(mode);
                    after
                }
            };
        }
    }
}

/// Whether a header closes the game above it, where any other would open the next.
pub(super) fn is_closing(key: &str) -> bool {
    matches!(squeezed(key).as_str(), "result" | "winner" | "termination" | "timedout")
}

/// Splits a line that begins with `walls / walls / pawns / in hand / turn` after that position.
pub(super) fn split_position(line: &str) -> Option<(&str, &str)> {
    let parts: Vec<&str> = line.splitn(5, '/').collect();
    let &[_, _, _, in_hand, last] = parts.as_slice() else { return None };
    let counts = in_hand.split([' ', ',']).filter(|count| !count.is_empty());
    if counts.clone().count() < 2 || !counts.flat_map(str::bytes).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let after = last.trim_start().trim_start_matches(char::is_alphanumeric);
    Some(line.split_at(line.len() - after.len()))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once([' ', ':']).unwrap_or((text, ""))
}

fn squeezed(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

fn mode(text: &str) -> Option<Mode> {
    match squeezed(text).as_str() {
        "1v1" | "1vs1" | "2p" | "2player" | "2players" => Some(Mode::Duel),
        "2v2" | "2vs2" | "teams" => Some(Mode::Teams),
        "4p" | "4player" | "4players" => Some(Mode::FreeForAll),
        _ => None,
    }
}

/// Reads a date with its year first: in any other order, day and month could be swapped.
fn date(text: &str) -> Option<u32> {
    let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty());
    let numbers: Vec<u16> = numbers.take(6).map(|number| number.parse().ok()).collect::<Option<_>>()?;
    // Noon keeps a bare date on the same day in nearly every time zone.
    let defaults = [None, None, None, Some(12), Some(0), Some(0)];
    let part = |at: usize| u8::try_from(numbers.get(at).copied().or(defaults[at])?).ok();
    let day = Date::from_calendar_date((*numbers.first()?).into(), Month::try_from(part(1)?).ok()?, part(2)?);
    let seconds = day.ok()?.with_hms(part(3)?, part(4)?, part(5)?).ok()?.as_utc().unix_timestamp();
    seconds.try_into().ok().filter(|&seconds| seconds > 0)
}
