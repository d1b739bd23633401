//! The one row of buttons, which holds what is wanted at the moment.

use wallcraft_lobby::{ABSENCE, Command, Occupant, Proposal};
use wallcraft_rules::{Mode, Seat};

use super::{Table, status};
use crate::board::Board;
use crate::browser::engine;
use crate::kit::controls::{button, link};
use crate::kit::dom::{El, el};
use crate::kit::frame::{announce, notify};
use crate::play::dialogs::{self, Dialog};
use crate::play::session::{self, command};
use crate::play::{app, cues, door, people, rematch};
use crate::{archive, seats};

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    HoldingWall,
    LookingBack,
    Asked(Proposal),
    Asking,
    Premoved,
    Playing,
    Watching,
    /// Watching a game whose players have all stayed away.
    Deserted,
    Over {
        is_seated: bool,
        is_full: bool,
    },
}

fn moment(table: Table, board: Board) -> Moment {
    let offer = table.with_round(|round| round.offer);
    match (table.my_seat(), offer) {
        _ if board.is_holding() => Moment::HoldingWall,
        _ if table.history.is_behind() => Moment::LookingBack,
        _ if table.position().outcome().is_some() => Moment::Over {
            is_seated: table.room.is_seated(),
            is_full: table.room.scene().lobby.open_seats().is_empty(),
        },
        (None, _) if table.room.seconds_to_hand_over() == Some(0) => Moment::Deserted,
        (None, _) => Moment::Watching,
        (Some(me), Some(offer)) if offer.awaiting.contains(me) => Moment::Asked(offer.what),
        (Some(me), Some(offer)) if offer.by == me => Moment::Asking,
        _ if app().premove.get().is_some() => Moment::Premoved,
        _ => Moment::Playing,
    }
}

pub fn view(table: Table, board: Board) -> El {
    let overdue =
        move || status::absentee(table).filter(|&(_, away)| away >= ABSENCE && table.room.is_host());
    el("div actions")
        .keyed(
            move || overdue().map(|(seat, _)| seat).filter(|_| !board.is_holding()),
            |seat| {
                button("button primary", "Go on without them", move || dialogs::open(Dialog::Absent(seat)))
            },
        )
        .keyed(move || Some(moment(table, board)), move |moment| row(table, board, moment))
}

fn row(table: Table, board: Board, moment: Moment) -> El {
    let row = el("div buttons");
    match moment {
        Moment::HoldingWall => board.wall_buttons(),
        Moment::LookingBack => {
            let label = if table.position().outcome().is_some() { "Back to the end" } else { "Back to live" };
            row.child(button("button primary", label, move || table.history.place.set(None)))
        }
        Moment::Asked(what) => row.child(button("button", "Decline", || command(Command::Decline))).child(
            button("button primary", "Accept", move || {
                command(Command::Accept { revision: revision(table), what })
            }),
        ),
        Moment::Asking => {
            row.child(button("button", "Withdraw", || command(Command::Decline))).child(resign())
        }
        Moment::Premoved => row.child(button("button", "Cancel premove", || app().premove.set(None))),
        Moment::Playing => playing(table, row),
        Moment::Watching => row
            .child(turning(table))
            .when(move || !table.room.is_seated(), move || people::queue_button(table.room)),
        Moment::Deserted => row.child(door::new_lobby(&table.room.scene().lobby)),
        Moment::Over { is_seated, is_full } => over(table, row, is_seated, is_full),
    }
}

fn revision(table: Table) -> u32 {
    table.room.scene().lobby.revision
}

fn resign() -> El {
    button("button", "Resign", || dialogs::open(Dialog::Resign))
}

fn turning(table: Table) -> El {
    let step = if table.position().mode() == Mode::Duel { 2 } else { 1 };
    button("button", "Turn board", move || table.turns.set(table.turns.get() + step))
}

fn proposing(table: Table, label: &str, what: Proposal) -> El {
    button("button", label, move || command(Command::Propose { revision: revision(table), what }))
}

fn taking_back(table: Table, label: &str) -> El {
    let point = move || table.with_round(|round| round.takeback_point(table.room.scene().my_seats()));
    proposing(table, label, Proposal::Takeback).flag("disabled", move || point().is_none())
}

fn playing(table: Table, row: El) -> El {
    let (scene, mode) = (table.room.scene(), table.position().mode());
    let is_bot = |seat: Seat| matches!(scene.lobby.seats[seat], Some(Occupant::Bot(_)));
    let me = table.my_seat().unwrap_or(Seat::South);
    let has_bots = mode.seats().iter().any(is_bot);
    let faces_only_bots = mode.seats().iter().all(|seat| is_bot(seat) || mode.side(me).contains(seat));
    let has_partner = mode == Mode::Teams && !scene.lobby.local && !is_bot(me.opposite());
    let suggest = move || table.is_pointing.set(!table.is_pointing.get());
    row.child(taking_back(table, if scene.lobby.local || faces_only_bots { "Undo" } else { "Take back" }))
        .children(
            has_partner
                .then(|| button("button", "Suggest", suggest).pressed(move || table.is_pointing.get())),
        )
        .children(faces_only_bots.then(|| hinting(table)))
        .children(
            (!has_bots).then(|| {
                proposing(table, if scene.lobby.local { "Draw" } else { "Offer draw" }, Proposal::Draw)
            }),
        )
        .child(resign())
}

fn hinting(table: Table) -> El {
    let ask = move || {
        if seats::in_live_game() {
            return notify("No hints while this browser is in a game against people.");
        }
        let revision = revision(table);
        engine::ask(&table.history.game.get_clone(), "movetime 500", move |answer| match answer {
            Ok(answer) if table.hint.is_alive() => {
                table.hint.set(Some((revision, answer.best)));
                announce(&format!("Try {}.", answer.best));
            }
            Ok(_) => {}
            Err(why) => notify(&format!("No hint: the engine stopped, as {why}.")),
        });
    };
    button("button", "Hint", ask).flag("disabled", move || cues::my_turn(&table.room.scene()).is_none())
}

fn over(table: Table, row: El, is_seated: bool, is_full: bool) -> El {
    let room = table.room;
    let address =
        move || table.with_round(|round| Some(archive::review_link(&cues::record(&room.scene(), round))));
    let review = link("a button", "Review", "#").attr_with("href", address);
    if room.scene().lobby.local {
        let row = row.child(button("button", "Home", session::leave)).child(taking_back(table, "Undo"));
        return row.child(review).child(rematch::button(room));
    }
    let put_away = move || room.put_away.set(table.with_round(|round| Some(round.id)));
    let next = is_full.then(|| if is_seated { rematch::button(room) } else { people::queue_button(room) });
    row.child(button(if is_full { "button" } else { "button primary" }, "Lobby", put_away))
        // In a new tab, so that the lobby in this one goes on.
        .child(review.attr("target", "_blank"))
        .children(next)
}
