//! The first lesson: six small tasks, in each of which the learner plays south.

use wallcraft_rules::{Game, Illegal, Move, Position, Seat};

const LEARNER: Seat = Seat::South;
const RIVAL: Seat = Seat::North;

#[derive(Clone, Copy, Debug)]
enum Aim {
    Advance,
    Jump,
    Delay,
    ShutIn,
    Win,
}

/// One task of the lesson.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// What it teaches.
    pub title: &'static str,
    /// The rule, in a sentence or two.
    pub rule: &'static str,
    /// What to do.
    pub task: &'static str,
    start: &'static str,
    aim: Aim,
    example: &'static str,
    praise: &'static str,
    nudge: &'static str,
}

/// What the lesson makes of a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The task is done.
    Done(&'static str),
    /// That was good. The rival replies with this move, and the task goes on.
    GoOn(Move, &'static str),
    /// That was not it. The task starts over.
    Again(&'static str),
}

/// The lesson, in order.
pub const LESSON: [Step; 6] = [
    Step {
        title: "Race across",
        rule: "Your pawn is at the bottom, and wins on the top row. A pawn moves one square up, down, left or right.",
        task: "Step towards your goal: choose the marked square above your pawn.",
        start: "1v1",
        aim: Aim::Advance,
        example: "e2",
        praise: "Seven steps to go. The “to goal” count always shows your shortest way home.",
        nudge: "That got you no nearer. Step straight up.",
    },
    Step {
        title: "Jump",
        rule: "When the pawns stand face to face, you may jump straight over.",
        task: "Jump over the blue pawn.",
        start: "1v1 from - / - / e4 e5 / 10 10 / 1",
        aim: Aim::Jump,
        example: "e6",
        praise: "Two steps in one turn. Take care not to offer your rival the same.",
        nudge: "Choose the marked square just behind the blue pawn.",
    },
    Step {
        title: "Jump sideways",
        rule: "With a wall behind the other pawn you cannot jump straight, so you may land beside it instead.",
        task: "Jump to the left or the right of the blue pawn.",
        start: "1v1 from e5 / - / e4 e5 / 10 9 / 1",
        aim: Aim::Jump,
        example: "d5",
        praise: "That is the only time that a pawn moves diagonally.",
        nudge: "Choose one of the two marked squares next to the blue pawn.",
    },
    Step {
        title: "Build a wall",
        rule: "Instead of moving, you may place a wall in the gaps. It is two squares long, and nobody can cross it.",
        task: "Blue is running down the board. Choose the gap just below the blue pawn, and put a wall there.",
        start: "1v1 from c3 / - / g4 e4 / 9 10 / 1",
        aim: Aim::Delay,
        example: "e3h",
        praise: "Blue must go round. You have only ten walls for the whole game, so make each one count.",
        nudge: "Blue’s way is as short as before. Lay a wall across the gap below the blue pawn.",
    },
    Step {
        title: "Leave a way out",
        rule: "A wall may send a pawn the long way, but never shut it off from its goal.",
        task: "Try it: close the box with a wall just above the blue pawn.",
        start: "1v1 from d4 / c5e5 / g3 e6 / 7 10 / 1",
        aim: Aim::ShutIn,
        example: "d6h",
        praise: "Refused, as it should be: every pawn always keeps a way home. A refused wall costs you nothing.",
        nudge: "That move is allowed. Try the wall across the open top of the box.",
    },
    Step {
        title: "Win a game",
        rule: "You need three steps and blue needs only two. You have one wall left, and blue has none.",
        task: "Slow blue down with your wall, then run for the top row.",
        start: "1v1 from a2c2 / f2 / c6 e3 / 1 0 / 1",
        aim: Aim::Win,
        example: "e2h",
        praise: "You won! That is the whole game: run when you are ahead, and build when you are not.",
        nudge: "Now blue gets home first. Close the gap below the blue pawn, then run straight up.",
    },
];

impl Step {
    /// Where the task begins.
    pub fn start(&self) -> Game {
        self.start.parse().expect("the tests play every step")
    }

    /// A good next move in the task's game: its example at the start, and after that a run for the goal.
    pub fn example(&self, game: &Game) -> Move {
        let run = run(game.position()).filter(|_| !game.history().is_empty());
        run.unwrap_or_else(|| self.example.parse().expect("the tests play every step"))
    }

    /// Judges a move that the learner tried in `position`. `None` for an illegal one that is beside the point.
    pub fn judge(&self, position: &Position, tried: Move) -> Option<Answer> {
        let mut after = *position;
        match (after.apply(tried.into()), self.aim) {
            (Err(Illegal::ShutsIn(_)), Aim::ShutIn) => return Some(Answer::Done(self.praise)),
            (Err(_), _) => return None,
            (Ok(()), _) => {}
        }
        let steps = position.board().neighbours(position.pawn(LEARNER)?.into());
        let is_done = match self.aim {
            Aim::Advance => after.distance(LEARNER) < position.distance(LEARNER),
            Aim::Jump => matches!(tried, Move::Pawn(square) if !steps.contains(square)),
            Aim::Delay => after.distance(RIVAL) > position.distance(RIVAL),
            Aim::ShutIn => false,
            Aim::Win if after.outcome().is_none() && after.distance(LEARNER) < after.distance(RIVAL) => {
                return Some(Answer::GoOn(run(&after)?, "You are ahead. Run for the top row!"));
            }
            Aim::Win => after.outcome().is_some(),
        };
        Some(if is_done { Answer::Done(self.praise) } else { Answer::Again(self.nudge) })
    }
}

/// The pawn move that leads nearest to the goal.
fn run(position: &Position) -> Option<Move> {
    let steps = |&square: &_| position.board().distance(square, position.turn().goal());
    position.pawn_moves().iter().min_by_key(steps).map(Move::Pawn)
}
