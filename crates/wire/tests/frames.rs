//! Protocol 1 as it was released. Open tabs outlive upgrades of the relay, so these samples never change.

use wallcraft_wire::{Bye, ToRelay, ToTab};

#[test]
fn a_tabs_frames_are_read_and_written_as_in_the_samples() {
    for frame in include_str!("data/to-relay-1.jsonl").lines() {
        assert_eq!(ToRelay::decode(frame).unwrap().encode(), frame);
    }
}

#[test]
fn the_relays_frames_are_read_and_written_as_in_the_samples() {
    for frame in include_str!("data/to-tab-1.jsonl").lines() {
        assert_eq!(ToTab::decode(frame).unwrap().encode(), frame);
    }
}

#[test]
fn a_later_release_may_add_fields_and_reasons() {
    let beat = ToTab::decode(r#"{"beat":{"now":1,"version":2,"new":[]}}"#);
    assert_eq!(beat.unwrap(), ToTab::Beat { now: 1, version: 2 });
    assert_eq!(ToTab::decode(r#"{"bye":"new"}"#).unwrap(), ToTab::Bye(Bye::Unknown));
}

#[test]
fn debugging_output_gives_no_secret_away() {
    let hello = include_str!("data/to-relay-1.jsonl").lines().nth(1).unwrap();
    assert!(hello.contains("445566"));
    assert!(!format!("{:?}", ToRelay::decode(hello).unwrap()).contains("445566"));
}
