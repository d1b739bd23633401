//! Everything that is done with a game other than playing it: keeping, replaying, reviewing and learning.

mod adviser;
mod desk;
mod files;
mod games;
mod import;
mod lesson;
mod puzzle;
mod puzzles;
mod route;
mod viewer;

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

use crate::browser::{page, sound};
use crate::kit::controls::link;
use crate::kit::dom::{El, el};
use crate::kit::frame;
use crate::kit::reactive::{Listener, soon};
use route::Route;

/// Takes over the page.
pub fn start() {
    frame::mount(screen);
}

fn screen() -> El {
    let (window, fragment) = (page::window(), create_signal(page::fragment()));
    let follow = move |_: Event| {
        // Any other address is the other program's, and the loader is about to swap that in.
        if page::fragment().starts_with('/') {
            fragment.set(page::fragment());
            soon(|| soon(arrive));
        }
    };
    Listener::new(&window, "hashchange", follow).scoped();
    for gesture in ["pointerup", "keydown"] {
        Listener::new(&window, gesture, |_: Event| sound::unlock()).scoped();
    }

    let entry = move |label, path: &'static str| {
        link("a button", label, &["#", path].concat())
            .attr_with("aria-current", move || fragment.with(|it| it == path).then(|| "page".to_owned()))
    };
    let nav = el("nav")
        .child(entry("My games", "/games"))
        .child(entry("Puzzles", "/puzzles"))
        .child(entry("Lesson", "/lesson").attr("class", "button wide-only"))
        .child(link("a button wide-only", "Play", "#"));
    el("div page")
        .child(frame::top_bar(link("a", "", "#"), nav))
        .keyed(move || Some(fragment.get_clone()), |fragment| show(&fragment))
}

fn show(fragment: &str) -> El {
    match Route::parse(fragment) {
        Ok(Route::Games) => games::view(),
        Ok(Route::Import) => import::view(),
        Ok(Route::Replay { record, place }) => viewer::view(*record, place, false),
        Ok(Route::Review(record)) => viewer::view(*record, None, true),
        Ok(Route::Lesson) => lesson::view(),
        Ok(Route::Puzzles) => puzzles::view(),
        Ok(Route::Puzzle(number)) => puzzle::view(number),
        Err(why) => dead_end(&why),
    }
}

/// Starts a new screen from its top, as a page load would.
fn arrive() {
    page::window().scroll_to_with_x_and_y(0.0, 0.0);
    focus("h1");
}

fn focus(selector: &str) {
    page::find(selector).map(|found| found.unchecked_into::<HtmlElement>().focus());
}

/// A screen's heading, which also names the tab.
fn heading(spec: &'static str, title: &str) -> El {
    page::document().set_title(&format!("{title} · WallCraft"));
    el(spec).attr("tabindex", "-1").text(title)
}

fn go(fragment: &str) {
    page::window().location().set_hash(fragment).ok();
}

fn dead_end(why: &str) -> El {
    let ways_on = el("div buttons").child(link("a button", "My games", "#/games")).child(link(
        "a button primary",
        "Home",
        "#",
    ));
    let card = el("div card stack").child(heading("h1", "This link does not open")).child(el("p").text(why));
    el("main lone").child(card.child(ways_on))
}
