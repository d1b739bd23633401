//! Web storage that never fails loudly, and never writes over what it cannot read.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::Storage;

use super::page;
use crate::kit::frame::notify;

thread_local! {
    static WARNED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy)]
pub enum Area {
    /// This tab's own, which survives a refresh.
    Tab,
    /// Shared by the browser's tabs, and lasting.
    Browser,
}

impl Area {
    fn open(self) -> Option<Storage> {
        match self {
            Self::Tab => page::window().session_storage().ok()?,
            Self::Browser => page::window().local_storage().ok()?,
        }
    }

    pub fn has(self, key: &str) -> bool {
        self.open().and_then(|storage| storage.get_item(key).ok()?).is_some()
    }

    pub fn put(self, key: &str, text: &str) {
        if self.open().and_then(|storage| storage.set_item(key, text).ok()).is_none() {
            report_unwritable();
        }
    }

    pub fn keys(self, prefix: &str) -> Vec<String> {
        let keys = self.open().map(|storage| js_sys::Object::keys(storage.unchecked_ref::<js_sys::Object>()));
        keys.iter()
            .flat_map(|keys| keys.iter())
            .filter_map(|key| key.as_string())
            .filter(|key| key.starts_with(prefix))
            .collect()
    }
}

/// Tells the player, once.
pub fn report_unwritable() {
    if !WARNED.replace(true) {
        notify(
            "This browser’s storage is full or blocked. You can play on, but a refresh may lose your place.",
        );
    }
}

/// A stored value. If the text under its key is damaged or from a later release, that is left in place, and the
/// value lives under the key with `~` added.
pub struct Slot<T> {
    pub area: Area,
    pub key: String,
    pub parse: fn(&str) -> Option<T>,
}

impl<T> Slot<T> {
    fn locate(&self) -> (String, Option<T>) {
        let mut key = self.key.clone();
        while let Some(text) = self.area.open().and_then(|storage| storage.get_item(&key).ok()?) {
            if let Some(value) = (self.parse)(&text) {
                return (key, Some(value));
            }
            key.push('~');
        }
        (key, None)
    }

    pub fn read(&self) -> Option<T> {
        let (key, value) = self.locate();
        if value.is_none() && key != self.key {
            notify("Something saved in this browser could not be read. It has been left as it is.");
        }
        value
    }

    pub fn write(&self, text: &str) {
        self.area.put(&self.locate().0, text);
    }

    pub fn clear(&self) {
        self.area.open().map(|storage| storage.remove_item(&self.locate().0));
    }
}
