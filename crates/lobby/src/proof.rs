//! A guest's note to itself, carried by the host, that it really sent a move, a resignation or its consent.
//!
//! The key is the tab's secret, so a host cannot write one, and any tab that holds the seat can check it.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher24;
use wallcraft_rules::Game;
use wallcraft_wire::Secret;

use crate::Proposal;

/// What a player puts their name to.
#[derive(Clone, Copy)]
pub enum Deed<'a> {
    /// The last move of this game, and so all that came before it.
    Move(&'a Game),
    /// Resigning the round with this id.
    Resignation(u32),
    Consent(Proposal),
}

/// The revision that the signer had seen, a tag for that alone, and a tag for the deed. A host gets one guess at a
/// tag before it is caught, so 32 bits are plenty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof(u32, u32, u32);

fn tag(secret: Secret, revision: u32, text: &str) -> u32 {
    let mut hasher = SipHasher24::new_with_key(&secret.0);
    hasher.write(&revision.to_le_bytes());
    hasher.write(text.as_bytes());
    hasher.finish() as u32
}

impl Proof {
    pub fn new(secret: Secret, revision: u32, deed: Deed) -> Self {
        let text = match deed {
            Deed::Move(game) => game.to_string(),
            Deed::Resignation(round) => format!("resign {round}"),
            Deed::Consent(Proposal::Draw) => "draw".to_owned(),
            Deed::Consent(Proposal::Takeback) => "takeback".to_owned(),
        };
        Self(revision, tag(secret, revision, ""), tag(secret, revision, &text))
    }

    pub fn revision(self) -> u32 {
        self.0
    }

    /// Whether a holder of `secret` signed something, anything, at this revision.
    pub fn is_by(self, secret: Secret) -> bool {
        self.1 == tag(secret, self.0, "")
    }

    pub fn proves(self, secret: Secret, deed: Deed) -> bool {
        self == Self::new(secret, self.0, deed)
    }
}
