//! The page: its address, its title, its clock and its dice.

use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, Event, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// What follows the `#` in the address.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    let encoded = hash.strip_prefix('#').unwrap_or_default();
    js_sys::decode_uri_component(encoded).map_or_else(|_| encoded.to_owned(), String::from)
}

/// The address without its fragment.
pub fn address() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().to_owned()
}

/// Changes the fragment with no event: as a new entry in the history, or in place of this one.
pub fn set_fragment(fragment: &str, is_new_entry: bool) {
    let url = if fragment.is_empty() { address() } else { [&address(), "#", fragment].concat() };
    let Ok(history) = window().history() else { return };
    if is_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url)).ok();
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url)).ok();
    }
}

/// Whether the address works on this computer alone.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    host == "localhost" || host == "[::1]" || host.starts_with("127.") || host.ends_with(".localhost")
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn set_title(title: &str, icon: &str) {
    document().set_title(title);
    if let Some(link) =
        find("link[rel=icon]").filter(|link| link.get_attribute("href").as_deref() != Some(icon))
    {
        link.set_attribute("href", icon).ok();
    }
}

/// Asks the loader to fetch the newest release and start the page again.
pub fn upgrade() {
    Event::new("wallcraft-upgrade").and_then(|event| window().dispatch_event(&event)).ok();
}

/// Milliseconds since the page loaded. It never goes back, and may stand still while the device sleeps.
pub fn uptime() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// Milliseconds since 1970, by a clock that may be wrong.
pub fn date() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().unwrap_throw();
    bytes
}

pub fn random_number() -> u32 {
    let [a, b, c, d, ..] = random();
    u32::from_le_bytes([a, b, c, d])
}
