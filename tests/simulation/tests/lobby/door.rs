//! Names, chat, and who may come in.

use wallcraft_lobby::Command::{Name, PassHosting, Queue, Remove, Set, Sit};
use wallcraft_lobby::{Notice, Refusal, Setting, Status};
use wallcraft_rules::Mode::{Duel, Teams};
use wallcraft_rules::Seat::{North, South};
use wallcraft_wire::Bye;

use crate::evening::{ANN, BO, CY, Evening, turned};

fn names(evening: &Evening) -> Vec<String> {
    evening.lobby().members.iter().map(|member| member.name.clone()).collect()
}

fn chat(evening: &Evening) -> Vec<String> {
    evening.lobby().chat.iter().map(|line| format!("{} {}: {}", line.number, line.name, line.text)).collect()
}

#[test]
fn a_newcomer_whose_name_is_taken_gets_a_number() {
    let mut evening = Evening::lobby_of(Duel, 1);
    let long = "é".repeat(24);
    for name in ["ann", "A\u{200b}nn", &long, &long] {
        evening.arrive(name);
    }
    assert_eq!(names(&evening), ["Ann", "ann 2", "A\u{200b}nn 3", &long, &format!("{} 2", "é".repeat(20))]);
    assert_eq!(evening.devices[BO].notices, [Notice::Renamed("ann 2".to_owned())]);
}

#[test]
fn people_rename_themselves_even_in_mid_game() {
    let mut evening = Evening::game(Duel, 2);
    let long = "x".repeat(25);
    for (name, refusal) in
        [("ANN", Refusal::NameTaken), (" \u{200b} ", Refusal::EmptyName), (&long, Refusal::LongName)]
    {
        assert_eq!(evening.tries(BO, Name(name.to_owned())), Err(refusal));
    }
    evening.does(BO, Name("  <b>Bo</b>\t 🧱 ".to_owned()));
    assert_eq!(evening.round().players[North].as_ref().unwrap().name, "<b>Bo</b> 🧱");
}

#[test]
fn chat_keeps_any_script_and_drops_what_steers_text() {
    let mut evening = Evening::game(Duel, 3);
    let kept = "مرحبا 你好 👨\u{200d}👩\u{200d}👧 <img src=x> \"\\";
    evening.says(CY, kept).unwrap();
    evening.says(BO, "a\u{202e}b\u{2066}\0 \u{7}\r\nc").unwrap();
    assert_eq!(chat(&evening), [format!("1 Cy: {kept}"), "2 Bo: ab c".to_owned()]);
    assert_eq!(evening.says(BO, "\u{202e}\n"), Err(Refusal::EmptyLine));
    assert_eq!(evening.says(BO, &"🧱".repeat(201)), Err(Refusal::LongLine));
    assert_eq!(evening.says(BO, &"🧱".repeat(200)), Ok(()));
}

#[test]
fn the_host_cleans_what_a_guests_own_tab_has_not() {
    let mut evening = Evening::lobby_of(Duel, 2);
    evening.send(BO, r#"{"intent":"100 [{\"say\":\"a\\u202eb\\n\\u0000c\"},null]"}"#);
    evening.settle();
    assert_eq!(chat(&evening), ["1 Bo: ab c"]);
}

#[test]
fn chat_is_paced_for_each_person_and_its_history_is_bounded() {
    let mut evening = Evening::lobby_of(Duel, 2);
    let burst = (0..20).take_while(|_| evening.says(BO, "hi").is_ok()).count();
    assert!((6..10).contains(&burst), "{burst}");
    assert_eq!(evening.says(ANN, "hush"), Ok(()));
    for _ in 0..60 {
        evening.wait(1_500);
        evening.says(BO, "hi").unwrap();
    }
    assert_eq!(evening.lobby().chat.len(), 50);
}

#[test]
fn someone_removed_is_out_for_good_with_their_chat() {
    let mut evening = Evening::game(Duel, 3);
    evening.says(BO, "something rude").unwrap();
    assert_eq!(evening.tries(ANN, Remove(evening.peer(ANN))), Err(Refusal::NoSuchPerson));
    evening.does(ANN, Remove(evening.peer(BO)));
    assert_eq!(evening.status(BO), turned(Bye::Removed));
    evening.refresh(BO);
    assert_eq!(evening.status(BO), turned(Bye::Removed));
    evening.says(CY, "good").unwrap();
    assert_eq!(chat(&evening), ["2 Cy: good"]);
    evening.play("e2 e8");
    assert_eq!(evening.seating(), "Ann - Mason -");
}

#[test]
fn leaving_first_is_no_way_round_being_removed() {
    let mut evening = Evening::lobby_of(Duel, 2);
    evening.says(BO, "something rude").unwrap();
    evening.leave(BO);
    evening.does(ANN, Remove(evening.peer(BO)));
    evening.refresh(BO);
    assert_eq!((evening.status(BO), evening.lobby().chat.len()), (turned(Bye::Removed), 0));
}

#[test]
fn a_locked_lobby_lets_only_members_back_in() {
    let mut evening = Evening::lobby_of(Duel, 2);
    evening.does(ANN, Set(Setting::Locked(true)));
    let stranger = evening.arrive("Zed");
    assert_eq!((evening.status(stranger), evening.devices[stranger].scene()), (turned(Bye::Locked), None));
    evening.refresh(BO);
    assert_eq!(evening.status(BO), Status::Online);
    evening.does(ANN, Set(Setting::Locked(false)));
    evening.arrive("Zed");
    assert_eq!(names(&evening), ["Ann", "Bo", "Zed"]);
}

#[test]
fn hosting_is_passed_in_mid_game_with_the_bots() {
    let mut evening = Evening::game(Teams, 2);
    evening.play("e2 b5");
    evening.does(ANN, PassHosting(evening.peer(BO)));
    assert!(evening.scene(BO).is_host());
    assert_eq!(evening.tries(ANN, Set(Setting::Locked(true))), Err(Refusal::NotHost));
    evening.play("e8 h5 e3");
    evening.close(ANN);
    evening.settle();
    assert_eq!(evening.tries(BO, PassHosting(evening.peer(ANN))), Err(Refusal::NoSuchPerson));
}

#[test]
fn someone_who_leaves_gives_up_their_seat_and_their_place_in_the_queue() {
    let mut evening = Evening::lobby_of(Duel, 3);
    evening.does(BO, Sit(South));
    evening.does(CY, Queue);
    evening.leave(BO);
    evening.leave(CY);
    assert_eq!(names(&evening), ["Ann"]);
    assert_eq!((evening.seating().as_str(), evening.lobby().queue.len()), ("- - - -", 0));
}

#[test]
fn a_hundred_observers_watch_and_the_next_is_told_that_it_is_full() {
    let mut evening = Evening::game(Duel, 2);
    let observers: Vec<usize> = (0..100).map(|number| evening.join(&format!("Fan {number}"), ANN)).collect();
    evening.settle();
    let last = evening.arrive("Late");
    assert_eq!(evening.status(last), turned(Bye::Full));
    evening.refresh(BO);
    evening.play("e2 e8");
    assert_eq!(evening.lobby().members.len(), 102);
    for observer in observers {
        assert_eq!(evening.board(observer), "1v1 moves e2 e8");
    }
}
