//! The lesson, on the real board.

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wallcraft_rules::{Game, Move, Seat};
use wallcraft_study::{Answer, LESSON, Step};

use super::desk::{self, Remark};
use super::{focus, heading};
use crate::board::{Board, Stage};
use crate::browser::sound::{self, Sound};
use crate::browser::storage::Area;
use crate::kit::controls::{button, link};
use crate::kit::dom::{El, el};
use crate::kit::reactive::{after, soon, watch};

/// The home page stops offering the lesson once this is set.
const SEEN: &str = "wallcraft.lesson";
/// Long enough to see one's own move land before the rival's.
pub const REPLY_MILLIS: u32 = 500;

#[derive(Clone, Copy)]
struct Task {
    step: Step,
    game: Signal<Game>,
    answer: Signal<Option<Answer>>,
    is_shown: Signal<bool>,
    reply: Signal<Option<Timeout>>,
}

pub fn view() -> El {
    Area::Browser.put(SEEN, "1");
    let number = create_signal(0);
    el("div page").keyed(
        move || Some(number.get()),
        move |index| LESSON.get(index).map_or_else(graduation, |&step| task(step, index, number)),
    )
}

fn task(step: Step, index: usize, number: Signal<usize>) -> El {
    let task = Task {
        step,
        game: create_signal(step.start()),
        answer: create_signal(None),
        is_shown: create_signal(false),
        reply: create_signal(None),
    };
    let board = desk::board(move || task.stage(), move |board, tried| task.attempt(board, tried));
    // A finger cannot place a wall that is not allowed, so holding it there counts as the try.
    watch(move || {
        if let Some((preview, Err(_))) = board.preview().filter(|(preview, _)| preview.is_held) {
            let answer = step.judge(&board.position(), Move::Wall(preview.wall));
            answer.inspect(|&answer| soon(move || task.answer.set(Some(answer))));
        }
    });

    let turn_to = move |index| {
        number.set(index);
        soon(|| soon(|| focus("h1")));
    };
    let pips = (0..LESSON.len())
        .map(|pip| el("i").flag("data-done", move || pip < index + usize::from(task.is_done())));
    let coach = el("section card coach")
        .child(
            el("div caption")
                .child(el("span quiet").text(&format!("Step {} of {}", index + 1, LESSON.len())))
                .child(el("span steps").children(pips)),
        )
        .child(heading("h1", step.title))
        .child(el("p rule").text(step.rule))
        .child(desk::remark(board, move || task.remark(), move || task.is_done()))
        .child(board.typed_moves());
    let forward = button("button", "", move || turn_to(index + 1))
        .text_with(move || if task.is_done() { "Next" } else { "Skip" }.to_owned())
        .attr_with("class", move || task.is_done().then(|| "primary".to_owned()));
    let buttons = el("div buttons")
        .child(button("button", "Back", move || turn_to(index - 1)).flag("disabled", move || index == 0))
        .child(
            button("button", "Show me", move || task.is_shown.set(true))
                .flag("disabled", move || task.is_done()),
        )
        .child(forward);
    desk::desk(board, |_| String::new())
        .child(coach)
        .child(desk::actions(board, buttons, move || task.is_done()))
}

impl Task {
    fn is_done(self) -> bool {
        matches!(self.answer.get(), Some(Answer::Done(_)))
    }

    fn stage(self) -> Stage {
        let game = self.game.get_clone();
        let is_waiting = self.is_done() || game.position().turn() != Seat::South;
        let example = (self.is_shown.get() && !is_waiting).then(|| (Seat::South, self.step.example(&game)));
        Stage { waiting: is_waiting, suggestion: example, ..desk::exercise(game, "Blue") }
    }

    fn remark(self) -> Remark {
        match self.answer.get() {
            None => Remark::new("task", "Your turn.", self.step.task),
            Some(Answer::Done(praise)) => Remark::new("good", "Well done.", praise),
            Some(Answer::GoOn(_, cheer)) => Remark::new("task", "Good.", cheer),
            Some(Answer::Again(nudge)) => Remark::new("bad", "Not quite.", nudge),
        }
    }

    fn attempt(self, board: Board, tried: Move) {
        if board.stage().waiting {
            return;
        }
        let answer = self.step.judge(&board.position(), tried);
        match answer {
            Some(Answer::Again(_)) => {
                sound::play(Sound::Refused);
                self.game.set(self.step.start());
                self.is_shown.set(true);
            }
            Some(Answer::Done(_)) if board.position().check(tried).is_err() => {}
            _ => _ = desk::try_move(board, tried).map(|game| self.game.set(game)),
        }
        if let Some(Answer::GoOn(reply, _)) = answer {
            let play = move || self.game.update(|game| game.apply(reply.into()).unwrap_or_default());
            self.reply.set(Some(after(REPLY_MILLIS, play)));
        }
        self.answer.set(answer.or(self.answer.get()));
    }
}

fn graduation() -> El {
    sound::play(Sound::Win);
    let start = LESSON[0].start();
    let tips =
        "Three tips: watch both “to goal” counts, make each wall a long detour, and keep a few for the end.";
    let card = el("div card stack")
        .child(heading("h1", "You know all the rules"))
        .child(el("p quiet").text(tips))
        .child(link("a button primary large", "Play a bot", &desk::play_link("bot", &start)))
        .child(el("div buttons").child(link("a button", "Try a puzzle", "#/puzzles/1")).child(link(
            "a button",
            "Play a friend",
            "#",
        )));
    el("main lone").child(card)
}
