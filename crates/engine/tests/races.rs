//! Races with no walls in hand, checked against a plain solver that tries everything.

use std::collections::HashMap;

use fastrand::Rng;
use wallcraft_engine::Session;
use wallcraft_rules::{Game, Mode, Move, Position, Seat, Square};

type Pawns = (Option<Square>, Option<Square>, Seat);

fn pawns(position: &Position) -> Pawns {
    (position.pawn(Seat::South), position.pawn(Seat::North), position.turn())
}

fn after(position: &Position, played: Move) -> Position {
    let mut next = *position;
    next.play_unchecked(played);
    next
}

/// Whether the player to move wins, for every position that can follow `start` and is not a stand-off.
fn solve(start: &Position) -> HashMap<Pawns, bool> {
    let (mut positions, mut seen) = (vec![*start], HashMap::from([(pawns(start), 0)]));
    let mut successors: Vec<Vec<usize>> = Vec::new();
    while let Some(position) = positions.get(successors.len()).copied() {
        let number = |next: Position| {
            *seen.entry(pawns(&next)).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            })
        };
        successors.push(position.legal_moves().map(|played| after(&position, played)).map(number).collect());
    }
    let mut wins = vec![None; positions.len()];
    loop {
        let before = wins.clone();
        for (index, next) in successors.iter().enumerate().rev() {
            if next.iter().any(|&next| wins[next] == Some(false)) {
                wins[index] = Some(true);
            } else if next.iter().all(|&next| wins[next] == Some(true)) {
                wins[index] = Some(false);
            }
        }
        if wins == before {
            return positions
                .iter()
                .zip(wins)
                .filter_map(|(position, wins)| Some((pawns(position), wins?)))
                .collect();
        }
    }
}

/// Twenty random walls, with a few steps between them.
fn maze(rng: &mut Rng) -> Option<Position> {
    let mut position = Position::new(Mode::Duel);
    while position.walls_left(Seat::South) + position.walls_left(Seat::North) > 0 {
        let stepping = rng.u8(..3) == 0 || position.wall_moves().is_empty();
        let moves: Vec<Move> =
            position.legal_moves().filter(|played| matches!(played, Move::Pawn(_)) == stepping).collect();
        position = after(&position, rng.choice(moves)?);
    }
    position.outcome().is_none().then_some(position)
}

#[test]
fn a_close_race_that_can_be_won_is_won() {
    let (mut rng, mut session) = (Rng::with_seed(1), Session::new(1, || 0.0));
    let close = |position: &Position| {
        let [south, north] = [Seat::South, Seat::North].map(|seat| position.distance(seat).unwrap());
        south.abs_diff(north) <= 2
    };
    let races: Vec<Position> =
        std::iter::repeat_with(|| maze(&mut rng)).flatten().filter(close).take(300).collect();
    for start in races {
        let (solution, mut game) = (solve(&start), Game::new(start));
        let Some(&mover_wins) = solution.get(&pawns(&start)) else { continue };
        let winner = if mover_wins { start.turn() } else { start.turn().opposite() };
        while game.position().outcome().is_none() {
            session.answer(&format!("position {game}"));
            let answer = session.answer("go playouts 5000");
            game.apply(answer.split(' ').nth(1).unwrap().parse().unwrap()).unwrap();
        }
        assert!(game.position().outcome().unwrap().winners().contains(winner), "{game}");
    }
}
