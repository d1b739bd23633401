//! What is said about a game: its key moments, and a remark on the position that is shown.

use sycamore::prelude::*;
use wallcraft_rules::{Action, Mode, Move, Position, Seat};
use wallcraft_study::{Mistake, Severity, TurningPoint, Verdict, detours, rounds, turning_points};

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{Viewer, graph};
use crate::board::Board;
use crate::browser::page;
use crate::kit::controls::button;
use crate::kit::dom::{El, el};
use crate::kit::reactive::{memo, soon, watch};
use crate::study::desk::{self, Remark};
use crate::words;

/// An action that is worth going back to.
#[derive(Clone, PartialEq)]
pub struct Moment {
    pub index: usize,
    pub seat: Seat,
    pub label: String,
    pub is_deciding: bool,
}

pub fn view(viewer: Viewer, board: Board, verdict: ReadSignal<Option<Verdict>>) -> El {
    let points = *create_signal(four_pawn_turning_points(viewer));
    let moments = memo(move || points.with(|points| moments(viewer, points)));
    let chip = move |moment: &Moment| {
        let Moment { index, seat, is_deciding, .. } = *moment;
        let chip = button("button", &moment.label, move || viewer.study(index))
            .attr("class", seat.name())
            .pressed(move || viewer.history.shown() == index + 1 && viewer.is_original(index));
        el("li").child(chip.children(is_deciding.then(|| el("b").text(" decided it"))))
    };
    let progress = move || {
        el("progress")
            .attr("aria-label", "Review")
            .attr("max", "100")
            .attr_with("value", move || viewer.progress.get().map(|done| ((done * 100.0) as u8).to_string()))
    };
    let way_back = move || {
        let back =
            button("button subtle", "Back to the game", move || viewer.visit(viewer.fork().unwrap_or(0)));
        el("div fork").child(el("span quiet").text("Your own moves")).child(back)
    };
    watch(move || {
        viewer.history.shown();
        moments.track();
        soon(centre_moment);
    });
    let is_idle = move || viewer.progress.get().is_none();
    let strip = el("div strip")
        .when(move || !is_idle(), progress)
        .when(move || is_idle() && viewer.fork().is_some(), way_back)
        .child(
            el("ul moments")
                .attr("aria-label", "Key moments")
                .flag("hidden", move || !is_idle() || viewer.fork().is_some() || moments.with(Vec::is_empty))
                .rows(move || moments.get_clone(), chip),
        )
        .child(el("p note").text_with(move || footnote(viewer)));

    let last = move || viewer.history.shown().checked_sub(1).and_then(|index| viewer.mistake(index));
    let compare = move |Mistake { index, .. }| {
        let is_on = move || viewer.compared().is_some();
        button("button subtle", "Better move", move || viewer.comparing.set((!is_on()).then_some(index)))
            .pressed(is_on)
    };
    let remark = move || points.with(|points| remark(viewer, board, verdict.get(), points));
    el("section card insight")
        .attr("aria-label", "Review")
        .children((!viewer.record().game.history().is_empty()).then(|| graph::view(viewer, moments)))
        .child(strip)
        .child(desk::remark(board, remark, || false).keyed(last, compare))
}

/// Scrolls the row of moments, but never the page, to the one on show.
fn centre_moment() {
    if let Some((row, chip)) = page::find(".moments").zip(page::find(".moments [aria-pressed=true]")) {
        let chip: HtmlElement = chip.unchecked_into();
        row.set_scroll_left(chip.offset_left() + (chip.offset_width() - row.client_width()) / 2);
    }
}

/// What stands in for the key moments while there are none.
fn footnote(viewer: Viewer) -> String {
    match viewer.review.with(Option::is_some) {
        true => "The engine found no mistake.".to_owned(),
        false if viewer.record().game.history().is_empty() => "Try any moves, for either side.".to_owned(),
        false => format!("{}. Try other moves on the board.", viewer.record().ending()),
    }
}

/// In a duel the lead changes with nearly every wall, and the engine's review says more.
fn four_pawn_turning_points(viewer: Viewer) -> Vec<TurningPoint> {
    let game = &viewer.record().game;
    if game.start().mode() == Mode::Duel { Vec::new() } else { turning_points(game) }
}

fn deciding(viewer: Viewer, points: &[TurningPoint]) -> Option<usize> {
    let is_won = viewer.record().game.position().outcome().is_some_and(|it| !it.winners().is_empty());
    match viewer.review.get_clone() {
        Some(review) => review.deciding,
        None => points.iter().find(|point| point.for_good && is_won).map(|point| point.index),
    }
}

/// Where a review opens: at the deciding move, or else the worst mistake.
pub fn first_stop(viewer: Viewer) -> Option<usize> {
    let worst = || Some(viewer.review.get_clone()?.mistakes.iter().max_by_key(|it| it.severity)?.index);
    deciding(viewer, &four_pawn_turning_points(viewer)).or_else(worst)
}

fn moments(viewer: Viewer, points: &[TurningPoint]) -> Vec<Moment> {
    let (record, review, deciding) = (viewer.record(), viewer.review.get_clone(), deciding(viewer, points));
    let moment = |(index, (&(seat, action), round)): (usize, (&(Seat, Action), u16))| {
        let mark = review.as_ref().and_then(|it| it.mistake(index)).map(|mistake| mistake.severity.mark());
        let is_deciding = deciding == Some(index);
        let label = format!("{round}. {}{}", words::entry(action), mark.unwrap_or_default());
        let is_key = is_deciding || mark.is_some() || points.iter().any(|point| point.index == index);
        is_key.then_some(Moment { index, seat, label, is_deciding })
    };
    record.game.history().iter().zip(rounds(&record.game)).enumerate().filter_map(moment).collect()
}

/// A player's mistakes, for their card.
pub fn tally(viewer: Viewer, seat: Seat) -> String {
    let (record, Some(review)) = (viewer.record(), viewer.review.get_clone()) else { return String::new() };
    let own = review.mistakes.iter().filter(|mistake| record.game.history()[mistake.index].0 == seat);
    let count = |severity| own.clone().filter(|mistake| mistake.severity == severity).count();
    let parts = [(Severity::Blunder, "blunder"), (Severity::Mistake, "mistake")]
        .into_iter()
        .filter(|&(severity, _)| count(severity) > 0)
        .map(|(severity, word)| words::count(count(severity), word));
    parts.collect::<Vec<_>>().join(", ")
}

pub fn percent(chance: f32) -> String {
    format!("{}%", (chance * 100.0 + 0.5) as u8)
}

/// What a move does to the routes, as in `Bo 7 → 10 to goal`.
fn effect(viewer: Viewer, before: &Position, played: Move) -> String {
    let (mut after, record) = (*before, viewer.record());
    after.apply(played.into()).ok();
    let changes = detours(before, &after).into_iter();
    let changes: Vec<_> = changes
        .map(|it| format!("{}\u{a0}{}\u{a0}→\u{a0}{}", record.details.name(it.seat), it.from, it.to))
        .collect();
    if changes.is_empty() {
        "no route changes".to_owned()
    } else {
        format!("{} to goal", words::list(&changes))
    }
}

fn remark(viewer: Viewer, board: Board, verdict: Option<Verdict>, points: &[TurningPoint]) -> Remark {
    let (shown, position, record) = (viewer.history.shown(), board.position(), viewer.record());
    let side = |seat| record.details.names_of(position.mode().side(seat));
    if let Some((_, why)) = viewer.silence.get_clone().filter(|&(place, _)| place == shown) {
        return Remark::new("bad", "The engine cannot help.", &why.to_string());
    }
    if viewer.progress.with(Option::is_some) {
        return Remark::new("", "Reviewing…", "The engine is going through the game.");
    }
    if viewer.is_advised.get() && viewer.compared().is_none() && position.outcome().is_none() {
        return verdict.map_or(Remark::new("", "Thinking…", ""), |Verdict { best, chance }| {
            let headline = format!("{}: {} to win.", side(position.turn()), percent(chance));
            Remark::new(
                "",
                &headline,
                &format!("The engine would play {best}: {}.", effect(viewer, &position, best)),
            )
        });
    }
    match shown.checked_sub(1) {
        Some(index) => on_action(viewer, board, index, points),
        None => Remark::new("", "The start.", &board.stage().cast.turn(position.turn())),
    }
}

fn on_action(viewer: Viewer, board: Board, index: usize, points: &[TurningPoint]) -> Remark {
    let (record, game) = (viewer.record(), viewer.history.game_so_far());
    let (seat, action) = game.history()[index];
    let (name, before) = (record.details.name(seat), *game.truncated(index).position());
    let is_original = viewer.is_original(index);
    let is_deciding = is_original && deciding(viewer, points) == Some(index);
    let swing = viewer.review.get_clone().filter(|_| is_original).map(|review| {
        let is_souths = before.mode().side(seat).contains(Seat::South);
        let [from, to] =
            [index, index + 1].map(|at| review.chances[at]).map(|it| if is_souths { it } else { 1.0 - it });
        format!("{name}’s chances went from {} to {}.", percent(from), percent(to))
    });

    if let Some(Mistake { severity, better, .. }) = viewer.mistake(index) {
        let kind = if is_deciding { "The deciding move" } else { severity.name() };
        let instead = format!("Better was {better}: {}.", effect(viewer, &before, better));
        let headline = format!("{kind}: {action}{}", severity.mark());
        return Remark::new("slip", &headline, &format!("{} {instead}", swing.unwrap_or_default()));
    }
    let deed = match action {
        Action::Move(wall @ Move::Wall(_)) => {
            format!("{name} placed {wall}: {}.", effect(viewer, &before, wall))
        }
        Action::Out(_) if record.details.timed_out.contains(seat) => format!("{name} ran out of time."),
        Action::Out(_) => format!("{name} resigned."),
        _ => board.stage().cast.action(seat, action),
    };
    let point = points.iter().find(|point| point.index == index && is_original);
    let lead = point.and_then(|point| Some((point.new_leader?, point.for_good))).map(|(leader, for_good)| {
        format!(
            "That put {} in the lead{}.",
            record.details.name(leader),
            if for_good { " for good" } else { "" }
        )
    });
    let more =
        [Some(deed), lead, swing.filter(|_| is_deciding)].into_iter().flatten().collect::<Vec<_>>().join(" ");
    match game.position().outcome() {
        Some(outcome) => Remark::new("good", &board.stage().cast.outcome(outcome), &more),
        None if is_deciding => Remark::new("task", "The game turned here.", &more),
        None if point.is_some() => Remark::new("task", "A turning point.", &more),
        None => Remark::new("", &format!("Move {}.", rounds(&game)[index]), &more),
    }
}
