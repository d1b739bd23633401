//! The engine as an adviser, which it never is while this browser is playing people.

use std::fmt;

use futures_channel::oneshot;
use sycamore::prelude::*;
use wallcraft_rules::Game;
use wallcraft_study::Verdict;
use wasm_bindgen_futures::spawn_local;

use crate::browser::engine;
use crate::kit::reactive::{memo, react, soon, watch};
use crate::seats;

/// Short enough to keep up with someone who steps through a game.
const GLANCE_MILLIS: u32 = 400;

/// Why there is no verdict.
#[derive(Clone, PartialEq)]
pub enum Silence {
    Cancelled,
    LiveGame,
    Failed(String),
}

impl fmt::Display for Silence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cancelled => f.write_str("It was cancelled."),
            Self::LiveGame => f.write_str("This browser is in a game against people. Finish that first."),
            Self::Failed(why) => write!(f, "It failed: {why}. Try again."),
        }
    }
}

/// Asks about a game that is not over. A later question, or [`engine::cancel`], cancels this one.
pub async fn consult(game: &Game, millis: u32) -> Result<Verdict, Silence> {
    let (sender, answer) = oneshot::channel();
    let mut is_allowed = false;
    react(|| is_allowed = !seats::in_live_game());
    if !is_allowed {
        return Err(Silence::LiveGame);
    }
    engine::ask(game, &format!("movetime {millis}"), |answer| drop(sender.send(answer)));
    let answer = answer.await.map_err(|_| Silence::Cancelled)?.map_err(Silence::Failed)?;
    Ok(Verdict { best: answer.best, chance: f32::from(answer.chance) / 1000.0 })
}

/// The engine's verdict on whichever game is `wanted`, once it has one.
pub fn follow(
    wanted: ReadSignal<Option<Game>>,
    give_up: impl Fn(Silence) + Copy + 'static,
) -> ReadSignal<Option<Verdict>> {
    let (latest, is_busy) = (create_signal(None::<(Game, Verdict)>), create_signal(false));
    let verdict = memo(move || {
        latest.get_clone().filter(|(game, _)| wanted.with(|it| it.as_ref() == Some(game))).map(|(_, it)| it)
    });
    let settle = move |game, answer| {
        is_busy.set(false);
        match answer {
            Ok(verdict) => latest.set(Some((game, verdict))),
            Err(Silence::Cancelled) => {}
            Err(why) => give_up(why),
        }
    };
    // Cancelling a search ends its worker, so a question that is out of date is left to finish.
    let ask = move || {
        if is_busy.is_alive() && verdict.get().is_none() && !is_busy.get() {
            let Some(game) = wanted.get_clone() else { return };
            is_busy.set(true);
            spawn_local(async move {
                let answer = consult(&game, GLANCE_MILLIS).await;
                react(|| _ = is_busy.is_alive().then(|| settle(game, answer)));
            });
        }
    };
    watch(move || {
        if wanted.with(Option::is_some) && !is_busy.get() {
            soon(ask);
        }
    });
    verdict
}
