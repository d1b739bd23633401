//! The home page.

use sycamore::prelude::*;
use wallcraft_lobby::{Settings, Tab};
use wallcraft_rules::{BySeat, Mode};

use super::dialogs::{self, Dialog};
use super::door::{self, Errand, NameField};
use super::{session, top};
use crate::board::{Board, Stage};
use crate::browser::page;
use crate::browser::storage::Area;
use crate::kit::controls::{CROSS, button, form, icon_button, link};
use crate::kit::dom::{El, el};
use crate::{prefs, seats, words};

/// Set once the lesson has been opened or turned down.
const LESSON_SEEN: &str = "wallcraft.lesson";

const SHOWPIECE: &str = "4p moves e2 b5 e8 h5 e3 c5 e7 g5 e4 d5 e6 f5 e5 b4h d6h f4h d4h g6v e5v e2h";

pub fn view() -> El {
    let name = NameField::new();
    let mode = create_signal(Mode::Duel);
    let modes = Mode::ALL.into_iter().zip(["10 walls each", "partners opposite", "5 walls each"]).map(
        |(each, note)| {
            button("button", words::mode(each), move || mode.set(each))
                .attr("aria-label", words::mode(each))
                .attr("data-note", note)
                .pressed(move || mode.get() == each)
        },
    );
    let against_bots = move || {
        name.remember();
        dialogs::open(Dialog::Bots(mode.get(), None));
    };
    let on_this_device = move || {
        name.remember();
        let settings = Settings::new(mode.get());
        session::open(Tab::local(
            page::uptime(),
            page::random(),
            &prefs::get().name,
            settings,
            BySeat::default(),
            None,
        ));
    };
    let create = form("form card stack", move || name.then(Errand::Create(mode.get(), None)))
        .child(name.view())
        .child(el("div modes").attr("role", "group").attr("aria-label", "Mode").children(modes))
        .child(el("button primary large").text("Create online lobby"))
        .child(el("div buttons").child(button("button", "Play a bot", against_bots)).child(button(
            "button",
            "Play on this device",
            on_this_device,
        )));

    let column = el("div stack")
        .child(el("h1").text("Race across.").child(el("br")).text("Wall them in."))
        .children(
            seats::all()
                .into_iter()
                .filter(|it| !it.lobby.local || it.lobby.live().is_some())
                .take(3)
                .map(door::continuation),
        )
        .child(create)
        .child(door::code_form("", move || name.remember()));
    let showpiece = Board::still(Stage::written(SHOWPIECE)).picture("Four pawns among walls, in mid-game");
    dialogs::host(
        el("div page")
            .child(top::bar(None))
            .child(el("main home").child(offer_lesson(column)).child(showpiece)),
        None,
    )
}

fn offer_lesson(column: El) -> El {
    let is_offered = create_signal(!Area::Browser.has(LESSON_SEEN));
    let decline = move || {
        is_offered.set(false);
        Area::Browser.put(LESSON_SEEN, "1");
    };
    column.when(
        move || is_offered.get(),
        move || {
            let offer =
                el("p").text("New to the game? ").child(link("a", "Learn it in two minutes", "#/lesson"));
            el("div card offer").child(offer).child(icon_button("No thanks", CROSS, decline))
        },
    )
}
