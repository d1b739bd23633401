//! The guest in every tab, the host's too: it numbers and repeats intents, and adopts the states that pass its check.

use std::rc::Rc;

use wallcraft_wire::{Bye, Millis, PeerId, SILENCE, Sealed, Secret};

use crate::audit::Witness;
use crate::command::Intent;
use crate::proof::{Deed, Proof};
use crate::{ABSENCE, Command, Foul, Lobby, Notice, Refusal, Saved, Stop, Unreadable};

/// The most intents that wait for the host.
const MOST_PENDING: usize = 16;

/// How long after a player's return a host may still act on having seen them away. A host further behind than
/// [`SILENCE`] is dropped by the relay.
const GRACE: Millis = SILENCE + 5_000;

pub struct Guest {
    pub saved: Saved,
    pub lobby: Rc<Lobby>,
    /// Whether the first pending intent has been sent since the host last changed or reconnected.
    sent: bool,
}

fn outdated() -> Stop {
    Stop::Turned(Bye::Outdated)
}

impl Guest {
    /// `returned` is the time of arrival if the secret has been used here before, and otherwise 0.
    pub fn arrive(
        secret: Secret,
        me: PeerId,
        name: String,
        state: Sealed,
        returned: Millis,
    ) -> Result<Self, Stop> {
        let heard = state.header.at;
        let saved = Saved { secret, me, name, state, pending: Vec::new(), done: None, heard, returned };
        Self::resume(saved).map_err(|error| match error {
            Unreadable::Newer => outdated(),
            Unreadable::Corrupt => Stop::Caught("The host".to_owned(), Foul::Illegal),
        })
    }

    pub fn resume(saved: Saved) -> Result<Self, Unreadable> {
        Ok(Self { lobby: Rc::new(Lobby::open(&saved.state)?), saved, sent: false })
    }

    /// Notes a new connection, and whether the gap before it was long enough for the host to act for this player.
    pub fn welcome(&mut self, now: Millis) {
        let mut players = self.lobby.live().into_iter().flat_map(|round| round.players.0.iter().flatten());
        let is_covered = players.any(|it| it.who.peer() == Some(self.saved.me) && it.cover.is_some());
        if is_covered || now.saturating_sub(self.saved.heard) >= ABSENCE {
            self.saved.returned = now;
        }
        self.repeat();
    }

    pub fn hear(&mut self, now: Millis) {
        self.saved.heard = self.saved.heard.max(now);
    }

    pub fn adopt(&mut self, state: Sealed) -> Result<(), Stop> {
        let (old, new) = (&self.saved.state.header, &state.header);
        let same_history = new.opened == old.opened;
        if same_history && new.version <= old.version {
            return Ok(());
        }
        let caught = |foul| {
            let name = self.lobby.member(new.author).map_or("The host", |member| &member.name);
            Stop::Caught(name.to_owned(), foul)
        };
        let lobby = Lobby::open(&state).map_err(|error| match error {
            Unreadable::Newer => outdated(),
            Unreadable::Corrupt => caught(Foul::Illegal),
        })?;
        if same_history && new.author != self.saved.me && state.body != self.saved.state.body {
            let missed = new.version > old.version + 1;
            let earliest = if missed { old.at } else { new.at };
            let was_away = earliest < self.saved.returned.saturating_add(GRACE);
            let Saved { me, secret, .. } = self.saved;
            Witness { me, secret, missed, was_away, at: new.at }
                .audit(&self.lobby, &lobby)
                .map_err(caught)?;
        }
        if !same_history || new.epoch != old.epoch {
            self.repeat();
        }
        (self.saved.state, self.lobby) = (state, Rc::new(lobby));
        Ok(())
    }

    /// Brings the pending intents into line with the state, and reports on one that has been handled.
    pub fn settle(&mut self) -> Option<Notice> {
        let saved = &mut self.saved;
        let Some(member) = self.lobby.member(saved.me) else {
            let joining = Command::Name(saved.name.clone());
            if saved.pending.first().is_none_or(|intent| intent.command != joining) {
                let number = saved.pending.last().or(saved.done.as_ref()).map_or(0, |intent| intent.number);
                saved.pending = vec![Intent { number: number.saturating_add(1), command: joining }];
                (saved.done, self.sent) = (None, false);
            }
            return None;
        };
        saved.name.clone_from(&member.name);
        if let Some(forgotten) = saved.done.take_if(|done| done.number > member.handled) {
            saved.pending.insert(0, forgotten);
        }
        let handled = saved.pending.iter().take_while(|intent| intent.number <= member.handled).count();
        let done = saved.pending.drain(..handled).next_back()?;
        self.sent = false;
        let notice = match (&done.command, member.refusal) {
            _ if done.number != member.handled => None,
            (_, Some(refusal)) => Some(Notice::Refused(done.command.clone(), refusal)),
            (Command::Name(name), None) if *name != member.name => Some(Notice::Renamed(member.name.clone())),
            _ => None,
        };
        saved.done = Some(done);
        notice
    }

    pub fn submit(&mut self, command: Command) -> Result<(), Refusal> {
        let handled = self.lobby.member(self.saved.me).ok_or(Refusal::NotJoined)?.handled;
        let pending = &mut self.saved.pending;
        if pending.len() >= MOST_PENDING {
            return Err(Refusal::TooFast);
        }
        let number = pending.last().map_or(handled, |last| last.number).saturating_add(1);
        pending.push(Intent { number, command });
        Ok(())
    }

    pub fn repeat(&mut self) {
        self.sent = false;
    }

    /// The next intent to send. It is signed now, so that its proof names the last state seen.
    pub fn poll(&mut self) -> Option<String> {
        let intent = self.saved.pending.first().filter(|_| !self.sent)?;
        self.sent = true;
        let sign = |revision, deed: Deed| Proof::new(self.saved.secret, revision, deed);
        let proof = match intent.command {
            Command::Play { revision, played } if revision == self.lobby.revision => {
                self.lobby.live().and_then(|round| {
                    let mut game = round.game.clone();
                    game.apply(played.into()).ok().map(|()| sign(revision, Deed::Move(&game)))
                })
            }
            Command::Resign(round) => Some(sign(self.lobby.revision, Deed::Resignation(round))),
            Command::Propose { revision, what } | Command::Accept { revision, what } => {
                Some(sign(revision, Deed::Consent(what)))
            }
            _ => None,
        };
        Some(intent.encode(proof))
    }
}
