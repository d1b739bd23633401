//! The game screen.

mod actions;
mod players;
mod status;

use sycamore::prelude::*;
use wallcraft_lobby::{Command, Round};
use wallcraft_rules::{Game, Illegal, Mode, Move, Outcome, Position, Seat};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::dialogs::{self, Dialog};
use super::room::{Room, cast};
use super::session::command;
use super::{app, chat, cues};
use crate::board::move_list::History;
use crate::board::{Board, Stage};
use crate::browser::page;
use crate::kit::controls::{CROSS, button, icon_button};
use crate::kit::dom::{El, el};
use crate::kit::frame::announce;
use crate::kit::reactive::{Listener, memo};
use crate::prefs;

/// One round, and how this tab is looking at it.
#[derive(Clone, Copy)]
struct Table {
    room: Room,
    history: History,
    /// How many quarter turns the board has been given.
    turns: Signal<usize>,
    /// Whether the next move tried is for the partner to see.
    is_pointing: Signal<bool>,
    /// The engine's advice, and the revision that it is for.
    hint: Signal<Option<(u32, Move)>>,
}

pub fn view(room: Room) -> El {
    let game = memo(move || room.scene().game().unwrap_or_else(|| Game::new(Position::new(Mode::Duel))));
    let table = Table {
        room,
        history: History { game, place: create_signal(None) },
        turns: create_signal(0),
        is_pointing: create_signal(false),
        hint: create_signal(None),
    };
    let board = Board::new(move || table.stage(), move |played| table.attempt(played));
    Listener::new(&page::document(), "keydown", move |event| table.shortcut(board, &event)).scoped();

    let playing = board.view().on("contextmenu", |event: Event| {
        event.prevent_default();
        app().premove.set(None);
    });
    let outcome = move || table.position().outcome().filter(|_| !table.history.is_behind());
    let arena =
        el("div arena").child(el("div frame").child(playing).keyed(outcome, move |it| celebration(room, it)));
    el("main game")
        .set("data-mode", &table.position().mode())
        .child(el("h1 unseen").text("Game"))
        .child(players::view(table, board))
        .child(arena)
        .child(status::view(table, board))
        .child(actions::view(table, board))
        .child(panel(table))
}

impl Table {
    /// The live position, with this tab's own move.
    fn position(self) -> Position {
        self.history.game.with(|game| *game.position())
    }

    fn with_round<T>(self, read: impl FnOnce(&Round) -> Option<T>) -> Option<T> {
        read(self.room.scene().lobby.round.as_ref()?)
    }

    /// The seat that this tab has in play. On a shared device, that is the next to move.
    fn my_seat(self) -> Option<Seat> {
        let (position, mine) = (self.position(), self.room.scene().my_seats());
        let mut seats = position.playing().clockwise_from(position.turn());
        seats.find(|&seat| mine.contains(seat)).filter(|_| position.outcome().is_none())
    }

    fn bottom(self) -> Seat {
        let home = cast(&self.room.scene()).you.unwrap_or(Seat::South);
        Seat::ALL[(home as usize + self.turns.get()) % 4]
    }

    fn stage(self) -> Stage {
        let scene = self.room.scene();
        let me = self.my_seat().filter(|_| !self.history.is_behind());
        let is_pointing = self.is_pointing.get();
        let pointed =
            |by: Seat| Some((by.opposite(), self.with_round(|round| round.players[by].as_ref()?.pointing)?));
        let hinted = self.hint.get().filter(|&(revision, _)| revision == scene.lobby.revision);
        Stage {
            game: self.history.game_so_far(),
            cast: cast(&scene),
            bottom: self.bottom(),
            hand: me.map(|me| if is_pointing { me.opposite() } else { me }),
            waiting: !is_pointing && me != Some(self.position().turn()),
            routes: scene.lobby.settings.routes,
            suggestion: me
                .and_then(|me| hinted.map(|(_, hint)| (me, hint)).or(pointed(me.opposite())).or(pointed(me))),
            premove: app().premove.get().filter(|_| !is_pointing),
        }
    }

    fn attempt(self, played: Move) {
        let (scene, position) = (self.room.scene(), self.position());
        let Some(me) = self.my_seat() else {
            return cues::refuse(if position.outcome().is_some() {
                "The game is over."
            } else {
                "Only a player can move."
            });
        };
        let mover = if self.is_pointing.get() { me.opposite() } else { me };
        let verdict = match played {
            Move::Wall(wall) => position.check_wall(mover, wall),
            Move::Pawn(square) if position.reach(mover).contains(square) => Ok(()),
            Move::Pawn(square) => Err(Illegal::Unreachable(square)),
            Move::Pass => Err(Illegal::MustMove),
        };
        let dropped = app().premove.take();
        self.history.place.set(None);
        match verdict {
            Err(_) if dropped.is_some() => announce("Premove cancelled."),
            Err(_) if mover == me && position.turn() != me => cues::refuse("It is not your turn."),
            Err(why) => cues::refuse(&cast(&scene).illegal(why)),
            Ok(()) if self.is_pointing.replace(false) => command(Command::Point(Some(played))),
            Ok(()) if cues::my_turn(&scene).is_some() => {
                command(Command::Play { revision: scene.lobby.revision, played })
            }
            Ok(()) if dropped == Some(played) => announce("Premove cancelled."),
            Ok(()) => {
                app().premove.set(Some(played));
                announce(&format!("It is not your turn yet. {played} is your premove."));
            }
        }
    }

    fn shortcut(self, board: Board, event: &KeyboardEvent) {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_within = |selector| target.as_ref().and_then(|it| it.closest(selector).ok()?).is_some();
        let is_taken = event.default_prevented() || event.ctrl_key() || event.meta_key() || event.alt_key();
        if is_taken || is_within("input, select, dialog") || !(prefs::get().shortcuts || is_within(".board"))
        {
            return;
        }
        let key = event.key();
        match key.to_ascii_lowercase().as_bytes() {
            // The letter itself then lands in the field.
            [b'a'..=b'i'] => {
                drop(page::find(".typed input").map(|field| field.unchecked_into::<HtmlElement>().focus()))
            }
            b"?" => dialogs::open(Dialog::Keys),
            b"p" => board.read_out(),
            b"escape" => {
                board.hold(None);
                app().premove.set(None);
            }
            _ if self.history.key(&key) => event.prevent_default(),
            _ => {}
        }
    }
}

fn celebration(room: Room, outcome: Outcome) -> El {
    let cast = cast(&room.scene());
    let winners = outcome.winners();
    let colours: Vec<Seat> =
        winners.iter().filter(|_| cast.you.is_none_or(|you| winners.contains(you))).collect();
    let scraps = (0..36).zip(colours.iter().cycle()).map(|(index, seat)| {
        el("i")
            .attr("class", seat.name())
            .style_with("--n", move || format!("{index}"))
            .style_with("--r", move || format!("{}", index * 7 % 11))
    });
    el("div celebration")
        .attr("aria-hidden", "true")
        .children(scraps)
        .child(el("p").text(&cast.outcome(outcome)))
}

/// The moves and the chat. On a small screen the moves are a strip, and the chat slides up over the page.
fn panel(table: Table) -> El {
    let room = table.room;
    let (is_chatting, read) = (create_signal(false), create_signal(chat::latest(room)));
    let chat = move |is_wanted| {
        read.set(chat::latest(room));
        is_chatting.set(is_wanted);
    };
    let has_unread = move || !is_chatting.get() && chat::latest(room) > read.get();
    let chat_tab = (!room.scene().lobby.local).then(|| {
        button("button", "Chat", move || chat(true))
            .pressed(move || is_chatting.get())
            .when(has_unread, || el("span unread").child(el("span unseen").text(", unread")))
    });
    let tabs = el("div tabs")
        .child(button("button wide-only", "Moves", move || chat(false)).pressed(move || !is_chatting.get()))
        .children(chat_tab)
        .child(el("span score").text_with(move || status::score(table)));
    let drawer = move || {
        let head = el("div caption").child(el("b").text("Chat")).child(icon_button(
            "Close chat",
            CROSS,
            move || chat(false),
        ));
        el("div drawer").child(head).child(chat::view(room))
    };
    el("section card panel")
        .attr("aria-label", "Moves and chat")
        .flag("data-chatting", move || is_chatting.get())
        .child(
            el("div shelf").child(tabs).child(table.history.view()).when(move || is_chatting.get(), drawer),
        )
}
