//! Who is here, and what one can do about them.

use sycamore::prelude::*;
use wallcraft_lobby::{Command, Scene, Setting, check_name};
use wallcraft_rules::Seat;
use wallcraft_wire::PeerId;

use super::dialogs;
use super::room::{Room, cast, name_of};
use super::session::command;
use crate::kit::controls::{button, form, input, switch};
use crate::kit::dom::{El, el};
use crate::{prefs, words};

const MOST_MUTED: usize = 128;

/// What is worth saying beside someone's name.
pub fn marks(scene: &Scene, peer: PeerId) -> Vec<String> {
    let marks = [(peer == scene.me, "You"), (peer == scene.host, "Host"), (!scene.is_here(peer), "Away")];
    marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark.to_owned()).collect()
}

fn queue_place(scene: &Scene, peer: PeerId) -> Option<usize> {
    scene.lobby.queue.iter().position(|&queued| queued == peer)
}

pub fn queue_button(room: Room) -> El {
    let is_queued = move || queue_place(&room.scene(), room.scene().me).is_some();
    button("button", "", move || command(if is_queued() { Command::Stand } else { Command::Queue }))
        .attr("title", "The winner stays on, and the next in the queue takes the loser’s seat")
        .text_with(move || if is_queued() { "Leave the queue" } else { "Queue to play" }.to_owned())
}

/// The players, whoever else is connected, and those who have gone but whose words are still in the chat.
fn everyone(scene: &Scene) -> Vec<PeerId> {
    let mut peers = Vec::new();
    let mut add = |peer| {
        if !peers.contains(&peer) {
            peers.push(peer);
        }
    };
    scene.lobby.seats.0.into_iter().filter_map(|occupant| occupant?.peer()).for_each(&mut add);
    scene.presence.iter().flat_map(|presence| &presence.here).copied().for_each(&mut add);
    scene.lobby.chat.iter().map(|line| line.from).for_each(add);
    peers
}

pub fn list(room: Room) -> El {
    let shown = move || everyone(&room.scene());
    let is_locked = move || room.scene().lobby.settings.locked;
    el("div stack")
        .child(renaming(room))
        .child(el("ul people").rows(shown, move |&peer| person(room, peer)))
        .when(
            move || room.is_host(),
            move || switch("Lock the lobby", is_locked, |on| command(Command::Set(Setting::Locked(on)))),
        )
        .child(el("p quiet").text_with(move || room.where_it_runs()))
}

fn renaming(room: Room) -> El {
    let scene = room.scene();
    let typed = create_signal(scene.lobby.member(scene.me).map(|it| it.name.clone()).unwrap_or_default());
    let rename = move || {
        if let Ok(name) = check_name(&typed.get_clone()) {
            prefs::change(&|prefs| prefs.name.clone_from(&name));
        }
        command(Command::Name(typed.get_clone()));
    };
    form("form entry", rename)
        .child(input(typed).attr("aria-label", "Your name"))
        .child(el("button").text("Rename"))
}

fn person(room: Room, peer: PeerId) -> El {
    let note = move || {
        let scene = room.scene();
        let place = scene.lobby.seats_of(peer).iter().next().map(words::seat);
        let mut parts =
            Vec::from_iter(place.or(scene.is_here(peer).then_some("Watching")).map(str::to_owned));
        parts.extend(marks(&scene, peer));
        parts.extend(queue_place(&scene, peer).map(|place| format!("No. {} in the queue", place + 1)));
        parts.extend(
            scene.lobby.member(peer).filter(|it| it.wins > 0).map(|it| words::count(it.wins.into(), "win")),
        );
        parts.join(" · ")
    };
    let name = el("bdi name").text_with(move || name_of(&room.scene(), peer));
    let row = el("li").child(el("div who").child(name).child(el("span note").text_with(note)));
    if peer == room.scene().me {
        return row;
    }

    let is_muted = move || prefs::get().muted.contains(&peer);
    let toggle_mute = move || {
        let was_muted = is_muted();
        prefs::change(&|prefs| {
            prefs.muted.retain(|&muted| muted != peer);
            prefs.muted.extend((!was_muted).then_some(peer));
            prefs.muted.drain(..prefs.muted.len().saturating_sub(MOST_MUTED));
        });
    };
    let is_sure = create_signal(false);
    let remove = move || {
        if is_sure.replace(true) {
            command(Command::Remove(peer))
        }
    };
    row.child(
        button("button subtle", "", toggle_mute)
            .text_with(move || if is_muted() { "Unmute" } else { "Mute" }.to_owned()),
    )
    .when(
        move || room.is_host() && room.scene().is_here(peer) && room.scene().lobby.member(peer).is_some(),
        move || button("button subtle", "Make host", move || command(Command::PassHosting(peer))),
    )
    .when(
        move || room.is_host(),
        move || {
            button("button subtle", "", remove)
                .text_with(move || if is_sure.get() { "Yes, remove" } else { "Remove" }.to_owned())
        },
    )
}

/// What the host can do about a player who has stayed away.
pub fn absent(room: Room, seat: Seat) -> El {
    let choice = |spec, label: &str, order: Command| {
        button(spec, label, move || {
            dialogs::close();
            command(order.clone());
        })
    };
    let giving = move |(peer, name): &(PeerId, String)| {
        choice("button", &format!("Give the seat to {name}"), Command::Give(seat, *peer))
    };
    el("div stack")
        .child(el("p").text(&format!(
            "{} has been away for a while. You can also keep waiting.",
            cast(&room.scene()).names[seat]
        )))
        .child(choice(
            "button primary",
            "Let a bot cover until they return",
            Command::Bot(seat, prefs::get().level.max(3)),
        ))
        .child(el("div stack").rows(move || room.observers(), giving))
        .child(choice("button danger", "Count it as resigned", Command::Forfeit(seat)))
}
