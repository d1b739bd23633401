//! Import: a field to paste into, a file to choose or drop, and what was made of it.

use std::rc::Rc;

use sycamore::prelude::*;
use wallcraft_study::{Found, Import, Library, Merge, Reading, Spelling, import};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DragEvent, Event, File, HtmlInputElement, HtmlTextAreaElement};

use super::{desk, files, focus, games, go, heading};
use crate::kit::controls::{button, field, form, link};
use crate::kit::dom::{El, el};
use crate::kit::frame::notify;
use crate::kit::reactive::{react, soon};
use crate::{archive, words};

/// A longer paste is read without being put in the field, which would take seconds to lay it out.
const LONGEST_PASTE_SHOWN: usize = 50_000;
const MOST_GAMES_SHOWN: usize = 12;
const MOST_NOTES_SHOWN: usize = 5;

#[derive(Clone, PartialEq)]
enum Report {
    Refused(String),
    /// Games about which there is something to say before they are kept.
    Found(Rc<[Found]>),
    Kept(Merge),
}

type Outcome = Signal<Option<Report>>;

pub fn view() -> El {
    let outcome: Outcome = create_signal(None);
    let paste = move |event: ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if pasted.len() > LONGEST_PASTE_SHOWN {
            event.prevent_default();
            read(pasted.as_bytes(), outcome);
        }
    };
    let text = el("textarea")
        .attr("rows", "6")
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off")
        .attr("placeholder", "1. e2 e8 2. e3 e7 3. e3h")
        .on("paste", paste)
        .on("input", move |_: Event| outcome.set(None));
    let typed: HtmlTextAreaElement = text.node().unchecked_into();

    let chooser = el("input unseen").attr("type", "file");
    let chosen: HtmlInputElement = chooser.node().unchecked_into();
    let chooser = chooser.on("change", move |_: Event| {
        open(chosen.files().and_then(|files| files.get(0)), outcome);
        // So that the same file can be chosen again after it is mended.
        chosen.set_value("");
    });
    let choices = el("div buttons")
        .child(el("label button").text("Choose a file").child(chooser))
        .child(el("button primary").text("Import"));
    let entry = form("form card stack", move || read(typed.value().as_bytes(), outcome))
        .child(field("Paste moves, a position or a replay link", text))
        .child(choices);

    let help = "Moves can be written in any usual way. A file can also be an export of “My games”, and can be \
                dropped on this page. Nothing leaves your browser.";
    el("main shelves slim stack")
        .on("dragover", |event: DragEvent| event.prevent_default())
        .on("drop", move |event: DragEvent| {
            if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
                event.prevent_default();
                open(Some(file), outcome);
            }
        })
        .child(el("div").child(heading("h1", "Import games")).child(el("p quiet").text(help)))
        .child(entry)
        .keyed(move || outcome.get_clone(), move |report| account(report, outcome))
}

fn open(file: Option<File>, outcome: Outcome) {
    let Some(file) = file else { return };
    spawn_local(async move {
        let bytes = files::read(file).await;
        react(|| match bytes {
            _ if !outcome.is_alive() => {}
            Ok(bytes) => read(&bytes, outcome),
            Err(why) => outcome.set(Some(Report::Refused(why))),
        });
    });
}

fn read(bytes: &[u8], outcome: Outcome) {
    match import(bytes) {
        Err(why) => outcome.set(Some(Report::Refused(why.to_string()))),
        Ok(Import::Library(library)) => keep_all(&library, outcome),
        Ok(Import::Games(games)) => match &games[..] {
            [only] if is_plain(only) => keep_and_open(&only.readings[0]),
            _ => outcome.set(Some(Report::Found(games.into()))),
        },
    }
}

fn is_plain(game: &Found) -> bool {
    let is_usual = |it: &Reading| it.fault.is_none() && it.spelling == Spelling::Modern;
    game.skipped.is_empty() && game.readings.len() == 1 && is_usual(&game.readings[0])
}

fn keep_all(library: &Library, outcome: Outcome) {
    outcome.set(Some(games::add(library).map_or_else(Report::Refused, Report::Kept)));
}

fn keep_and_open(reading: &Reading) {
    match games::add(&games::imported([reading.record.clone()].into_iter())) {
        Ok(merge) if merge.new.is_empty() => notify("This game was in “My games” already."),
        Ok(_) => notify("Added to “My games”."),
        Err(why) => notify(&why),
    }
    go(&archive::replay_link(&reading.record));
}

fn account(report: Report, outcome: Outcome) -> El {
    soon(|| focus(".account"));
    let account = el("section account stack").attr("tabindex", "-1").attr("aria-label", "What was read");
    match report {
        Report::Refused(why) => account.child(el("p card fault").attr("role", "alert").text(&why)),
        Report::Kept(merge) => account.child(kept(&merge)),
        Report::Found(games) => found(account, &games, outcome),
    }
}

fn kept(merge: &Merge) -> El {
    let known = (merge.known > 0).then(|| format!("Here already: {}.", words::count(merge.known, "game")));
    let first = merge.unreadable.first().map(|(number, why)| {
        let count = words::count(merge.unreadable.len(), "game");
        el("p fault").text(&format!("Left out: {count}. Game {number} in the file cannot be read: {why}."))
    });
    el("div card stack")
        .child(el("h2").text(&format!("Imported {}", words::count(merge.new.len(), "game"))))
        .children(known.map(|known| el("p quiet").text(&known)))
        .children(first)
        .child(link("a button primary", "See my games", "#/games"))
}

fn found(account: El, games: &Rc<[Found]>, outcome: Outcome) -> El {
    let choices: Signal<Vec<usize>> = create_signal(vec![0; games.len()]);
    let mut order: Vec<usize> = (0..games.len()).collect();
    order.sort_by_key(|&index| (games[index].readings[0].fault.is_none(), is_plain(&games[index])));
    let cards =
        order.into_iter().take(MOST_GAMES_SHOWN).map(|index| card(games[index].clone(), index, choices));

    let all = games.clone();
    let keep = move || {
        let chosen = all.iter().zip(choices.get_clone()).map(|(game, at)| game.readings[at].record.clone());
        keep_all(&games::imported(chosen), outcome);
    };
    let faulty = games.iter().filter(|game| game.readings[0].fault.is_some()).count();
    let notes = [
        (faulty > 0).then(|| format!("Kept only up to a bad move: {}.", words::count(faulty, "game"))),
        (games.len() > MOST_GAMES_SHOWN).then(|| format!("The {MOST_GAMES_SHOWN} most in doubt are shown.")),
    ];
    let together = (games.len() > 1).then(|| {
        el("div stack")
            .child(button("button primary", &format!("Import all {} games", games.len()), keep))
            .children(notes.into_iter().flatten().map(|note| el("p quiet").text(&note)))
    });
    account.children(together).children(cards)
}

fn card(game: Found, index: usize, choices: Signal<Vec<usize>>) -> El {
    let game = create_signal(game);
    let chosen = move || choices.with(|choices| choices[index]);
    let reading = move || game.with(|game| game.readings[chosen()].clone());
    let Found { readings, skipped } = game.get_clone();

    let option = |(at, reading): (usize, &Reading)| {
        let fault = reading.fault.as_ref().map(|fault| el("small").text(&fault.to_string()));
        button("button", "", move || choices.update(|choices| choices[index] = at))
            .child(el("span").text(&reading.to_string()).children(fault))
            .pressed(move || chosen() == at)
    };
    let how = match &readings[..] {
        [only] => el("p quiet").text(&format!("Read as {only}.")),
        _ => el("div readings stack")
            .child(el("p").text_with(move || format!("Read as {}. Is that right?", reading())))
            .children(readings.iter().enumerate().map(option)),
    };
    let mut notes: Vec<String> = skipped.iter().take(MOST_NOTES_SHOWN).map(|it| format!("“{it}”")).collect();
    notes.extend((skipped.len() > notes.len()).then(|| format!("{} more", skipped.len() - notes.len())));
    let label = move || if reading().fault.is_some() { "Import up to that move" } else { "Import this game" };
    el("div card stack")
        .keyed(move || reading().fault, |fault| el("p fault").attr("role", "alert").text(&fault.to_string()))
        .keyed(
            move || Some(reading().record),
            |record| games::summary(&record, el("span").text(&desk::title(&record))),
        )
        .child(how)
        .children(
            (!notes.is_empty()).then(|| el("p note").text(&format!("Passed over: {}.", words::list(&notes)))),
        )
        .child(
            button("button primary", "", move || keep_and_open(&reading())).text_with(move || label().into()),
        )
}
