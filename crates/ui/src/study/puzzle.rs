//! One puzzle.

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wallcraft_rules::{Game, Move, Position};
use wallcraft_study::{Puzzle, Record, Solved};

use super::desk::{self, Remark};
use super::lesson::REPLY_MILLIS;
use super::{dead_end, heading, puzzles};
use crate::board::{Board, Stage};
use crate::browser::sound::{self, Sound};
use crate::kit::controls::{button, link};
use crate::kit::dom::{El, el};
use crate::kit::reactive::after;
use crate::{archive, words};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Thinking,
    Hinted,
    /// The answer is drawn on the board, to be played.
    Shown,
    /// A wrong move, and the rival's reply once it has been made.
    Refuted(Move, Option<Move>),
    Solved,
}

#[derive(Clone, Copy)]
struct Sitting {
    puzzle: Puzzle,
    phase: Signal<Phase>,
    /// How a solution would count now. Once the answer has been shown, it does not.
    credit: Signal<Option<Solved>>,
    reply: Signal<Option<Timeout>>,
}

/// `number` counts from 1. Without one, it is the puzzle of the day.
pub fn view(number: Option<usize>) -> El {
    let all = Puzzle::all();
    let index = number.map_or_else(|| puzzles::todays(all.len()), |number| number.wrapping_sub(1));
    let Some(&puzzle) = all.get(index) else {
        return dead_end(&format!("The puzzles are numbered from 1 to {}.", all.len()));
    };
    let sitting = Sitting {
        puzzle,
        phase: create_signal(Phase::Thinking),
        credit: create_signal(Some(Solved::Unaided)),
        reply: create_signal(None),
    };
    let board = desk::board(move || sitting.stage(), move |board, tried| sitting.attempt(board, tried));

    let title = number.map_or("Puzzle of the day".to_owned(), |number| format!("Puzzle {number}"));
    let solved_before = puzzles::progress().of(&puzzle).map(|_| el("span quiet").text("Solved before"));
    let caption = format!("{} · {} of {}", puzzles::tier(index, all.len()), index + 1, all.len());
    let coach = el("section card coach")
        .child(el("div caption").child(el("span quiet").text(&caption)).children(solved_before))
        .child(heading("h1", &title))
        .child(el("p rule").text(&briefing(&puzzle.position)))
        .child(desk::remark(board, move || sitting.remark(), || false))
        .child(board.typed_moves());
    let next = puzzles::next_unsolved(&all, index + 1).filter(|&next| next != index);
    let buttons = el("div page").keyed(
        move || Some(std::mem::discriminant(&sitting.phase.get())),
        move |_| sitting.buttons(&next.map_or("#/puzzles".to_owned(), puzzles::address)),
    );
    desk::desk(board, |_| String::new()).child(coach).child(desk::actions(board, buttons, || false))
}

/// What is easy to overlook in a position that one has not played into.
fn briefing(position: &Position) -> String {
    let walls = |seat| match position.walls_left(seat) {
        0 => "no walls".to_owned(),
        some => words::count(some.into(), "wall"),
    };
    let (own, rivals) = (walls(position.turn()), walls(position.turn().opposite()));
    format!("You race to the top, with {own} left. Your rival races to the bottom, with {rivals}.")
}

impl Sitting {
    fn game(self) -> Game {
        let mut game = Game::new(self.puzzle.position);
        let moves = match self.phase.get() {
            Phase::Refuted(wrong, reply) => [Some(wrong), reply],
            Phase::Solved => [Some(self.puzzle.answer), None],
            _ => [None, None],
        };
        moves.into_iter().flatten().try_for_each(|played| game.apply(played.into())).ok();
        game
    }

    fn stage(self) -> Stage {
        let stage = desk::exercise(self.game(), "Rival");
        let hand = stage.hand.filter(|_| stage.game.history().is_empty());
        let suggestion =
            hand.filter(|_| self.phase.get() == Phase::Shown).map(|you| (you, self.puzzle.answer));
        Stage { hand, suggestion, ..stage }
    }

    fn remark(self) -> Remark {
        let (answer, theme) = (self.puzzle.answer, self.puzzle.theme());
        match self.phase.get() {
            Phase::Thinking => Remark::new("task", "Your turn.", "Find the one move that wins."),
            Phase::Hinted => Remark::new("task", "Hint.", theme.hint()),
            Phase::Shown => Remark::new("task", &format!("The answer is {answer}."), "Play it on the board."),
            Phase::Refuted(wrong, reply) => {
                let reply = reply.map(|reply| format!("Your rival answers {reply}, and wins by force."));
                Remark::new("bad", &format!("{wrong} loses."), &reply.unwrap_or_default())
            }
            Phase::Solved => {
                let moral = format!("{}: {answer} wins against every defence.", theme.name());
                Remark::new("good", "Solved!", &moral)
            }
        }
    }

    /// Moves on by a button, whose place another takes.
    fn enter(self, phase: Phase) {
        self.reply.set(None);
        self.phase.set(phase);
        self.credit.set(self.credit.get().map(|_| Solved::Aided).filter(|_| phase != Phase::Shown));
    }

    fn buttons(self, next: &str) -> El {
        let enter = move |spec, label, phase| button(spec, label, move || self.enter(phase));
        let game = self.game();
        let row = el("div buttons");
        match self.phase.get() {
            Phase::Thinking => {
                row.child(enter("button", "Hint", Phase::Hinted)).child(link("a button", "Skip", next))
            }
            Phase::Hinted => row
                .child(enter("button", "Show the answer", Phase::Shown))
                .child(link("a button", "Skip", next)),
            Phase::Shown => row.child(link("a button", "Skip", next)),
            Phase::Refuted(..) => row.child(enter("button", "Hint", Phase::Hinted)).child(enter(
                "button primary",
                "Try again",
                Phase::Thinking,
            )),
            Phase::Solved => row
                .child(link("a button", "Analyse", &archive::replay_link(&Record::from(game))))
                .child(link(
                    "a button",
                    "Play it out",
                    &desk::play_link("bot", &Game::new(self.puzzle.position)),
                ))
                .child(link("a button primary", "Next puzzle", next)),
        }
    }

    fn attempt(self, board: Board, tried: Move) {
        if board.stage().hand.is_none() || desk::try_move(board, tried).is_none() {
            return;
        }
        if tried == self.puzzle.answer {
            sound::play(Sound::Win);
            self.credit.get().inspect(|&solved| puzzles::note(&self.puzzle, solved));
            self.phase.set(Phase::Solved);
        } else {
            self.phase.set(Phase::Refuted(tried, None));
            let refute = move || self.phase.set(Phase::Refuted(tried, self.puzzle.refutation(tried)));
            self.reply.set(Some(after(REPLY_MILLIS, refute)));
        }
    }
}
