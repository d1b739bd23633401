//! What the engine's opinions say about a game between two sides.

use wallcraft_rules::{Action, Game, Mode, Move, Outcome, Position, Seat};

use crate::positions;

/// Above this chance a side is winning, for finding the move that decided the game.
const WINNING: f32 = 0.6;
/// The most suspect moves that get a second look, as a share of all moves. It bounds the time that a review takes.
const SECOND_LOOKS: f32 = 0.25;

/// The engine's opinion of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// What it would play.
    pub best: Move,
    /// The chance that the side to move wins, from 0 to 1.
    pub chance: f32,
}

/// How much a move threw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// At least 10 points of winning chance.
    Inaccuracy,
    /// At least 20.
    Mistake,
    /// At least 35.
    Blunder,
}

impl Severity {
    /// All three, mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    fn of(loss: f32) -> Option<Self> {
        Self::ALL
            .into_iter()
            .zip([0.1, 0.2, 0.35])
            .rfind(|&(_, least)| loss >= least)
            .map(|(severity, _)| severity)
    }

    /// What it is called.
    pub const fn name(self) -> &'static str {
        ["Inaccuracy", "Mistake", "Blunder"][self as usize]
    }

    /// Its mark in a list of moves.
    pub const fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// A move that was clearly worse than another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// Its place in the game's history.
    pub index: usize,
    /// How bad it was.
    pub severity: Severity,
    /// What the engine would have played.
    pub better: Move,
}

/// The engine's account of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The chance of south's side before each action, and after the last.
    pub chances: Vec<f32>,
    /// In order of play.
    pub mistakes: Vec<Mistake>,
    /// The place in the history of the action that decided the game, if it was won and any one did.
    pub deciding: Option<usize>,
}

impl Review {
    /// Whether a mode has just two sides, so that one chance tells how the game stands.
    pub fn suits(mode: Mode) -> bool {
        mode != Mode::FreeForAll
    }

    /// Goes through a game that it [suits](Self::suits). `ask` gets a game that is not over, and the share of the
    /// review that is done.
    ///
    /// # Errors
    /// The first error from `ask`, which is also how to cancel.
    pub async fn of<E>(
        game: &Game,
        mut ask: impl AsyncFnMut(&Game, f32) -> Result<Verdict, E>,
    ) -> Result<Self, E> {
        let positions = positions(game);
        let most_looks = (positions.len() as f32 * SECOND_LOOKS).ceil() as usize;
        let first_share = 1.0 / (1.0 + SECOND_LOOKS / 2.0);
        let (mut chances, mut best) = (Vec::new(), Vec::new());
        for index in 0..positions.len() {
            let done = first_share * index as f32 / positions.len() as f32;
            let (chance, best_move) = judge(&game.truncated(index), done, &mut ask).await?;
            chances.push(chance);
            best.push(best_move);
        }

        let lost_by = |index: usize, chance: f32| {
            let mover = &positions[index];
            for_mover(mover, chance) - for_mover(mover, chances[index + 1])
        };
        let suspect = |(index, &(_, action)): (usize, &(Seat, Action))| {
            let better =
                best[index].filter(|&best| matches!(action, Action::Move(played) if played != best))?;
            let loss = lost_by(index, chances[index]);
            Severity::of(loss).map(|_| (index, better, loss))
        };
        let mut suspects: Vec<_> = game.history().iter().enumerate().filter_map(suspect).collect();
        suspects.sort_by(|a, b| b.2.total_cmp(&a.2));
        suspects.truncate(most_looks);

        // A chance can drop just because the engine sees further. So the better move is played and judged too,
        // and only the loss that both looks agree on counts.
        let mut mistakes = Vec::new();
        for (looked, &(index, better, loss)) in suspects.iter().enumerate() {
            let mut instead = game.truncated(index);
            if instead.apply(better.into()).is_ok() {
                let done = first_share + (1.0 - first_share) * looked as f32 / suspects.len() as f32;
                let (chance, _) = judge(&instead, done, &mut ask).await?;
                let severity = Severity::of(loss.min(lost_by(index, chance)));
                mistakes.extend(severity.map(|severity| Mistake { index, severity, better }));
            }
        }
        mistakes.sort_by_key(|mistake| mistake.index);
        let deciding = deciding(game, &chances, &mistakes);
        Ok(Self { chances, mistakes, deciding })
    }

    /// The mistake at a place in the history, if that action was one.
    pub fn mistake(&self, index: usize) -> Option<Mistake> {
        self.mistakes.iter().copied().find(|mistake| mistake.index == index)
    }
}

/// South's chance at the end of `game`, and the best move unless it is over.
async fn judge<E>(
    game: &Game,
    done: f32,
    ask: &mut impl AsyncFnMut(&Game, f32) -> Result<Verdict, E>,
) -> Result<(f32, Option<Move>), E> {
    Ok(match game.position().outcome() {
        Some(Outcome::Draw) => (0.5, None),
        Some(Outcome::Won(seats)) => (f32::from(seats.contains(Seat::South)), None),
        None => {
            let Verdict { best, chance } = ask(game, done).await?;
            (for_mover(game.position(), chance), Some(best))
        }
    })
}

/// Turns south's chance into that of the side to move, and back.
fn for_mover(position: &Position, chance: f32) -> f32 {
    if position.mode().side(position.turn()).contains(Seat::South) { chance } else { 1.0 - chance }
}

/// Once the winner is ahead for good, or on the way there: the loser's costliest mistake, or else the largest swing.
fn deciding(game: &Game, chances: &[f32], mistakes: &[Mistake]) -> Option<usize> {
    let Some(Outcome::Won(winners)) = game.position().outcome() else { return None };
    let chance =
        |index: usize| if winners.contains(Seat::South) { chances[index] } else { 1.0 - chances[index] };
    let last_open = (0..chances.len()).rfind(|&index| chance(index) < WINNING);
    let since = last_open.unwrap_or(0)..game.history().len();
    let swing = |index: usize| chance(index + 1) - chance(index);
    let larger = |a: &usize, b: &usize| swing(*a).total_cmp(&swing(*b));
    let slips = mistakes
        .iter()
        .map(|mistake| mistake.index)
        .filter(|&index| since.contains(&index) && swing(index) > 0.0);
    slips.max_by(larger).or_else(|| last_open.and(since.max_by(larger)))
}
