//! Seats and settings: who plays the next game, and who stands in during this one.

use wallcraft_rules::{BySeat, Game, Position, Seat, SeatSet};
use wallcraft_wire::PeerId;

use super::table::{Table, Verdict, require};
use crate::lobby::LEVELS;
use crate::{ABSENCE, Clock, Exit, Level, Occupant, Player, Refusal, Round, Setting};

impl Table<'_> {
    /// The one way in which a seat changes hands.
    pub fn seat(&mut self, seat: Seat, occupant: Option<Occupant>) {
        self.lobby.seats[seat] = occupant;
        self.lobby.tally[seat] = 0;
        self.lobby.queue.retain(|&peer| Some(Occupant::Person(peer)) != occupant);
        if let Some(round) = &mut self.lobby.round {
            round.rematch = round.rematch.without(seat);
        }
        self.field(seat);
    }

    /// Brings the player of a game that is on into line with the seat.
    pub fn field(&mut self, seat: Seat) {
        let seated = self.lobby.seats[seat].zip(self.lobby.name_at(seat));
        let Some((round, (who, name))) = self.lobby.round.as_mut().filter(|it| it.is_on()).zip(seated) else {
            return;
        };
        match &mut round.players[seat] {
            Some(player) if player.who == who => player.name = name,
            player => {
                *player =
                    Some(Player { exit: player.as_ref().and_then(|it| it.exit), ..Player::new(who, name) });
                round.offer = None;
            }
        }
    }

    pub fn unseat(&mut self, peer: PeerId) {
        self.lobby.queue.retain(|&queued| queued != peer);
        for seat in self.lobby.seats_of(peer).iter() {
            self.seat(seat, None);
        }
    }

    fn require_open(&self, seat: Seat) -> Verdict {
        self.between_games()?;
        require(self.lobby.settings.mode.seats().contains(seat), Refusal::NoSuchSeat)?;
        require(self.lobby.seats[seat].is_none(), Refusal::SeatTaken)
    }

    pub fn sit(&mut self, peer: PeerId, seat: Seat) -> Verdict {
        if !self.lobby.seats_of(peer).contains(seat) {
            self.require_open(seat)?;
            self.unseat(peer);
            self.seat(seat, Some(Occupant::Person(peer)));
        }
        Ok(())
    }

    pub fn stand(&mut self, peer: PeerId) -> Verdict {
        if !self.lobby.seats_of(peer).is_empty() {
            self.between_games()?;
        }
        self.unseat(peer);
        Ok(())
    }

    pub fn enqueue(&mut self, peer: PeerId) -> Verdict {
        require(self.lobby.seats_of(peer).is_empty(), Refusal::Seated)?;
        if !self.lobby.queue.contains(&peer) {
            self.lobby.queue.push(peer);
        }
        Ok(())
    }

    /// The winner stays on: those in the queue who are here take the losers' seats, and the losers join the queue.
    pub fn rotate_queue(&mut self, winners: SeatSet) {
        let waiting: Vec<PeerId> =
            self.lobby.queue.iter().copied().filter(|&peer| self.is_here(peer)).collect();
        let losers = self.lobby.settings.mode.seats().iter().filter(|&seat| !winners.contains(seat));
        for (seat, peer) in losers.zip(waiting) {
            let loser = self.lobby.seats[seat].and_then(Occupant::peer);
            self.seat(seat, Some(Occupant::Person(peer)));
            self.lobby.queue.extend(loser);
        }
    }

    pub fn set(&mut self, setting: Setting) -> Verdict {
        if !matches!(setting, Setting::Routes(_) | Setting::Locked(_)) {
            self.between_games()?;
        }
        let settings = &mut self.lobby.settings;
        match setting {
            Setting::Routes(routes) => settings.routes = routes,
            Setting::Locked(locked) => settings.locked = locked,
            Setting::Clock(clock) => {
                require(clock.is_none_or(|clock| clock.allowance() > 0), Refusal::NoSuchChoice)?;
                settings.clock = clock;
            }
            Setting::First(first) => {
                require(first.is_none_or(|seat| settings.mode.seats().contains(seat)), Refusal::NoSuchSeat)?;
                settings.first = first;
            }
            Setting::Mode(mode) if mode == settings.mode => {}
            Setting::Mode(mode) => {
                settings.mode = mode;
                settings.keep_first_in_mode();
                (self.lobby.opening, self.lobby.round) = (None, None);
                for seat in Seat::ALL.into_iter().filter(|&seat| !mode.seats().contains(seat)) {
                    let displaced = self.lobby.seats[seat].filter(|occupant| occupant.peer().is_some());
                    self.seat(seat, None);
                    if let Some(open) = self.lobby.open_seats().iter().next() {
                        self.seat(open, displaced);
                    }
                }
            }
        }
        Ok(())
    }

    /// Always gives new teams, or new opponents across the board, and not just the same ones turned round.
    pub fn shuffle(&mut self, lot: u32) -> Verdict {
        self.between_games()?;
        let seats: Vec<Seat> = self.lobby.settings.mode.seats().iter().collect();
        let first = lot as usize % seats.len();
        let (a, b) = (seats[first] as usize, seats[(first + 1) % seats.len()] as usize);
        self.lobby.seats.0.swap(a, b);
        self.lobby.tally.0.swap(a, b);
        self.lobby.round = None;
        Ok(())
    }

    /// Requires that a seat's player has been away from the game for long enough.
    fn require_absent(&self, seat: Seat) -> Verdict {
        let round = self.lobby.live().ok_or(Refusal::NoGame)?;
        require(round.game.position().playing().contains(seat), Refusal::NoSuchSeat)?;
        let peer = self.lobby.seats[seat].and_then(Occupant::peer);
        let absence = self.presence.away.iter().find(|absence| Some(absence.peer) == peer);
        require(absence.is_some_and(|it| it.since.saturating_add(ABSENCE) <= self.now), Refusal::NotAway)
    }

    pub fn add_bot(&mut self, seat: Seat, level: Level) -> Verdict {
        require(LEVELS.contains(&level), Refusal::NoSuchChoice)?;
        if self.lobby.live().is_some() {
            self.require_absent(seat)?;
            self.pause_clock(self.now);
            self.player(seat)?.cover = Some(level);
            self.round()?.offer = None;
            return Ok(());
        }
        if !matches!(self.lobby.seats[seat], Some(Occupant::Bot(_))) {
            self.require_open(seat)?;
        }
        self.seat(seat, Some(Occupant::Bot(level)));
        Ok(())
    }

    pub fn vacate(&mut self, seat: Seat) -> Verdict {
        self.between_games()?;
        let peer = self.lobby.seats[seat].and_then(Occupant::peer);
        require(!peer.is_some_and(|peer| self.is_here(peer)), Refusal::NotAway)?;
        self.seat(seat, None);
        Ok(())
    }

    pub fn give(&mut self, seat: Seat, peer: PeerId) -> Verdict {
        self.require_absent(seat)?;
        require(self.lobby.member(peer).is_some() && self.is_here(peer), Refusal::NoSuchPerson)?;
        require(self.lobby.seats_of(peer).is_empty(), Refusal::Seated)?;
        self.seat(seat, Some(Occupant::Person(peer)));
        Ok(())
    }

    pub fn forfeit(&mut self, seat: Seat) -> Verdict {
        self.require_absent(seat)?;
        self.drop_out(seat, Exit::Absent)
    }

    pub fn start(&mut self, lot: u32) -> Verdict {
        self.between_games()?;
        let seats = self.lobby.settings.mode.seats();
        self.begin(self.lobby.settings.first.or_else(|| seats.iter().nth(lot as usize % seats.len())))
    }

    pub fn rematch(&mut self, peer: PeerId, id: u32) -> Verdict {
        self.between_games()?;
        let (mine, seats) = (self.lobby.seats_of(peer), self.lobby.seats);
        require(!mine.is_empty(), Refusal::NotSeated)?;
        require(self.lobby.open_seats().is_empty(), Refusal::SeatsOpen)?;
        let round = self.lobby.round.as_mut().filter(|round| round.id == id).ok_or(Refusal::Stale)?;
        round.rematch = mine.iter().fold(round.rematch, SeatSet::with);
        let is_ready = |seat| round.rematch.contains(seat) || seats[seat].and_then(Occupant::peer).is_none();
        if !Seat::ALL.into_iter().all(is_ready) {
            return Ok(());
        }
        let last = round.game.start().turn();
        self.begin([last.next(), last.opposite()].into_iter().find(|&seat| seats[seat].is_some()))
    }

    fn begin(&mut self, first: Option<Seat>) -> Verdict {
        let lobby = &mut self.lobby;
        require(lobby.open_seats().is_empty(), Refusal::SeatsOpen)?;
        let start = first.and_then(|first| Position::start(lobby.settings.mode, first).ok());
        let game = lobby.opening.take().or(start.map(Game::new)).ok_or(Refusal::NoSuchSeat)?;
        let players = BySeat::from_fn(|seat| Some(Player::new(lobby.seats[seat]?, lobby.name_at(seat)?)));
        lobby.round = Some(Round {
            id: lobby.revision,
            game,
            players,
            clock: lobby.settings.clock.map(Clock::new),
            offer: None,
            undone_by: None,
            rematch: SeatSet::EMPTY,
        });
        self.move_on()
    }
}
