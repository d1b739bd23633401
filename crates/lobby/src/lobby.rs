//! The state that the host publishes and every tab draws. Everything in it is bounded.

use serde::{Deserialize, Serialize};
use wallcraft_rules::{BySeat, Game, Seat, SeatSet};
use wallcraft_wire::{Millis, PeerId, Sealed, Terms};

use crate::{Line, Refusal, Round, Settings, Unreadable, format, sound};

const FORMAT: u32 = 1;

/// How long a player can be away from a game before the host may act for them, or a host before it is replaced.
pub const ABSENCE: Millis = 30_000;

/// How long a host can be away between games: enough to go and send the invite.
const ERRAND: Millis = 5 * 60_000;

const OBSERVERS: u16 = 100;

/// More than a room holds, so that some who are away can be remembered.
pub(crate) const MAX_MEMBERS: usize = 128;

/// A bot's strength, from 1 to 6.
pub type Level = u8;

pub(crate) const LEVELS: std::ops::RangeInclusive<Level> = 1..=6;

/// Someone who has given a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// Who they are to the relay.
    pub peer: PeerId,
    /// What they are called. No other member has this name.
    pub name: String,
    /// The games that they have won here.
    pub wins: u16,
    /// The number of their last intent, so that none applies twice.
    pub handled: u32,
    /// Why that intent was refused, if it was.
    pub refusal: Option<Refusal>,
    /// When they will again have their whole allowance of chat and offers.
    pub(crate) rested: Millis,
}

/// Who has a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    /// A member.
    Person(PeerId),
    /// A bot, run by whichever tab is the host.
    Bot(Level),
}

impl Occupant {
    /// The member, unless this is a bot.
    pub fn peer(self) -> Option<PeerId> {
        match self {
            Self::Person(peer) => Some(peer),
            Self::Bot(_) => None,
        }
    }
}

/// A lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lobby {
    /// The host's choices.
    pub settings: Settings,
    /// Whether it lives on one device, whose one member holds every seat that no bot does.
    pub local: bool,
    /// In order of arrival.
    pub members: Vec<Member>,
    /// Who plays the game that is on, or else the next.
    pub seats: BySeat<Option<Occupant>>,
    /// The wins of those who are not members: bots, and people who share a device.
    pub(crate) tally: BySeat<u16>,
    /// The observers who are waiting for a loser's seat.
    pub queue: Vec<PeerId>,
    pub(crate) removed: Vec<PeerId>,
    /// Oldest first.
    pub chat: Vec<Line>,
    /// The number of the last line, which may since have been removed with its author.
    pub(crate) said: u32,
    /// Rises with every move, takeback, ending and new game, so that nothing meant for one position lands on another.
    pub revision: u32,
    /// A game brought from elsewhere, from which the next one goes on.
    pub opening: Option<Game>,
    /// The game that is on, or has just ended.
    pub round: Option<Round>,
}

impl Lobby {
    pub(crate) fn new(mut settings: Settings, opening: Option<Game>) -> Self {
        let opening = opening.filter(|game| game.position().outcome().is_none());
        settings.mode = opening.as_ref().map_or(settings.mode, |game| game.position().mode());
        settings.keep_first_in_mode();
        settings.clock = settings.clock.filter(|clock| clock.allowance() > 0);
        Self {
            settings,
            local: false,
            members: Vec::new(),
            seats: BySeat::default(),
            tally: BySeat::default(),
            queue: Vec::new(),
            removed: Vec::new(),
            chat: Vec::new(),
            said: 0,
            revision: 0,
            opening,
            round: None,
        }
    }

    pub(crate) fn encode(&self) -> String {
        format::write(FORMAT, self)
    }

    /// Reads a state, replaying its game under the rules.
    ///
    /// # Errors
    /// If it is from a later release, or is not a state that a host could have reached.
    pub fn open(sealed: &Sealed) -> Result<Self, Unreadable> {
        let mut lobby: Self = format::read(FORMAT, &sealed.body)?;
        if let Some(round) = &mut lobby.round {
            let runs = round.mover().is_some_and(|mover| mover.bot().is_none());
            round.clock.iter_mut().for_each(|clock| clock.sealed(sealed.header.at, runs));
        }
        let is_sound = u64::from(lobby.revision) <= sealed.header.version && sound::is_sound(&lobby);
        if is_sound { Ok(lobby) } else { Err(Unreadable::Corrupt) }
    }

    /// What the relay is to enforce.
    pub(crate) fn terms(&self) -> Terms {
        let occupants = || self.seats.0.iter().flatten();
        let line: Vec<PeerId> = occupants().filter_map(|occupant| occupant.peer()).collect();
        let bots = occupants().count() - line.len();
        let playing = self.live().is_some();
        Terms {
            anyone: !playing || line.is_empty(),
            line,
            wait: if playing { ABSENCE } else { ERRAND },
            capacity: OBSERVERS + (self.settings.mode.seats().len() - bots) as u16,
            removed: self.removed.clone(),
            only: self.settings.locked.then(|| self.members.iter().map(|member| member.peer).collect()),
            progress: self.revision,
        }
    }

    /// The game that is on.
    pub fn live(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.is_on())
    }

    /// A member.
    pub fn member(&self, peer: PeerId) -> Option<&Member> {
        self.members.iter().find(|member| member.peer == peer)
    }

    pub(crate) fn member_mut(&mut self, peer: PeerId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.peer == peer)
    }

    /// The seats that a member holds: at most one, unless the lobby is local.
    pub fn seats_of(&self, peer: PeerId) -> SeatSet {
        Seat::ALL.into_iter().filter(|&seat| self.seats[seat] == Some(Occupant::Person(peer))).collect()
    }

    /// The seats of the mode that nobody has.
    pub fn open_seats(&self) -> SeatSet {
        self.settings.mode.seats().iter().filter(|&seat| self.seats[seat].is_none()).collect()
    }

    /// What to call whoever has a seat.
    pub fn name_at(&self, seat: Seat) -> Option<String> {
        const BOTS: [&str; 6] = ["Pebble", "Shingle", "Brick", "Mason", "Rampart", "Citadel"];
        Some(match self.seats[seat]? {
            Occupant::Bot(level) => BOTS.get(usize::from(level).checked_sub(1)?)?.to_string(),
            Occupant::Person(peer) if self.seats_of(peer).len() > 1 => {
                ["South", "West", "North", "East"][seat as usize].to_owned()
            }
            Occupant::Person(peer) => self.member(peer)?.name.clone(),
        })
    }

    /// The running score of `who`, who plays or played at `seat`.
    pub fn wins(&self, seat: Seat, who: Occupant) -> u16 {
        match who {
            Occupant::Person(peer) if !self.local => self.member(peer).map_or(0, |member| member.wins),
            _ => self.tally[seat],
        }
    }
}
