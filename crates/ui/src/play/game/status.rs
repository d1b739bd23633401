//! The one line that says what is going on, and what the player can do about it.

use wallcraft_lobby::{ABSENCE, Proposal};
use wallcraft_rules::{Action, Mode, Outcome, Seat};
use wallcraft_wire::Millis;

use super::Table;
use crate::board::Board;
use crate::kit::controls::button;
use crate::kit::dom::{El, el};
use crate::kit::reactive::memo;
use crate::play::room::cast;
use crate::play::{app, cues, rematch};
use crate::words;

#[derive(PartialEq)]
struct Line {
    /// For the styles.
    tone: &'static str,
    headline: String,
    more: String,
}

fn line(tone: &'static str, headline: &str, more: &str) -> Line {
    Line { tone, headline: headline.to_owned(), more: more.to_owned() }
}

pub fn view(table: Table, board: Board) -> El {
    let line = memo(move || current(table, board));
    let text = el("p")
        .child(el("b").text_with(move || line.with(|line| line.headline.clone())))
        .text(" ")
        .text_with(move || line.with(|line| line.more.clone()));
    el("div status")
        .attr_with("data-tone", move || Some(line.with(|line| line.tone.to_owned())))
        .child(text)
        .child(board.typed_moves())
        .child(button("button unseen-until-focused", "Read the position", move || board.read_out()))
}

/// The first player in the game who is away with no bot covering, and for how long.
pub fn absentee(table: Table) -> Option<(Seat, Millis)> {
    let scene = table.room.scene();
    let round = scene.lobby.live()?;
    let position = round.game.position();
    position.playing().clockwise_from(position.turn()).find_map(|seat| {
        let player = round.players[seat].as_ref().filter(|player| player.cover.is_none())?;
        let since = scene.absence(player.who.peer()?)?.since;
        Some((seat, app().now.get().saturating_sub(since)))
    })
}

/// The running score, once anyone has won.
pub fn score(table: Table) -> String {
    let (scene, mode) = (table.room.scene(), table.position().mode());
    let wins = |seat: Seat| {
        table.with_round(|it| Some(scene.lobby.wins(seat, it.players[seat].as_ref()?.who))).unwrap_or(0)
    };
    let names = cast(&scene).names;
    let each = |seat| format!("{} {}", names[seat], wins(seat));
    match mode {
        _ if mode.seats().iter().all(|seat| wins(seat) == 0) => String::new(),
        Mode::Duel => format!("{} – {} {}", each(Seat::South), wins(Seat::North), names[Seat::North]),
        Mode::Teams | Mode::FreeForAll => {
            let winners: Vec<String> = mode.seats().iter().filter(|&it| wins(it) > 0).map(each).collect();
            ["Wins: ", &winners.join(", ")].concat()
        }
    }
}

fn ending(table: Table, outcome: Outcome) -> Line {
    let cast = cast(&table.room.scene());
    let how = table.with_round(|round| match round.game.history().last()? {
        &(seat, Action::Out(_)) => Some(format!("{} {}. ", cast.subject(seat), cues::exit(round, seat)?)),
        _ => None,
    });
    let scene = table.room.scene();
    let next = if scene.lobby.open_seats().is_empty() {
        rematch::wishes(&scene).unwrap_or_else(|| score(table))
    } else {
        "To play again, fill the open seats in the lobby.".to_owned()
    };
    line("good", &cast.outcome(outcome), &(how.unwrap_or_default() + &next))
}

/// The most pressing thing that there is to say.
fn current(table: Table, board: Board) -> Line {
    let (scene, position) = (table.room.scene(), table.position());
    let cast = cast(&scene);
    let (me, turn) = (table.my_seat(), position.turn());

    if let Some((preview, verdict)) = board.preview() {
        return match verdict {
            Ok(()) => line("plain", &format!("Wall {}.", preview.wall), &board.explain(verdict)),
            Err(_) => line("bad", "✕ Not here.", &board.explain(verdict)),
        };
    }
    if table.history.is_behind() {
        let shown = words::count(table.history.shown(), "move");
        return line("plain", "Looking back.", &format!("This is the position after {shown}."));
    }
    if let Some((headline, next)) = table.room.pause() {
        return line("paused", &headline, &next);
    }
    if let Some(outcome) = position.outcome() {
        return ending(table, outcome);
    }
    if let Some(offer) = table.with_round(|round| round.offer) {
        let waiting: Vec<String> = offer.awaiting.iter().map(|seat| cast.names[seat].clone()).collect();
        let headline = match offer.what {
            _ if me != Some(offer.by) => format!("{} {}.", cast.names[offer.by], cues::asks(offer.what)),
            Proposal::Draw => "You offered a draw.".to_owned(),
            Proposal::Takeback => "You asked to take a move back.".to_owned(),
        };
        let is_mine_to_answer = me.is_some_and(|me| offer.awaiting.contains(me));
        let more =
            if is_mine_to_answer { String::new() } else { format!("Waiting for {}.", words::list(&waiting)) };
        return line("paused", &headline, &more);
    }
    if table.is_pointing.get() {
        return line("plain", "Suggest a move.", "Only your partner will see it.");
    }
    if let Some((seat, away)) = absentee(table).filter(|&(seat, _)| seat == turn) {
        let who = if scene.is_host() { "You" } else { "The host" };
        let more = match ABSENCE.saturating_sub(away).div_ceil(1000) {
            0 => format!("{who} can now go on without them."),
            seconds => format!("{who} can go on without them in {seconds} s."),
        };
        return line("paused", &format!("{} is away.", cast.names[seat]), &more);
    }

    let suggestion = board.stage().suggestion.filter(|&(seat, _)| Some(seat) == me);
    let more = match (app().premove.get(), suggestion) {
        (Some(played), _) => format!("It is not your turn yet: {played} is your premove."),
        (None, Some((_, played))) if scene.lobby.local => format!("Try {played}."),
        (None, Some((_, played))) => format!("Your partner suggests {played}."),
        _ if me == Some(turn) && position.walls_left(turn) > 0 => {
            "Move, or pick a gap for a wall.".to_owned()
        }
        _ if me == Some(turn) => "No walls left: run!".to_owned(),
        _ if scene.lobby.local => "Thinking…".to_owned(),
        _ => table.room.where_it_runs(),
    };
    line(if me == Some(turn) { "good" } else { "plain" }, &cast.turn(turn), &more)
}
