//! How fast one connection may send.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use wallcraft_wire::{Bye, ToRelay};

const MESSAGES: Quota =
    Quota::per_second(NonZeroU32::new(50).unwrap()).allow_burst(NonZeroU32::new(200).unwrap());
const STATES: Quota =
    Quota::per_second(NonZeroU32::new(100).unwrap()).allow_burst(NonZeroU32::new(64).unwrap());

/// An intent counts once more for each this many bytes, so that one guest cannot fill the host's link.
const INTENT_UNIT: usize = 512;

/// A state counts once more for each this many bytes, so that a burst of them fits in a guest's outbox.
const STATE_UNIT: usize = 8 * 1024;

/// A resend is a short question with a long answer.
const RESEND_COST: usize = 10;

pub struct Pace {
    messages: DefaultDirectRateLimiter,
    states: DefaultDirectRateLimiter,
}

impl Pace {
    pub fn new() -> Self {
        Self { messages: RateLimiter::direct(MESSAGES), states: RateLimiter::direct(STATES) }
    }

    /// Lets through a message whose frame had `length` bytes.
    ///
    /// A host publishes as fast as its guests give it cause to, so it is made to wait, and never refused.
    pub async fn admit(&self, message: &ToRelay, length: usize) -> Result<(), Bye> {
        match message {
            ToRelay::Publish(_) => {
                while let Err(wait) = spend(&self.states, 1 + length / STATE_UNIT) {
                    Box::pin(tokio::time::sleep(wait)).await;
                }
                Ok(())
            }
            ToRelay::Hello(_) => self.charge(1),
            ToRelay::Resend => self.charge(RESEND_COST),
            // An intent that is over its size is refused for that, by the rooms.
            _ => self.charge(1 + (length / INTENT_UNIT).min(32)),
        }
    }

    pub fn charge(&self, cost: usize) -> Result<(), Bye> {
        spend(&self.messages, cost).map_err(|_| Bye::TooFast)
    }
}

/// Takes `cost` from the bucket, or says how long to wait for it. No frame costs more than a bucket holds.
fn spend(bucket: &DefaultDirectRateLimiter, cost: usize) -> Result<(), Duration> {
    match NonZeroU32::new(cost as u32).map(|cost| bucket.check_n(cost)) {
        Some(Ok(Err(not_yet))) => Err(not_yet.wait_time_from(bucket.clock().now())),
        _ => Ok(()),
    }
}
