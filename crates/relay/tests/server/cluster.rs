//! Two relays and a real `redis-server`, with the host on the relay that owns the room and the guest on the other.

use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wallcraft_wire::{Bye, Code, ToTab};

use crate::relay::{BINARY, Process, Relay, Scratch, command, complaint, until};
use crate::tab::{Tab, play};

const RECOVERY: Duration = Duration::from_secs(15);

struct Store {
    process: Process,
    folder: Scratch,
}

impl Store {
    fn new() -> Self {
        let folder = Scratch::new();
        Self { process: Self::start(&folder), folder }
    }

    fn start(folder: &Scratch) -> Process {
        let socket = folder.path("socket");
        let mut redis = Command::new("redis-server");
        redis.args(["--port", "0", "--save", "", "--unixsocket", &socket]).current_dir(&folder.0);
        let process = Process(redis.stdout(Stdio::null()).spawn().expect("these tests need redis-server"));
        until("the store listens", || UnixStream::connect(&socket).ok());
        process
    }

    fn url(&self) -> String {
        format!("redis+unix://{}", self.folder.path("socket"))
    }
}

struct Match {
    store: Store,
    owner: Relay,
    other: Relay,
    host: Tab,
    guest: Tab,
}

impl Match {
    fn under_way() -> Self {
        let store = Store::new();
        let [owner, other] = [(); 2].map(|()| Relay::start(&["--redis", &store.url()]));
        let mut host = Tab::host(&owner);
        let mut guest = Tab::guest(&other, &host);
        play(&mut host, &mut guest, "e2");
        play(&mut host, &mut guest, "e8");
        Self { store, owner, other, host, guest }
    }

    /// Both tabs have come back. They must be shown every confirmed move, and be able to make the next.
    fn goes_on(&mut self, fault: Instant) {
        assert_eq!([self.host.state().body, self.guest.state().body], ["moves: e2 e8"; 2]);
        play(&mut self.host, &mut self.guest, "e3");
        println!("play resumed after {:.1?}", fault.elapsed());
        assert!(fault.elapsed() < RECOVERY);
    }
}

#[test]
fn play_resumes_when_the_owner_is_killed() {
    let mut game = Match::under_way();
    let fault = Instant::now();
    game.owner.process.kill();
    assert_eq!(game.guest.bye(), Bye::Restarting);
    game.guest.come_back(&game.other).unwrap();
    game.host.come_back(&game.other).unwrap();
    game.goes_on(fault);
}

#[test]
fn play_resumes_when_the_owner_stalls_and_it_confirms_nothing_when_it_wakes() {
    let mut game = Match::under_way();
    let fault = Instant::now();
    game.owner.process.signal("STOP");
    assert_eq!(game.guest.bye(), Bye::Restarting);
    game.guest.come_back(&game.other).unwrap();

    game.host.publish(4, "sent to a relay that has lost its lease");
    game.owner.process.signal("CONT");
    assert_eq!(game.host.bye(), Bye::Restarting);
    assert_eq!(game.host.copy.as_ref().unwrap().header.version, 3);
    game.host.come_back(&game.owner).unwrap();
    game.goes_on(fault);
}

#[test]
fn play_resumes_when_the_store_restarts_empty() {
    let mut game = Match::under_way();
    let fault = Instant::now();
    game.store.process.kill();
    assert_eq!([game.host.bye(), game.guest.bye()], [Bye::Restarting; 2]);
    assert_eq!(game.owner.get("/healthz", &[]).status, 503);
    assert_eq!(Tab::open(&game.owner, &[]).unwrap().create(), Err(Bye::Restarting));

    game.store.process = Store::start(&game.store.folder);
    game.guest.come_back(&game.other).unwrap();
    game.host.come_back(&game.owner).unwrap();
    game.goes_on(fault);
    assert_eq!(game.owner.get("/healthz", &[]).status, 200);
}

#[test]
fn a_state_is_not_confirmed_once_the_lease_is_gone_even_if_the_relay_has_not_noticed() {
    let store = Store::new();
    let relay = Relay::start(&["--redis", &store.url()]);
    let mut host = Tab::host(&relay);
    redis::cmd("FLUSHALL").exec(&mut redis::Client::open(store.url()).unwrap()).unwrap();
    host.publish(2, "unchecked");
    let answer = host.find(|message| matches!(message, ToTab::State(_) | ToTab::Bye(_)).then_some(message));
    assert_eq!(answer, ToTab::Bye(Bye::Restarting));
}

#[test]
fn the_room_stays_when_a_forwarding_relay_is_killed() {
    let mut game = Match::under_way();
    game.other.process.kill();
    game.host.company(1);
    game.guest.come_back(&game.owner).unwrap();
    assert_eq!(Some(game.guest.state()), game.host.copy);
    play(&mut game.host, &mut game.guest, "e3");
}

#[test]
fn refusals_and_departures_cross_between_relays() {
    let mut game = Match::under_way();
    let wrong = (0..).filter_map(Code::nth).find(|&code| code != game.host.code()).unwrap();
    assert_eq!(Tab::open(&game.other, &[]).unwrap().join(wrong), Err(Bye::NoSuchLobby));

    let mut twin = Tab { secret: game.guest.secret, ..Tab::open(&game.other, &[]).unwrap() };
    twin.join(game.host.code()).unwrap();
    assert_eq!(game.guest.bye(), Bye::Replaced);
    drop(twin);
    game.host.company(1);
}

#[test]
fn a_relay_that_cannot_join_says_why() {
    let mut store = Store::new();
    let _first = Relay::start(&["--redis", &store.url()]);
    let mut second = command(BINARY, &["--redis", &store.url()]);
    assert!(complaint(second.env("WALLCRAFT_SECRET", "some other long secret")).contains("another secret"));
    store.process.kill();
    assert!(complaint(&mut second).contains("the store failed"));
}
