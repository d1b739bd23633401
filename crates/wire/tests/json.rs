//! `from_json` against serde_json itself.

use std::collections::BTreeMap;

use serde::Deserialize;
use wallcraft_wire::from_json;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shape {
    Unit,
    One(Option<u8>),
    Two(bool, String),
    Named { list: Vec<Shape>, pair: [u64; 2], absent: Option<u16> },
    Map(BTreeMap<String, u32>),
}

const GOOD: [&str; 7] = [
    r#""unit""#,
    r#"{"unit":null}"#,
    r#"{"one":null}"#,
    r#" { "one" : 255 } "#,
    r#"{"two":[true,"a\"\u00e9\ud83e\uddf1"]}"#,
    r#"{"named":{"later":[-1,2.5,{}],"pair":[0,18446744073709551615],"list":["unit",{"one":1}]}}"#,
    r#"{"map":{"a":1,"b":2}}"#,
];

#[test]
fn it_reads_what_serde_json_reads() {
    for text in GOOD {
        assert_eq!(from_json(text), Some(serde_json::from_str::<Shape>(text).unwrap()), "{text}");
    }
}

#[test]
fn it_refuses_what_serde_json_refuses() {
    let deep = "[".repeat(100_000);
    let bad = [
        "",
        r#""unit" x"#,
        r#""two""#,
        r#"{"one":256}"#,
        r#"{"one":-1}"#,
        r#"{"one":1.5}"#,
        r#"{"one":1,"unit":null}"#,
        r#"{"two":[true]}"#,
        r#"{"two":[true,"",0]}"#,
        r#"{"named":{"list":[]}}"#,
        r#"{"named":{"list":[],"list":[],"pair":[0,0]}}"#,
        &deep,
    ];
    for text in bad {
        assert!(serde_json::from_str::<Shape>(text).is_err(), "{text}");
        assert_eq!(from_json::<Shape>(text), None, "{text}");
    }
}

#[test]
fn with_any_one_character_dropped_it_agrees_with_serde_json() {
    for text in GOOD {
        for index in 0..text.len() {
            let text = [&text[..index], &text[index + 1..]].concat();
            assert_eq!(from_json(&text), serde_json::from_str::<Shape>(&text).ok(), "{text}");
        }
    }
}
