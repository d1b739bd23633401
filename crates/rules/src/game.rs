//! A position together with how it came about.

use crate::{Action, Illegal, Position, Seat};

/// A starting position and the legal actions since.
///
/// It prints and parses as `MODE [first SEAT | from POSITION] [moves ACTION…]`, where `POSITION` is
/// `horizontal walls / vertical walls / pawns / walls in hand / player to move`:
///
/// ```
/// use wallcraft_rules::Game;
///
/// for text in ["4p first west moves b5 out:north h5", "1v1 from d4f4e7 / a2a8 / e4 e6 / 7 8 / 2 moves e5"] {
///     assert_eq!(text.parse::<Game>().unwrap().to_string(), text);
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    /// Each action with the seat that took it, or whose turn it was at a draw.
    history: Vec<(Seat, Action)>,
}

impl Game {
    /// A game that begins at `start`, with its plies counted from there.
    pub fn new(start: Position) -> Self {
        let start = Position { ply: 0, ..start };
        Self { start, position: start, history: Vec::new() }
    }

    /// The position before the first action.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last action.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Each action so far, with the seat that took it. A draw is listed under the seat whose turn it was.
    pub fn history(&self) -> &[(Seat, Action)] {
        &self.history
    }

    /// Carries out an action and records it.
    ///
    /// # Errors
    /// The reason why it is illegal. Nothing has changed.
    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        let seat = if let Action::Out(seat) = action { seat } else { self.position.turn() };
        self.position.apply(action)?;
        self.history.push((seat, action));
        Ok(())
    }

    /// The game as it stood after its first `actions` actions.
    #[must_use]
    pub fn truncated(&self, actions: usize) -> Self {
        let mut game = Self::new(self.start);
        for &(_, action) in self.history.iter().take(actions) {
            game.apply(action).expect("these actions were legal the first time");
        }
        game
    }
}
