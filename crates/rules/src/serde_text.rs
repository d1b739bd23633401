//! Serde support. Each value travels as its notation, so reading a [`Game`] replays it under the rules.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Action, Game, Mode, Move, Seat, SeatSet};

macro_rules! as_notation {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(|error| D::Error::custom(format_args!("{error}")))
            }
        }
    )*};
}

as_notation!(Action, Game, Mode, Move, Seat, SeatSet);
