//! Players and hosts who stay away.

use wallcraft_lobby::Command::{Bot, Forfeit, Give, Sit, Start};
use wallcraft_lobby::Proposal::Takeback;
use wallcraft_lobby::{ABSENCE, Exit, Refusal, Status};
use wallcraft_rules::Mode::{Duel, FreeForAll, Teams};
use wallcraft_rules::Seat::{North, South};
use wallcraft_simulation::{Fault, Way};

use crate::evening::{ANN, BO, CY, DI, Evening};

fn without(mut evening: Evening, who: usize) -> Evening {
    evening.close(who);
    evening.wait(ABSENCE + 1_000);
    evening
}

#[test]
fn a_host_that_vanishes_is_waited_for_replaced_and_comes_back_as_a_guest() {
    let mut evening = Evening::game(Duel, 3);
    evening.play("e2 e8 e3");
    evening.strike(ANN, Fault::Kill);
    evening.sends(BO, evening.the_move("e7"));
    evening.wait(21_000);
    let hand_over_at = evening.scene(CY).presence.unwrap().hand_over_at.expect("the others see the wait");
    evening.wait_until(hand_over_at - 500);
    assert!(!evening.scene(BO).is_host());
    evening.wait(1_500);
    assert!(evening.scene(BO).is_host());
    evening.refresh(ANN);
    assert!(!evening.scene(ANN).is_host());
    evening.play("e4");
    assert_eq!(evening.record(), "1v1 moves e2 e8 e3 e7 e4");
}

#[test]
fn leave_hands_over_at_once_and_the_bots_carry_on() {
    let mut evening = Evening::game(Teams, 2);
    evening.play("e2 b5");
    evening.leave(ANN);
    assert!(evening.scene(BO).is_host());
    evening.play("e8 h5");
}

#[test]
fn an_observer_takes_over_a_game_of_bots() {
    let mut evening = Evening::lobby_of(Duel, 2);
    [Bot(South, 1), Bot(North, 1), Start(0)].into_iter().for_each(|command| evening.does(ANN, command));
    evening.leave(ANN);
    evening.play("e2 e8");
}

#[test]
fn a_host_who_goes_to_send_the_invite_finds_the_friends_waiting() {
    let mut evening = Evening::lobby_of(Duel, 1);
    evening.strike(ANN, Fault::Cut(Way::Both));
    evening.strike(ANN, Fault::Sleep(600_000));
    evening.wait(360_000);
    evening.arrive("Bo");
    assert!(!evening.scene(BO).is_here(evening.peer(ANN)));
    evening.wait(243_000);
    assert!(evening.scene(ANN).is_host());
    evening.does(BO, Sit(North));
}

#[test]
fn the_host_acts_for_a_player_only_after_a_real_absence() {
    let mut evening = Evening::game(Duel, 3);
    evening.close(BO);
    evening.wait(ABSENCE - 2_000);
    for command in [Forfeit(North), Bot(North, 3), Give(North, evening.peer(CY))] {
        assert_eq!(evening.tries(ANN, command), Err(Refusal::NotAway));
    }
}

#[test]
fn an_absent_player_can_be_counted_as_resigned() {
    let mut evening = without(Evening::game(Duel, 2), BO);
    evening.does(ANN, Forfeit(North));
    evening.refresh(BO);
    assert_eq!((evening.status(BO), evening.result().as_str()), (Status::Online, "south"));
    assert_eq!(evening.round().players[North].as_ref().unwrap().exit, Some(Exit::Absent));
}

#[test]
fn an_absent_players_seat_can_go_to_an_observer() {
    let mut evening = without(Evening::game(Duel, 3), BO);
    assert_eq!(evening.tries(ANN, Give(North, evening.peer(ANN))), Err(Refusal::Seated));
    evening.does(ANN, Give(North, evening.peer(CY)));
    evening.play("e2 e8");
    evening.refresh(BO);
    assert_eq!((evening.status(BO), evening.seating().as_str()), (Status::Online, "Ann - Cy -"));
}

#[test]
fn a_bot_covers_through_a_hand_over_until_the_player_returns() {
    let mut evening = without(Evening::game(Teams, 3), CY);
    evening.does(ANN, Bot(North, 3));
    evening.play("e2 b5");
    evening.leave(ANN);
    evening.play("e8 h5");
    evening.refresh(ANN);
    evening.refresh(CY);
    evening.play("e3 c5");
    assert_eq!(evening.devices[BO].tab.as_ref().unwrap().bot_turn(), None);
    evening.play("e7");
}

#[test]
fn a_player_who_returns_has_a_say_in_takebacks_again() {
    let mut evening = without(Evening::game(FreeForAll, 4), CY);
    evening.does(ANN, Bot(North, 3));
    evening.play("e2");
    evening.proposes(ANN, Takeback).unwrap();
    evening.accepts(BO, Takeback).unwrap();
    evening.refresh(CY);
    evening.wait(60_000);
    assert_eq!(evening.accepts(DI, Takeback), Err(Refusal::NoOffer));
}
