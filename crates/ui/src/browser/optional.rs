//! Services that only some browsers have, and none over plain HTTP. Each has a way to do without.

use std::cell::RefCell;

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement};

use super::page;
use crate::kit::reactive::react;

thread_local! {
    static WAKE_LOCK: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

fn get(holder: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(holder, &name.into()).ok().filter(|value| !value.is_undefined())
}

fn from_navigator(name: &str) -> Option<JsValue> {
    get(&page::window().navigator(), name)
}

fn call(holder: &JsValue, method: &str, argument: &JsValue) -> Option<Promise> {
    get(holder, method)?.unchecked_into::<Function>().call1(holder, argument).ok().map(JsCast::unchecked_into)
}

/// Calls `then` with what a promise gives, or with `None` if it fails.
fn settle(promise: Promise, then: Box<dyn FnOnce(Option<JsValue>)>) {
    spawn_local(async move {
        let result = JsFuture::from(promise).await;
        react(|| then(result.ok()));
    });
}

/// Copies text, and says whether that worked. Call it from a click.
pub fn copy(text: String, then: impl FnOnce(bool) + 'static) {
    match from_navigator("clipboard")
        .and_then(|clipboard| call(&clipboard, "writeText", &text.as_str().into()))
    {
        Some(writing) => {
            settle(writing, Box::new(move |done| then(done.is_some() || copy_by_selecting(&text))))
        }
        None => then(copy_by_selecting(&text)),
    }
}

fn copy_by_selecting(text: &str) -> bool {
    let document: HtmlDocument = page::document().unchecked_into();
    let focused = document.active_element();
    // Outside an open dialog, nothing can be selected.
    let holder = page::find("dialog[open]").or_else(|| page::find("body"));
    let Some((holder, field)) = holder.zip(document.create_element("input").ok()) else { return false };
    let field: HtmlInputElement = field.unchecked_into();
    field.set_class_name("clipboard");
    field.set_read_only(true);
    field.set_value(text);
    holder.append_child(&field).ok();
    field.focus().ok();
    field.select();
    let copied = document.exec_command("copy").unwrap_or(false);
    field.remove();
    focused.map(|element| element.unchecked_into::<HtmlElement>().focus());
    copied
}

pub fn can_share() -> bool {
    from_navigator("share").is_some()
}

/// Opens the system's share sheet.
pub fn share(text: &str, url: &str) {
    let data = Object::new();
    Reflect::set(&data, &"text".into(), &text.into()).ok();
    Reflect::set(&data, &"url".into(), &url.into()).ok();
    if let Some(sharing) = call(&page::window().navigator(), "share", &data) {
        settle(sharing, Box::new(drop));
    }
}

/// Keeps the screen on, or lets it sleep. The browser forgets this whenever the page is hidden.
pub fn stay_awake(is_wanted: bool) {
    let lock = from_navigator("wakeLock")
        .filter(|_| is_wanted)
        .and_then(|it| call(&it, "request", &"screen".into()));
    if let Some(request) = &lock {
        settle(request.clone(), Box::new(drop));
    }
    if let Some(old) = WAKE_LOCK.replace(lock) {
        settle(old, Box::new(|held| drop(held.map(|held| call(&held, "release", &JsValue::UNDEFINED)))));
    }
}
