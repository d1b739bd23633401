//! One tab's whole part in a lobby: the link, the guest and, when it is its turn, the host.

mod exchange;
mod start;

use std::collections::VecDeque;

use wallcraft_rules::Move;
use wallcraft_wire::{Enter, Hello, Millis, PROTOCOL, Presence, Secret, ToRelay, ToTab, Welcome};

use crate::direct::Direct;
use crate::guest::Guest;
use crate::host::{Host, Table};
use crate::link::Link;
use crate::{BotTurn, Command, Effect, Lobby, Refusal, Saved, Scene, Status, Stop, check_name, text};

/// A tab in a lobby.
///
/// Each `now` is the tab's own clock, which must never go back and need not be right. After each event, take the
/// effects with [`poll`](Self::poll), and set a timer for [`deadline`](Self::deadline). A late timer does no harm.
pub struct Tab {
    secret: Secret,
    name: String,
    /// The way in until there is a state to return with.
    enter: Enter,
    /// Whether the secret came from another device.
    carried: bool,
    link: Link,
    direct: Option<Direct>,
    /// From the latest connection.
    welcome: Option<Welcome>,
    /// From this connection.
    presence: Option<Presence>,
    /// Whether this connection has brought a state.
    in_step: bool,
    /// The relay's latest timestamp, and the tab's time when it came.
    sync: (Millis, Millis),
    guest: Option<Guest>,
    host: Host,
    inbox: VecDeque<ToTab>,
    effects: VecDeque<Effect>,
}

impl Tab {
    /// The socket has opened.
    pub fn opened(&mut self, now: Millis) {
        self.link.opened();
        let enter =
            self.saved().map_or_else(|| self.enter.clone(), |saved| Enter::Return(saved.state.clone()));
        self.send(now, ToRelay::Hello(Box::new(Hello { protocol: PROTOCOL, secret: self.secret, enter })));
    }

    /// A text frame has arrived. One that this release does not know is ignored.
    pub fn frame(&mut self, now: Millis, frame: &str) {
        self.inbox.extend(wallcraft_wire::from_json::<ToTab>(frame));
        self.run(now);
    }

    /// The socket has closed, or could not be opened.
    pub fn closed(&mut self, now: Millis) {
        if self.link.is_up() {
            self.hang_up();
            self.link.lost(now);
            self.tick(now);
        }
    }

    /// When [`tick`](Self::tick) next has work to do.
    pub fn deadline(&self) -> Option<Millis> {
        self.link.deadline()
    }

    /// Does whatever is due.
    pub fn tick(&mut self, now: Millis) {
        let chore = self.link.tick(now);
        self.attend(now, chore);
    }

    /// The page has become visible, come online, or found that it was asleep.
    pub fn wake(&mut self, now: Millis) {
        self.link.wake(now);
        self.tick(now);
    }

    /// Asks the host for something.
    ///
    /// # Errors
    /// If it is already clear that the host would refuse. A later refusal comes as a [`Notice`].
    pub fn command(&mut self, now: Millis, command: Command) -> Result<(), Refusal> {
        let command = match command {
            Command::Name(name) => Command::Name(check_name(&name)?),
            Command::Say(line) => Command::Say(text::check_line(&line)?),
            Command::Play { .. } if self.unconfirmed().is_some() => return Err(Refusal::NotYourTurn),
            other => other,
        };
        let relay_time = self.relay_time(now);
        let guest = self.guest.as_mut().ok_or(Refusal::NotJoined)?;
        if matches!(command, Command::Play { .. }) {
            let (presence, saved) = (Presence::default(), &guest.saved);
            let mut trial =
                Table::new(Lobby::clone(&guest.lobby), saved.state.header.host, &presence, relay_time);
            trial.carry_out(saved.me, command.clone(), None)?;
        }
        guest.submit(command)?;
        self.save();
        self.run(now);
        Ok(())
    }

    /// The move that a bot owes, while this tab is the host.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        let lobby = &self.guest.as_ref().filter(|_| self.is_hosting())?.lobby;
        let round = lobby.live()?;
        let level = round.mover()?.bot()?;
        Some(BotTurn { revision: lobby.revision, level, game: round.game.clone() })
    }

    /// The engine has answered a [`BotTurn`].
    pub fn bot_moved(&mut self, now: Millis, revision: u32, played: Move) {
        self.host.bot_moved(revision, played);
        self.run(now);
    }

    /// Leaves on purpose. If this tab was the host, another takes over at once.
    pub fn leave(&mut self, now: Millis) {
        if self.link.is_open() {
            self.send(now, ToRelay::Leave);
        }
        self.stop(Stop::Left);
    }

    /// Tries again after a stop: "Play here".
    pub fn restart(&mut self, now: Millis) {
        self.link.restart(now);
        self.tick(now);
    }

    /// The next effect.
    pub fn poll(&mut self) -> Option<Effect> {
        self.effects.pop_front()
    }

    /// How the tab stands with the relay.
    pub fn status(&self) -> Status {
        self.link.status(self.in_step)
    }

    /// The relay's last welcome, which names the addresses for invites.
    pub fn welcome(&self) -> Option<&Welcome> {
        self.welcome.as_ref()
    }

    /// What to store, once there is anything.
    pub fn saved(&self) -> Option<&Saved> {
        self.guest.as_ref().map(|guest| &guest.saved)
    }

    /// The relay's time, near enough to draw clocks and countdowns by.
    pub fn relay_time(&self, now: Millis) -> Millis {
        self.sync.0.saturating_add(now.saturating_sub(self.sync.1))
    }

    /// What to draw, once there is anything.
    pub fn scene(&self) -> Option<Scene> {
        let Guest { saved, lobby, .. } = self.guest.as_ref()?;
        let header = &saved.state.header;
        let presence = self.presence.clone().filter(|_| self.in_step);
        let paused =
            presence.as_ref().map_or(Some(saved.heard), |it| Some(it.stalled).filter(|&at| at >= header.at));
        Some(Scene {
            lobby: lobby.clone(),
            code: header.code,
            room: header.room,
            me: saved.me,
            host: header.host,
            presence,
            unconfirmed: self.unconfirmed(),
            paused,
            opened: header.opened,
        })
    }

    fn unconfirmed(&self) -> Option<Move> {
        let guest = self.guest.as_ref()?;
        guest.saved.pending.iter().find_map(|intent| match intent.command {
            Command::Play { revision, played } if revision == guest.lobby.revision => Some(played),
            _ => None,
        })
    }

    fn is_hosting(&self) -> bool {
        self.in_step && self.saved().is_some_and(|saved| saved.me == saved.state.header.host)
    }
}
