//! A game, who played it, and how it ended.

use wallcraft_rules::{Action, BySeat, Game, Mode, Outcome, Seat, SeatSet};

/// A longer name is cut to this many characters.
pub(crate) const MAX_NAME_CHARS: usize = 60;

/// What the moves do not say about a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// The players' names. An unknown one is empty.
    pub names: BySeat<String>,
    /// When it was played, in seconds since 1970 began in UTC.
    pub played_at: Option<u32>,
    /// The seat of the person who keeps the record, if they played exactly one.
    pub own_seat: Option<Seat>,
    /// The seats that left because their time ran out. Any other seat that left resigned.
    pub timed_out: SeatSet,
}

impl Details {
    /// What to call a seat's player: their name, or else the seat's.
    pub fn name(&self, seat: Seat) -> &str {
        match self.names[seat].as_str() {
            "" => ["South", "West", "North", "East"][seat as usize],
            name => name,
        }
    }

    /// The names of some seats, as in `Ana and Cleo`.
    pub fn names_of(&self, seats: SeatSet) -> String {
        let names: Vec<&str> = seats.iter().map(|seat| self.name(seat)).collect();
        match names.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => names.concat(),
        }
    }
}

/// A game, finished or not, with its details.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The moves.
    pub game: Game,
    /// Everything else.
    pub details: Details,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, details: Details::default() }
    }
}

impl Record {
    /// How the game ended, as in `Ana won on time`.
    pub fn ending(&self) -> String {
        let last = self.game.history().last().map(|&(_, action)| action);
        match (self.game.position().outcome(), last) {
            (None, _) => "Unfinished".into(),
            (Some(Outcome::Draw), Some(Action::Draw)) => "Drawn by agreement".into(),
            (Some(Outcome::Draw), _) => "Drawn at the move limit".into(),
            (Some(Outcome::Won(seats)), _) => {
                let how = match last {
                    Some(Action::Out(seat)) if self.details.timed_out.contains(seat) => " on time",
                    Some(Action::Out(_)) => " by resignation",
                    _ => "",
                };
                format!("{} won{how}", self.details.names_of(seats))
            }
        }
    }
}

/// What players call a mode, such as `1 vs 1`.
pub const fn mode_label(mode: Mode) -> &'static str {
    match mode {
        Mode::Duel => "1 vs 1",
        Mode::Teams => "2 vs 2",
        Mode::FreeForAll => "4 players",
    }
}

/// A name from outside, without the characters that could disturb the text around it.
pub(crate) fn clean_name(name: &str) -> String {
    let reorders = |letter| matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let harmless = name.chars().filter(|&letter| !letter.is_control() && !reorders(letter));
    harmless.take(MAX_NAME_CHARS).collect::<String>().trim().into()
}
