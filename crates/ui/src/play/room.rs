//! A running session: which of its screens shows, and what they all read from the scene.

use std::rc::Rc;

use sycamore::prelude::*;
use wallcraft_lobby::{Scene, Status, Stop};
use wallcraft_rules::{BySeat, Seat};
use wallcraft_wire::PeerId;

use super::{app, dialogs, door, game, lobby, top};
use crate::kit::dom::{El, el};
use crate::kit::reactive::memo;
use crate::words::{self, Cast};

#[derive(Clone, Copy)]
pub struct Room {
    scene: ReadSignal<Rc<Scene>>,
    /// The finished round that this tab has put away, to see the lobby.
    pub put_away: Signal<Option<u32>>,
}

#[derive(Clone, PartialEq)]
enum Phase {
    Arriving,
    Inside,
    Stopped(Stop),
}

pub fn view() -> El {
    let phase = || match app().status.get_clone() {
        Status::Stopped(stop) => Phase::Stopped(stop),
        _ if app().scene.with(Option::is_some) => Phase::Inside,
        _ => Phase::Arriving,
    };
    el("div page").keyed(
        move || Some(phase()),
        |phase| match (phase, app().scene.get_clone()) {
            (Phase::Stopped(stop), _) => door::barrier(&stop),
            (Phase::Inside, Some(scene)) => inside(scene),
            _ => door::arriving(),
        },
    )
}

fn inside(mut last: Rc<Scene>) -> El {
    // When the session ends, the screen may be read once more before it is taken down.
    let scene = memo(move || {
        last = app().scene.get_clone().unwrap_or_else(|| last.clone());
        last.clone()
    });
    let room = Room { scene, put_away: create_signal(None) };
    let shown_round = move || {
        let scene = room.scene();
        let round =
            scene.lobby.round.as_ref().filter(|round| round.is_on() || room.put_away.get() != Some(round.id));
        round.map(|round| round.id)
    };
    let screen = move |round: Option<u32>| if round.is_some() { game::view(room) } else { lobby::view(room) };
    dialogs::host(
        el("div page").child(top::bar(Some(room))).keyed(move || Some(shown_round()), screen),
        Some(room),
    )
}

pub fn name_of(scene: &Scene, peer: PeerId) -> String {
    let member = scene.lobby.member(peer).map(|member| &*member.name);
    let speaker = || scene.lobby.chat.iter().rfind(|line| line.from == peer).map(|line| &*line.name);
    words::name(member.or_else(speaker).unwrap_or(if peer == scene.host { "the host" } else { "Nameless" }))
}

pub fn cast(scene: &Scene) -> Cast {
    let name = |seat: Seat| Some(words::name(&scene.lobby.round.as_ref()?.players[seat].as_ref()?.name));
    let mine = scene.my_seats();
    Cast {
        names: BySeat::from_fn(|seat| name(seat).unwrap_or_default()),
        you: mine.iter().next().filter(|_| mine.len() == 1),
    }
}

impl Room {
    pub fn scene(self) -> Rc<Scene> {
        self.scene.get_clone()
    }

    pub fn is_host(self) -> bool {
        self.scene().is_host()
    }

    pub fn is_seated(self) -> bool {
        let scene = self.scene();
        !scene.lobby.seats_of(scene.me).is_empty()
    }

    /// The members who are connected and have no seat.
    pub fn observers(self) -> Vec<(PeerId, String)> {
        let scene = self.scene();
        let members = scene.lobby.members.iter();
        let watching =
            members.filter(|it| scene.is_here(it.peer) && scene.lobby.seats_of(it.peer).is_empty());
        watching.map(|member| (member.peer, words::name(&member.name))).collect()
    }

    pub fn where_it_runs(self) -> String {
        let scene = self.scene();
        let whose =
            if scene.is_host() { "your".to_owned() } else { format!("{}’s", name_of(&scene, scene.host)) };
        format!("The match runs in {whose} tab.")
    }

    /// While the host is away, how long it will still be waited for.
    pub fn seconds_to_hand_over(self) -> Option<u64> {
        Some(self.scene().presence.as_ref()?.hand_over_at?.saturating_sub(app().now.get()).div_ceil(1000))
    }

    /// Why nothing can happen just now: a headline, and what comes next.
    pub fn pause(self) -> Option<(String, String)> {
        if self.scene().presence.is_none() {
            let is_slow = matches!(app().status.get_clone(), Status::Connecting(3..));
            let more =
                if is_slow { "The relay is out of reach. Nothing is lost." } else { "Nothing is lost." };
            return Some(("Reconnecting…".to_owned(), more.to_owned()));
        }
        let seconds = self.seconds_to_hand_over()?;
        let next = match seconds {
            0 => "The first player to come back takes over.".to_owned(),
            1..100 => format!("Another tab takes over in {seconds} s."),
            _ => format!("Another tab takes over in {} min.", seconds.div_ceil(60)),
        };
        Some(("Waiting for the host.".to_owned(), next))
    }
}
