//! Members: arriving, talking and going.

use wallcraft_wire::{MAX_REMOVED, Millis, PeerId};

use super::table::{Table, Verdict, require};
use crate::lobby::MAX_MEMBERS;
use crate::{Level, Line, Member, Occupant, Refusal, chat, text};

/// A member may speak, ask or rename this many times at once, and then once in each [`PACE`].
const BURST: Millis = 6;
const PACE: Millis = 1_500;

/// The bot that finishes the game of someone who is removed, so that removing a player wins nothing.
const STAND_IN: Level = 4;

impl Table<'_> {
    fn is_taken(&self, name: &str, except: PeerId) -> bool {
        self.lobby.members.iter().any(|member| member.peer != except && text::look_alike(&member.name, name))
    }

    /// A name that is taken gets a number, so that nobody is kept waiting at the door.
    pub fn admit(&mut self, peer: PeerId, name: &str) -> Verdict {
        require(!self.lobby.removed.contains(&peer), Refusal::NotJoined)?;
        let wanted = text::check_name(name)?;
        if self.lobby.members.len() >= MAX_MEMBERS {
            let mut peers = self.lobby.members.iter().map(|member| member.peer);
            let gone = peers.find(|&peer| !self.is_here(peer) && self.lobby.seats_of(peer).is_empty());
            self.forget(gone.ok_or(Refusal::NotJoined)?);
        }
        let (mut name, mut number) = (wanted.clone(), 1);
        while self.is_taken(&name, peer) {
            number += 1;
            name = text::numbered(&wanted, number);
        }
        self.lobby.members.push(Member { peer, name, wins: 0, handled: 0, refusal: None, rested: 0 });
        Ok(())
    }

    pub fn rename(&mut self, peer: PeerId, name: &str) -> Verdict {
        let name = text::check_name(name)?;
        require(!self.is_taken(&name, peer), Refusal::NameTaken)?;
        self.pace(peer)?.name = name;
        for seat in self.lobby.seats_of(peer).iter() {
            self.field(seat);
        }
        Ok(())
    }

    pub fn say(&mut self, peer: PeerId, line: &str) -> Verdict {
        let text = text::check_line(line)?;
        let number = self.lobby.said.checked_add(1).ok_or(Refusal::TooFast)?;
        let name = self.pace(peer)?.name.clone();
        chat::append(&mut self.lobby.chat, Line { number, from: peer, name, text });
        self.lobby.said = number;
        Ok(())
    }

    /// Uses up some of a member's allowance for drawing everyone's attention.
    pub fn pace(&mut self, peer: PeerId) -> Result<&mut Member, Refusal> {
        let member = self.lobby.member_mut(peer).ok_or(Refusal::NotJoined)?;
        let rested = member.rested.max(self.now).saturating_add(PACE);
        require(rested - self.now <= BURST * PACE, Refusal::TooFast)?;
        member.rested = rested;
        Ok(member)
    }

    pub fn remove(&mut self, peer: PeerId) -> Verdict {
        // They need not be a member: they may have left, or never have given a name.
        require(peer != self.host && !self.lobby.removed.contains(&peer), Refusal::NoSuchPerson)?;
        if self.lobby.live().is_some() {
            for seat in self.lobby.seats_of(peer).iter() {
                self.seat(seat, Some(Occupant::Bot(STAND_IN)));
            }
        }
        self.forget(peer);
        self.lobby.chat.retain(|line| line.from != peer);
        if self.lobby.removed.len() >= MAX_REMOVED {
            self.lobby.removed.remove(0);
        }
        self.lobby.removed.push(peer);
        Ok(())
    }

    fn forget(&mut self, peer: PeerId) {
        self.unseat(peer);
        self.lobby.members.retain(|member| member.peer != peer);
    }

    /// Draws the consequences of who is connected: players take over from their covers, and leavers are forgotten
    /// unless a game still needs them.
    pub fn call_roll(&mut self) {
        let presence = self.presence;
        if let Some(round) = &mut self.lobby.round {
            for player in round.players.0.iter_mut().flatten() {
                let is_here = player.who.peer().is_some_and(|peer| presence.here.contains(&peer));
                if player.cover.take_if(|_| is_here).is_some() {
                    // It was made without them, and they have a say again.
                    round.offer = None;
                }
            }
        }
        for absence in presence.away.iter().filter(|absence| absence.left) {
            if self.lobby.live().is_none() || self.lobby.seats_of(absence.peer).is_empty() {
                self.forget(absence.peer);
            }
        }
    }
}
