//! The dialogs, of which one is open at a time.

use wallcraft_lobby::Command;
use wallcraft_rules::{Game, Mode, Seat};

use super::room::Room;
use super::{app, bot_game, help, invite, people, session, top};
use crate::kit::controls::{button, modal, switch};
use crate::kit::dom::{El, el};
use crate::prefs;

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Menu,
    Help,
    Keys,
    Settings,
    /// Sets up a game against bots, from the start or from a game.
    Bots(Mode, Option<Game>),
    Invite,
    MoveSeat,
    People,
    /// The host's choices about a player who is away.
    Absent(Seat),
    Resign,
    Leave,
}

pub fn open(dialog: Dialog) {
    app().dialog.set(Some(dialog));
}

pub fn close() {
    app().dialog.set(None);
}

/// Adds the open dialog to a screen.
pub fn host(screen: El, room: Option<Room>) -> El {
    screen.keyed(
        || app().dialog.get_clone(),
        move |dialog| {
            let (title, body) = match (dialog, room) {
                (Dialog::Help, _) => ("How to play", help::rules()),
                (Dialog::Keys, _) => ("Keys", help::keys()),
                (Dialog::Settings, _) => ("Settings", settings(room)),
                (Dialog::Bots(mode, opening), _) => ("Play a bot", bot_game::view(mode, opening)),
                (Dialog::Invite, Some(room)) => ("Invite friends", invite::panel(room, true)),
                (Dialog::MoveSeat, Some(room)) => ("Move to another device", invite::seat_link(room)),
                (Dialog::People, Some(room)) => ("People", people::list(room)),
                (Dialog::Absent(seat), Some(room)) => ("A player is away", people::absent(room, seat)),
                (Dialog::Resign, Some(room)) => ("Resign this game?", resignation(room)),
                (Dialog::Leave, Some(_)) => ("Leave the game?", leaving()),
                _ => ("Menu", top::entries(el("div stack"), room)),
            };
            modal(title, body, close)
        },
    )
}

fn settings(room: Option<Room>) -> El {
    let is_online = room.is_some_and(|room| !room.scene().lobby.local);
    el("div stack")
        .child(switch("Sound", || prefs::get().sound, |on| prefs::change(&|prefs| prefs.sound = on)))
        .child(switch("Hide the lobby code", || prefs::get().hide_code, invite::hide_code))
        .child(switch(
            "Keyboard shortcuts",
            || prefs::get().shortcuts,
            |on| prefs::change(&|it| it.shortcuts = on),
        ))
        .child(button("button", "Show the keys", || open(Dialog::Keys)))
        .children(is_online.then(|| button("button", "Move to another device", || open(Dialog::MoveSeat))))
}

fn choice(text: &str, label: &str, confirm: impl Fn() + 'static) -> El {
    let buttons = el("div buttons").child(button("button", "Keep playing", close)).child(button(
        "button danger",
        label,
        confirm,
    ));
    el("div stack").child(el("p").text(text)).child(buttons)
}

fn resignation(room: Room) -> El {
    let scene = room.scene();
    let id = scene.lobby.round.as_ref().map_or(0, |round| round.id);
    let cost = match scene.lobby.settings.mode {
        Mode::Duel => "The other side wins.",
        Mode::Teams => "Your whole team loses.",
        Mode::FreeForAll => "Your pawn leaves the board, and the others play on.",
    };
    choice(cost, "Yes, resign", move || {
        close();
        session::command(Command::Resign(id));
    })
}

fn leaving() -> El {
    let cost = "The game goes on, and you can come back from the home page. After 30 seconds the host can give your seat away.";
    choice(cost, "Yes, leave", session::leave)
}
