//! What surrounds every screen: the top bar, notices, and what is said to a screen reader.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;

use super::dom::{El, el, svg};
use super::reactive::{after, take_root};
use crate::browser::page;
use crate::prefs;

const NOTICE_MILLIS: u32 = 6_000;

#[derive(Clone, Copy)]
struct Messages {
    notice: Signal<String>,
    /// Numbered, so that the same words twice are read twice.
    spoken: Signal<Vec<(u32, String)>>,
}

thread_local! {
    static MESSAGES: Cell<Option<Messages>> = const { Cell::new(None) };
    static EXPIRY: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// Puts a screen in the page, in place of the one that is shown while loading.
pub fn mount(screen: fn() -> El) {
    let Some(holder) = page::document().get_element_by_id("app") else { return };
    holder.set_text_content(None);
    let build = || {
        take_root();
        MESSAGES
            .set(Some(Messages { notice: create_signal(String::new()), spoken: create_signal(Vec::new()) }));
        prefs::load();
        View::from((screen(), messages()))
    };
    sycamore::render_to(build, &holder);
}

/// Shows a short message for a few seconds, and reads it out.
pub fn notify(text: &str) {
    if let Some(Messages { notice, .. }) = MESSAGES.get() {
        notice.set(text.to_owned());
        EXPIRY.set(Some(after(NOTICE_MILLIS, move || notice.set(String::new()))));
    }
}

/// Says something to a screen reader alone.
pub fn announce(text: &str) {
    if let Some(Messages { spoken, .. }) = MESSAGES.get() {
        spoken.update(|lines| {
            let number = lines.last().map_or(0, |(last, _)| last + 1);
            if lines.len() >= 20 {
                lines.clear();
            }
            lines.push((number, text.to_owned()));
        });
    }
}

/// Where notices and announcements appear. A modal dialog needs its own, as it silences the rest of the page.
pub fn messages() -> El {
    let Some(Messages { notice, spoken }) = MESSAGES.get() else { return el("div") };
    let heard = spoken.with_untracked(|lines| lines.last().map(|&(number, _)| number));
    let unheard =
        move || spoken.get_clone().into_iter().filter(|&(number, _)| Some(number) > heard).collect();
    el("div messages")
        .child(el("p notice").attr("role", "status").text_with(move || notice.get_clone()))
        .child(
            el("div unseen")
                .attr("role", "log")
                .attr("aria-live", "polite")
                .rows(unheard, |(_, text)| el("p").text(text)),
        )
}

/// The logo, as a link home or as a heading, and `nav` on the right.
pub fn top_bar(brand: El, nav: El) -> El {
    let mark = svg("svg")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .child(svg("path north").attr("d", "M3.5 3.5h17"))
        .child(svg("path").attr("d", "M20 11v9.5"))
        .child(svg("circle south").attr("cx", "8").attr("cy", "16").attr("r", "6.5"));
    el("header top")
        .child(brand.attr("class", "brand").child(mark).child(el("span").text("WallCraft")))
        .child(nav)
}
