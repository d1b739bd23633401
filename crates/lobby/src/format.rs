//! The envelope of everything that is stored or published: a format number, a space, and JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wallcraft_wire::from_json;

/// Why a stored or published text cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later release wrote it.
    Newer,
    /// It is not what it claims to be.
    Corrupt,
}

pub fn write(number: u32, value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).unwrap_or_else(|_| unreachable!("plain data"));
    format!("{number} {json}")
}

/// Splits off the number.
pub fn split(text: &str) -> Option<(u32, &str)> {
    let (number, json) = text.split_once(' ')?;
    Some((number.parse().ok()?, json))
}

pub fn read<T: DeserializeOwned>(format: u32, text: &str) -> Result<T, Unreadable> {
    match split(text) {
        Some((found, json)) if found == format => from_json(json).ok_or(Unreadable::Corrupt),
        Some((found, _)) if found > format => Err(Unreadable::Newer),
        _ => Err(Unreadable::Corrupt),
    }
}
