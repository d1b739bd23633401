use wallcraft_wire::{Bye, Enter, RoomId, SILENCE, ToTab};

use crate::world::*;

#[test]
fn a_newcomer_is_welcomed_told_who_is_here_and_shown_the_state() {
    let (mut world, [ana, ben, cat]) = World::with_lobby();
    let dan = world.join(DAN, ana);
    assert!(matches!(world.read(dan)[..], [ToTab::Welcome(_), ToTab::Presence(_), ToTab::State(_)]));
    assert_eq!(world.state(dan), world.state(ana));
    assert!(matches!(world.read(ben)[..], [ToTab::Presence(_)]));
    assert_eq!(world.presence(ben).here, [ana, ben, cat, dan].map(|conn| world.peer(conn)));
}

#[test]
fn a_tab_that_names_another_room_never_lands_in_a_strangers() {
    let (mut world, [ana, ..]) = World::with_lobby();
    let code = world.state(ana).header.code;
    let dan = world.enter(DAN, Enter::Join { code, room: Some(RoomId([9; 12])) });
    assert_eq!((world.bye(dan), world.read(dan)), (Some(Bye::Ended), vec![]));
}

#[test]
fn the_same_secret_replaces_the_older_connection() {
    let (mut world, [ana, ben, _]) = World::with_lobby();
    let again = world.join(ANA, ben);
    assert_eq!(world.bye(ana), Some(Bye::Replaced));
    assert_eq!(world.state(again).header.host, world.peer(again));
    assert_eq!(world.presence(ben).here.len(), 3);
}

#[test]
fn a_full_room_keeps_the_places_of_those_in_line() {
    let (mut world, [ana, ben, _]) = World::with_lobby();
    world.publish(ana, |draft| draft.terms.capacity = 3);
    world.cut(ben);
    let [dan, ben] = [DAN, BEN].map(|who| world.join(who, ana));
    assert_eq!([world.bye(dan), world.bye(ben)], [Some(Bye::Full), None]);
}

#[test]
fn a_locked_room_lets_its_members_back() {
    let (mut world, [ana, ben, _]) = World::with_lobby();
    let members = vec![world.peer(ben)];
    world.publish(ana, |draft| draft.terms.only = Some(members));
    world.cut(ben);
    let [dan, ben] = [DAN, BEN].map(|who| world.join(who, ana));
    assert_eq!([world.bye(dan), world.bye(ben)], [Some(Bye::Locked), None]);
    assert_eq!(world.read(dan), []);
}

#[test]
fn someone_removed_is_put_out_before_the_next_state_and_kept_out() {
    let (mut world, [ana, ben, _]) = World::with_lobby();
    let removed = vec![world.peer(ben)];
    world.publish(ana, |draft| draft.terms.removed = removed);
    assert_eq!((world.bye(ben), world.read(ben)), (Some(Bye::Removed), vec![]));
    let with_an_older_copy = world.come_back(BEN, ben);
    assert_eq!(world.bye(with_an_older_copy), Some(Bye::Removed));
}

#[test]
fn a_silent_tab_is_dropped_and_shown_as_away() {
    let (mut world, [ana, ben, cat]) = World::with_lobby();
    world.tab(ben).frozen = true;
    world.wait(SILENCE - 1);
    assert_eq!(world.bye(ben), None);
    world.wait(1);
    assert_eq!([ana, ben, cat].map(|conn| world.bye(conn)), [None, Some(Bye::TooSlow), None]);
    assert_eq!(world.presence(ana).away[0].peer, world.peer(ben));
}

#[test]
fn a_room_outlives_its_last_socket_by_half_an_hour() {
    let mut world = World::new(config());
    let ana = world.create(ANA);
    world.cut(ana);
    world.wait(30 * MINUTE - 1);
    let ben = world.join(BEN, ana);
    assert_eq!(world.presence(ben).away[0].peer, world.peer(ana));

    world.cut(ben);
    world.wait(30 * MINUTE);
    let cat = world.join(CAT, ana);
    assert_eq!(world.bye(cat), Some(Bye::NoSuchLobby));
    assert_eq!(world.rooms.deadline(), None);
}
