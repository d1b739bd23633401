//! Playing again, which can be asked for from the finished game or from the lobby.

use wallcraft_lobby::{Command, Scene};
use wallcraft_rules::{BySeat, SeatSet};

use super::room::Room;
use super::session::command;
use crate::kit::controls;
use crate::kit::dom::El;
use crate::words::{self, Cast};

fn eager(scene: &Scene) -> SeatSet {
    scene.lobby.round.as_ref().map_or(SeatSet::EMPTY, |round| round.rematch)
}

pub fn button(room: Room) -> El {
    let ask = move || room.scene().lobby.round.iter().for_each(|round| command(Command::Rematch(round.id)));
    controls::button("button primary", "Rematch", ask).flag("disabled", move || {
        let scene = room.scene();
        scene.lobby.seats_of(scene.me).iter().any(|seat| eager(&scene).contains(seat))
    })
}

/// Who wants one, if anyone does and every seat is filled.
pub fn wishes(scene: &Scene) -> Option<String> {
    let (lobby, eager) = (&scene.lobby, eager(scene));
    let cast = Cast {
        names: BySeat::from_fn(|seat| words::name(&lobby.name_at(seat).unwrap_or_default())),
        you: lobby.seats_of(scene.me).iter().next(),
    };
    (!eager.is_empty() && lobby.open_seats().is_empty()).then(|| cast.clause(eager, "want") + " a rematch.")
}
