//! A tab's side of the talk with the relay: each message goes to the link, the guest or the host.

use wallcraft_wire::{Bye, Enter, HEARTBEAT, Millis, Sealed, ToRelay, ToTab};

use super::Tab;
use crate::guest::Guest;
use crate::link::Chore;
use crate::{Effect, Stop};

impl Tab {
    pub(super) fn send(&mut self, now: Millis, message: ToRelay) {
        match &mut self.direct {
            Some(direct) => self.inbox.extend(direct.answer(now, message)),
            None => self.effects.push_back(Effect::Send(message.encode())),
        }
    }

    pub(super) fn save(&mut self) {
        if !self.effects.contains(&Effect::Save) {
            self.effects.push_back(Effect::Save);
        }
    }

    pub(super) fn hang_up(&mut self) {
        (self.presence, self.in_step) = (None, false);
        self.host.hang_up();
    }

    pub(super) fn stop(&mut self, stop: Stop) {
        self.hang_up();
        self.link.stop(stop);
        self.effects.push_back(Effect::Disconnect);
    }

    pub(super) fn attend(&mut self, now: Millis, chore: Option<Chore>) {
        match chore {
            None => return,
            Some(Chore::Ping) => self.send(now, ToRelay::Ping),
            Some(Chore::Dial) if self.direct.is_some() => self.opened(now),
            Some(Chore::Dial) => {
                self.hang_up();
                self.effects.push_back(Effect::Connect);
            }
        }
        self.run(now);
    }

    /// Handles what has arrived and says what there is to say, until neither is left.
    pub(super) fn run(&mut self, now: Millis) {
        loop {
            while let Some(message) = self.inbox.pop_front() {
                if self.link.is_up() {
                    self.receive(now, message);
                }
            }
            self.speak(now);
            if self.inbox.is_empty() {
                return;
            }
        }
    }

    fn hear(&mut self, now: Millis, stamp: Millis) {
        self.sync = (stamp, now);
        self.host.hear(stamp);
        if let Some(guest) = &mut self.guest {
            guest.hear(stamp);
        }
    }

    fn receive(&mut self, now: Millis, message: ToTab) {
        self.link.heard(now);
        match message {
            ToTab::Welcome(welcome) => {
                if let Some(guest) = &mut self.guest {
                    guest.welcome(welcome.now);
                }
                self.hear(now, welcome.now);
                self.enter = Enter::Join { code: welcome.code, room: Some(welcome.room) };
                self.welcome = Some(*welcome);
            }
            ToTab::Presence(presence) => {
                self.hear(now, presence.now);
                // A host that has just connected has lost whatever it had been sent.
                let newest = presence.here.last();
                if let Some(guest) =
                    self.guest.as_mut().filter(|it| newest == Some(&it.saved.state.header.host))
                {
                    guest.repeat();
                }
                self.presence = Some(presence);
            }
            ToTab::State(state) => {
                if let Err(stop) = self.adopt(*state) {
                    self.stop(stop);
                }
            }
            ToTab::Intent { from, at, body } => {
                self.hear(now, at);
                self.host.receive(from, at, body);
            }
            ToTab::Beat { now: stamp, version } => {
                self.hear(now, stamp);
                self.send(now, ToRelay::Pong(stamp));
                if version > self.saved().map_or(0, |saved| saved.state.header.version) {
                    self.send(now, ToRelay::Resend);
                }
                self.guest.iter_mut().for_each(Guest::repeat);
            }
            ToTab::Bye(bye) if self.outlasts(now, bye) => {
                self.effects.push_back(Effect::Disconnect);
                self.closed(now);
            }
            ToTab::Bye(bye) => self.stop(Stop::Turned(bye)),
        }
    }

    /// Whether to dial again. A newcomer is told about a busy relay; someone with a seat to get back to waits for it.
    fn outlasts(&mut self, now: Millis, bye: Bye) -> bool {
        match bye {
            Bye::Restarting | Bye::TooSlow | Bye::TooFast | Bye::Unknown => true,
            Bye::Busy | Bye::TooManyFromAddress | Bye::TooManyGuesses => {
                self.link.back_off();
                self.guest.is_some()
            }
            Bye::Replaced => self.link.blame_stray(now),
            _ => false,
        }
    }

    fn adopt(&mut self, state: Sealed) -> Result<(), Stop> {
        let Some(welcome) = &self.welcome else { return Ok(()) };
        let guest = match &mut self.guest {
            Some(guest) => {
                let (old, new) = (&guest.saved.state.header, &state.header);
                if (old.opened, old.epoch) != (new.opened, new.epoch) {
                    self.host.reset();
                }
                guest.adopt(state)?;
                guest
            }
            none => {
                let returned = if self.carried { welcome.now } else { 0 };
                let guest = Guest::arrive(self.secret, welcome.you, self.name.clone(), state, returned)?;
                none.insert(guest)
            }
        };
        guest.hear(self.sync.0);
        self.host.hear(guest.saved.state.header.at);
        self.effects.extend(guest.settle().map(Effect::Tell));
        self.in_step = true;
        self.link.in_step();
        self.save();
        Ok(())
    }

    /// Sends the guest's next intent and the host's next state, if either has one.
    fn speak(&mut self, now: Millis) {
        let (is_hosting, relay_time) = (self.is_hosting(), self.relay_time(now));
        let (true, Some(guest), Some(presence)) = (self.in_step, &mut self.guest, &self.presence) else {
            return;
        };
        let intent = presence.here.contains(&guest.saved.state.header.host).then(|| guest.poll()).flatten();
        let draft =
            is_hosting.then(|| self.host.draft(&guest.saved.state.header, &guest.lobby, presence)).flatten();

        // Only the relay's word that the time is up can flag a player, so the host asks for it when it should be.
        let running =
            guest.lobby.live().filter(|_| is_hosting && self.host.is_idle(&guest.saved.state.header));
        if let Some(deadline) = running.and_then(|it| Some(it.clock?.deadline(it.game.position().turn()))) {
            self.link.expect_by(now + deadline.saturating_sub(relay_time).min(HEARTBEAT) + 1);
        }
        for message in
            intent.map(ToRelay::Intent).into_iter().chain(draft.map(Box::new).map(ToRelay::Publish))
        {
            self.link.expect_reply(now);
            self.send(now, message);
        }
    }
}
