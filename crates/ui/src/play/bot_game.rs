//! Setting up a game against bots on this device.

use sycamore::prelude::*;
use wallcraft_lobby::{Settings, Tab};
use wallcraft_rules::{BySeat, Game, Mode, Seat};

use super::{bots, session};
use crate::browser::page;
use crate::kit::controls::{button, select, setting};
use crate::kit::dom::{El, el};
use crate::prefs;

/// A row with three choices, by index.
fn choice(label: &str, options: [&str; 3], chosen: Signal<usize>) -> El {
    let list = select(label, &options.map(str::to_owned), move || chosen.get(), move |it| chosen.set(it));
    setting(label, list)
}

/// The player has south, or else the pawn that is to move in `opening`.
pub fn view(mode: Mode, opening: Option<Game>) -> El {
    let mine = opening.as_ref().map_or(Seat::South, |game| game.position().turn());
    let (first, friends) = (create_signal(0), create_signal(0));
    let level = || prefs::get().level;
    let pick_level = |index: usize| prefs::change(&|prefs| prefs.level = index as u8 + 1);
    let levels =
        select("Level", &bots::level_names(), move || usize::from(level()).saturating_sub(1), pick_level);
    let company = (mode != Mode::Duel)
        .then(|| choice("On this device", ["Just you", "Two people", "Three people"], friends));
    let who_starts = opening.is_none().then(|| choice("Goes first", ["You", "A bot", "Drawn by lot"], first));

    let start = move || {
        // The second person sits opposite, so that in 2 vs 2 two friends are partners.
        let people = [mine, mine.opposite(), mine.next()].into_iter().take(1 + friends.get());
        let bots = BySeat::from_fn(|seat| people.clone().all(|person| person != seat).then(level));
        let mut settings = Settings::new(mode);
        settings.first = match first.get() {
            0 => Some(mine),
            1 => mode.seats().iter().find(|&seat| bots[seat].is_some()),
            _ => None,
        };
        let name = &prefs::get().name;
        session::open(Tab::local(page::uptime(), page::random(), name, settings, bots, opening.clone()));
    };
    el("div stack")
        .child(setting("Level", levels))
        .children(company)
        .children(who_starts)
        .child(button("button primary", "Start game", start).attr("autofocus", ""))
}
