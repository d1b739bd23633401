//! What `web/engine-worker.js` calls, in both builds of the engine.
//!
//! This is a package apart from the page's so that it can be optimised for speed, and the page for size.

use std::cell::RefCell;

use wallcraft_engine::Session;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// Starts the session that [`answer`] will use, given a way to make one from a seed and a clock.
pub fn serve(start: fn(u64, fn() -> f64) -> Session) {
    // The seed only varies the bots' play, so it need not be hard to guess.
    SESSION.set(Some(start(random().to_bits(), now)));
}

/// Runs lines of the text protocol, and gives the first error or else the last answer.
#[wasm_bindgen]
pub fn answer(lines: &str) -> String {
    SESSION.with_borrow_mut(|session| {
        let session = session.as_mut().expect("loading the module runs `main`");
        let mut answer = String::new();
        for line in lines.trim_end().split('\n') {
            answer = session.answer(line);
            if answer.starts_with("error ") {
                break;
            }
        }
        answer
    })
}
