//! A game as a race: what moves did to the routes, and when the lead changed hands.

use std::cmp::Reverse;

use wallcraft_rules::{Action, Game, Move, Position, Seat};

/// A game has at most this many turning points: more would hide the ones that matter.
const MOST_TURNING_POINTS: usize = 6;
/// A wall that adds this many steps to a route is a turning point even if the lead stays where it was.
const LONG_DETOUR: i16 = 3;

/// The position before each action of a game, and then the last.
pub fn positions(game: &Game) -> Vec<Position> {
    let mut position = *game.start();
    let later = game.history().iter().map(|&(_, action)| {
        position.apply(action).expect("a game holds only legal actions");
        position
    });
    [*game.start()].into_iter().chain(later).collect()
}

/// A change in one pawn's steps to goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    /// Whose pawn.
    pub seat: Seat,
    /// Its steps to goal before.
    pub from: u8,
    /// Its steps to goal after.
    pub to: u8,
}

impl Detour {
    /// How many steps longer the route became. It is below zero for a pawn that advanced.
    pub fn steps(self) -> i16 {
        i16::from(self.to) - i16::from(self.from)
    }
}

/// The routes that differ in length between two positions.
pub fn detours(before: &Position, after: &Position) -> Vec<Detour> {
    let detour = |seat| Some(Detour { seat, from: before.distance(seat)?, to: after.distance(seat)? });
    Seat::ALL.into_iter().filter_map(detour).filter(|detour| detour.steps() != 0).collect()
}

/// An action that changed the race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// Its place in the game's history.
    pub index: usize,
    /// The longest detour that it caused, if any.
    pub detour: Option<Detour>,
    /// Who leads after it, if another side led before.
    pub new_leader: Option<Seat>,
    /// Whether that side then led to the end.
    pub for_good: bool,
}

/// The actions that changed the race most, in order of play.
pub fn turning_points(game: &Game) -> Vec<TurningPoint> {
    let positions = positions(game);
    let mut points = Vec::new();
    let mut lead_changes_later = false;
    for (index, &(_, action)) in game.history().iter().enumerate().rev() {
        let (before, after) = (&positions[index], &positions[index + 1]);
        let new_leader =
            Some(leader(after)).filter(|&seat| !after.mode().side(seat).contains(leader(before)));
        let is_wall = matches!(action, Action::Move(Move::Wall(_)));
        let longer = detours(before, after).into_iter().filter(|detour| is_wall && detour.steps() > 0);
        let detour = longer.max_by_key(|detour| detour.steps());
        let for_good = new_leader.is_some() && !std::mem::replace(&mut lead_changes_later, true);
        if new_leader.is_some() || detour.is_some_and(|detour| detour.steps() >= LONG_DETOUR) {
            points.push(TurningPoint { index, detour, new_leader, for_good });
        }
    }
    points.sort_by_key(|point| {
        let steps = point.detour.map_or(0, Detour::steps);
        Reverse((point.for_good, steps + i16::from(point.new_leader.is_some())))
    });
    points.truncate(MOST_TURNING_POINTS);
    points.sort_by_key(|point| point.index);
    points
}

/// Who has won, or else would get home first if everyone just ran.
fn leader(position: &Position) -> Seat {
    let winners = position.outcome().map(|outcome| outcome.winners()).filter(|winners| !winners.is_empty());
    let contenders = winners.unwrap_or(position.playing());
    let in_turn = std::iter::successors(Some(position.turn()), |seat| Some(seat.next())).take(4);
    let nearest =
        in_turn.filter(|&seat| contenders.contains(seat)).min_by_key(|&seat| position.distance(seat));
    nearest.unwrap_or(position.turn())
}
