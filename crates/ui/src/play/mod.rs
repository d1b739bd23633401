//! Everything needed to play: the home page, the lobby and the game.

mod bot_game;
mod bots;
mod chat;
mod cues;
mod dialogs;
mod door;
mod game;
mod help;
mod home;
mod invite;
mod lobby;
mod people;
mod rematch;
mod room;
mod route;
mod session;
mod top;

use std::cell::Cell;
use std::rc::Rc;

use sycamore::prelude::*;
use wallcraft_lobby::{Scene, Status, Tab};
use wallcraft_rules::Move;
use wallcraft_wire::Millis;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Event;

use crate::browser::{page, sound};
use crate::kit::dom::{El, el};
use crate::kit::frame::{self, notify};
use crate::kit::reactive::{Listener, soon};
use crate::{prefs, seats};
use dialogs::Dialog;
use door::Errand;
use route::Route;

#[derive(Clone, PartialEq)]
enum Page {
    Home,
    Door(Box<Errand>),
    /// A session is running, or has stopped and has something to say about it.
    Room,
}

/// What the screens draw.
#[derive(Clone, Copy)]
struct App {
    page: Signal<Option<Page>>,
    dialog: Signal<Option<Dialog>>,
    scene: Signal<Option<Rc<Scene>>>,
    status: Signal<Status>,
    /// The relay's time, kept fresh while a clock or a countdown shows it.
    now: Signal<Millis>,
    premove: Signal<Option<Move>>,
}

thread_local! {
    static APP: Cell<Option<App>> = const { Cell::new(None) };
}

fn app() -> App {
    APP.get().unwrap_throw()
}

/// Takes over the page.
pub fn start() {
    frame::mount(screen);
}

fn screen() -> El {
    APP.set(Some(App {
        page: create_signal(None),
        dialog: create_signal(None),
        scene: create_signal(None),
        status: create_signal(Status::Connecting(0)),
        now: create_signal(0),
        premove: create_signal(None),
    }));
    let window = page::window();
    Listener::new(&window, "hashchange", |_: Event| follow_address()).scoped();
    for gesture in ["pointerup", "keydown"] {
        Listener::new(&window, gesture, |_: Event| sound::unlock()).scoped();
    }
    session::watch_for_waking();
    soon(follow_address);

    el("div page").keyed(
        || app().page.get_clone(),
        |page| match page {
            Page::Home => home::view(),
            Page::Door(errand) => door::view(*errand),
            Page::Room => room::view(),
        },
    )
}

/// Shows a page that has no session. The seat, if there was one, stays on offer.
fn show(page: Page) {
    session::close();
    app().page.set(Some(page));
}

/// Goes to the page with this fragment, as a link would.
fn go(fragment: &str) {
    page::set_fragment(fragment, true);
    follow_address();
}

fn follow_address() {
    app().dialog.set(None);
    let own = |fits: &dyn Fn(&seats::Place) -> bool| seats::own().filter(fits);
    match Route::parse(&page::fragment()) {
        Ok(Route::Home) => show(Page::Home),
        // The loader swaps in the other program.
        Ok(Route::Study) => session::close(),
        Ok(Route::Lobby(code)) => match own(&|it| !it.lobby.local && it.saved.state.header.code == code) {
            Some(place) => session::resume(place.saved),
            None => door::approach(Errand::Join(code)),
        },
        Ok(Route::Own) => match seats::own() {
            Some(place) => session::resume(place.saved),
            None => show(Page::Home),
        },
        Ok(Route::Seat(code, room, secret)) => {
            page::set_fragment(&code.to_string(), false);
            session::open(Tab::carry(page::uptime(), secret, &prefs::get().name, code, room));
        }
        Ok(Route::Online(game)) => door::approach(Errand::Create(game.position().mode(), Some(game))),
        Ok(Route::Bots(game)) => {
            show(Page::Home);
            app().dialog.set(Some(Dialog::Bots(game.position().mode(), Some(game))));
        }
        Err(why) => {
            show(Page::Home);
            notify(&why);
        }
    }
}
