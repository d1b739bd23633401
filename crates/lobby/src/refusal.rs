//! Why a command is not carried out.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! refusals {
    ($($name:ident: $words:literal,)*) => {
        /// Why a command was refused. Nothing has changed. It prints as a sentence for the player.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Refusal {
            $(#[doc = $words] $name,)*
            /// The host does not know the command, or this release does not know the host's reason.
            #[serde(other)]
            NotUnderstood,
        }

        impl fmt::Display for Refusal {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Self::$name => $words,)*
                    Self::NotUnderstood => "The host did not understand that. One of you may need to reload.",
                })
            }
        }
    };
}

refusals! {
    EmptyName: "Enter a name first.",
    LongName: "A name can have at most 24 characters.",
    NameTaken: "Someone here already has that name.",
    EmptyLine: "Write something first.",
    LongLine: "A message can have at most 200 characters.",
    TooFast: "That was a lot at once. Wait a moment.",
    NotJoined: "You are not in the lobby yet.",
    NotHost: "Only the host can do that.",
    NotSeated: "Only a player can do that.",
    Seated: "That is for someone without a seat.",
    SeatTaken: "Someone else took that seat first.",
    NoSuchSeat: "That seat is not in play.",
    SeatsOpen: "Every seat must be filled first.",
    NoSuchPerson: "That person is not here.",
    NoSuchChoice: "That is not one of the choices.",
    GameOn: "That has to wait until the game is over.",
    NoGame: "That game is over.",
    NotYourTurn: "It is not your turn.",
    Stale: "The position changed before that arrived.",
    IllegalMove: "The rules do not allow that move.",
    NoOffer: "That offer is no longer open.",
    OfferOpen: "Another offer is waiting for an answer.",
    NothingToUndo: "You have no move to take back.",
    BotsPlayOn: "Bots do not agree to draws.",
    NoPartner: "Only a partner in 2 vs 2 can be shown a move.",
    NotAway: "That player has not been away long enough.",
}

impl std::error::Error for Refusal {}
