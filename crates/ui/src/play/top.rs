//! The top bar, and the menu that it folds into on a small screen.

use web_sys::Event;

use super::dialogs::Dialog;
use super::room::Room;
use super::{app, go, invite, session};
use crate::kit::controls::{button, link};
use crate::kit::dom::{El, el};
use crate::kit::frame::top_bar;
use crate::prefs;

fn opener(label: &str, dialog: Dialog) -> El {
    button("button", label, move || app().dialog.set(Some(dialog.clone())))
}

fn online(room: Option<Room>) -> Option<Room> {
    room.filter(|room| !room.scene().lobby.local)
}

/// What the bar shows on a wide screen, and the menu on a narrow one.
pub fn entries(holder: El, room: Option<Room>) -> El {
    let people = online(room).map(|room| {
        opener("People", Dialog::People).text_with(move || match room.observers().len() {
            0 => String::new(),
            watching => format!(" · {watching} watching"),
        })
    });
    holder
        .children(people)
        .children(room.is_none().then(|| link("a button", "My games", "#/games")))
        .children(room.is_none().then(|| link("a button", "Puzzles", "#/puzzles")))
        .child(opener("How to play", Dialog::Help))
        .child(opener("Settings", Dialog::Settings))
        .children(room.map(|room| button("button", "Leave", move || leave(room))))
}

fn leave(room: Room) {
    let scene = room.scene();
    let is_playing = scene
        .lobby
        .live()
        .is_some_and(|it| scene.my_seats().iter().any(|me| it.game.position().playing().contains(me)));
    if is_playing && !scene.lobby.local { app().dialog.set(Some(Dialog::Leave)) } else { session::leave() }
}

pub fn bar(room: Option<Room>) -> El {
    let code = online(room).map(|room| {
        let shown = move || {
            if prefs::get().hide_code { "••••".to_owned() } else { room.scene().code.to_string() }
        };
        opener("", Dialog::Invite)
            .attr("title", "Invite friends")
            .attr_with("data-invite-link", move || Some(invite::link(room)))
            .child(el("span wide-only").text("Lobby "))
            .child(el("b code").set("data-lobby-code", &room.scene().code).text_with(shown))
    });
    let nav = el("nav").children(code).child(entries(el("div wide-only"), room));
    let home = link("a", "", "#").on("click", move |event: Event| {
        event.prevent_default();
        room.map_or_else(|| go(""), leave);
    });
    top_bar(home, nav.child(opener("Menu", Dialog::Menu).attr("class", "narrow-only")))
}
