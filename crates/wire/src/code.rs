//! The four letters that open a lobby.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// No vowels, so no words; and none of L, Q and V, which pass for I, O and U.
const ALPHABET: &[u8; 17] = b"BCDFGHJKMNPRSTWXZ";

/// What still reads as a slur or an obscenity with its vowels gone.
const UNFIT: &str = "BCH BDSM BTCH CCK CHNK CNT CRP DCK DMN DSH FCK FGG FGT FFS FKK FKN FKR GSM GTF HMP JZZ KKK KNT KYK MFK \
                     NGG NGR NSFW NZ PMP PNS PRN PSS RTD RTRD SCK SHT SPC SS STF TTS TWT WNK WTF XXX";

/// A lobby's code, such as `KRTW`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; 4]);

impl Code {
    /// How many numbers [`Code::nth`] tells apart.
    pub const SPACE: u32 = (ALPHABET.len() as u32).pow(4);

    /// The code with this number, modulo [`Code::SPACE`], or `None` if it is unfit to hand out.
    pub fn nth(number: u32) -> Option<Self> {
        let base = ALPHABET.len() as u32;
        let code = Self([3, 2, 1, 0].map(|place| ALPHABET[(number / base.pow(place) % base) as usize]));
        let spells = |word: &str| code.0.windows(word.len()).any(|letters| letters == word.as_bytes());
        (!UNFIT.split(' ').any(spells)).then_some(code)
    }
}

/// Why a text is not a [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It does not have four letters.
    Length,
    /// No code has this character.
    Letter(char),
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length => f.write_str("a lobby code has four letters"),
            Self::Letter(letter) => write!(f, "no lobby code has “{letter}” in it"),
        }
    }
}

impl std::error::Error for CodeError {}

/// Takes either case, and ignores spaces and hyphens.
impl FromStr for Code {
    type Err = CodeError;
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-');
        let (Some(a), Some(b), Some(c), Some(d), None) =
            (letters.next(), letters.next(), letters.next(), letters.next(), letters.next())
        else {
            return Err(CodeError::Length);
        };
        let letters = [a, b, c, d].map(|letter| letter.to_ascii_uppercase());
        match letters.into_iter().find(|&letter| !letter.is_ascii() || !ALPHABET.contains(&(letter as u8))) {
            Some(letter) => Err(CodeError::Letter(letter)),
            None => Ok(Self(letters.map(|letter| letter as u8))),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| f.write_char(letter.into()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
