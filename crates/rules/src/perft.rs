//! Counting move sequences, to check and time move generation.

use crate::Position;

/// The number of move sequences of length `depth`. A forced pass is a move; a finished game has none.
///
/// ```
/// use wallcraft_rules::{Mode, Position, perft};
///
/// assert_eq!(perft(&Position::new(Mode::Duel), 2), 16_677);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if position.outcome().is_some() => 0,
        1 => (position.pawn_moves().len() + position.wall_moves().len()).max(1) as u64,
        _ => position
            .legal_moves()
            .map(|played| {
                let mut next = *position;
                next.play_unchecked(played);
                perft(&next, depth - 1)
            })
            .sum(),
    }
}
