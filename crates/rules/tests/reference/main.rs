//! Seeded random games, played side by side with a second implementation.

mod plain;

use plain::Plain;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use wallcraft_rules::{Action, Game, Mode, Move, Position, Seat, Setup, SquareSet, WallSet};

fn every_move() -> impl Iterator<Item = Move> {
    SquareSet::ALL.iter().map(Move::Pawn).chain(WallSet::ALL.iter().map(Move::Wall)).chain([Move::Pass])
}

fn sorted(moves: impl Iterator<Item = Move>) -> Vec<String> {
    let mut names: Vec<String> = moves.map(|candidate| candidate.to_string()).collect();
    names.sort();
    names
}

/// Uniform choices would spend the walls at once and keep the pawns apart, so this leans towards the centre.
fn choose(position: &Position, style: u8, pick: Index) -> Move {
    let off_centre = |candidate: &Move| match candidate {
        Move::Pawn(square) => square.file().abs_diff(4) + square.rank().abs_diff(4),
        Move::Wall(wall) => 9 + wall.file().abs_diff(4).max(wall.rank().abs_diff(4)),
        Move::Pass => 0,
    };
    let mut moves: Vec<Move> = position.legal_moves().collect();
    moves.sort_by_key(off_centre);
    let among = match style {
        0..100 => 1,
        100..150 => position.pawn_moves().len().max(1),
        150..210 => 30,
        _ => moves.len(),
    };
    *pick.get(&moves[..among.min(moves.len())])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 90,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_the_plain_rules(
        mode in prop::sample::select(&Mode::ALL[..]),
        first: Index,
        choices in prop::collection::vec(any::<(u8, Index)>(), 40..120),
    ) {
        let first = *first.get(&mode.seats().iter().collect::<Vec<_>>());
        let mut game = Game::new(Position::start(mode, first).unwrap());
        let mut plain = Plain::new(mode.name(), first as usize);

        for (style, pick) in choices {
            let position = *game.position();
            let legal = plain.legal();
            prop_assert_eq!(&sorted(position.legal_moves()), &legal, "generated after {}", game);
            let accepted = every_move().filter(|&candidate| position.check(candidate).is_ok());
            prop_assert_eq!(&sorted(accepted), &legal, "accepted after {}", game);
            prop_assert_eq!(&position.outcome().map(|outcome| outcome.to_string()), &plain.result);
            for seat in Seat::ALL {
                prop_assert_eq!(position.distance(seat), plain.distance(seat as usize));
                let route = position.pawn(seat).map(|pawn| position.board().route(pawn, seat.goal()));
                prop_assert_eq!(route.map(|route| route.len() as u8 - 1), position.distance(seat));
            }
            if position.outcome().is_some() {
                break;
            }

            let setup = Setup::parse(mode, &Setup::from(&position).to_string()).unwrap();
            prop_assert_eq!(Position::try_from(setup), Ok(*Game::new(position).start()));

            if style >= if mode == Mode::FreeForAll { 248 } else { 255 } {
                let seat = *pick.get(&Seat::ALL);
                prop_assert_eq!(game.apply(Action::Out(seat)).is_ok(), plain.leave(seat as usize));
            } else {
                let played = choose(&position, style, pick);
                game.apply(played.into()).unwrap();
                plain.play(&played.to_string());
            }
        }
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }
}
