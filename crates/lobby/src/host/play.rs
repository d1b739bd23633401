//! The game itself: moves, offers, clocks and endings.

use wallcraft_rules::{Action, Mode, Move, Seat, SeatSet};
use wallcraft_wire::{Millis, PeerId};

use super::table::{Table, Verdict, require};
use crate::proof::Proof;
use crate::{Clock, Exit, Occupant, Offer, Player, Proposal, Refusal, Round};

impl Table<'_> {
    pub fn round(&mut self) -> Result<&mut Round, Refusal> {
        self.lobby.round.as_mut().ok_or(Refusal::NoGame)
    }

    pub fn player(&mut self, seat: Seat) -> Result<&mut Player, Refusal> {
        self.round()?.players[seat].as_mut().ok_or(Refusal::NoSuchSeat)
    }

    /// The seat that a member speaks for in the game that is on. On a shared device, that is the next to move.
    fn speaker(&self, peer: PeerId) -> Result<Seat, Refusal> {
        let position = self.lobby.live().ok_or(Refusal::NoGame)?.game.position();
        let mine = self.lobby.seats_of(peer);
        let mut seats = position.playing().clockwise_from(position.turn());
        seats.find(|&seat| mine.contains(seat)).ok_or(Refusal::NotSeated)
    }

    pub fn play(&mut self, peer: PeerId, revision: u32, played: Move, proof: Option<Proof>) -> Verdict {
        let seat = self.speaker(peer)?;
        require(self.round()?.game.position().turn() == seat, Refusal::NotYourTurn)?;
        require(revision == self.lobby.revision, Refusal::Stale)?;
        self.act(played.into())?;
        self.player(seat)?.proof = proof;
        self.move_on()
    }

    /// A bot's move passes the same checks as anyone's. One that fails them is dropped.
    pub fn play_for_bot(&mut self, revision: u32, played: Move) {
        let mover = self.lobby.round.as_ref().and_then(Round::mover);
        if revision == self.lobby.revision && mover.is_some_and(|player| player.bot().is_some()) {
            self.act(played.into()).and_then(|()| self.move_on()).ok();
        }
    }

    pub fn resign(&mut self, peer: PeerId, id: u32, proof: Option<Proof>) -> Verdict {
        let seat = self.speaker(peer)?;
        require(self.round()?.id == id, Refusal::NoGame)?;
        self.player(seat)?.proof = proof;
        self.drop_out(seat, Exit::Resigned)
    }

    pub fn drop_out(&mut self, seat: Seat, exit: Exit) -> Verdict {
        self.act(Action::Out(seat))?;
        self.player(seat)?.exit = Some(exit);
        self.move_on()
    }

    pub fn propose(&mut self, peer: PeerId, revision: u32, what: Proposal, proof: Option<Proof>) -> Verdict {
        require(revision == self.lobby.revision, Refusal::Stale)?;
        let mine = self.lobby.seats_of(peer);
        if self.lobby.local && what == Proposal::Takeback {
            let seats = self.lobby.seats;
            require(self.round()?.is_seated(&seats), Refusal::NoGame)?;
            return self.take_back(mine);
        }
        let by = self.speaker(peer)?;
        let round = self.round()?;
        let position = round.game.position();
        let others = position.playing().iter().filter(|&seat| !mine.contains(seat));
        let bots = round.seats_where(|player| player.bot().is_some());
        let awaiting: SeatSet = match what {
            Proposal::Draw => others.collect(),
            Proposal::Takeback => {
                round.takeback_point(mine).ok_or(Refusal::NothingToUndo)?;
                others
                    .filter(|&seat| !bots.contains(seat) && !position.mode().side(by).contains(seat))
                    .collect()
            }
        };
        require(awaiting.iter().all(|seat| !bots.contains(seat)), Refusal::BotsPlayOn)?;
        match round.offer {
            // Two players who offer a draw at once have agreed.
            Some(open) if what == Proposal::Draw && open.what == what && open.awaiting.contains(by) => {
                return self.accept(peer, revision, what, proof);
            }
            Some(_) => return Err(Refusal::OfferOpen),
            None if awaiting.is_empty() => {}
            None => drop(self.pace(peer)?),
        }
        self.player(by)?.proof = proof;
        self.settle(Offer { what, by, awaiting })
    }

    pub fn accept(&mut self, peer: PeerId, revision: u32, what: Proposal, proof: Option<Proof>) -> Verdict {
        let seat = self.speaker(peer)?;
        let is_current = revision == self.lobby.revision;
        let offer =
            self.round()?.offer.filter(|it| is_current && it.what == what && it.awaiting.contains(seat));
        let offer = offer.ok_or(Refusal::NoOffer)?;
        self.player(seat)?.proof = proof;
        self.settle(Offer { awaiting: offer.awaiting.without(seat), ..offer })
    }

    pub fn decline(&mut self, peer: PeerId) -> Verdict {
        let seat = self.speaker(peer)?;
        let offer = self.round()?.offer.take_if(|offer| offer.by == seat || offer.awaiting.contains(seat));
        require(offer.is_some(), Refusal::NoOffer)
    }

    /// Leaves an offer open, or carries it out if everyone has agreed.
    fn settle(&mut self, offer: Offer) -> Verdict {
        match offer.what {
            _ if !offer.awaiting.is_empty() => self.round().map(|round| round.offer = Some(offer)),
            Proposal::Draw => self.act(Action::Draw).and_then(|()| self.move_on()),
            Proposal::Takeback => self.take_back(SeatSet::EMPTY.with(offer.by)),
        }
    }

    fn take_back(&mut self, seats: SeatSet) -> Verdict {
        let point = self.round()?.takeback_point(seats).ok_or(Refusal::NothingToUndo)?;
        self.pause_clock(self.now);
        self.score(-1);
        let round = self.round()?;
        round.undone_by = Some(round.game.history()[point].0);
        round.game = round.game.truncated(point);
        round.rematch = SeatSet::EMPTY;
        round.clock.iter_mut().for_each(Clock::renew);
        round.players.0.iter_mut().flatten().for_each(|player| player.pointing = None);
        self.move_on()
    }

    pub fn point(&mut self, peer: PeerId, played: Option<Move>) -> Verdict {
        let seat = self.speaker(peer)?;
        let position = self.round()?.game.position();
        require(position.mode() == Mode::Teams, Refusal::NoPartner)?;
        let is_possible = match played {
            None => true,
            Some(Move::Pawn(square)) => position.reach(seat.opposite()).contains(square),
            Some(Move::Wall(wall)) => position.check_wall(seat.opposite(), wall).is_ok(),
            Some(Move::Pass) => false,
        };
        require(is_possible, Refusal::IllegalMove)?;
        self.player(seat)?.pointing = played;
        Ok(())
    }

    /// The running clock, and whose it is.
    fn clock(&mut self) -> Option<(&mut Clock, Seat)> {
        let round = self.lobby.round.as_mut().filter(|round| round.is_on())?;
        Some((round.clock.as_mut()?, round.game.position().turn()))
    }

    /// Stops the running clock as of `at`, and says whether there was one.
    pub fn pause_clock(&mut self, at: Millis) -> bool {
        self.clock().map(|(clock, seat)| clock.stop(seat, at)).is_some()
    }

    pub fn check_flag(&mut self) {
        let now = self.now;
        if let Some((clock, seat)) = self.clock()
            && clock.deadline(seat) <= now
        {
            self.drop_out(seat, Exit::Flagged).ok();
        }
    }

    /// Applies an action under the rules, and charges the player to move for the time that they took.
    fn act(&mut self, action: Action) -> Verdict {
        let now = self.now;
        let round = self.round()?;
        let mover = round.game.position().turn();
        let is_timed = round.mover().is_some_and(|player| player.bot().is_none());
        round.game.apply(action).map_err(|_| Refusal::IllegalMove)?;
        let moved = matches!(action, Action::Move(_));
        if let Some(clock) = &mut round.clock {
            clock.stop(mover, now);
            if moved {
                clock.renew();
            }
            if moved && is_timed {
                clock.credit(mover);
            }
        }
        if let Some(partner) = round.players[mover.opposite()].as_mut().filter(|_| moved) {
            partner.pointing = None;
        }
        Ok(())
    }

    /// Follows every change of position: forced passes, a new revision, and the score if that was the end.
    pub fn move_on(&mut self) -> Verdict {
        let round = self.round()?;
        while round.game.apply(Move::Pass.into()).is_ok() {}
        round.offer = None;
        let winners = round.game.position().outcome().map(|outcome| outcome.winners());
        self.lobby.revision = self.lobby.revision.saturating_add(1);
        self.score(1);
        if let Some(winners) = winners.filter(|winners| !winners.is_empty()) {
            self.rotate_queue(winners);
        }
        Ok(())
    }

    /// Adds to the score of the winners, if the game has any.
    fn score(&mut self, points: i16) {
        let lobby = &mut self.lobby;
        let outcome = lobby.round.as_ref().and_then(|round| round.game.position().outcome());
        for seat in outcome.iter().flat_map(|outcome| outcome.winners().iter()) {
            let peer = lobby.seats[seat].and_then(Occupant::peer).filter(|_| !lobby.local);
            let member = lobby.members.iter_mut().find(|member| Some(member.peer) == peer);
            let wins = member.map_or(&mut lobby.tally[seat], |member| &mut member.wins);
            *wins = wins.saturating_add_signed(points);
        }
    }
}
