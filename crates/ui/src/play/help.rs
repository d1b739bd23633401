//! "How to play", and the list of keys.

use wallcraft_rules::Seat;

use super::dialogs::{self, Dialog};
use crate::board::{Board, Stage};
use crate::kit::controls::{button, link};
use crate::kit::dom::{El, el};

/// A game, what its diagram shows, and the wall that south is trying, if any.
type Diagram = (&'static str, &'static str, &'static str);

const TOPICS: [(&str, &str, &[Diagram]); 8] = [
    (
        "The goal",
        "Be the first to get your pawn to any square on the far side. That edge glows in your colour.",
        &[],
    ),
    (
        "Turns",
        "On your turn, move your pawn or place one wall. Turns go clockwise, and cannot be skipped.",
        &[],
    ),
    (
        "Moving",
        "A pawn steps one square up, down, left or right, never through a wall. Tap a marked square, or drag the pawn.",
        &[("1v1 moves e2 e8 e3 e3v", "The wall blocks the step to the right.", "")],
    ),
    (
        "Jumping",
        "Face to face with another pawn, jump straight over it. If a wall, a pawn or the edge is behind it, go to its \
         left or right instead.",
        &[
            ("1v1 from - / - / e5 e6 / 10 10 / 1", "Straight over.", ""),
            ("1v1 from e6 / - / e5 e6 / 10 9 / 1", "With a wall behind, to either side.", ""),
        ],
    ),
    (
        "Walls",
        "A wall is two squares long and stays for good. It cannot overlap or cross another, and must leave every pawn \
         a way home. Point at a gap and click; by touch, tap a gap, and tap again to place the wall.",
        &[
            ("1v1 moves e2 e8 e3 e7 e3h e6 a1v c5h", "A wall makes the other route longer.", "e5h"),
            ("1v1 from d6 / c7e7 / e3 e7 / 8 9 / 1", "Not allowed: it would shut a pawn in.", "d8h"),
        ],
    ),
    (
        "Modes",
        "1 vs 1: ten walls each. 2 vs 2: five each, partners sit opposite, and either pawn wins for both. 4 players: \
         five each, and the first one home wins. Three people can add a bot.",
        &[],
    ),
    (
        "Playing online",
        "Create a lobby and send the code or the link. Friends sit down or watch, and the host starts the game. The \
         match runs in the host’s tab; if that goes away, another takes over. You can refresh at any time.",
        &[],
    ),
    (
        "Tips",
        "Force long detours: a wall is worth most when it turns a pawn back. Keep some walls for the end, when nobody \
         can answer them. Watch “to goal”: if yours is lowest and the others are out of walls, run.",
        &[],
    ),
];

const KEYS: [(&str, &str); 10] = [
    ("e2 ⏎, e3h ⏎", "Type a move, from anywhere"),
    ("Tab", "Go to the board, or on to the next control"),
    ("Arrows", "On the board: move the cursor or the wall"),
    ("Enter, Space", "Move to the cursor, or place the wall"),
    ("W", "Pick up a wall, or put it down"),
    ("R", "Rotate the wall"),
    ("Esc", "Cancel a wall or a premove"),
    ("P", "Read the position to a screen reader"),
    ("←, →, Home, End", "Off the board: step through the moves"),
    ("?", "Show these keys"),
];

fn figure(&(game, caption, wall): &Diagram) -> El {
    let board =
        Board::still(Stage { hand: Some(Seat::South), waiting: !wall.is_empty(), ..Stage::written(game) });
    el("figure").child(board.trying(wall.parse().ok()).picture(caption)).child(el("figcaption").text(caption))
}

pub fn rules() -> El {
    let topic = |(title, text, diagrams): (&str, &str, &[Diagram])| {
        el("section")
            .child(el("h3").text(title))
            .child(el("p").text(text))
            .children(diagrams.iter().map(figure))
    };
    // In a new tab, so that a lobby in this one goes on.
    let lesson = link("a button", "Take the lesson", "#/lesson").attr("target", "_blank");
    let more = el("div buttons")
        .child(lesson)
        .child(button("button", "Show the keys", || dialogs::open(Dialog::Keys)));
    el("div help stack").children(TOPICS.map(topic)).child(more)
}

pub fn keys() -> El {
    el("dl keys")
        .children(KEYS.into_iter().flat_map(|(keys, what)| [el("dt").text(keys), el("dd").text(what)]))
}

#[cfg(test)]
mod tests {
    use wallcraft_rules::Game;

    use super::*;

    #[test]
    fn each_diagram_is_a_legal_game_and_its_wall_is_refused_when_it_says_so() {
        for (game, caption, wall) in TOPICS.iter().flat_map(|(_, _, diagrams)| *diagrams) {
            let game: Game = game.parse().unwrap();
            let is_refused =
                wall.parse().is_ok_and(|wall| game.position().check_wall(Seat::South, wall).is_err());
            assert_eq!(is_refused, caption.starts_with("Not allowed"), "{caption}");
        }
    }
}
