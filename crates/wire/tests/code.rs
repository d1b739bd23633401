//! Which codes are handed out, and how typed ones are read.

use std::collections::BTreeSet;

use wallcraft_wire::{Code, CodeError};

#[test]
fn codes_are_distinct_plentiful_and_clean() {
    let codes: Vec<String> = (0..Code::SPACE).filter_map(Code::nth).map(|code| code.to_string()).collect();
    let distinct: BTreeSet<&str> = codes.iter().map(String::as_str).collect();
    assert_eq!(distinct.len(), codes.len());
    assert!(codes.len() > 80_000, "{}", codes.len());
    assert!(distinct.contains("KRTW"));
    assert!(["FCKR", "KKKK", "NGGR", "SHTT", "XXXB"].iter().all(|code| !distinct.contains(code)));
    assert!(codes.iter().all(|code| !code.contains(['A', 'E', 'I', 'L', 'O', 'Q', 'U', 'V', 'Y'])));
}

#[test]
fn typed_codes_may_be_sloppy() {
    for typed in ["krtw", " K R T W ", "kr-tw\n", "KR\u{a0}TW"] {
        assert_eq!(typed.parse::<Code>().unwrap().to_string(), "KRTW");
    }
    assert_eq!("KRT".parse::<Code>(), Err(CodeError::Length));
    assert_eq!("KRTWW".parse::<Code>(), Err(CodeError::Length));
    assert_eq!("kr0w".parse::<Code>(), Err(CodeError::Letter('0')));
    assert_eq!("KRTł".parse::<Code>(), Err(CodeError::Letter('ł')));
}
