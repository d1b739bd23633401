//! Ways to take a game elsewhere: as a link, as text, or into play.

use sycamore::prelude::*;
use wallcraft_rules::Game;
use wallcraft_study::{Details, Record};

use super::Viewer;
use crate::archive;
use crate::browser::{optional, page};
use crate::kit::controls::{button, field, input, link, modal, switch};
use crate::kit::dom::{El, el};
use crate::kit::frame::notify;
use crate::study::{desk, files, games};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Share,
    PlayOn,
}

pub fn view(viewer: Viewer, dialog: Dialog) -> El {
    let dismiss = move || viewer.dialog.set(None);
    match dialog {
        Dialog::Share => modal("Share", share(viewer), dismiss),
        Dialog::PlayOn => modal("Play from here", play_on(viewer), dismiss),
    }
}

fn copy(text: String, done: &'static str) {
    optional::copy(text, move |is_copied| {
        notify(if is_copied { done } else { "Select the text to copy it." })
    });
}

fn share(viewer: Viewer) -> El {
    // Moves that were only tried are not passed off as the players' own.
    let record = match viewer.fork() {
        Some(_) => Record::from(viewer.line.get_clone()),
        None => Record::clone(&viewer.record()),
    };
    let (whole, shown) = (page::address() + &archive::replay_link(&record), viewer.history.shown());
    let address = create_signal(whole.clone());
    let opens_here = create_signal(false);
    let choose = move |is_on| {
        opens_here.set(is_on);
        address.set(if is_on { format!("{whole}/{shown}") } else { whole.clone() });
    };
    let title = desk::title(&record);
    let send = optional::can_share()
        .then(|| button("button", "Send…", move || optional::share(&title, &address.get_clone())));
    let links = el("div buttons")
        .child(button("button primary", "Copy link", move || copy(address.get_clone(), "Link copied.")))
        .children(send);
    let is_local = page::is_loopback().then(|| {
        el("p warning")
            .text("This address works on this computer only. Friends can paste the link into “Import”.")
    });

    let text = create_signal(record.text());
    let texts = el("div buttons")
        .child(button("button", "Copy text", move || copy(text.get_clone(), "Text copied.")))
        .child(button("button", "Download", move || {
            files::download("wallcraft-game.txt", "text/plain", &text.get_clone())
        }));
    el("div stack")
        .child(field("Replay link, with the whole game in it", input(address).attr("readonly", "")))
        .children(
            viewer.history.is_behind().then(|| switch("Open at this move", move || opens_here.get(), choose)),
        )
        .child(links)
        .children(is_local)
        .child(field(
            "As text",
            el("textarea").attr("rows", "6").attr("readonly", "").text(&text.get_clone()),
        ))
        .child(texts)
        .child(keep(record))
}

fn keep(record: Record) -> El {
    // Whoever sent the link had a seat in the game; whoever keeps it from there had none.
    let theirs = Record { details: Details { own_seat: None, ..record.details.clone() }, ..record.clone() };
    let codes = [record.code(), theirs.code()];
    let is_kept =
        create_signal(games::library().is_ok_and(|it| it.games.iter().any(|it| codes.contains(&it.code))));
    let keep = move || match games::add(&games::imported([theirs.clone()].into_iter())) {
        Ok(_) => is_kept.set(true),
        Err(why) => notify(&why),
    };
    button("button", "", keep)
        .text_with(move || if is_kept.get() { "Kept in “My games”" } else { "Keep in “My games”" }.to_owned())
        .attr_with("aria-disabled", move || is_kept.get().then(|| "true".to_owned()))
}

fn play_on(viewer: Viewer) -> El {
    let mut game: Game = viewer.stage(None).game;
    let is_over = game.position().outcome().is_some();
    if is_over {
        game = game.truncated(game.history().len() - 1);
    }
    let record = viewer.record();
    let mover = record.details.name(game.position().turn());
    let from = if is_over { "just before the end" } else { "the position on the board" };
    el("div stack")
        .child(el("p quiet").text(&format!("A new game starts from {from}, with {mover} to move.")))
        .child(link("a button primary", "Against a bot", &desk::play_link("bot", &game)))
        .child(link("a button", "In a new lobby", &desk::play_link("online", &game)))
}
