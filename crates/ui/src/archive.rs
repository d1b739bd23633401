//! "My games": the records that this browser keeps.
//!
//! Each game has a `localStorage` key of its own, so keeping one costs the same however many there are, and two
//! tabs cannot overwrite each other's games.

use wallcraft_study::Record;
use wasm_bindgen::JsCast;
use web_sys::Storage;

const KEY_PREFIX: &str = "wallcraft.game.";

/// The browser's storage is full or denied. Nothing in it has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

fn storage() -> Result<Storage, Unavailable> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(Unavailable)
}

fn key(id: &str) -> String {
    [KEY_PREFIX, id].concat()
}

/// Keeps a game, in place of any earlier record with the same `id`.
pub fn keep(id: &str, record: &Record) -> Result<(), Unavailable> {
    keep_code(id, &record.code())
}

/// Keeps a record that is already a code.
pub fn keep_code(id: &str, code: &str) -> Result<(), Unavailable> {
    storage()?.set_item(&key(id), code).map_err(|_| Unavailable)
}

/// Removes a game.
pub fn forget(id: &str) -> Result<(), Unavailable> {
    storage()?.remove_item(&key(id)).map_err(|_| Unavailable)
}

/// The id and code of every game, in no order.
pub fn all() -> Result<Vec<(String, String)>, Unavailable> {
    let storage = storage()?;
    let entry = |key: String| Some((key.strip_prefix(KEY_PREFIX)?.into(), storage.get_item(&key).ok()??));
    let keys = js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>());
    Ok(keys.iter().filter_map(|key| entry(key.as_string()?)).collect())
}

/// The fragment that opens a game in the replay viewer.
pub fn replay_link(record: &Record) -> String {
    ["#/replay/", &record.code()].concat()
}

/// The fragment that opens a game and has the engine go through it.
pub fn review_link(record: &Record) -> String {
    ["#/review/", &record.code()].concat()
}
