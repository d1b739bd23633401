//! A player's card: who, how many walls, and how far to go.

use wallcraft_rules::{Mode, Seat};

use super::{Board, token};
use crate::kit::dom::{El, el};
use crate::words;

/// `note` goes with the name.
pub fn card(board: Board, seat: Seat, note: impl Fn() -> String + 'static) -> El {
    let mode = board.position().mode();
    let distance = move || board.position().distance(seat).map(|steps| steps.to_string());
    let walls = move || board.position().walls_left(seat);
    let pips = (0..mode.walls_each()).map(|index| el("i").flag("data-spent", move || index >= walls()));
    let change = move || match board.changes()[seat] {
        0 => String::new(),
        steps => format!("+{steps}"),
    };
    let is_to_move = move || board.position().turn() == seat && board.position().outcome().is_none();

    let team = (mode == Mode::Teams).then(|| el("span team").text(words::team(seat)));
    let name = el("bdi name").text_with(move || board.stage().cast.names[seat].clone());
    el("div")
        .attr("class", &["player ", seat.name()].concat())
        .attr("role", "group")
        .attr("aria-label", words::seat(seat))
        .set("data-seat", &seat)
        .attr_with("data-to-goal", distance)
        .attr_with("aria-current", move || is_to_move().then(|| "true".to_owned()))
        .child(token(seat))
        .child(el("div who").child(name).child(el("span note").text_with(note)))
        .child(
            el("div stock")
                .child(el("span pips").children(pips))
                .child(el("span walls").text_with(move || words::count(walls().into(), "wall")))
                .children(team),
        )
        .child(
            el("div distance")
                .child(el("b").text_with(move || distance().unwrap_or_else(|| "–".to_owned())))
                .child(el("em").text_with(change))
                .child(el("span").text(" to goal")),
        )
}
