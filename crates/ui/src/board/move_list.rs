//! The moves of a game, to step through.

use sycamore::prelude::*;
use wallcraft_rules::{Action, Game, Seat};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::kit::controls::{button, icon_button};
use crate::kit::dom::{El, el};
use crate::kit::reactive::{soon, watch};
use crate::words;

/// A place in a game's history.
#[derive(Clone, Copy)]
pub struct History {
    pub game: ReadSignal<Game>,
    /// How many actions are shown. `None` keeps up with the game.
    pub place: Signal<Option<usize>>,
}

#[derive(PartialEq)]
struct Entry {
    index: usize,
    /// The number of the row that it begins.
    row: Option<usize>,
    seat: Seat,
    action: Action,
}

fn entries(game: &Game) -> Vec<Entry> {
    let order = |seat: Seat| (seat as usize + 4 - game.start().turn() as usize) % 4;
    let (mut rows, mut last) = (0, usize::MAX);
    let entry = |(index, &(seat, action)): (usize, &(Seat, Action))| {
        let is_move = matches!(action, Action::Move(_));
        let begins_row = is_move && order(seat) <= last;
        last = if is_move { order(seat) } else { last };
        rows += usize::from(begins_row);
        Entry { index, row: begins_row.then_some(rows), seat, action }
    };
    game.history().iter().enumerate().map(entry).collect()
}

impl History {
    fn len(self) -> usize {
        self.game.with(|game| game.history().len())
    }

    /// How many actions are shown.
    pub fn shown(self) -> usize {
        self.place.get().unwrap_or(usize::MAX).min(self.len())
    }

    pub fn is_behind(self) -> bool {
        self.shown() < self.len()
    }

    /// The game up to this place.
    pub fn game_so_far(self) -> Game {
        self.game.with(|game| if self.is_behind() { game.truncated(self.shown()) } else { game.clone() })
    }

    pub fn go_to(self, actions: usize) {
        self.place.set(Some(actions).filter(|&actions| actions < self.len()));
    }

    /// Steps by the arrows, Home and End, and says whether the key was one of those.
    pub fn key(self, key: &str) -> bool {
        self.go_to(match key {
            "ArrowLeft" => self.shown().saturating_sub(1),
            "ArrowRight" => self.shown() + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return false,
        });
        true
    }

    /// The list, and buttons to step through it.
    pub fn view(self) -> El {
        self.view_with(|_, step| step)
    }

    /// The same, with `decorate` given each action's index and button.
    pub fn view_with(self, decorate: impl Fn(usize, El) -> El + 'static) -> El {
        let entry = move |&Entry { index, row, seat, action }: &Entry| {
            let step =
                button("button", &words::entry(action), move || self.go_to(index + 1)).attr("tabindex", "-1");
            el("li")
                .attr("class", seat.name())
                .children(row.map(|row| el("span").set("data-row", &row)))
                .child(decorate(index, step))
        };
        let list = el("ol")
            .attr("tabindex", "0")
            .attr("aria-label", "Moves")
            .attr_with("data-players", move || {
                Some(self.game.with(|it| it.start().mode().seats().len()).to_string())
            })
            .rows(move || self.game.with(entries), entry);
        let node = list.node();
        watch(move || {
            let (node, shown) = (node.clone(), self.shown());
            self.game.track();
            soon(move || highlight(&node, shown));
        });
        let step = |label, path, key| icon_button(label, path, move || _ = self.key(key));
        el("div moves")
            .child(list)
            .child(step("First move", "M17 6l-6 6 6 6M7 6v12", "Home"))
            .child(step("Previous move", "M15 6l-6 6 6 6", "ArrowLeft"))
            .child(step("Next move", "M9 6l6 6-6 6", "ArrowRight"))
            .child(step("Latest move", "M7 6l6 6-6 6M17 6v12", "End"))
    }
}

/// Marks the last action shown, and scrolls the list, but never the page, to it.
fn highlight(list: &HtmlElement, shown: usize) {
    let find = |selector: &str| list.query_selector(selector).ok().flatten();
    if let Some(old) = find("[aria-current]") {
        old.remove_attribute("aria-current").ok();
    }
    if let Some(entry) = find(&format!("li:nth-child({shown}) button")) {
        entry.set_attribute("aria-current", "step").ok();
        let entry: HtmlElement = entry.unchecked_into();
        list.set_scroll_top(entry.offset_top() - list.client_height() / 2);
        list.set_scroll_left(entry.offset_left() - list.client_width() / 2);
    }
}
