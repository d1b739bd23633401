//! What `web/engine-worker.js` calls, in both builds of the engine.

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

pub fn clock() -> f64 {
    now()
}

/// It only varies the bots' play, so it need not be hard to guess.
pub fn seed() -> u64 {
    random().to_bits()
}

pub fn serve(session: Session) {
    SESSION.set(Some(session));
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
