//! The page's end of the engine, which runs in a worker that is started on first use.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wallcraft_rules::{Game, Move};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::kit::reactive::{Listener, after, soon};

/// Longer than any search, with the time to fetch the engine over a slow link.
const PATIENCE_MILLIS: u32 = 30_000;

/// What the engine found.
pub struct Answer {
    /// A legal move.
    pub best: Move,
    /// The mover's chance of winning, in thousandths.
    pub chance: u16,
}

type Then = Box<dyn FnOnce(Result<Answer, String>)>;

struct Running {
    worker: Worker,
    _listeners: [Listener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Question {
    game: Game,
    then: Then,
    _deadline: Timeout,
}

thread_local! {
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
    static QUESTION: RefCell<Option<Question>> = const { RefCell::new(None) };
}

fn start() -> Option<Running> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options("engine-worker.js", &options).ok()?;
    let listeners = [
        Listener::new(&worker, "message", |it: MessageEvent| {
            finish(&it.data().as_string().unwrap_or_default())
        }),
        Listener::new(&worker, "error", |_: Event| finish("error it could not be loaded")),
    ];
    Some(Running { worker, _listeners: listeners })
}

/// Asks about a game, in place of any earlier question. `limit` is `level N` or `movetime MS`. After an error,
/// the next question gets a new worker.
pub fn ask(game: &Game, limit: &str, then: impl FnOnce(Result<Answer, String>) + 'static) {
    cancel();
    let deadline = after(PATIENCE_MILLIS, || finish("error it did not answer"));
    QUESTION.set(Some(Question { game: game.clone(), then: Box::new(then), _deadline: deadline }));
    let running = RUNNING.take().or_else(start);
    let lines = format!("position {game}\ngo {limit}");
    if running.as_ref().and_then(|running| running.worker.post_message(&lines.into()).ok()).is_none() {
        soon(|| finish("error this browser cannot run it"));
    }
    RUNNING.set(running);
}

/// Forgets the open question. A search cannot be interrupted, so its worker is ended.
pub fn cancel() {
    if QUESTION.take().is_some() {
        RUNNING.set(None);
    }
}

fn finish(line: &str) {
    let question = QUESTION.take();
    let answer = question
        .as_ref()
        .and_then(|it| read(line).filter(|read| it.game.position().check(read.best).is_ok()));
    if answer.is_none() {
        RUNNING.set(None);
    }
    if let Some(question) = question {
        (question.then)(
            answer.ok_or_else(|| line.strip_prefix("error ").unwrap_or("it gave a bad move").to_owned()),
        );
    }
}

fn read(line: &str) -> Option<Answer> {
    let word_after = |label| line.split(' ').skip_while(|&word| word != label).nth(1);
    // The browser's own parser, because Rust's would add its tables to the download.
    let chance = word_after("chance").map_or(0.5, js_sys::parse_float);
    Some(Answer { best: word_after("bestmove")?.parse().ok()?, chance: (chance * 1000.0 + 0.5) as u16 })
}
