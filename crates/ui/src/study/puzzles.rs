//! The list of puzzles, and how far this browser has got with them.

use wallcraft_rules::Game;
use wallcraft_study::{Progress, Puzzle, Solved};

use super::{desk, heading};
use crate::board::{Board, Stage};
use crate::browser::storage::{Area, Slot};
use crate::kit::controls::link;
use crate::kit::dom::{El, el};

const TIERS: [&str; 4] = ["Easy", "Medium", "Hard", "Expert"];

fn slot() -> Slot<Progress> {
    Slot { area: Area::Browser, key: "wallcraft.puzzles".to_owned(), parse: Progress::parse }
}

pub fn progress() -> Progress {
    slot().read().unwrap_or_default()
}

pub fn note(puzzle: &Puzzle, solved: Solved) {
    // It is read again, because another tab may have added to it.
    let mut progress = progress();
    progress.note(puzzle, solved);
    slot().write(&progress.to_string());
}

pub fn tier(index: usize, count: usize) -> &'static str {
    TIERS[index * TIERS.len() / count]
}

/// The day is the one on the player's own calendar.
pub fn todays(count: usize) -> usize {
    let now = js_sys::Date::new_0();
    let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
    Puzzle::of_the_day((minutes / (24.0 * 60.0)) as u32, count)
}

/// The first unsolved puzzle from `index` on, going round at the end.
pub fn next_unsolved(puzzles: &[Puzzle], index: usize) -> Option<usize> {
    let progress = progress();
    (index..puzzles.len()).chain(0..index).find(|&index| progress.of(&puzzles[index]).is_none())
}

pub fn address(index: usize) -> String {
    format!("#/puzzles/{}", index + 1)
}

pub fn view() -> El {
    let (puzzles, progress) = (Puzzle::all(), progress());
    let count = puzzles.len();
    let solved = puzzles.iter().filter_map(|puzzle| progress.of(puzzle)).count();

    let today = todays(count);
    let stage = Stage { hand: None, ..desk::exercise(Game::new(puzzles[today].position), "Rival") };
    let state = if progress.of(&puzzles[today]).is_some() {
        "Solved. A new one comes tomorrow."
    } else {
        "Not solved yet."
    };
    let daily = el("div stack")
        .child(el("h2").text("Puzzle of the day"))
        .child(el("p note").text(&format!("{} · {state}", tier(today, count))))
        .child(link("a button", "Today’s puzzle", "#/puzzles/daily"));
    let next = next_unsolved(&puzzles, 0).map(|index| {
        let verb = if solved == 0 { "Start" } else { "Go on" };
        link("a button primary", &format!("{verb} with puzzle {}", index + 1), &address(index))
    });
    let course = el("div card stack course")
        .child(el("h2").text(&format!("{solved} of {count} solved")))
        .child(el("progress").attr("aria-label", "Puzzles solved").set("max", &count).set("value", &solved))
        .child(el("p note").text("A filled number was solved at the first try, a ringed one with help."))
        .children(next);

    let number = |index: usize| {
        let solved = progress.of(&puzzles[index]);
        let state = solved.map_or(String::new(), |how| format!(", solved {}", how.name()));
        let link = link("a button", &(index + 1).to_string(), &address(index))
            .attr("aria-label", &format!("Puzzle {}{state}", index + 1));
        el("li").child(solved.into_iter().fold(link, |link, how| link.attr("data-solved", how.name())))
    };
    let tiers = TIERS.map(|name| {
        let members = (0..count).filter(|&index| tier(index, count) == name);
        el("section card stack")
            .child(el("h2").text(name))
            .child(el("ul numbers").children(members.map(number)))
    });
    let intro = el("p quiet")
        .text("One move wins, and every other is proved to lose. New to the game? ")
        .child(link("a", "Take the lesson", "#/lesson"));
    el("main shelves stack").child(el("div").child(heading("h1", "Puzzles")).child(intro)).child(
        el("div pairs")
            .child(el("div card feature").child(Board::still(stage).picture("Today’s position")).child(daily))
            .child(course)
            .children(tiers),
    )
}
