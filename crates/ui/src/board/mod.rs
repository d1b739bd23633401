//! The one board, for play, replays, lessons, diagrams and thumbnails.
//!
//! It is told what to show, and reports the moves that are tried on it. Whether to make them is the caller's affair.

pub mod card;
mod geometry;
mod keys;
pub mod move_list;
mod pieces;
mod pointer;
mod render;

use std::rc::Rc;

use sycamore::prelude::*;
use wallcraft_rules::{BySeat, Game, Illegal, Mode, Move, Position, Seat, Square, SquareSet, Wall};

use crate::kit::controls::button;
use crate::kit::dom::{El, el};
use crate::kit::focus;
use crate::kit::frame::announce;
use crate::kit::reactive::memo;
use crate::words::{self, Cast};
use geometry::Point;
pub use pieces::token;

/// What the board shows.
#[derive(Clone, PartialEq)]
pub struct Stage {
    pub game: Game,
    pub cast: Cast,
    /// Whose side is at the bottom.
    pub bottom: Seat,
    /// Whose pawn and walls the player handles, if anyone's.
    pub hand: Option<Seat>,
    /// Whether a move would only be queued, so that squares are not marked.
    pub waiting: bool,
    /// Whether a previewed wall shows routes and changed counts.
    pub routes: bool,
    /// A move that is pointed out for a seat: a hint, or a partner's idea.
    pub suggestion: Option<(Seat, Move)>,
    /// The move that `hand` has queued.
    pub premove: Option<Move>,
}

impl Stage {
    /// A game seen from the south, that nobody handles.
    pub fn of(game: Game) -> Self {
        Self {
            game,
            cast: Cast::anonymous(),
            bottom: Seat::South,
            hand: None,
            waiting: false,
            routes: true,
            suggestion: None,
            premove: None,
        }
    }

    /// From a game's text, for pictures that are part of the page.
    pub fn written(game: &str) -> Self {
        Self::of(game.parse().unwrap_or_else(|_| Game::new(Position::new(Mode::Duel))))
    }
}

/// A wall that is being tried.
#[derive(Clone, Copy, PartialEq)]
pub struct Preview {
    pub wall: Wall,
    /// Whether it stays until it is placed or cancelled. A mouse's follows the pointer.
    pub is_held: bool,
}

/// A board and the state of the hand that is over it.
#[derive(Clone, Copy)]
pub struct Board {
    stage: ReadSignal<Rc<Stage>>,
    attempt: Signal<Rc<dyn Fn(Move)>>,
    preview: Signal<Option<Preview>>,
    /// The keyboard's square.
    cursor: Signal<Option<Square>>,
    /// Where the pawn is while it is being dragged.
    carried: Signal<Option<Point>>,
}

impl Board {
    /// `attempt` hears of every move that the player tries, legal or not.
    pub fn new(stage: impl Fn() -> Stage + 'static, attempt: impl Fn(Move) + 'static) -> Self {
        Self::assemble(memo(move || Rc::new(stage())), Rc::new(attempt))
    }

    /// A picture.
    pub fn still(stage: Stage) -> Self {
        Self::new(move || stage.clone(), drop)
    }

    /// The same board with a wall previewed, for a diagram.
    pub fn trying(self, wall: Option<Wall>) -> Self {
        self.preview.set_silent(wall.map(|wall| Preview { wall, is_held: false }));
        self
    }

    fn assemble(stage: ReadSignal<Rc<Stage>>, attempt: Rc<dyn Fn(Move)>) -> Self {
        Self {
            stage,
            attempt: create_signal(attempt),
            preview: create_signal(None),
            cursor: create_signal(None),
            carried: create_signal(None),
        }
    }

    pub fn stage(self) -> Rc<Stage> {
        self.stage.get_clone()
    }

    pub fn position(self) -> Position {
        *self.stage().game.position()
    }

    /// The wall being tried, and whether the rules allow it.
    pub fn preview(self) -> Option<(Preview, Result<(), Illegal>)> {
        let (preview, seat) = (self.preview.get()?, self.stage().hand?);
        Some((preview, self.position().check_wall(seat, preview.wall)))
    }

    /// Shows a wall until it is placed or cancelled, or stops showing one.
    pub fn hold(self, wall: Option<Wall>) {
        self.show(wall.map(|wall| Preview { wall, is_held: true }));
    }

    pub fn is_holding(self) -> bool {
        self.preview().is_some_and(|(preview, _)| preview.is_held)
    }

    fn show(self, preview: Option<Preview>) {
        if self.preview.get_untracked() != preview {
            self.preview.set(preview);
            if let Some((preview, verdict)) = self.preview().filter(|(preview, _)| preview.is_held) {
                announce(&format!("{}. {}", words::wall(preview.wall), self.explain(verdict)));
            }
        }
    }

    /// What the previewed wall would do, or why it cannot go there.
    pub fn explain(self, verdict: Result<(), Illegal>) -> String {
        let stage = self.stage();
        match verdict {
            Err(why) => stage.cast.illegal(why),
            Ok(()) if stage.routes => stage.cast.effect(self.changes()),
            Ok(()) => "It fits.".to_owned(),
        }
    }

    /// The legal wall whose consequences are on show.
    fn studied_wall(self) -> Option<Wall> {
        let stage = self.stage();
        let (seat, wall) = match (self.preview.get().zip(stage.hand), stage.suggestion) {
            (Some((preview, seat)), _) => (seat, preview.wall),
            (None, Some((seat, Move::Wall(wall)))) => (seat, wall),
            _ => return None,
        };
        (stage.routes && stage.game.position().check_wall(seat, wall).is_ok()).then_some(wall)
    }

    /// How many steps that wall adds to each route.
    pub fn changes(self) -> BySeat<u8> {
        let position = self.position();
        let after = self.studied_wall().map(|wall| position.board().with(wall));
        let change =
            |seat: Seat| Some(after?.distance(position.pawn(seat)?, seat.goal())? - position.distance(seat)?);
        BySeat::from_fn(|seat| change(seat).unwrap_or(0))
    }

    /// The squares that the handled pawn can go to.
    fn targets(self) -> SquareSet {
        self.stage().hand.map_or(SquareSet::EMPTY, |seat| self.position().reach(seat))
    }

    /// Reports a move. A wall that is not allowed stays on show, with its reason.
    pub fn attempt(self, played: Move) {
        if !matches!(self.preview(), Some((preview, Err(_))) if played == Move::Wall(preview.wall)) {
            self.show(None);
        }
        self.cursor.set(None);
        self.attempt.get_clone_untracked()(played);
    }

    fn rotate(self) {
        self.hold(self.preview.get_untracked().map(|preview| preview.wall.rotated()));
    }

    fn place(self) {
        if let Some((preview, _)) = self.preview() {
            self.attempt(Move::Wall(preview.wall));
        }
    }

    /// The board to play on, by mouse, touch or keys. It is as large as its parent's width.
    pub fn view(self) -> El {
        let holder = el("div board playable")
            .attr("tabindex", "0")
            .attr(focus::REFUGE, "")
            .attr("role", "application")
            .attr(
                "aria-label",
                "Board. Arrows and Enter move the pawn, W picks up a wall, P reads the position.",
            )
            .attr_with("data-turn", move || Some(self.position().turn().to_string()))
            .attr_with("data-result", move || self.position().outcome().map(|outcome| outcome.to_string()))
            .keyed(move || Some(self.outlook()), move |_| self.draw(true).attr("aria-hidden", "true"));
        self.listen_to_keys(self.listen_to_pointers(holder))
    }

    /// The board as an image, for which `label` stands in.
    pub fn picture(self, label: &str) -> El {
        let holder = el("div board").attr("role", "img").attr("aria-label", label);
        holder.keyed(move || Some(self.outlook()), move |_| self.draw(false))
    }

    /// What, when it changes, needs the board to be drawn anew.
    fn outlook(self) -> (Seat, Mode) {
        (self.stage().bottom, self.position().mode())
    }

    /// The buttons for a wall that [is held](Self::is_holding).
    pub fn wall_buttons(self) -> El {
        let is_refused = move || self.preview().is_some_and(|(_, verdict)| verdict.is_err());
        el("div buttons")
            .child(button("button", "Cancel", move || self.hold(None)))
            .child(button("button", "Rotate", move || self.rotate()))
            .child(button("button primary", "Place wall", move || self.place()).flag("disabled", is_refused))
    }
}
