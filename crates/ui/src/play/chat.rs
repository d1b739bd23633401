//! Chat and quick reactions.

use std::cell::Cell;

use sycamore::prelude::*;
use wallcraft_lobby::{Command, Line};

use super::room::Room;
use super::{cues, session};
use crate::kit::controls::{button, form, input};
use crate::kit::dom::{El, el};
use crate::kit::reactive::{memo, soon, watch};
use crate::prefs;

/// A reaction is a line of chat that is just one of these.
pub const REACTIONS: [&str; 6] = ["👍", "👏", "😮", "😂", "🤔", "🧱"];

thread_local! {
    static DRAFT: Cell<Option<Signal<String>>> = const { Cell::new(None) };
}

/// What is being typed. It outlives the screen, so that a game's start does not cut off a sentence.
fn draft() -> Signal<String> {
    let draft = DRAFT.get().unwrap_or_else(|| use_global_scope().run_in(|| create_signal(String::new())));
    DRAFT.set(Some(draft));
    draft
}

/// Puts a line that the host refused back in the field.
pub fn give_back(line: String) {
    if draft().with(String::is_empty) && !REACTIONS.contains(&line.as_str()) {
        draft().set(line);
    }
}

/// The lines of those who are not muted.
pub fn lines(room: Room) -> Vec<Line> {
    let prefs = prefs::get();
    room.scene().lobby.chat.iter().filter(|line| !prefs.muted.contains(&line.from)).cloned().collect()
}

pub fn latest(room: Room) -> u32 {
    lines(room).last().map_or(0, |line| line.number)
}

pub fn view(room: Room) -> El {
    let row = |line: &Line| {
        el("li").child(el("bdi name").text(&line.name)).text(" ").child(el("bdi").text(&line.text))
    };
    let log = el("ul").attr("tabindex", "0").attr("aria-label", "Messages").rows(move || lines(room), row);
    let (node, latest) = (log.node(), memo(move || latest(room)));
    watch(move || {
        latest.track();
        let node = node.clone();
        soon(move || node.set_scroll_top(node.scroll_height()));
    });

    let send = || match session::try_command(Command::Say(draft().get_clone())) {
        Ok(()) => draft().set(String::new()),
        Err(refusal) => cues::refuse(&refusal.to_string()),
    };
    let reactions =
        REACTIONS.map(|it| button("button", it, move || session::command(Command::Say(it.to_owned()))));
    let field = input(draft())
        .attr("aria-label", "Message")
        .attr("placeholder", "Say something")
        .attr("enterkeyhint", "send");
    el("div chat")
        .child(log)
        .child(el("div reactions").attr("role", "group").attr("aria-label", "Reactions").children(reactions))
        .child(form("form entry", send).child(field).child(el("button").text("Send")))
}
