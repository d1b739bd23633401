//! Mines puzzles from games that the engine plays against itself, and prints them, easiest first.
//!
//! `cargo run --release -p wallcraft-study --example mine -- GAMES > puzzles.txt`

use std::collections::{BTreeMap, HashSet};
use std::error::Error;

use wallcraft_engine::Session;
use wallcraft_rules::{Game, Mode, Position, Seat};
use wallcraft_study::{Prover, Puzzle, Theme, positions};

/// How many puzzles of each theme are wanted, and how much harder the theme is to see.
const THEMES: [(Theme, usize, u32); 6] = [
    (Theme::Block, 52, 0),
    (Theme::QuietWall, 22, 12),
    (Theme::Jump, 12, 0),
    (Theme::Run, 10, 4),
    (Theme::Fork, 14, 4),
    (Theme::Sidestep, 10, 10),
];
/// Proofs with more walls than this still to come nearly always run out of budget.
const MOST_WALLS_IN_HAND: u8 = 4;
/// Most proofs are short, so most games get a small budget and every so many the full one.
const FULL_BUDGET_EVERY: u64 = 8;
const LONGEST_GAME: u16 = 150;

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).ok_or("Say how many games to play.")?.parse()?;
    let mut found: BTreeMap<Theme, Vec<(u32, Puzzle)>> = BTreeMap::new();
    let mut boards = HashSet::new();
    for seed in 0..games {
        let budget = Puzzle::PROOF_BUDGET / if seed % FULL_BUDGET_EVERY == 0 { 1 } else { 10 };
        let mut themes_used = Vec::new();
        for position in positions(&self_play(seed)?).into_iter().filter(is_worth_trying) {
            let mut prover = Prover::new(budget);
            let Some(answer) = prover.only_winning_move(&position) else { continue };
            let puzzle = Puzzle { position, answer };
            let theme = puzzle.theme();
            // Neighbouring positions of one game would be the same puzzle again.
            if !is_trivial(&puzzle)
                && !themes_used.contains(&theme)
                && boards.insert(position.board().walls())
            {
                themes_used.push(theme);
                found.entry(theme).or_default().push((difficulty(&position, prover.spent()), puzzle));
            }
        }
    }

    let mut chosen = Vec::new();
    for (theme, wanted, extra) in THEMES {
        let mut puzzles = found.remove(&theme).unwrap_or_default();
        puzzles.sort_by_key(|&(difficulty, _)| difficulty);
        let taken = wanted.min(puzzles.len());
        eprintln!("{theme:?}: took {taken} of {}", puzzles.len());
        let spread = (0..taken).map(|step| puzzles[step * (puzzles.len() - 1) / (taken - 1).max(1)]);
        chosen.extend(spread.map(|(difficulty, puzzle)| (difficulty + extra, puzzle)));
    }
    chosen.sort_by_key(|&(difficulty, _)| difficulty);
    chosen.iter().for_each(|(_, puzzle)| println!("{puzzle}"));
    Ok(())
}

/// A game between two of the middle levels, whose slips leave close finishes.
fn self_play(seed: u64) -> Result<Game, Box<dyn Error>> {
    let mut engine = Session::new(seed, || 0.0);
    let mut game = Game::new(Position::new(Mode::Duel));
    while game.position().outcome().is_none() && game.position().ply() < LONGEST_GAME {
        let level = 2 + if game.position().turn() == Seat::South { seed } else { seed / 2 } % 2;
        engine.answer(&format!("position {game}"));
        let answer = engine.answer(&format!("go level {level}"));
        game.apply(answer.split(' ').nth(1).unwrap_or_default().parse()?)?;
    }
    Ok(game)
}

fn is_worth_trying(position: &Position) -> bool {
    let (solver, rival) = (position.turn(), position.turn().opposite());
    let [walls, rival_walls] = [solver, rival].map(|seat| position.walls_left(seat));
    let [steps, rival_steps] = [solver, rival].map(|seat| position.distance(seat).unwrap_or(0));
    let is_close = steps <= rival_steps + 2 + 6 * walls && rival_steps <= steps + 3 + 6 * rival_walls;
    position.outcome().is_none() && steps > 1 && is_close && walls + rival_walls <= MOST_WALLS_IN_HAND
}

/// With no wall to think about, the one step forward needs no finding.
fn is_trivial(puzzle: &Puzzle) -> bool {
    let position = &puzzle.position;
    puzzle.theme() == Theme::Run && position.walls_left(position.turn()) == 0
        || position.legal_moves().count() < 3
}

/// Grows with the size of the proof, the steps to count, and the walls on the board to count them through.
fn difficulty(position: &Position, proof_size: u32) -> u32 {
    let steps: u8 = position.playing().iter().filter_map(|seat| position.distance(seat)).sum();
    3 * proof_size.max(128).ilog2() + u32::from(steps) + position.board().walls().len() as u32 / 2
}
