//! Buttons, fields and other small parts that every screen uses.

use std::cell::RefCell;

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlInputElement, HtmlSelectElement, MouseEvent, Node};

use super::dom::{El, el, svg};
use super::frame;
use super::reactive::{soon, watch};

/// `spec` is as for [`el`], such as `"button primary"`.
pub fn button(spec: &'static str, label: &str, press: impl Fn() + 'static) -> El {
    el(spec).attr("type", "button").text(label).on("click", move |click: MouseEvent| {
        if !is_stray(&click) {
            press();
        }
    })
}

/// Whether this is the second half of a double click, and has landed on a button that took the place of the first.
fn is_stray(click: &MouseEvent) -> bool {
    thread_local!(static AIMED_AT: RefCell<Option<String>> = const { RefCell::new(None) });
    let label = click.current_target().and_then(|button| button.unchecked_into::<Node>().text_content());
    if click.detail() > 1 {
        return AIMED_AT.with_borrow(|aimed_at| *aimed_at != label);
    }
    AIMED_AT.set(label);
    false
}

/// A button that shows a stroked path on a 24 × 24 grid.
pub fn icon_button(label: &str, path: &str, press: impl Fn() + 'static) -> El {
    let icon = svg("svg")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .child(svg("path").attr("d", path));
    button("button icon", "", press).attr("aria-label", label).attr("title", label).child(icon)
}

pub fn link(spec: &'static str, label: &str, href: &str) -> El {
    el(spec).attr("href", href).text(label)
}

/// A form that stays on the page.
pub fn form(spec: &'static str, submit: impl Fn() + 'static) -> El {
    el(spec).on("submit", move |event: Event| {
        event.prevent_default();
        submit();
    })
}

/// A text input that is kept in step with `value`.
pub fn input(value: Signal<String>) -> El {
    let element = el("input").attr("type", "text").attr("autocomplete", "off").attr("dir", "auto");
    let node: HtmlInputElement = element.node().unchecked_into();
    let typed_in = node.clone();
    watch(move || {
        value.with(|value| {
            if node.value() != *value {
                node.set_value(value);
            }
        });
    });
    element.on("input", move |_: Event| value.set(typed_in.value()))
}

/// A control under its label.
pub fn field(label: &str, control: El) -> El {
    el("label field").child(el("span").text(label)).child(control)
}

/// A list to pick from, by index.
pub fn select(
    label: &str,
    options: &[String],
    chosen: impl Fn() -> usize + 'static,
    pick: impl Fn(usize) + 'static,
) -> El {
    let element =
        el("select").attr("aria-label", label).children(options.iter().map(|it| el("option").text(it)));
    let node: HtmlSelectElement = element.node().unchecked_into();
    let picked_in = node.clone();
    watch(move || node.set_selected_index(chosen() as i32));
    element.on("change", move |_: Event| pick(picked_in.selected_index().max(0) as usize))
}

/// A label on the left and its control on the right.
pub fn setting(label: &str, control: El) -> El {
    el("div setting").child(el("span").text(label)).child(control)
}

pub fn switch(label: &str, is_on: impl Fn() -> bool + Copy + 'static, turn: impl Fn(bool) + 'static) -> El {
    button("button setting switch", label, move || turn(!is_on()))
        .attr("role", "switch")
        .attr_with("aria-checked", move || Some(is_on().to_string()))
}

/// A dialog that is open for as long as it is in the page. `dismiss` should take it out.
pub fn modal(title: &str, body: El, dismiss: impl Fn() + Copy + 'static) -> El {
    let head = el("header").child(el("h2").text(title)).child(icon_button("Close", CROSS, dismiss));
    let dialog = el("dialog").attr("aria-label", title);
    let node: HtmlDialogElement = dialog.node().unchecked_into();
    let (opening, backdrop) = (node.clone(), node.clone());
    soon(move || drop(opening.show_modal()));
    // Closing it before it goes gives the focus back to whatever had it.
    on_cleanup(move || node.close());
    dialog
        .child(el("div sheet").child(head).child(body))
        .child(frame::messages())
        .on("close", move |_: Event| dismiss())
        .on("mousedown", move |event: Event| {
            if event.target().as_ref() == Some(backdrop.as_ref()) {
                dismiss();
            }
        })
}

pub const CROSS: &str = "M6 6l12 12M18 6L6 18";
