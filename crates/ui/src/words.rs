//! The game in plain words, for the screen and for screen readers.

use wallcraft_rules::{
    Action, BySeat, Illegal, Mode, Move, Orientation, Outcome, Position, Seat, SeatSet, Wall,
};

pub fn mode(mode: Mode) -> &'static str {
    ["1 vs 1", "2 vs 2", "4 players"][mode as usize]
}

pub fn seat(seat: Seat) -> &'static str {
    ["South", "West", "North", "East"][seat as usize]
}

/// "Team A" is south and north.
pub fn team(seat: Seat) -> &'static str {
    ["Team A", "Team B"][seat as usize % 2]
}

/// A name to put in a sentence. One in a right-to-left script is isolated, or it would reorder the words around it.
pub fn name(name: &str) -> String {
    let runs_leftwards = |letter| {
        matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if name.chars().any(runs_leftwards) { ["\u{2068}", name, "\u{2069}"].concat() } else { name.to_owned() }
}

/// An entry in a list of moves: its notation, or "West out".
pub fn entry(action: Action) -> String {
    match action {
        Action::Out(leaver) => [seat(leaver), " out"].concat(),
        other => other.to_string(),
    }
}

/// "1 wall", "2 walls".
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// "Ann", "Ann and Bo", "Ann, Bo and Cy".
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// "4:07", and tenths under ten seconds.
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    let text = format!("{}:{:02}", seconds / 60, seconds % 60);
    if seconds < 10 { format!("{text}.{}", millis % 1000 / 100) } else { text }
}

pub fn wall(wall: Wall) -> String {
    let lie = if wall.orientation() == Orientation::Horizontal { "horizontal" } else { "vertical" };
    format!("{lie} wall {wall}")
}

/// Who is playing, and which of them is being spoken to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cast {
    pub names: BySeat<String>,
    pub you: Option<Seat>,
}

impl Cast {
    /// Everyone is called by their seat.
    pub fn anonymous() -> Self {
        Self { names: BySeat::from_fn(|it| seat(it).to_owned()), you: None }
    }

    /// `you` is the word to use for the listener, who comes first.
    fn group(&self, seats: SeatSet, you: &str) -> String {
        let listener = self.you.filter(|&it| seats.contains(it)).map(|_| you.to_owned());
        let others = seats.iter().filter(|&it| Some(it) != self.you).map(|it| self.names[it].clone());
        list(&listener.into_iter().chain(others).collect::<Vec<_>>())
    }

    pub fn subject(&self, seat: Seat) -> String {
        self.group(SeatSet::EMPTY.with(seat), "You")
    }

    pub fn turn(&self, seat: Seat) -> String {
        if self.you == Some(seat) {
            "Your turn.".to_owned()
        } else {
            format!("{}’s turn.", self.names[seat])
        }
    }

    /// "You win", "Bo wins", "Bo and Cy win".
    pub fn clause(&self, seats: SeatSet, verb: &str) -> String {
        let is_plural = seats.len() > 1 || self.you.is_some_and(|you| seats.contains(you));
        format!("{} {verb}{}", self.group(seats, "You"), if is_plural { "" } else { "s" })
    }

    pub fn outcome(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Draw => "It’s a draw.".to_owned(),
            Outcome::Won(winners) => self.clause(winners, "win") + "!",
        }
    }

    pub fn action(&self, by: Seat, action: Action) -> String {
        let who = self.subject(by);
        match action {
            Action::Move(Move::Pawn(square)) => format!("{who} moved to {square}."),
            Action::Move(Move::Wall(placed)) => format!("{who} placed the {}.", wall(placed)),
            Action::Move(Move::Pass) => format!("{who} had no move, and passed."),
            Action::Out(_) => format!("{who} went out."),
            Action::Draw => "A draw was agreed.".to_owned(),
        }
    }

    pub fn illegal(&self, why: Illegal) -> String {
        match why {
            Illegal::ShutsIn(seats) => {
                format!("This wall would shut in {}, with no way home.", self.group(seats, "you"))
            }
            Illegal::Overlaps(other) => format!("This wall overlaps the wall {other}."),
            Illegal::Crosses(other) => format!("This wall crosses the wall {other}."),
            Illegal::NoWallsLeft => "No walls left.".to_owned(),
            Illegal::Unreachable(square) => format!("The pawn cannot reach {square}."),
            other => format!("That is not allowed: {other}."),
        }
    }

    /// What a wall does to each count, such as "You +1 and Bo +3 to goal."
    pub fn effect(&self, changes: BySeat<u8>) -> String {
        let longer = changes.iter().filter(|&(_, &steps)| steps > 0);
        let parts: Vec<String> =
            longer.map(|(seat, steps)| format!("{} +{steps}", self.subject(seat))).collect();
        if parts.is_empty() {
            "No route gets longer.".to_owned()
        } else {
            format!("{} to goal.", list(&parts))
        }
    }

    /// All that a sighted player sees.
    pub fn position(&self, position: &Position) -> String {
        let mut text = String::new();
        for (player, square) in Seat::ALL.into_iter().filter_map(|it| Some((it, position.pawn(it)?))) {
            text += &format!(
                "{}: on {square}, {} to goal on {}, {} left. ",
                self.subject(player),
                position.distance(player).unwrap_or(0),
                ["rank 9", "file i", "rank 1", "file a"][player as usize],
                count(position.walls_left(player).into(), "wall"),
            );
        }
        let walls: Vec<String> = position.board().walls().iter().map(|it| it.to_string()).collect();
        text +=
            &if walls.is_empty() { "No walls. ".to_owned() } else { format!("Walls: {}. ", list(&walls)) };
        let steps: Vec<String> = position.pawn_moves().iter().map(|it| it.to_string()).collect();
        text + &match position.outcome() {
            Some(outcome) => self.outcome(outcome),
            None if steps.is_empty() => self.turn(position.turn()),
            None => format!("{} The pawn can go to {}.", self.turn(position.turn()), list(&steps)),
        }
    }
}
