//! The replay viewer, which is also where a game is reviewed and other moves are tried.

mod commentary;
mod dialogs;
mod graph;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wallcraft_rules::{Action, Game, Move, Seat};
use wallcraft_study::{Mistake, Record, Review, Verdict};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, KeyboardEvent};

use super::adviser::{self, Silence};
use super::{desk, focus, heading};
use crate::board::move_list::History;
use crate::board::{Board, Stage};
use crate::browser::{engine, page};
use crate::kit::controls::{button, icon_button};
use crate::kit::dom::{El, el};
use crate::kit::reactive::{Listener, after, memo, react, soon, watch};
use crate::prefs;
use dialogs::Dialog;

const AUTOPLAY_MILLIS: u32 = 900;
/// The engine's time for each position of a review. With second looks, 60 plies take at most 11 seconds of it.
const REVIEW_MILLIS: u32 = 140;
/// A very long game shares this much time among its positions.
const LONGEST_REVIEW_MILLIS: u32 = 30_000;

const PLAY: &str = "M8 5v14l11-7z";
const PAUSE: &str = "M8 5v14M16 5v14";
const TURN: &str = "M7 20V5M3 9l4-4 4 4M17 4v15M13 15l4 4 4-4";

#[derive(Clone, Copy)]
struct Viewer {
    record: ReadSignal<Rc<Record>>,
    /// The game on show: the record's, or one with other moves tried.
    line: Signal<Game>,
    history: History,
    bottom: Signal<Seat>,
    autoplay: Signal<Option<Timeout>>,
    /// The share of the review that is done, while it runs.
    progress: Signal<Option<f32>>,
    review: Signal<Option<Rc<Review>>>,
    /// The mistake whose better move has been asked for.
    comparing: Signal<Option<usize>>,
    is_advised: Signal<bool>,
    /// Why the engine last said nothing, and at which place.
    silence: Signal<Option<(usize, Silence)>>,
    dialog: Signal<Option<Dialog>>,
}

pub fn view(record: Record, place: Option<usize>, wants_review: bool) -> El {
    let title = desk::title(&record);
    let line = create_signal(record.game.clone());
    let viewer = Viewer {
        bottom: create_signal(desk::stage(&record).bottom),
        record: *create_signal(Rc::new(record)),
        line,
        history: History { game: *line, place: create_signal(place) },
        autoplay: create_signal(None),
        progress: create_signal(None),
        review: create_signal(None),
        comparing: create_signal(None),
        is_advised: create_signal(false),
        silence: create_signal(None),
        dialog: create_signal(None),
    };
    let wanted = memo(move || {
        let is_wanted =
            viewer.is_advised.get() && viewer.progress.get().is_none() && viewer.compared().is_none();
        Some(viewer.history.game_so_far()).filter(|game| is_wanted && game.position().outcome().is_none())
    });
    let verdict = adviser::follow(wanted, move |why| viewer.fall_silent(why));
    let board =
        desk::board(move || viewer.stage(verdict.get()), move |board, tried| viewer.attempt(board, tried));
    Listener::new(&page::document(), "keydown", move |event| viewer.shortcut(board, &event)).scoped();
    on_cleanup(engine::cancel);
    if wants_review {
        soon(move || viewer.start_review());
    }
    // The better move is on show only until the next step.
    watch(move || {
        if viewer.comparing.get().is_some() && viewer.compared().is_none() {
            soon(move || viewer.comparing.set(None));
        }
    });

    desk::desk(board, move |seat| commentary::tally(viewer, seat))
        .child(heading("h1 unseen", &title))
        .child(moves(viewer, board))
        .child(commentary::view(viewer, board, verdict))
        .child(desk::actions(board, buttons(viewer), || false))
        .keyed(move || viewer.dialog.get(), move |dialog| dialogs::view(viewer, dialog))
}

impl Viewer {
    fn record(self) -> Rc<Record> {
        self.record.get_clone()
    }

    /// How many actions the line on show has in common with the record, if it has left it.
    fn fork(self) -> Option<usize> {
        let record = self.record();
        let shared = |line: &Game| {
            line.history().iter().zip(record.game.history()).take_while(|(a, b)| a == b).count()
        };
        self.line.with(|line| (*line != record.game).then(|| shared(line)))
    }

    /// Whether the action at this index of the line is the record's.
    fn is_original(self, index: usize) -> bool {
        self.fork().is_none_or(|fork| index < fork)
    }

    fn mistake(self, index: usize) -> Option<Mistake> {
        self.review.get_clone()?.mistake(index).filter(|_| self.is_original(index))
    }

    /// The mistake that was just made, if the board is showing what was better instead.
    fn compared(self) -> Option<Mistake> {
        self.mistake(self.comparing.get().filter(|index| index + 1 == self.history.shown())?)
    }

    fn stage(self, verdict: Option<Verdict>) -> Stage {
        let (game, advice) = match self.compared() {
            Some(mistake) => (self.line.with(|line| line.truncated(mistake.index)), Some(mistake.better)),
            None => (self.history.game_so_far(), verdict.map(|verdict| verdict.best)),
        };
        let hand = game.position().outcome().is_none().then(|| game.position().turn());
        let waiting = self.autoplay.with(Option::is_some);
        Stage {
            game,
            bottom: self.bottom.get(),
            hand,
            waiting,
            suggestion: hand.zip(advice),
            ..desk::stage(&self.record())
        }
    }

    /// Shows the record's own game after this many actions.
    fn visit(self, actions: usize) {
        self.autoplay.set(None);
        self.line.set(self.record().game.clone());
        self.history.go_to(actions);
    }

    /// Shows an action of the record, with the better move if it was a mistake.
    fn study(self, index: usize) {
        self.visit(index + 1);
        self.comparing.set(Some(index));
    }

    fn attempt(self, board: Board, tried: Move) {
        let Some(mut game) = desk::try_move(board, tried) else { return };
        while game.apply(Move::Pass.into()).is_ok() {}
        self.autoplay.set(None);
        self.comparing.set(None);
        let (actions, was_original) = (game.history().len(), self.fork().is_none());
        if self.record().game.history().starts_with(game.history()) {
            return self.visit(actions);
        }
        if !self.line.with(|line| line.history().starts_with(game.history())) {
            self.line.set(game);
        }
        self.history.go_to(actions);
        if was_original && self.silence.with(Option::is_none) {
            self.is_advised.set(true);
        }
    }

    fn toggle_autoplay(self) {
        if self.autoplay.take().is_none() {
            self.history.go_to(if self.history.is_behind() { self.history.shown() + 1 } else { 0 });
            self.keep_playing();
        }
    }

    fn keep_playing(self) {
        let shown = self.history.shown();
        let step = move || {
            // Someone who has stepped by hand meanwhile has taken over.
            if self.history.shown() == shown {
                self.history.go_to(shown + 1);
                self.keep_playing();
            } else {
                self.autoplay.set(None);
            }
        };
        self.autoplay.set(self.history.is_behind().then(|| after(AUTOPLAY_MILLIS, step)));
    }

    fn turn_board(self) {
        let seats = self.line.with(|line| line.start().mode().seats());
        let next = self.bottom.get().next();
        self.bottom.set(if seats.contains(next) { next } else { next.next() });
    }

    fn fall_silent(self, why: Silence) {
        self.is_advised.set(false);
        self.silence.set((why != Silence::Cancelled).then(|| (self.history.shown(), why)));
    }

    fn can_review(self) -> bool {
        let has_moves =
            |game: &Game| game.history().iter().any(|(_, action)| matches!(action, Action::Move(_)));
        let game = &self.record().game;
        Review::suits(game.start().mode()) && has_moves(game) && self.review.with(Option::is_none)
    }

    fn start_review(self) {
        if !self.can_review() {
            return commentary::first_stop(self).map_or((), |index| self.study(index));
        }
        let (game, started_at) = (self.record().game.clone(), self.history.shown());
        let millis = REVIEW_MILLIS.min(LONGEST_REVIEW_MILLIS / game.history().len() as u32);
        self.silence.set(None);
        self.progress.set(Some(0.0));
        let ask = async move |game: &Game, done| {
            let is_wanted = self.progress.is_alive() && self.progress.get_untracked().is_some();
            is_wanted.then(|| react(|| self.progress.set(Some(done)))).ok_or(Silence::Cancelled)?;
            adviser::consult(game, millis).await
        };
        let finish = move |review: Result<Review, Silence>| {
            self.progress.set(None);
            match review {
                Ok(review) => self.review.set(Some(Rc::new(review))),
                Err(why) => return self.fall_silent(why),
            }
            // The button that started the review is about to go.
            if page::find(".actions .primary:focus").is_some() {
                soon(|| focus(".plot input"));
            }
            if self.history.shown() == started_at && self.fork().is_none() {
                commentary::first_stop(self).inspect(|&index| self.study(index));
            }
        };
        spawn_local(async move {
            let review = Review::of(&game, ask).await;
            react(|| _ = self.progress.is_alive().then(|| finish(review)));
        });
    }

    fn shortcut(self, board: Board, event: &KeyboardEvent) {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_within = |selector| target.as_ref().and_then(|it| it.closest(selector).ok()?).is_some();
        let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
        if event.default_prevented() || is_modified || is_within("input, dialog") {
            return;
        }
        match event.key().as_str() {
            key if self.history.key(key) => board.hold(None),
            " " if !is_within("button, a") => self.toggle_autoplay(),
            "t" if prefs::get().shortcuts => self.turn_board(),
            "p" if prefs::get().shortcuts => board.read_out(),
            "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h" | "i" if prefs::get().shortcuts => {
                return focus(".typed input");
            }
            _ => return,
        }
        event.prevent_default();
    }
}

fn moves(viewer: Viewer, board: Board) -> El {
    let is_playing = move || viewer.autoplay.with(Option::is_some);
    let autoplay = button("button icon", "", move || viewer.toggle_autoplay())
        .attr_with("aria-label", move || {
            Some(if is_playing() { "Pause" } else { "Play by itself" }.to_owned())
        })
        .child(desk::glyph(move || if is_playing() { PAUSE } else { PLAY }));
    let tools = el("div tabs")
        .child(autoplay)
        .child(icon_button("Turn the board", TURN, move || viewer.turn_board()))
        .child(el("span score").text(&desk::day(&viewer.record()).unwrap_or_default()))
        .child(board.typed_moves());
    let list = viewer.history.view_with(move |index, step| {
        let mark = move || viewer.mistake(index).map(|mistake| mistake.severity.mark().to_owned());
        step.attr_with("data-mark", mark).flag("data-tried", move || !viewer.is_original(index))
    });
    el("section card panel").attr("aria-label", "Moves").child(el("div shelf").child(tools).child(list))
}

fn buttons(viewer: Viewer) -> El {
    let is_reviewing = move || viewer.progress.get().is_some();
    let press = move || if is_reviewing() { engine::cancel() } else { viewer.start_review() };
    let review = button("button primary", "", press)
        .text_with(move || if is_reviewing() { "Cancel" } else { "Review" }.to_owned())
        .flag("hidden", move || !viewer.can_review());
    let advise = move || {
        viewer.silence.set(None);
        viewer.comparing.set(None);
        viewer.is_advised.set(!viewer.is_advised.get());
    };
    let opener = move |label, dialog| {
        button("button", label, move || {
            viewer.autoplay.set(None);
            viewer.dialog.set(Some(dialog));
        })
    };
    el("div buttons")
        .child(review)
        .child(button("button", "Engine", advise).pressed(move || viewer.is_advised.get()))
        .child(opener("Play from here", Dialog::PlayOn))
        .child(opener("Share", Dialog::Share))
}
