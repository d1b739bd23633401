//! Keeps the keyboard's place when the control that has the focus is replaced or disabled.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::browser::page;

/// Marks the element that takes the focus, if a screen has one: its board.
pub const REFUGE: &str = "data-refuge";

/// Text fields are left out, because focusing one brings up a phone's keyboard.
const CONTROLS: &str = ":is(button, select):enabled";

/// The control that shows the focus, and then the elements around it, from the nearest.
pub struct Place(Vec<Element>);

impl Place {
    pub fn note() -> Self {
        Self(
            std::iter::successors(page::find(":focus-visible:not(input)"), |it| it.parent_element())
                .collect(),
        )
    }

    /// If the focus has been lost since, gives it to the control's successor, the refuge, or the nearest control.
    pub fn keep(self) {
        let Some(lost) = self.0.first().filter(|_| page::find(":focus:not(:disabled)").is_none()) else {
            return;
        };
        let label = lost.get_attribute("aria-label").unwrap_or_default();
        let namesake = page::find(&["main select[aria-label=\"", &label, "\"]"].concat());
        let within = ["dialog[open] ", CONTROLS, ", main ", CONTROLS].concat();
        let mut around = self.0.iter().filter(|it| it.is_connected());
        let heir = namesake
            .or_else(|| page::find(&["body:not(:has(dialog[open])) [", REFUGE, "]"].concat()))
            .or_else(|| around.find_map(|it| it.query_selector(&within).ok()?));
        heir.map(|heir| heir.unchecked_into::<HtmlElement>().focus());
    }
}
