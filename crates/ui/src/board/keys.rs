//! The keyboard: a cursor on the board, and a field for typed moves.

use sycamore::prelude::*;
use wallcraft_rules::{Direction, Move, Orientation, Square};
use web_sys::{Event, KeyboardEvent};

use super::Board;
use super::geometry::{PITCH, Point};
use crate::kit::controls::{form, input};
use crate::kit::dom::El;
use crate::kit::frame::{announce, notify};
use crate::kit::reactive::soon;
use crate::words;

fn read_move(typed: &str) -> Option<Move> {
    typed.trim_ascii().to_ascii_lowercase().parse().ok()
}

impl Board {
    pub(super) fn listen_to_keys(self, holder: El) -> El {
        holder.on("blur", move |_: Event| soon(move || self.drop_cursor())).on(
            "keydown",
            move |event: KeyboardEvent| {
                if !(event.ctrl_key() || event.meta_key() || event.alt_key())
                    && self.key(&event.key().to_ascii_lowercase())
                {
                    event.prevent_default();
                }
            },
        )
    }

    /// A blur can come while the board is being taken out of the page.
    fn drop_cursor(self) {
        if self.cursor.is_alive() {
            self.cursor.set(None);
        }
    }

    /// Says whether the key was one of the board's.
    fn key(self, key: &str) -> bool {
        let stage = self.stage();
        let home = stage.hand.and_then(|seat| self.position().pawn(seat)).unwrap_or(stage.bottom.start());
        let square = self.cursor.get().unwrap_or(home);
        let held = self.preview().map(|(preview, _)| preview.wall).filter(|_| self.is_holding());
        let arrow = match key {
            "arrowup" => Some((0, -PITCH)),
            "arrowdown" => Some((0, PITCH)),
            "arrowleft" => Some((-PITCH, 0)),
            "arrowright" => Some((PITCH, 0)),
            _ => None,
        };
        match (key, arrow.map(|(x, y)| Point { x, y }.on_board(stage.bottom)), held) {
            (_, Some(step), Some(wall)) => {
                self.hold(Point::of_wall(wall).plus(step).wall_lying(wall.orientation()))
            }
            (_, Some(step), None) => {
                self.inspect(Point::of_square(square).plus(step).square().unwrap_or(square))
            }
            ("enter" | " ", _, Some(_)) => self.place(),
            ("enter" | " ", _, None) if square != home && stage.hand.is_some() => {
                self.attempt(Move::Pawn(square))
            }
            ("w" | "escape", _, Some(_)) => self.hold(None),
            ("w", _, None) => {
                self.cursor.set(None);
                self.hold(Point::of_square(square).wall_lying(Orientation::Horizontal));
            }
            ("r", _, Some(_)) => self.rotate(),
            ("p", ..) => self.read_out(),
            _ => return false,
        }
        true
    }

    /// Puts the cursor on a square, and says what is there.
    fn inspect(self, square: Square) {
        self.cursor.set(Some(square));
        let (stage, position) = (self.stage(), self.position());
        let mut parts = vec![square.to_string()];
        let standing = position.playing().iter().find(|&seat| position.pawn(seat) == Some(square));
        parts.extend(standing.map(|seat| stage.cast.subject(seat)));
        for (direction, name) in Direction::ALL.into_iter().zip(["north", "east", "south", "west"]) {
            let leads_on = |board: &wallcraft_rules::Board| !board.step(square.into(), direction).is_empty();
            if leads_on(&wallcraft_rules::Board::EMPTY) && !leads_on(position.board()) {
                parts.push(["wall to the ", name].concat());
            }
        }
        parts.extend(self.targets().contains(square).then(|| "you can move here".to_owned()));
        announce(&words::list(&parts));
    }

    /// Reads the whole position to a screen reader.
    pub fn read_out(self) {
        announce(&self.stage().cast.position(&self.position()));
    }

    /// A field that takes `e2` or `e3h`, and previews a wall as soon as it is typed.
    pub fn typed_moves(self) -> El {
        let typed = create_signal(String::new());
        let submit = move || match read_move(&typed.get_clone()) {
            Some(played) => {
                typed.set(String::new());
                self.attempt(played);
                self.hold(None);
            }
            None => notify("Type a square such as e2, or a wall such as e3h or e3v."),
        };
        let field = input(typed)
            .attr("aria-label", "Type a move")
            .attr("placeholder", "e2, e3h")
            .attr("autocapitalize", "off")
            .attr("spellcheck", "false")
            .on("input", move |_: Event| match read_move(&typed.get_clone()) {
                Some(Move::Wall(wall)) => self.hold(Some(wall)),
                _ => self.hold(None),
            });
        form("form typed", submit).child(field)
    }
}
