use wallcraft::rooms::Config;
use wallcraft_wire::{Bye, Enter, PeerId, Sealed, ToRelay, ToTab};

use crate::world::*;

#[test]
fn a_reopened_room_forwards_nothing_and_then_the_newest_copy_wins() {
    let (mut world, [ana, ben, cat]) = World::with_lobby();
    world.cut(ana);
    let ana_later = world.come_back(ANA, ana);
    world.publish(ana_later, |draft| draft.body = "e2".into());
    world.restart(config());

    let conns @ [ana, ben, _] =
        [(ANA, ana), (BEN, ben), (CAT, cat)].map(|(who, old)| world.come_back(who, old));
    world.send(ben, ToRelay::Intent("e8".into()));
    world.wait(GATHERING - 1);
    assert!(matches!(world.read(ana)[..], [ToTab::Welcome(_)]));
    world.wait(1);
    assert_eq!(conns.map(|conn| world.state(conn).body.as_str()), ["e2"; 3]);
    assert_eq!(world.state(ana).header.code, world.state(ana_later).header.code);
}

#[test]
fn a_late_copy_replaces_what_was_built_on_the_restored_one_only_for_the_sake_of_progress() {
    let cases = [(0, None, "later"), (0, Some(0), "built"), (2, Some(0), "later"), (2, Some(1), "built")];
    for (late_progress, built_progress, expected) in cases {
        let (mut world, [ana, ben, _]) = World::with_lobby();
        let early = world.state(ana).clone();
        world.publish(ana, |_| ());
        world.publish(ana, |draft| (draft.body, draft.terms.progress) = ("later".into(), late_progress));
        world.restart(config());

        let ana = world.enter(ANA, Enter::Return(early));
        world.wait(GATHERING);
        if let Some(progress) = built_progress {
            world.publish(ana, |draft| (draft.body, draft.terms.progress) = ("built".into(), progress));
        }
        let ben = world.come_back(BEN, ben);
        assert_eq!([&world.state(ana).body, &world.state(ben).body], [expected; 2]);
    }
}

#[test]
fn a_draft_that_crosses_a_late_copy_of_the_same_version_is_ignored() {
    let (mut world, [ana, ben, _]) = World::with_lobby();
    let early = world.state(ana).clone();
    world.publish(ana, |draft| (draft.body, draft.terms.progress) = ("later".into(), 1));
    world.restart(config());

    let ana = world.enter(ANA, Enter::Return(early));
    world.wait(GATHERING);
    world.publish(ana, |_| ());
    let replaced = world.state(ana).header.clone();
    let ben = world.come_back(BEN, ben);
    assert_eq!(world.state(ben).header.version, replaced.version);
    world.publish(ana, |draft| (draft.opened, draft.body) = (replaced.opened, "crossed".into()));
    assert_eq!(world.state(ben).body, "later");
}

#[test]
fn a_copy_with_any_part_changed_reopens_nothing() {
    const OTHER: PeerId = PeerId([7; 12]);
    let changes: [fn(&mut Sealed); 17] = [
        |copy| copy.body.push('!'),
        |copy| copy.signature.0[15] ^= 1,
        |copy| copy.header.code = "ZZZZ".parse().unwrap(),
        |copy| copy.header.room.0[0] ^= 1,
        |copy| copy.header.opened += 1,
        |copy| copy.header.epoch += 1,
        |copy| copy.header.version += 1,
        |copy| copy.header.host = OTHER,
        |copy| copy.header.author = OTHER,
        |copy| copy.header.at += 1,
        |copy| copy.header.terms.line.reverse(),
        |copy| copy.header.terms.anyone = true,
        |copy| copy.header.terms.wait = 0,
        |copy| copy.header.terms.capacity += 1,
        |copy| copy.header.terms.removed = copy.header.terms.line.split_off(1),
        |copy| copy.header.terms.only = Some(vec![]),
        |copy| copy.header.terms.progress += 1,
    ];
    let (mut world, [_, ben, _]) = World::with_lobby();
    world.restart(config());
    for change in changes {
        let mut copy = world.state(ben).clone();
        change(&mut copy);
        let conn = world.enter(BEN, Enter::Return(copy.clone()));
        assert_eq!(world.bye(conn), Some(Bye::Ended), "{copy:?}");
    }
}

#[test]
fn a_changed_copy_does_not_win_a_gathering() {
    let (mut world, [ana, ben, _]) = World::with_lobby();
    let mut changed = world.state(ben).clone();
    changed.header.version += 1;
    world.restart(config());
    let ana = world.come_back(ANA, ana);
    world.enter(BEN, Enter::Return(changed));
    world.wait(GATHERING);
    assert_eq!(world.state(ana).header.version, 2);
}

#[test]
fn a_copy_needs_the_same_secret_and_keeps_for_a_day() {
    let day = 24 * 60 * MINUTE;
    let cases = [
        (Config::new(b"another"), 0, Some(Bye::Ended)),
        (config(), day, None),
        (config(), day + MINUTE, Some(Bye::Ended)),
    ];
    for (config, age, bye) in cases {
        let (mut world, [ana, ..]) = World::with_lobby();
        world.restart(config);
        world.wait(age);
        let ana = world.come_back(ANA, ana);
        assert_eq!(world.bye(ana), bye);
    }
}

#[test]
fn someone_removed_cannot_get_back_in_with_an_older_copy() {
    let (mut world, [ana, ben, _]) = World::with_lobby();
    let removed = vec![world.peer(ben)];
    world.publish(ana, |draft| draft.terms.removed = removed);
    world.restart(config());
    let ben = world.come_back(BEN, ben);
    world.come_back(ANA, ana);
    world.wait(GATHERING);
    assert_eq!(world.bye(ben), Some(Bye::Removed));
    assert_eq!(world.tab(ben).state, None);
}

#[test]
fn no_code_is_given_out_while_the_first_rooms_come_back() {
    let (mut world, [ana, ..]) = World::with_lobby();
    world.restart(config());
    world.come_back(ANA, ana);
    let early = world.create(DAN);
    world.wait(GATHERING);
    let late = world.create(DAN);
    assert_eq!([world.bye(early), world.bye(late)], [Some(Bye::Restarting), None]);
}

/// Tabs keep such copies in their storage, so every later release must take this one.
#[test]
fn a_copy_signed_by_the_first_release_reopens_its_room() {
    let mut world = World::new(config());
    let conn = world.connect();
    world.frame(conn, include_str!("return-1.json"));
    world.wait(GATHERING);
    assert_eq!(world.state(conn).body, "first");
    assert_eq!(world.state(conn).header.host, world.peer(conn));
}
