//! A simple way to play: run when leading, and otherwise place the wall that hurts the leader most.
//!
//! The engine is measured against it, spars with it, and expects it of those who have shown it.

use wallcraft_rules::{Action, Board, Game, Move, Position, Seat, SeatSet};

/// How many steps the mover would be ahead of its leading opponent, on a board.
fn lead(position: &Position) -> impl Fn(&Board) -> i16 {
    let mover = position.turn();
    let steps = |board: &Board, seat: Seat| {
        position.pawn(seat).and_then(|pawn| board.distance(pawn, seat.goal())).map_or(0, i16::from)
    };
    let opponents = position.playing().iter().filter(|&seat| !position.mode().side(mover).contains(seat));
    let leader = opponents.min_by_key(|&seat| steps(position.board(), seat)).unwrap_or(mover);
    move |board| steps(board, leader) - steps(board, mover)
}

/// A legal move in a game that is not over.
pub fn runner_move(position: &Position) -> Move {
    let (board, lead) = (position.board(), lead(position));
    let wall = position.wall_moves().iter().max_by_key(|&wall| lead(&board.with(wall)));
    let damaging = wall.filter(|&wall| lead(board) < 0 && lead(&board.with(wall)) > lead(board));
    let step = position.pawn_moves().iter().min_by_key(|&to| board.distance(to, position.turn().goal()));
    damaging.map(Move::Wall).or(step.map(Move::Pawn)).or(wall.map(Move::Wall)).unwrap_or(Move::Pass)
}

/// [`runner_move`], and every move that a runner would like as much. There is always one.
pub(crate) fn runner_moves(position: &Position) -> Vec<Move> {
    let (board, lead, usual) = (position.board(), lead(position), runner_move(position));
    let steps = |to| board.distance(to, position.turn().goal());
    match usual {
        Move::Wall(wall) => {
            let best = lead(&board.with(wall));
            position.wall_moves().iter().filter(|&it| lead(&board.with(it)) == best).map(Move::Wall).collect()
        }
        Move::Pawn(to) => {
            position.pawn_moves().iter().filter(|&it| steps(it) == steps(to)).map(Move::Pawn).collect()
        }
        Move::Pass => vec![usual],
    }
}

/// The seats that last placed a wall when a runner would, one as harmful, and have let no such chance go by since.
pub(crate) fn runners(game: &Game) -> SeatSet {
    let (mut position, mut runners) = (*game.start(), SeatSet::EMPTY);
    for &(seat, action) in game.history() {
        if let Action::Move(played) = action
            && position.walls_left(seat) > 0
        {
            let usual = runner_moves(&position);
            if matches!(played, Move::Wall(_)) || matches!(usual[0], Move::Wall(_)) {
                runners = if usual.contains(&played) { runners.with(seat) } else { runners.without(seat) };
            }
        }
        position.apply(action).ok();
    }
    runners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_when_it_leads_and_blocks_when_it_trails() {
        let game: Game = "1v1 moves e2 d9 e3".parse().unwrap();
        assert_eq!(runner_move(game.start()).to_string(), "e2");

        let mut position = *game.position();
        position.apply(runner_move(&position).into()).unwrap();
        assert_eq!((position.walls_left(Seat::North), position.distance(Seat::South)), (9, Some(7)));
    }

    #[test]
    fn a_runner_is_known_by_its_walls_until_it_acts_otherwise() {
        let runners = |moves: &str| runners(&format!("4p moves {moves}").parse().unwrap());
        assert_eq!(runners("e2 e2h"), SeatSet::EMPTY.with(Seat::West));
        assert_eq!(runners("e2 a8h"), SeatSet::EMPTY);
        assert_eq!(runners("e2 e2h e8 h5 d2 b5"), SeatSet::EMPTY);
    }
}
