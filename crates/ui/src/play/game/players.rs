//! The players' cards, with what a lobby adds to them: presence, clocks and reactions.

use wallcraft_lobby::Occupant;
use wallcraft_rules::Seat;

use super::Table;
use crate::board::Board;
use crate::board::card::card;
use crate::kit::dom::{El, el};
use crate::play::room::cast;
use crate::play::{app, chat, cues, people};
use crate::words;

/// In turn order, ending with the player at the bottom of the board.
pub fn view(table: Table, board: Board) -> El {
    let order = move || {
        let last = cast(&table.room.scene()).you.unwrap_or(Seat::South);
        table.position().mode().seats().clockwise_from(last.next()).collect()
    };
    el("div players").rows(order, move |&seat| player(table, board, seat))
}

fn note(table: Table, seat: Seat) -> Option<String> {
    let scene = table.room.scene();
    let round = scene.lobby.round.as_ref()?;
    let player = round.players[seat].as_ref()?;
    let mut parts = match player.who {
        Occupant::Bot(level) => vec![format!("Level\u{a0}{level} bot")],
        Occupant::Person(_) if scene.lobby.local => Vec::new(),
        Occupant::Person(peer) => people::marks(&scene, peer),
    };
    parts.extend(player.cover.map(|_| "a bot covers".to_owned()));
    parts.extend(cues::exit(round, seat).map(str::to_owned));
    Some(parts.join(" · "))
}

fn player(table: Table, board: Board, seat: Seat) -> El {
    let room = table.room;
    let peer = move || table.with_round(|round| round.players[seat].as_ref()?.who.peer());
    let left = move || room.scene().time_left(seat, app().now.get());
    let clock = left().map(|_| {
        el("div clock")
            .attr("role", "timer")
            .flag("data-low", move || left().is_some_and(|left| cues::is_low(&room.scene(), left)))
            .text_with(move || words::clock(left().unwrap_or(0)))
    });
    let seen = chat::latest(room);
    let reaction = move || {
        let line =
            chat::lines(room).into_iter().rfind(|line| line.number > seen && Some(line.from) == peer());
        line.filter(|line| chat::REACTIONS.contains(&line.text.as_str()))
    };
    card(board, seat, move || note(table, seat).unwrap_or_default())
        .flag("data-away", move || peer().is_some_and(|peer| !room.scene().is_here(peer)))
        .flag("data-timed", move || left().is_some())
        .children(clock)
        .keyed(reaction, |line| el("span reaction").attr("aria-hidden", "true").text(&line.text))
}
