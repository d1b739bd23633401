use wallcraft_wire::{Bye, MAX_STATE, ToTab};

use crate::relay::Relay;
use crate::tab::{Tab, play};

#[test]
fn a_hundred_observers_see_every_move_and_the_next_is_told_that_it_is_full() {
    let relay = Relay::start(&[]);
    let mut host = Tab::host(&relay);
    let mut guest = Tab::guest(&relay, &host);
    let observers = Vec::from_iter((0..100).map(|_| Tab::guest(&relay, &host)));
    assert_eq!(Tab::open(&relay, &[]).unwrap().join(host.code()), Err(Bye::Full));

    play(&mut host, &mut guest, "e2");
    play(&mut host, &mut guest, "e8");
    for mut observer in observers {
        assert_eq!([observer.state().body, observer.state().body], ["moves: e2", "moves: e2 e8"]);
    }
}

#[test]
fn a_match_goes_on_after_the_relay_is_killed() {
    let mut relay = Relay::start(&[]);
    let mut host = Tab::host(&relay);
    let mut guest = Tab::guest(&relay, &host);
    play(&mut host, &mut guest, "e2");

    relay.process.kill();
    let relay = Relay::start(&[]);
    guest.come_back(&relay).unwrap();
    host.come_back(&relay).unwrap();
    assert_eq!([host.state().body, guest.state().body], ["moves: e2"; 2]);
    play(&mut host, &mut guest, "e8");
}

#[test]
fn a_host_that_publishes_too_fast_is_slowed_and_loses_nothing() {
    let relay = Relay::start(&[]);
    let mut host = Tab::host(&relay);
    let began = host.copy.as_ref().unwrap().header.at;
    let versions = 2..300;
    versions.clone().for_each(|version| host.publish(version, "x"));
    let headers = Vec::from_iter(versions.clone().map(|_| host.state().header));
    assert!(headers.iter().map(|header| header.version).eq(versions));
    // Past the burst of 64, the rest cannot have been taken at more than 100 a second.
    assert!(headers[headers.len() - 1].at - began >= 2_000);
}

#[test]
fn a_tab_that_stops_reading_is_dropped_and_the_others_miss_nothing() {
    let relay = Relay::start(&[]);
    let mut host = Tab::host(&relay);
    let mut stuck = Tab::guest(&relay, &host);
    host.company(2);

    let mut is_alone = false;
    for version in 2..100 {
        host.publish(version, &"x".repeat(MAX_STATE));
        loop {
            match host.next() {
                ToTab::Presence(presence) => is_alone = presence.here.len() == 1,
                ToTab::State(state) => break assert_eq!(state.header.version, version),
                _ => {}
            }
        }
        if is_alone {
            return assert_eq!(stuck.bye(), Bye::TooSlow);
        }
    }
    panic!("six megabytes are waiting for one tab");
}
