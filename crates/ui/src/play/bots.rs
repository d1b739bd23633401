//! Asks the engine for the moves that bots owe, while this tab is the host.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use wallcraft_lobby::{BotTurn, Level};

use super::session;
use crate::browser::engine;
use crate::browser::page;
use crate::kit::frame::notify;
use crate::kit::reactive::after;

/// A bot that answered at once would move before the last move had been seen.
const POISE: u64 = 450;

/// When to ask again after the engine has failed.
const SECOND_TRY: u32 = 2_500;

pub const LEVELS: [&str; 6] = ["Beginner", "Casual", "Steady", "Sharp", "Expert", "Full strength"];

pub fn level_names() -> Vec<String> {
    (1..).zip(LEVELS).map(|(level, name): (Level, _)| format!("Level {level} · {name}")).collect()
}

thread_local! {
    static OWED: RefCell<Option<BotTurn>> = const { RefCell::new(None) };
    static TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Starts or stops the engine if the move that is owed has changed.
pub fn attend(turn: Option<BotTurn>) {
    if OWED.with_borrow(|owed| *owed != turn) {
        OWED.set(turn);
        TIMER.set(None);
        engine::cancel();
        think();
    }
}

fn think() {
    let Some(BotTurn { revision, level, game, .. }) = OWED.with_borrow(Clone::clone) else { return };
    let due = page::uptime() + POISE;
    engine::ask(&game, &format!("level {level}"), move |answer| {
        let best = match answer {
            Ok(answer) => answer.best,
            Err(why) => {
                TIMER.set(Some(after(SECOND_TRY, think)));
                return notify(&format!("The bot stopped: {why}. Restarting it."));
            }
        };
        let play = move || session::drive(&mut |tab, now| tab.bot_moved(now, revision, best));
        // A hidden tab's timer could take a minute.
        if page::is_hidden() {
            play();
        } else {
            TIMER.set(Some(after(due.saturating_sub(page::uptime()) as u32, play)));
        }
    });
}
