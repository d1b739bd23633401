//! One tab's whole part in a lobby: the link, the guest and, when it is its turn, the host.

use std::collections::VecDeque;

use wallcraft_rules::{BySeat, Game, Move};
use wallcraft_wire::{
    Bye, Code, Draft, Enter, HEARTBEAT, Hello, Millis, PROTOCOL, Presence, RoomId, Sealed, Secret, ToRelay,
    ToTab, Welcome,
};

use crate::direct::{self, Direct};
use crate::guest::Guest;
use crate::host::{Host, Table};
use crate::link::{Chore, Link};
use crate::{
    Command, Level, Lobby, Occupant, Refusal, Saved, Scene, Settings, Status, Stop, Unreadable, check_name,
    text,
};

/// What the page is to do, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Drop the socket, if there is one, and open another. Report nothing more from the old one.
    Connect,
    /// Drop the socket, once it has sent what it was given.
    Disconnect,
    /// Send a text frame.
    Send(String),
    /// Store [`Tab::saved`].
    Save,
    /// Tell the player.
    Tell(Notice),
}

/// Something that happened to this player alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The host refused a command.
    Refused(Command, Refusal),
    /// Their name was taken, so they got this one.
    Renamed(String),
}

/// A move that this tab is to ask the engine for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BotTurn {
    /// To be given back to [`Tab::bot_moved`].
    pub revision: u32,
    /// How well to play.
    pub level: Level,
    /// The game so far.
    pub game: Game,
}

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

fn first_draft(lobby: &Lobby) -> Draft {
    Draft { version: 1, pass_to: None, terms: lobby.terms(), body: lobby.encode() }
}

impl Tab {
    fn new(now: Millis, secret: Secret, name: &str, enter: Enter) -> Self {
        Self {
            secret,
            name: check_name(name).unwrap_or_else(|_| "Guest".to_owned()),
            enter,
            carried: false,
            link: Link::new(now, secret.0[0]),
            direct: None,
            welcome: None,
            presence: None,
            in_step: false,
            sync: (0, now),
            guest: None,
            host: Host::default(),
            inbox: VecDeque::new(),
            effects: VecDeque::new(),
        }
    }

    fn started(mut self, now: Millis) -> Self {
        self.tick(now);
        self
    }

    /// Opens a lobby, whose first game goes on from `opening` if there is one. The secret must be random and new.
    pub fn create(
        now: Millis,
        secret: Secret,
        name: &str,
        settings: Settings,
        opening: Option<Game>,
    ) -> Self {
        Self::new(now, secret, name, Enter::Create(first_draft(&Lobby::new(settings, opening)))).started(now)
    }

    /// Enters the lobby that has this code. The secret must be random and new.
    pub fn join(now: Millis, secret: Secret, name: &str, code: Code) -> Self {
        Self::new(now, secret, name, Enter::Join { code, room: None }).started(now)
    }

    /// Takes over the place that another device has under this secret.
    pub fn carry(now: Millis, secret: Secret, name: &str, code: Code, room: RoomId) -> Self {
        Self { carried: true, ..Self::new(now, secret, name, Enter::Join { code, room: Some(room) }) }
            .started(now)
    }

    /// Starts a game that needs no relay. Whoever holds the device plays every seat that has no bot.
    pub fn local(
        now: Millis,
        random: [u8; 16],
        name: &str,
        settings: Settings,
        bots: BySeat<Option<Level>>,
        opening: Option<Game>,
    ) -> Self {
        let [a, b, c, d, room @ ..] = random;
        let (me, presence) = (direct::ME, Presence::default());
        let name = check_name(name).unwrap_or_else(|_| "You".to_owned());
        let mut table = Table::new(Lobby { local: true, ..Lobby::new(settings, opening) }, me, &presence, 0);
        table.admit(me, &name).ok();
        for seat in table.lobby.open_seats().iter() {
            table.seat(
                seat,
                Some(bots[seat].map_or(Occupant::Person(me), |level| Occupant::Bot(level.clamp(1, 6)))),
            );
        }
        table.start(u32::from_le_bytes([a, b, c, d])).ok();
        let state = Direct::seal(RoomId(room), first_draft(&table.lobby));
        let guest = Guest::arrive(Secret(random), me, name, state, 0);
        Self::with_guest(now, guest.unwrap_or_else(|_| unreachable!("the host's own rules made this state")))
    }

    /// Comes back after a refresh, or in a new tab.
    ///
    /// # Errors
    /// If the state in `saved` is from a later release, or damaged.
    pub fn resume(now: Millis, saved: Saved) -> Result<Self, Unreadable> {
        Guest::resume(saved).map(|guest| Self::with_guest(now, guest))
    }

    fn with_guest(now: Millis, guest: Guest) -> Self {
        let Saved { secret, name, state: Sealed { header, .. }, heard, .. } = &guest.saved;
        let tab = Self::new(now, *secret, name, Enter::Join { code: header.code, room: Some(header.room) });
        let direct = guest.lobby.local.then(|| Direct::new(header.clone()));
        Self { direct, sync: (*heard, now), guest: Some(guest), ..tab }.started(now)
    }

    /// The socket has opened.
    pub fn opened(&mut self, now: Millis) {
        let enter =
            self.saved().map_or_else(|| self.enter.clone(), |saved| Enter::Return(saved.state.clone()));
        self.send(now, ToRelay::Hello(Box::new(Hello { protocol: PROTOCOL, secret: self.secret, enter })));
    }

    /// A text frame has arrived. One that this release does not know is ignored.
    pub fn frame(&mut self, now: Millis, frame: &str) {
        self.inbox.extend(ToTab::decode(frame));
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
        let chore = self.link.wake(now);
        self.attend(now, chore);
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
        let level = round.players[round.game.position().turn()].as_ref()?.bot()?;
        Some(BotTurn { revision: lobby.revision, level, game: round.game.clone() })
    }

    /// The engine has answered a [`BotTurn`].
    pub fn bot_moved(&mut self, now: Millis, revision: u32, played: Move) {
        if self.is_hosting() {
            self.host.bot_moved(revision, played);
            // The answer brings the relay's time, which the bot's clock is charged by.
            self.send(now, ToRelay::Ping);
            if self.direct.is_some() {
                self.run(now);
            }
        }
    }

    /// Leaves on purpose. If this tab was the host, another takes over at once.
    pub fn leave(&mut self, now: Millis) {
        if self.presence.is_some() {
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

    fn send(&mut self, now: Millis, message: ToRelay) {
        match &mut self.direct {
            Some(direct) => self.inbox.extend(direct.answer(now, message)),
            None => self.effects.push_back(Effect::Send(message.encode())),
        }
    }

    fn save(&mut self) {
        if !self.effects.contains(&Effect::Save) {
            self.effects.push_back(Effect::Save);
        }
    }

    fn hang_up(&mut self) {
        (self.presence, self.in_step, self.host) = (None, false, Host::default());
    }

    fn stop(&mut self, stop: Stop) {
        self.hang_up();
        self.link.stop(stop);
        self.effects.push_back(Effect::Disconnect);
    }

    fn attend(&mut self, now: Millis, chore: Option<Chore>) {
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
    fn run(&mut self, now: Millis) {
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
            ToTab::Bye(bye) if self.outlasts(bye) => {
                self.effects.push_back(Effect::Disconnect);
                self.closed(now);
            }
            ToTab::Bye(bye) => self.stop(Stop::Turned(bye)),
        }
    }

    /// Whether to dial again. A newcomer is told about a busy relay; someone with a seat to get back to waits for it.
    fn outlasts(&self, bye: Bye) -> bool {
        match bye {
            Bye::Restarting | Bye::TooSlow | Bye::TooFast | Bye::Unknown => true,
            Bye::Busy | Bye::TooManyFromAddress | Bye::TooManyGuesses => self.guest.is_some(),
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
                none.insert(Guest::arrive(self.secret, welcome.you, self.name.clone(), state, returned)?)
            }
        };
        guest.hear(self.sync.0);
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
