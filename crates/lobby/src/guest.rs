//! The guest in every tab, the host's too: it numbers and repeats intents, and adopts the states that pass its check.

use std::rc::Rc;

use wallcraft_wire::{Bye, Millis, PeerId, SILENCE, Sealed, Secret};

use crate::audit::Witness;
use crate::command::Intent;
use crate::proof::{Deed, Proof};
use crate::{ABSENCE, Command, Foul, Lobby, Notice, Refusal, Saved, Stop, Unreadable, direct};

/// The most intents that wait for the host.
const MOST_PENDING: usize = 16;

/// How long after a player's return a host may still act on having seen them away. A host further behind than
/// [`SILENCE`] is dropped by the relay.
const GRACE: Millis = SILENCE + 5_000;

/// Who is blamed when there is no telling which member it was.
const UNNAMED: &str = "The host";

pub struct Guest {
    pub saved: Saved,
    pub lobby: Rc<Lobby>,
    /// Whether the first pending intent has been sent since the host last changed or reconnected.
    sent: bool,
    /// When the latest connection began.
    connected: Millis,
}

fn outdated() -> Stop {
    Stop::Turned(Bye::Outdated)
}

/// A local lobby lets one member play every seat, so no host online may claim to be one.
fn open(state: &Sealed, me: PeerId) -> Result<Lobby, Unreadable> {
    let lobby = Lobby::open(state)?;
    if lobby.local == (me == direct::ME) { Ok(lobby) } else { Err(Unreadable::Corrupt) }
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
            Unreadable::Corrupt => Stop::Caught(UNNAMED.to_owned(), Foul::Illegal),
        })
    }

    pub fn resume(saved: Saved) -> Result<Self, Unreadable> {
        Ok(Self {
            lobby: Rc::new(open(&saved.state, saved.me)?),
            connected: saved.returned,
            saved,
            sent: false,
        })
    }

    /// Notes a new connection, and whether the gap before it was long enough for the host to act for this player.
    pub fn welcome(&mut self, now: Millis) {
        if now.saturating_sub(self.saved.heard) >= ABSENCE {
            self.saved.returned = now;
        }
        self.connected = now;
        self.repeat();
    }

    /// Until when a host may act for this player. A bot covers until the host sees them, however short the gap.
    fn excused_until(&self) -> Millis {
        let mut players = self.lobby.live().into_iter().flat_map(|round| round.players.0.iter().flatten());
        let is_covered = players.any(|it| it.who.peer() == Some(self.saved.me) && it.cover.is_some());
        if is_covered { self.connected } else { self.saved.returned }.saturating_add(GRACE)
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
        let missed = new.version.saturating_sub(old.version) > 1;
        let caught = |foul| {
            let author = self.lobby.member(new.author).filter(|_| !missed || new.epoch == old.epoch);
            Stop::Caught(author.map_or(UNNAMED, |member| &member.name).to_owned(), foul)
        };
        let Saved { me, secret, .. } = self.saved;
        let lobby = open(&state, me).map_err(|error| match error {
            Unreadable::Newer => outdated(),
            Unreadable::Corrupt => caught(Foul::Illegal),
        })?;
        if same_history && new.author != me && state.body != self.saved.state.body {
            let was_away = if missed { old.at } else { new.at } < self.excused_until();
            Witness { me, secret, missed, was_away, sealed: (old.at, new.at) }
                .audit(&self.lobby, &lobby)
                .map_err(caught)?;
        }
        if !same_history || new.epoch != old.epoch {
            self.repeat();
        }
        if !same_history {
            self.carry_intents_into(&lobby);
        }
        (self.saved.state, self.lobby) = (state, Rc::new(lobby));
        Ok(())
    }

    /// The room was restored, perhaps from a copy older than this tab's last intent.
    fn carry_intents_into(&mut self, restored: &Lobby) {
        let saved = &mut self.saved;
        if let Some(member) = restored.member(saved.me)
            && let Some(forgotten) = saved.done.take_if(|done| done.number > member.handled)
        {
            saved.pending.insert(0, forgotten);
        }
        // If it has been played on from there, its revisions name other positions than this tab's did.
        if let (Some(known), Some(round)) = (&self.lobby.round, &restored.round)
            && !(known.id == round.id && known.game.history().starts_with(round.game.history()))
        {
            saved.pending.iter_mut().for_each(|intent| intent.command.void());
        }
    }

    /// Brings the pending intents into line with the state, and reports on one that has been handled.
    pub fn settle(&mut self) -> Option<Notice> {
        let saved = &mut self.saved;
        let Some(member) = self.lobby.member(saved.me) else {
            let joining = Command::Name(saved.name.clone());
            if saved.pending.first().is_none_or(|intent| intent.command != joining) {
                // A state handles one intent from each peer, so this is past any that an earlier stay had handled.
                let number = saved.state.header.version as u32;
                saved.pending = vec![Intent { number, command: joining }];
                (saved.done, self.sent) = (None, false);
            }
            return None;
        };
        saved.name.clone_from(&member.name);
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
            // The room was restored from before this move's position, so it cannot be signed. If the host got there
            // first and made it, it would look forged.
            Command::Play { revision, .. } if revision > self.lobby.revision => {
                let mut intent = intent.clone();
                intent.command.void();
                return Some(intent.encode(None));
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
