//! A simple player, to measure against and to spar with: it runs when it leads, and otherwise places the wall that hurts the leader most.

use wallcraft_rules::{Board, Move, Position, Seat};

/// A legal move in a game that is not over.
pub fn runner_move(position: &Position) -> Move {
    let (mover, board) = (position.turn(), position.board());
    let steps = |board: &Board, seat: Seat| {
        position.pawn(seat).and_then(|pawn| board.distance(pawn, seat.goal())).map_or(0, i16::from)
    };
    let opponents = position.playing().iter().filter(|&seat| !position.mode().side(mover).contains(seat));
    let leader = opponents.min_by_key(|&seat| steps(board, seat)).unwrap_or(mover);
    let lead = |board: &Board| steps(board, leader) - steps(board, mover);

    let wall = position.wall_moves().iter().max_by_key(|&wall| lead(&board.with(wall)));
    let damaging = wall.filter(|&wall| lead(board) < 0 && lead(&board.with(wall)) > lead(board));
    let step = position.pawn_moves().iter().min_by_key(|&to| board.distance(to, mover.goal()));
    damaging.map(Move::Wall).or(step.map(Move::Pawn)).or(wall.map(Move::Wall)).unwrap_or(Move::Pass)
}

#[cfg(test)]
mod tests {
    use wallcraft_rules::Game;

    use super::*;

    #[test]
    fn runs_when_it_leads_and_blocks_when_it_trails() {
        let game: Game = "1v1 moves e2 d9 e3".parse().unwrap();
        assert_eq!(runner_move(game.start()).to_string(), "e2");

        let mut position = *game.position();
        position.apply(runner_move(&position).into()).unwrap();
        assert_eq!((position.walls_left(Seat::North), position.distance(Seat::South)), (9, Some(7)));
    }
}
