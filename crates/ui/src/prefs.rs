//! What this browser remembers about its player.

use std::cell::Cell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use sycamore::prelude::*;
use wallcraft_lobby::Level;
use wallcraft_wire::{PeerId, from_json};

use crate::browser::storage::{Area, Slot};

/// Format 1 is this mark and JSON.
const MARK: &str = "1 ";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prefs {
    pub name: String,
    pub sound: bool,
    /// Whether single keys work when the board does not have the focus.
    pub shortcuts: bool,
    /// Keeps the lobby's code off the screen and out of the address bar, for streaming.
    pub hide_code: bool,
    /// Of the last bot chosen.
    pub level: Level,
    /// Whose chat is hidden, oldest first.
    pub muted: Vec<PeerId>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            name: String::new(),
            sound: true,
            shortcuts: true,
            hide_code: false,
            level: 2,
            muted: Vec::new(),
        }
    }
}

thread_local! {
    static PREFS: Cell<Option<Signal<Rc<Prefs>>>> = const { Cell::new(None) };
}

fn parse(text: &str) -> Option<Prefs> {
    from_json(text.strip_prefix(MARK)?)
}

fn slot() -> Slot<Prefs> {
    Slot { area: Area::Browser, key: "wallcraft.prefs".to_owned(), parse }
}

pub fn load() {
    PREFS.set(Some(create_signal(Rc::new(slot().read().unwrap_or_default()))));
}

/// Reading this is tracked like a signal.
pub fn get() -> Rc<Prefs> {
    PREFS.get().map(|prefs| prefs.get_clone()).unwrap_or_default()
}

pub fn change(edit: &dyn Fn(&mut Prefs)) {
    let mut prefs = Prefs::clone(&get());
    edit(&mut prefs);
    slot().write(&[MARK, &serde_json::to_string(&prefs).unwrap_or_default()].concat());
    if let Some(signal) = PREFS.get() {
        signal.set(Rc::new(prefs));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_1_opens() {
        let stored = r#"1 {"name":"Åsa","sound":false,"shortcuts":false,"hide_code":true,"level":5,"muted":["0101010101010101010101ff"]}"#;
        let muted = vec![PeerId([1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 255])];
        let expected =
            Prefs { name: "Åsa".into(), sound: false, shortcuts: false, hide_code: true, level: 5, muted };
        assert_eq!(parse(stored), Some(expected));
    }
}
