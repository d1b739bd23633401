//! Reads JSON with little code, for the page, where `serde_json::from_str` would be a tenth of the download.
//!
//! serde_json's parser is compiled into every type that it reads, with that type's error messages. Here it is
//! compiled once, to build a tree, and types are read from the tree with an error that has no message.

use std::borrow::Cow;
use std::{fmt, slice};

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

/// As `serde_json::from_str`, for derived types whose only numbers are whole and not negative.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(&parse(text)?).ok()
}

fn parse(text: &str) -> Option<Tree<'_>> {
    serde_json::from_str(text).ok()
}

enum Tree<'a> {
    Null,
    Flag(bool),
    Whole(u64),
    /// Allowed in fields that are ignored.
    OtherNumber,
    Text(Cow<'a, str>),
    List(Vec<Self>),
    /// Keys and values in turn.
    Map(Vec<Self>),
}

impl<'de> Deserialize<'de> for Tree<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Grower)
    }
}

struct Grower;

macro_rules! leaves {
    ($($method:ident($($value:tt: $kind:ty)?) => $leaf:expr,)*) => {$(
        fn $method<E>(self $(, $value: $kind)?) -> Result<Tree<'de>, E> {
            Ok($leaf)
        }
    )*};
}

impl<'de> Visitor<'de> for Grower {
    type Value = Tree<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    leaves! {
        visit_unit() => Tree::Null,
        visit_bool(flag: bool) => Tree::Flag(flag),
        visit_u64(number: u64) => Tree::Whole(number),
        visit_i64(_: i64) => Tree::OtherNumber,
        visit_f64(_: f64) => Tree::OtherNumber,
        visit_str(text: &str) => Tree::Text(Cow::Owned(text.to_owned())),
        visit_borrowed_str(text: &'de str) => Tree::Text(Cow::Borrowed(text)),
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Tree<'de>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Tree::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Tree<'de>, A::Error> {
        let mut items = Vec::with_capacity(16);
        while let Some((key, value)) = map.next_entry()? {
            items.extend([key, value]);
        }
        Ok(Tree::Map(items))
    }
}

#[derive(Debug)]
struct Mismatch;

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON of another shape")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

/// Each method accepts one shape, so that a visitor's code for every other shape is left out.
macro_rules! shapes {
    ($($($method:ident($($kind:ty),*))|+ : $shape:pat => |$visitor:ident| $visit:expr,)*) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $kind,)* $visitor: V) -> Result<V::Value, Mismatch> {
            if let $shape = self { $visit } else { Err(Mismatch) }
        }
    )+)*};
}

type Name = &'static str;

impl<'de> Deserializer<'de> for &Tree<'_> {
    type Error = Mismatch;

    shapes! {
        deserialize_unit(): Tree::Null => |visitor| visitor.visit_unit(),
        deserialize_bool(): Tree::Flag(flag) => |visitor| visitor.visit_bool(*flag),
        deserialize_u8() | deserialize_u16() | deserialize_u32() | deserialize_u64():
            Tree::Whole(number) => |visitor| visitor.visit_u64(*number),
        deserialize_str() | deserialize_string() | deserialize_identifier():
            Tree::Text(text) => |visitor| visitor.visit_str(text),
        deserialize_seq() | deserialize_tuple(usize) | deserialize_tuple_struct(Name, usize):
            Tree::List(items) => |visitor| Items::list(items, visitor),
        deserialize_map() | deserialize_struct(Name, &'static [Name]):
            Tree::Map(items) => |visitor| visitor.visit_map(Items(items.iter())),
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if matches!(self, Tree::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: Name,
        _: &[Name],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(MapAccessDeserializer::new(Items::variant(self)?))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Mismatch> {
        Err(Mismatch)
    }

    forward_to_deserialize_any!(i8 i16 i32 i64 f32 f64 char bytes byte_buf unit_struct newtype_struct);
}

struct Items<'a>(slice::Iter<'a, Tree<'a>>);

impl<'a> Items<'a> {
    fn list<'de, V: Visitor<'de>>(items: &'a [Tree<'a>], visitor: V) -> Result<V::Value, Mismatch> {
        let mut items = Self(items.iter());
        let value = visitor.visit_seq(&mut items)?;
        if items.0.len() == 0 { Ok(value) } else { Err(Mismatch) }
    }

    /// A variant is its name, or a map from its name to its content.
    fn variant(tree: &'a Tree<'a>) -> Result<Self, Mismatch> {
        match tree {
            Tree::Text(_) => Ok(Self(slice::from_ref(tree).iter())),
            Tree::Map(items) if items.len() == 2 => Ok(Self(items.iter())),
            _ => Err(Mismatch),
        }
    }
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Mismatch;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Mismatch> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

impl<'de> MapAccess<'de> for Items<'_> {
    type Error = Mismatch;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Mismatch> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Mismatch> {
        seed.deserialize(self.0.next().unwrap_or(&Tree::Null))
    }
}
