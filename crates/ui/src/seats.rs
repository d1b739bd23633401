//! The places in lobbies that this browser can come back to.

use wallcraft_lobby::{Lobby, Saved};

use crate::browser::page;
use crate::browser::storage::{Area, Slot};

const PREFIX: &str = "wallcraft.seat.";

const MINUTE: u64 = 60_000;

/// The relay reopens a room from a copy up to a day old. The rest allows for a device whose date is wrong.
const SHELF_LIFE: u64 = 3 * 24 * 60 * MINUTE;

/// A game that has stood still for this long no longer counts as being played.
const STALE: u64 = 15 * MINUTE;

pub struct Place {
    pub saved: Saved,
    pub lobby: Lobby,
}

fn parse(text: &str) -> Option<Place> {
    let saved = Saved::decode(text).ok()?;
    Some(Place { lobby: Lobby::open(&saved.state).ok()?, saved })
}

fn this_tab() -> Slot<Place> {
    Slot { area: Area::Tab, key: "wallcraft.tab".to_owned(), parse }
}

/// The copy that outlives the tab. Only the latest local game has one; the others are in "My games".
fn lasting(saved: &Saved, is_local: bool) -> Slot<Place> {
    let key = if is_local {
        format!("{PREFIX}local")
    } else {
        format!("{PREFIX}{}.{}", saved.state.header.room, saved.me)
    };
    Slot { area: Area::Browser, key, parse }
}

pub fn keep(saved: &Saved, is_local: bool) {
    let text = saved.encode();
    this_tab().write(&text);
    lasting(saved, is_local).write(&text);
}

pub fn forget(saved: &Saved, is_local: bool) {
    this_tab().clear();
    lasting(saved, is_local).clear();
}

/// Stops offering a place, but leaves this tab who it was, so that a refresh does not bring it in as someone new.
pub fn withdraw(saved: &Saved) {
    this_tab().write(&saved.encode());
    lasting(saved, false).clear();
}

/// Where this tab was before it was refreshed.
pub fn own() -> Option<Place> {
    this_tab().read()
}

impl Place {
    fn age(&self) -> u64 {
        page::date().saturating_sub(self.saved.state.header.at)
    }
}

/// Every place that any tab has had, newest first. Those that no relay would reopen are dropped.
pub fn all() -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for key in Area::Browser.keys(PREFIX).into_iter().filter(|key| !key.ends_with('~')) {
        let slot = Slot { area: Area::Browser, key, parse };
        match slot.read() {
            Some(place) if !place.lobby.local && place.age() > SHELF_LIFE => slot.clear(),
            Some(place) => {
                places.insert(places.iter().filter(|newer| newer.age() < place.age()).count(), place)
            }
            None => {}
        }
    }
    places
}

/// Whether this browser has a pawn in a game that is being played against people. The engine gives no help then.
pub fn in_live_game() -> bool {
    all().iter().any(|place| {
        let Some(round) = place.lobby.live().filter(|_| place.age() < STALE) else { return false };
        let (position, mine) = (round.game.position(), round.seats_of(place.saved.me));
        let is_person = |seat| place.lobby.seats[seat].is_some_and(|occupant| occupant.peer().is_some());
        mine.iter().filter(|&seat| position.playing().contains(seat)).any(|me| {
            position.playing().iter().any(|seat| {
                is_person(seat) && !mine.contains(seat) && !position.mode().side(me).contains(seat)
            })
        })
    })
}
