//! The relay's time: the wall clock, read once, and then never going back.

use std::future;
use std::pin::Pin;
use std::time::{Duration, SystemTime};

use tokio::time::{Instant, Sleep};
use wallcraft_wire::Millis;

pub struct Clock {
    started: Instant,
    started_at: Millis,
    /// Kept from one wait to the next, as most events leave the deadline where it was.
    alarm: Pin<Box<Sleep>>,
}

impl Clock {
    pub fn new() -> Self {
        let started = Instant::now();
        let started_at = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis;
        Self { started, started_at, alarm: Box::pin(tokio::time::sleep_until(started)) }
    }

    pub fn now(&self) -> Millis {
        self.started_at + self.started.elapsed().as_millis() as Millis
    }

    /// Waits until `deadline`, or for ever if there is none.
    pub async fn reach(&mut self, deadline: Option<Millis>) {
        let Some(deadline) = deadline else { return future::pending().await };
        let due = self.started + Duration::from_millis(deadline.saturating_sub(self.started_at));
        if self.alarm.deadline() != due {
            self.alarm.as_mut().reset(due);
        }
        self.alarm.as_mut().await;
    }
}
