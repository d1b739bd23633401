//! What holds in every state that an honest host can reach. The page and the next host both rely on it.

use wallcraft_rules::Seat;
use wallcraft_wire::{MAX_REMOVED, PeerId};

use crate::lobby::{LEVELS, MAX_MEMBERS};
use crate::text::{is_line, is_name};
use crate::{Lobby, Occupant, Player, Round, chat};

pub fn is_sound(lobby: &Lobby) -> bool {
    let Lobby { members, queue, settings, .. } = lobby;
    let may_queue = |&peer: &PeerId| lobby.member(peer).is_some() && lobby.seats_of(peer).is_empty();
    members.len() <= MAX_MEMBERS
        && members.iter().all(|member| is_name(&member.name))
        && are_distinct(members, |member| member.peer)
        && queue.iter().all(may_queue)
        && are_distinct(queue, |&peer| peer)
        && lobby.removed.len() <= MAX_REMOVED
        && is_sound_chat(lobby)
        && lobby.seats.iter().all(|(seat, occupant)| occupant.is_none_or(|it| may_sit(lobby, seat, it)))
        && lobby.round.as_ref().is_none_or(|round| lobby.opening.is_none() && is_sound_round(lobby, round))
        && lobby.opening.as_ref().is_none_or(|game| game.position().mode() == settings.mode)
}

fn are_distinct<T>(list: &[T], key: impl Fn(&T) -> PeerId) -> bool {
    list.iter().enumerate().all(|(index, item)| list[..index].iter().all(|earlier| key(earlier) != key(item)))
}

fn is_sound_chat(Lobby { chat, said, .. }: &Lobby) -> bool {
    chat::fits(chat)
        && chat.is_sorted_by(|earlier, later| earlier.number < later.number)
        && chat.iter().all(|line| line.number <= *said && is_name(&line.name) && is_line(&line.text))
}

fn may_sit(lobby: &Lobby, seat: Seat, occupant: Occupant) -> bool {
    match occupant {
        _ if !lobby.settings.mode.seats().contains(seat) => false,
        Occupant::Person(peer) => {
            lobby.member(peer).is_some() && (lobby.local || lobby.seats_of(peer).len() == 1)
        }
        Occupant::Bot(level) => LEVELS.contains(&level),
    }
}

fn is_sound_round(lobby: &Lobby, round: &Round) -> bool {
    let position = round.game.position();
    let is_sound =
        |player: &Player| is_name(&player.name) && player.bot().is_none_or(|it| LEVELS.contains(&it));
    position.mode() == lobby.settings.mode
        && round.id < lobby.revision
        && (!round.is_on() || round.is_seated(&lobby.seats))
        && round.offer.is_none_or(|offer| round.is_on() && position.playing().contains(offer.by))
        && round.players.iter().all(|(seat, player)| {
            player.is_some() == position.mode().seats().contains(seat) && player.iter().all(is_sound)
        })
}
