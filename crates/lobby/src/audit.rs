//! A guest's check of each new state against the last good one.

use wallcraft_rules::{Action, Move, Seat};
use wallcraft_wire::{Millis, PeerId, Secret};

use crate::proof::{Deed, Proof};
use crate::{Exit, Lobby, Proposal, Round};

/// What a host was caught doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It sent a state that the rules do not allow.
    Illegal,
    /// It moved, resigned or agreed for this player, or took their seat while they were here.
    Forged,
    /// It changed moves already made, or dropped a game that was on.
    Rewritten,
    /// It ended this player's time early.
    EarlyFlag,
}

/// Who is checking, and what they can know.
pub struct Witness {
    pub me: PeerId,
    pub secret: Secret,
    /// Whether states went by unseen between the two.
    pub missed: bool,
    /// Whether this player has lately been away long enough for the host to act for them.
    pub was_away: bool,
    /// When the new state was sealed.
    pub at: Millis,
}

impl Witness {
    /// An honest host changes the position at most once in a state, which is what makes this check short.
    pub fn audit(&self, old: &Lobby, new: &Lobby) -> Result<(), Foul> {
        if new.local != old.local {
            return Err(Foul::Illegal);
        }
        if new.revision < old.revision {
            return Err(Foul::Rewritten);
        }
        match (&old.round, &new.round) {
            (Some(before), Some(after)) if before.id == after.id => {
                self.continuation(old.revision, before, after)
            }
            _ if self.missed => Ok(()),
            _ if old.live().is_some() => Err(Foul::Rewritten),
            (_, Some(after)) => {
                let brought = old.opening.as_ref().map_or(&[][..], |game| game.history());
                let made = after.game.history().strip_prefix(brought).unwrap_or(after.game.history());
                let is_forced = |&(_, action): &(Seat, Action)| action == Move::Pass.into();
                if made.iter().all(is_forced) { Ok(()) } else { Err(Foul::Forged) }
            }
            (_, None) => Ok(()),
        }
    }

    fn continuation(&self, revision: u32, before: &Round, after: &Round) -> Result<(), Foul> {
        let (known, shown) = (before.game.history(), after.game.history());
        let shared = known.iter().zip(shown).take_while(|(known, shown)| known == shown).count();
        let rewound = shared < known.len();
        let replaced = rewound && (shared < shown.len() || !before.is_on());
        if before.game.start() != after.game.start() || (replaced && !self.missed) {
            return Err(Foul::Rewritten);
        }

        let Some(seat) = before.seats_of(self.me).iter().next() else { return Ok(()) };
        let (Some(was), Some(is)) = (&before.players[seat], &after.players[seat]) else {
            return Err(Foul::Illegal);
        };
        let covered = was.cover.is_some() || is.cover.is_some();
        let acted_for = covered || is.who != was.who || is.exit == Some(Exit::Absent);
        if self.was_away && (self.missed || acted_for) {
            return Ok(());
        }
        // Another tab with this seat's secret has played on, and has checked what this one missed.
        if is.proof.is_some_and(|proof| proof.revision() > revision && proof.is_by(self.secret)) {
            return Ok(());
        }
        if is.who != was.who || (is.cover.is_some() && was.cover.is_none()) {
            return Err(Foul::Forged);
        }

        let fresh = is.proof.filter(|proof| proof.revision() == revision);
        let holds = |proof: Option<Proof>, deed: Deed| proof.is_some_and(|it| it.proves(self.secret, deed));
        let position = before.game.position();
        let has_a_say = position.playing().contains(seat);
        let partner_asked = |by: Seat| by != seat && position.mode().side(seat).contains(by);
        if rewound
            && has_a_say
            && !self.missed
            && !after.undone_by.is_some_and(partner_asked)
            && !holds(fresh, Deed::Consent(Proposal::Takeback))
        {
            return Err(Foul::Rewritten);
        }

        for (index, &(by, action)) in shown.iter().enumerate().skip(shared) {
            let genuine = match action {
                Action::Draw => {
                    !after.game.position().playing().contains(seat)
                        || holds(fresh, Deed::Consent(Proposal::Draw))
                }
                _ if by != seat => true,
                Action::Move(Move::Pass) => true,
                Action::Move(_) => holds(fresh, Deed::Move(&after.game.truncated(index + 1))),
                Action::Out(_) if is.exit == Some(Exit::Flagged) => {
                    before.clock.filter(|clock| clock.deadline(seat) <= self.at).ok_or(Foul::EarlyFlag)?;
                    true
                }
                Action::Out(_) => holds(is.proof, Deed::Resignation(after.id)),
            };
            if !genuine {
                return Err(Foul::Forged);
            }
        }
        Ok(())
    }
}
