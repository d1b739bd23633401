//! Fixed-length byte strings, written as lower-case hex.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A text that is not hex of the right length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadId;

impl fmt::Display for BadId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not hex of the right length")
    }
}

impl std::error::Error for BadId {}

fn write_hex(bytes: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits
        .map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)]))
        .try_for_each(|digit| f.write_char(digit))
}

fn read_hex(text: &str, bytes: &mut [u8]) -> Result<(), BadId> {
    if text.len() != 2 * bytes.len() {
        return Err(BadId);
    }
    for (index, digit) in text.bytes().enumerate() {
        bytes[index / 2] = bytes[index / 2] << 4 | char::from(digit).to_digit(16).ok_or(BadId)? as u8;
    }
    Ok(())
}

macro_rules! hex_id {
    ($(#[$doc:meta])* $name:ident, $length:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub [u8; $length]);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_hex(&self.0, f)
            }
        }

        /// Shows two bytes: enough to tell values apart, and too few to give a secret away.
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_hex(&self.0[..2], f)?;
                f.write_char('…')
            }
        }

        impl FromStr for $name {
            type Err = BadId;
            fn from_str(text: &str) -> Result<Self, BadId> {
                let mut bytes = [0; $length];
                read_hex(text, &mut bytes).map(|()| Self(bytes))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

hex_id! {
    /// A tab's random identity, which it shows to the relay alone.
    Secret, 16
}

hex_id! {
    /// A tab's public name: the start of the SHA-256 hash of its [`Secret`], worked out by the relay.
    PeerId, 12
}

hex_id! {
    /// A room's random name. Codes are reused; this is not.
    RoomId, 12
}

hex_id! {
    /// The relay's mark on a state. Only a relay with the same key can make or check it.
    Signature, 16
}
