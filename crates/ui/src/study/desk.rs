//! What the screens with a board have in common. They are laid out as the game screen is.

use sycamore::prelude::*;
use wallcraft_rules::{BySeat, Game, Move, Seat};
use wallcraft_study::Record;

use crate::board::card::card;
use crate::board::{Board, Stage};
use crate::browser::sound::{self, Sound};
use crate::kit::dom::{El, el, svg};
use crate::kit::frame::notify;
use crate::kit::reactive::memo;
use crate::words::{self, Cast};

/// A record's last position, seen from its keeper's side.
pub fn stage(record: &Record) -> Stage {
    let names = BySeat::from_fn(|seat| words::name(record.details.name(seat)));
    let seats = record.game.start().mode().seats();
    let bottom = record.details.own_seat.filter(|&seat| seats.contains(seat)).unwrap_or(Seat::South);
    Stage { cast: Cast { names, you: None }, bottom, ..Stage::of(record.game.clone()) }
}

/// A game in which the learner has the pawn that moves first.
pub fn exercise(game: Game, rival: &str) -> Stage {
    let you = game.start().turn();
    let names = BySeat::from_fn(|seat| if seat == you { "You" } else { rival }.to_owned());
    Stage { cast: Cast { names, you: Some(you) }, bottom: you, hand: Some(you), ..Stage::of(game) }
}

/// `Ana vs Bo`, or `Ana and Cleo vs Bo and Dev`.
pub fn title(record: &Record) -> String {
    let mode = record.game.start().mode();
    let leaders = mode.seats().iter().filter(|&seat| mode.side(seat).iter().next() == Some(seat));
    leaders.map(|seat| record.details.names_of(mode.side(seat))).collect::<Vec<_>>().join(" vs ")
}

/// The day of a game, in the reader's own way of writing dates.
pub fn day(record: &Record) -> Option<String> {
    let seconds = record.details.played_at?;
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"dateStyle".into(), &"medium".into()).ok();
    let date = js_sys::Date::new(&(f64::from(seconds) * 1000.0).into());
    Some(date.to_locale_date_string("default", &options).into())
}

/// The address at which the other program goes on from a game. `how` is `bot` or `online`.
pub fn play_link(how: &str, game: &Game) -> String {
    format!("#play/{how}/{}", String::from(js_sys::encode_uri_component(&game.to_string())))
}

/// A board whose `attempt` is handed the board itself.
pub fn board(stage: impl Fn() -> Stage + 'static, attempt: impl Fn(Board, Move) + 'static) -> Board {
    let itself = create_signal(None);
    let board = Board::new(stage, move |tried| itself.get().map_or((), |board| attempt(board, tried)));
    itself.set_silent(Some(board));
    board
}

/// An icon that can change, as a stroked path on a 24 × 24 grid.
pub fn glyph(path: impl Fn() -> &'static str + 'static) -> El {
    let stroke = svg("path").attr_with("d", move || Some(path().to_owned()));
    svg("svg").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true").child(stroke)
}

/// The cards and the board.
pub fn desk(board: Board, note: impl Fn(Seat) -> String + Copy + 'static) -> El {
    let order = move || board.position().mode().seats().clockwise_from(board.stage().bottom.next()).collect();
    el("main game desk")
        .child(el("div players").rows(order, move |&seat| card(board, seat, move || note(seat))))
        .child(el("div arena").child(el("div frame").child(board.view())))
}

/// What is said about the position.
#[derive(Clone, Default, PartialEq)]
pub struct Remark {
    /// For the styles.
    pub tone: &'static str,
    pub headline: String,
    pub more: String,
}

impl Remark {
    pub fn new(tone: &'static str, headline: &str, more: &str) -> Self {
        Self { tone, headline: headline.to_owned(), more: more.to_owned() }
    }

    /// What the wall that is being tried would do, or why it is not allowed.
    pub fn on_preview(board: Board) -> Option<Self> {
        let (preview, verdict) = board.preview()?;
        let (tone, headline) = if verdict.is_ok() {
            ("", format!("Wall {}.", preview.wall))
        } else {
            ("bad", "Not here.".into())
        };
        Some(Self::new(tone, &headline, &board.explain(verdict)))
    }
}

/// Shows a remark, and reads it out when it changes. A wall that is being tried takes its place on the screen,
/// unless `is_final`.
pub fn remark(
    board: Board,
    remark: impl Fn() -> Remark + Copy + 'static,
    is_final: impl Fn() -> bool + 'static,
) -> El {
    let shown = memo(move || Remark::on_preview(board).filter(|_| !is_final()).unwrap_or_else(remark));
    let seen = el("p")
        .attr("aria-hidden", "true")
        .child(el("b").text_with(move || shown.get_clone().headline))
        .text(" ")
        .text_with(move || shown.get_clone().more);
    let spoken = el("p unseen").attr("role", "status").text_with(move || {
        let Remark { headline, more, .. } = remark();
        format!("{headline} {more}")
    });
    el("div remark")
        .attr_with("data-tone", move || Some(shown.get_clone().tone.to_owned()))
        .child(seen)
        .child(spoken)
}

/// The row of buttons, which gives way to those for a wall that is held, unless `is_final`.
pub fn actions(board: Board, usual: El, is_final: impl Fn() -> bool + Copy + 'static) -> El {
    let is_placing = move || board.is_holding() && !is_final();
    el("div actions").child(usual.flag("hidden", is_placing)).when(is_placing, move || board.wall_buttons())
}

/// Makes a move that was tried on the board, or says why not.
pub fn try_move(board: Board, played: Move) -> Option<Game> {
    let stage = board.stage();
    let mut game = stage.game.clone();
    match game.apply(played.into()) {
        Ok(()) => {
            sound::play(if matches!(played, Move::Wall(_)) { Sound::Wall } else { Sound::Step });
            Some(game)
        }
        Err(why) => {
            sound::play(Sound::Refused);
            notify(&stage.cast.illegal(why));
            None
        }
    }
}
