//! A state being worked on, and the one door through which commands reach it.

use wallcraft_wire::{Millis, PeerId, Presence};

use crate::command::Request;
use crate::proof::Proof;
use crate::{Command, Lobby, Refusal};

pub type Verdict = Result<(), Refusal>;

pub fn require(condition: bool, otherwise: Refusal) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}

pub struct Table<'a> {
    pub lobby: Lobby,
    pub host: PeerId,
    pub presence: &'a Presence,
    /// The relay's time for the event being handled.
    pub now: Millis,
    pub pass_to: Option<PeerId>,
}

impl<'a> Table<'a> {
    pub fn new(lobby: Lobby, host: PeerId, presence: &'a Presence, now: Millis) -> Self {
        Self { lobby, host, presence, now, pass_to: None }
    }

    /// Handles an intent once, and notes the outcome where its sender will see it.
    pub fn handle(&mut self, from: PeerId, number: u32, request: Option<Request>) {
        // A leaver's last number is forgotten with them, so a late repeat of theirs must not bring them back.
        if self.lobby.member(from).map_or(!self.is_here(from), |member| number <= member.handled) {
            return;
        }
        let verdict = match request {
            Some((command, proof)) => self.carry_out(from, command, proof),
            None => Err(Refusal::NotUnderstood),
        };
        if let Some(member) = self.lobby.member_mut(from) {
            member.handled = number;
            member.refusal = verdict.err();
        }
    }

    /// Each command checks everything before it changes anything.
    pub fn carry_out(&mut self, from: PeerId, command: Command, proof: Option<Proof>) -> Verdict {
        let is_member = self.lobby.member(from).is_some();
        match command {
            Command::Name(name) if is_member => self.rename(from, &name),
            Command::Name(name) => self.admit(from, &name),
            _ if !is_member => Err(Refusal::NotJoined),

            Command::Sit(seat) => self.sit(from, seat),
            Command::Stand => self.stand(from),
            Command::Queue => self.enqueue(from),
            Command::Play { revision, played } => self.play(from, revision, played, proof),
            Command::Resign(round) => self.resign(from, round, proof),
            Command::Propose { revision, what } => self.propose(from, revision, what, proof),
            Command::Accept { revision, what } => self.accept(from, revision, what, proof),
            Command::Decline => self.decline(from),
            Command::Rematch(round) => self.rematch(from, round),
            Command::Say(line) => self.say(from, &line),
            Command::Point(played) => self.point(from, played),
            _ if from != self.host => Err(Refusal::NotHost),

            Command::Set(setting) => self.set(setting),
            Command::Start(lot) => self.start(lot),
            Command::Shuffle(lot) => self.shuffle(lot),
            Command::Bot(seat, level) => self.add_bot(seat, level),
            Command::Vacate(seat) => self.vacate(seat),
            Command::Give(seat, peer) => self.give(seat, peer),
            Command::Forfeit(seat) => self.forfeit(seat),
            Command::Remove(peer) => self.remove(peer),
            Command::PassHosting(peer) => self.pass_hosting(peer),
        }
    }

    pub fn between_games(&self) -> Verdict {
        require(self.lobby.live().is_none(), Refusal::GameOn)
    }

    pub fn is_here(&self, peer: PeerId) -> bool {
        self.presence.here.contains(&peer)
    }

    /// What has arrived since will have to be sent again to the new host, so the clock stops here.
    fn pass_hosting(&mut self, peer: PeerId) -> Verdict {
        let is_member = self.lobby.member(peer).is_some();
        require(peer != self.host && is_member && self.is_here(peer), Refusal::NoSuchPerson)?;
        self.pause_clock(self.now);
        self.pass_to = Some(peer);
        Ok(())
    }
}
