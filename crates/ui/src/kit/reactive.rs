//! Ways into the reactive graph, and ways of listening to the browser from inside it.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget};

use super::focus;

thread_local! {
    static ROOT: Cell<Option<NodeHandle>> = const { Cell::new(None) };
}

/// Makes the current scope the one that [`react`] runs in.
pub fn take_root() {
    ROOT.set(Some(use_current_scope()));
}

/// Runs code that the browser called. Signals take effect together, when it returns.
pub fn react(work: impl FnOnce()) {
    fn run(work: &mut dyn FnMut()) {
        if let Some(root) = ROOT.get() {
            let place = focus::Place::note();
            root.run_in(|| batch(|| untrack(work)));
            place.keep();
        }
    }
    let mut work = Some(work);
    run(&mut || work.take().map_or((), |work| work()));
}

/// Runs `effect` now, and again when a signal that it read changes. It must set no signal itself.
pub fn watch(effect: impl FnMut() + 'static) {
    create_effect(Box::new(effect) as Box<dyn FnMut()>);
}

/// A derived value that tells its readers only when it differs.
pub fn memo<T: PartialEq + 'static>(value: impl FnMut() -> T + 'static) -> ReadSignal<T> {
    create_selector(Box::new(value) as Box<dyn FnMut() -> T>)
}

/// Runs `work` once the elements now being built are in the page, and before it is painted.
pub fn soon(work: impl FnOnce() + 'static) {
    fn queue(work: Box<dyn FnOnce()>) {
        wasm_bindgen_futures::spawn_local(async { react(work) });
    }
    queue(Box::new(work));
}

/// Runs `work` after a delay, unless the timer is dropped first.
pub fn after(millis: u32, work: impl FnOnce() + 'static) -> Timeout {
    fn start(millis: u32, work: Box<dyn FnOnce()>) -> Timeout {
        Timeout::new(millis, || react(work))
    }
    start(millis, Box::new(work))
}

/// Listens to something that is not an element, until it is dropped.
pub struct Listener {
    target: EventTarget,
    event: &'static str,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new<E: JsCast>(target: &EventTarget, event: &'static str, handler: impl Fn(E) + 'static) -> Self {
        Self::boxed(target, event, Box::new(move |event| handler(event.unchecked_into())))
    }

    fn boxed(target: &EventTarget, event: &'static str, handler: Box<dyn Fn(Event)>) -> Self {
        let callback = Closure::<dyn Fn(Event)>::new(move |event| react(|| handler(event)));
        target.add_event_listener_with_callback(event, callback.as_ref().unchecked_ref()).ok();
        Self { target: target.clone(), event, callback }
    }

    /// Listens for as long as the current scope lives.
    pub fn scoped(self) {
        on_cleanup(move || drop(self));
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.target
            .remove_event_listener_with_callback(self.event, self.callback.as_ref().unchecked_ref())
            .ok();
    }
}
