//! What follows from a change of scene, apart from drawing it: sounds, announcements, the title, the record.

use wallcraft_lobby::{Command, Exit, Proposal, Round, Scene};
use wallcraft_rules::{Action, BySeat, Game, Move, Seat};
use wallcraft_study::{Details, Record};
use wallcraft_wire::Millis;

use super::room::{cast, name_of};
use super::{app, session};
use crate::browser::sound::{self, Sound};
use crate::browser::{optional, page, storage};
use crate::kit::frame::{announce, notify};
use crate::kit::reactive::soon;
use crate::{archive, prefs};

/// A clock below this is low, or below a third of its start if that is less.
const LOW_TIME: Millis = 20_000;

pub fn refuse(why: &str) {
    notify(why);
    sound::play(Sound::Refused);
}

pub fn is_low(scene: &Scene, left: Millis) -> bool {
    let clock = scene.lobby.live().and_then(|round| round.clock);
    clock.is_some_and(|clock| left < LOW_TIME.min(clock.control().allowance() / 3))
}

/// The seat whose turn it is, if it is this tab's.
pub fn my_turn(scene: &Scene) -> Option<Seat> {
    let turn = scene.lobby.live()?.game.position().turn();
    (scene.unconfirmed.is_none() && scene.my_seats().contains(turn)).then_some(turn)
}

/// How a player went out, as the rest of a sentence about them.
pub fn exit(round: &Round, seat: Seat) -> Option<&'static str> {
    Some(match round.players[seat].as_ref()?.exit? {
        Exit::Resigned => "resigned",
        Exit::Flagged => "ran out of time",
        Exit::Absent => "stayed away",
    })
}

pub fn record(scene: &Scene, round: &Round) -> Record {
    let is_flagged =
        |&seat: &Seat| round.players[seat].as_ref().is_some_and(|it| it.exit == Some(Exit::Flagged));
    let details = Details {
        names: BySeat::from_fn(|seat| {
            round.players[seat].as_ref().map(|it| it.name.clone()).unwrap_or_default()
        }),
        played_at: Some((page::date() / 1000) as u32),
        own_seat: cast(scene).you,
        timed_out: Seat::ALL.into_iter().filter(is_flagged).collect(),
    };
    Record { game: round.game.clone(), details }
}

pub fn on_tick(scene: &Scene, before: Millis, now: Millis) {
    let is_low_at = |time| {
        my_turn(scene).and_then(|seat| scene.time_left(seat, time)).is_some_and(|left| is_low(scene, left))
    };
    if is_low_at(now) && !is_low_at(before) {
        sound::play(Sound::LowTime);
        announce("Your time is low.");
    }
}

/// Brings the title, the icon and the wake lock into line with the scene.
pub fn show_presence() {
    let scene = app().scene.get_clone();
    show_title(scene.as_deref());
    optional::stay_awake(!page::is_hidden() && scene.is_some_and(|scene| scene.lobby.live().is_some()));
}

fn show_title(scene: Option<&Scene>) {
    if page::is_hidden() && scene.and_then(my_turn).is_some() {
        page::set_title("Your turn · WallCraft", "icons/turn.svg");
    } else {
        page::set_title("WallCraft", "icons/icon.svg");
    }
}

pub fn on_change(old: Option<&Scene>, new: Option<&Scene>) {
    let live_id = |scene: Option<&Scene>| scene.and_then(|scene| scene.lobby.live()).map(|round| round.id);
    if live_id(old) == live_id(new) {
        show_title(new);
    } else {
        app().premove.set(None);
        show_presence();
    }
    let Some((old, new)) = old.zip(new) else { return };

    if old.host != new.host {
        let who = if new.is_host() { "your".to_owned() } else { format!("{}’s", name_of(new, new.host)) };
        notify(&format!("The match now runs in {who} tab."));
    }
    if let Some(round) = old.left_behind_by(new).filter(|_| !old.my_seats().is_empty()) {
        keep_record(old, round, &format!("{}-{}", record_id(old, round), old.lobby.revision));
        notify("The others went on from an earlier position. The game as you left it is in My games.");
    }
    let heard = old.lobby.chat.last().map_or(0, |line| line.number);
    for line in new.lobby.chat.iter().filter(|line| line.number > heard && line.from != new.me) {
        if !prefs::get().muted.contains(&line.from) {
            announce(&format!("{} says: {}", line.name, line.text));
            sound::play(Sound::Message);
        }
    }

    let Some((round, game)) = new.lobby.round.as_ref().zip(new.game()) else { return };
    match old.lobby.round.as_ref().filter(|before| before.id == round.id).zip(old.game()) {
        Some((before, seen)) => {
            tell_of_moves(new, round, &seen, &game);
            tell_of_offers(new, before, round);
        }
        None => {
            sound::play(Sound::Start);
            announce(&["The game has started. ", &cast(new).turn(game.position().turn())].concat());
        }
    }
    if old.lobby.revision != new.lobby.revision && !new.my_seats().is_empty() {
        keep_record(new, round, &record_id(new, round));
        play_premove(new, &game);
    }
}

fn tell_of_moves(scene: &Scene, round: &Round, seen: &Game, game: &Game) {
    let (cast, position) = (cast(scene), game.position());
    let Some(fresh) = game.history().strip_prefix(seen.history()) else {
        app().premove.set(None);
        return announce(&["The move was taken back. ", &cast.turn(position.turn())].concat());
    };
    let Some(&(_, last)) = fresh.last() else { return };
    let mut words = String::new();
    for &(seat, action) in fresh {
        words += &match exit(round, seat).filter(|_| action == Action::Out(seat)) {
            Some(how) => format!("{} {how}.", cast.subject(seat)),
            None => cast.action(seat, action),
        };
        words.push(' ');
    }
    announce(
        &(words + &position.outcome().map_or_else(|| cast.turn(position.turn()), |it| cast.outcome(it))),
    );
    sound::play(match (position.outcome(), last) {
        (Some(outcome), _) if cast.you.is_none_or(|you| outcome.winners().contains(you)) => Sound::Win,
        (Some(_), _) => Sound::End,
        (None, Action::Move(Move::Wall(_))) => Sound::Wall,
        (None, _) => Sound::Step,
    });
}

/// "offers a draw", for a sentence about the asker.
pub fn asks(what: Proposal) -> &'static str {
    match what {
        Proposal::Draw => "offers a draw",
        Proposal::Takeback => "asks to take a move back",
    }
}

fn tell_of_offers(scene: &Scene, before: &Round, round: &Round) {
    match (before.offer, round.offer) {
        (None, Some(offer)) if !scene.my_seats().contains(offer.by) => {
            announce(&format!("{} {}.", cast(scene).names[offer.by], asks(offer.what)));
            sound::play(Sound::Message);
        }
        (Some(offer), None) if before.game == round.game && scene.my_seats().contains(offer.by) => {
            notify("The offer was not taken up. Play goes on.");
        }
        _ => {}
    }
}

fn record_id(scene: &Scene, round: &Round) -> String {
    format!("{}-{}", scene.room, round.id)
}

fn keep_record(scene: &Scene, round: &Round, id: &str) {
    let kept = if round.game.history().is_empty() {
        archive::forget(id)
    } else {
        archive::keep(id, &record(scene, round))
    };
    if kept.is_err() {
        storage::report_unwritable();
    }
}

fn play_premove(scene: &Scene, game: &Game) {
    let Some(played) = my_turn(scene).and_then(|_| app().premove.take()) else { return };
    let revision = scene.lobby.revision;
    match game.position().check(played) {
        Ok(()) => soon(move || session::command(Command::Play { revision, played })),
        Err(_) => notify(&format!("Your premove {played} is no longer legal, so it was dropped.")),
    }
}
