//! The frames that wait for one socket.
//!
//! A channel would count frames, not bytes, and would take more memory when empty than all the rest of a connection.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use axum::extract::ws::Utf8Bytes;
use wallcraft_wire::Bye;

/// The most bytes that may wait for a tab, on top of what the system's socket buffer holds.
const MAX_WAITING: usize = 1 << 20;

/// Roughly what a frame costs apart from its text.
const OVERHEAD: usize = 128;

#[derive(Default)]
struct Queue {
    frames: VecDeque<Utf8Bytes>,
    bytes: usize,
    ending: Option<Ending>,
    reader: Option<Waker>,
}

/// The last thing in an outbox: what the tab is to be told, if anything.
#[derive(Clone, Copy)]
pub struct Ending(pub Option<Bye>);

/// The hub's end. Dropping it tells the tab to come back.
pub struct Sender(Arc<Mutex<Queue>>);

/// The socket's end.
pub struct Receiver(Arc<Mutex<Queue>>);

/// The tab has fallen too far behind, and its outbox has been emptied and ended.
pub struct Overflow;

pub fn new() -> (Sender, Receiver) {
    let queue = Arc::new(Mutex::default());
    (Sender(queue.clone()), Receiver(queue))
}

impl Sender {
    pub fn send(&self, frame: &Utf8Bytes) -> Result<(), Overflow> {
        let mut queue = lock(&self.0);
        queue.bytes += frame.len() + OVERHEAD;
        if queue.bytes > MAX_WAITING {
            queue.frames.clear();
            queue.end(Some(Bye::TooSlow));
            return Err(Overflow);
        }
        queue.frames.push_back(frame.clone());
        queue.wake();
        Ok(())
    }

    pub fn end(self, bye: Option<Bye>) {
        lock(&self.0).end(bye);
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        lock(&self.0).end(Some(Bye::Restarting));
    }
}

impl Receiver {
    pub async fn next(&self) -> Result<Utf8Bytes, Ending> {
        poll_fn(|context| {
            let mut queue = lock(&self.0);
            if let Some(frame) = queue.frames.pop_front() {
                queue.bytes -= frame.len() + OVERHEAD;
                return Poll::Ready(Ok(frame));
            }
            // A burst should not cost memory for the rest of the evening.
            queue.frames.shrink_to(4);
            queue.reader = Some(context.waker().clone());
            queue.ending.map_or(Poll::Pending, |ending| Poll::Ready(Err(ending)))
        })
        .await
    }
}

impl Queue {
    fn end(&mut self, bye: Option<Bye>) {
        self.ending.get_or_insert(Ending(bye));
        self.wake();
    }

    fn wake(&mut self) {
        if let Some(reader) = self.reader.take() {
            reader.wake();
        }
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
