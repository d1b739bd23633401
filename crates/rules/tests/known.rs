//! Values that other programs computed: perft counts, and positions with their moves, distances and result.

use serde_json::{Value, json};
use wallcraft_rules::{Game, perft};

#[test]
fn perft_counts() {
    for line in include_str!("data/perft.txt").lines().filter(|line| !line.starts_with('#')) {
        let (counts, game) = line.split_once('|').unwrap();
        let game: Game = game.parse().unwrap();
        for (depth, count) in (1..).zip(counts.split_whitespace()) {
            assert_eq!(perft(game.position(), depth).to_string(), count, "depth {depth} of {game}");
        }
    }
}

fn check_cases(lines: &str) -> usize {
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| case[name].as_str().unwrap();
        let game: Game =
            format!("{} first {} moves {}", field("mode"), field("first"), field("moves")).parse().unwrap();
        let position = game.position();

        let mut legal: Vec<String> = position.legal_moves().map(|legal| legal.to_string()).collect();
        legal.sort();
        assert_eq!(legal.join(" "), field("legal"), "{game}");

        let distances: Vec<_> = position.mode().seats().iter().map(|seat| position.distance(seat)).collect();
        assert_eq!(json!(distances), case["to_goal"], "{game}");

        let result = position.outcome().map_or("ongoing".into(), |outcome| outcome.to_string());
        assert_eq!(result, field("result"), "{game}");
    }
    lines.lines().count()
}

#[test]
fn named_cases() {
    assert_eq!(check_cases(include_str!("data/named.jsonl")), 15);
}

#[test]
fn sampled_positions() {
    assert_eq!(check_cases(include_str!("data/positions.jsonl")), 342);
}
