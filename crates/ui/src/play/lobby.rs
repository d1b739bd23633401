//! The lobby between games: seats around a board, the invite, and the host's choices.

use wallcraft_lobby::{Command, Occupant, Setting, Settings, TimeControl};
use wallcraft_rules::{Game, Mode, Position, Seat};

use super::room::{Room, name_of};
use super::session::command;
use super::{bots, chat, invite, people, rematch};
use crate::board::{Board, Stage, token};
use crate::browser::page;
use crate::kit::controls::{button, select, setting, switch};
use crate::kit::dom::{El, el};
use crate::{prefs, words};

const CLOCKS: [Option<TimeControl>; 10] = [
    None,
    Some(TimeControl::Total(1, 0)),
    Some(TimeControl::Total(3, 2)),
    Some(TimeControl::Total(5, 3)),
    Some(TimeControl::Total(10, 5)),
    Some(TimeControl::Total(20, 10)),
    Some(TimeControl::PerMove(10)),
    Some(TimeControl::PerMove(30)),
    Some(TimeControl::PerMove(60)),
    Some(TimeControl::PerMove(120)),
];

pub fn view(room: Room) -> El {
    let mode = move || room.scene().lobby.settings.mode;
    let start =
        move || room.scene().lobby.opening.clone().unwrap_or_else(|| Game::new(Position::new(mode())));
    let table = move |mode: Mode| {
        let board = Board::new(move || Stage::of(start()), drop).picture("The starting position");
        el("div table")
            .set("data-mode", &mode)
            .child(board)
            .children(mode.seats().iter().map(|seat| chair(room, seat)))
    };
    let side = el("div side stack")
        .child(el("section card").attr("aria-label", "Invite").child(invite::panel(room, false)))
        .child(
            el("div start stack").keyed(move || Some(room.is_host()), move |is_host| starter(room, is_host)),
        )
        .keyed(move || Some((room.is_host(), mode())), move |(is_host, mode)| choices(room, is_host, mode))
        .child(audience(room));
    el("main lobby")
        .child(el("h1 unseen").text("Lobby"))
        .keyed(move || Some(mode()), table)
        .child(side)
        .child(el("section card talk").attr("aria-label", "Chat").child(chat::view(room)))
}

/// What a seat offers to this tab.
#[derive(Clone, Copy, PartialEq)]
enum Offering {
    Open { is_host: bool },
    Mine,
    BotControls,
    Vacating,
}

fn chair(room: Room, seat: Seat) -> El {
    let occupant = move || room.scene().lobby.seats[seat];
    let note = move || {
        let scene = room.scene();
        let mut parts = vec![
            if scene.lobby.settings.mode == Mode::Teams { words::team(seat) } else { words::seat(seat) }
                .to_owned(),
        ];
        match occupant() {
            Some(Occupant::Person(peer)) => parts.extend(people::marks(&scene, peer)),
            Some(Occupant::Bot(level)) => parts.push(format!("Level\u{a0}{level} bot")),
            None => {}
        }
        parts.extend(
            occupant()
                .map(|who| scene.lobby.wins(seat, who))
                .filter(|&it| it > 0)
                .map(|it| words::count(it.into(), "win")),
        );
        parts.join(" · ")
    };
    let offering = move || {
        let scene = room.scene();
        match occupant() {
            None => Some(Offering::Open { is_host: scene.is_host() }),
            Some(Occupant::Person(peer)) if peer == scene.me => Some(Offering::Mine),
            Some(Occupant::Person(peer)) => {
                (scene.is_host() && !scene.is_here(peer)).then_some(Offering::Vacating)
            }
            Some(Occupant::Bot(_)) => scene.is_host().then_some(Offering::BotControls),
        }
    };
    let level = move || if let Some(Occupant::Bot(level)) = occupant() { usize::from(level) - 1 } else { 0 };
    let controls = move |offering| {
        let order = |label, order: Command| button("button", label, move || command(order.clone()));
        let row = el("div buttons");
        match offering {
            Offering::Open { is_host } => row
                .child(order("Sit here", Command::Sit(seat)).attr("class", "inviting"))
                .children(is_host.then(|| order("Add bot", Command::Bot(seat, prefs::get().level)))),
            Offering::Mine => row.child(order("Stand up", Command::Stand)),
            Offering::Vacating => row.child(order("Free the seat", Command::Vacate(seat))),
            Offering::BotControls => row
                .child(select("Level", &bots::level_names(), level, move |index| {
                    command(Command::Bot(seat, index as u8 + 1))
                }))
                .child(order("Remove bot", Command::Vacate(seat))),
        }
    };
    let name = el("bdi name")
        .text_with(move || room.scene().lobby.name_at(seat).unwrap_or_else(|| "Open seat".to_owned()));
    el("div")
        .attr("class", &["card chair ", seat.name()].concat())
        .attr("role", "group")
        .attr("aria-label", words::seat(seat))
        .set("data-seat", &seat)
        .flag("data-open", move || occupant().is_none())
        .child(
            el("div sitter")
                .child(token(seat))
                .child(el("div who").child(name).child(el("span note").text_with(note))),
        )
        .keyed(offering, controls)
}

fn starter(room: Room, is_host: bool) -> El {
    let open = move || room.scene().lobby.open_seats().len();
    let why_not = move || {
        let scene = room.scene();
        let players = scene.lobby.seats.0.into_iter().filter_map(|occupant| occupant?.peer());
        let away: Vec<String> =
            players.filter(|&it| !scene.is_here(it)).map(|it| name_of(&scene, it)).collect();
        let waiting = match (room.pause(), open()) {
            (Some((headline, next)), _) => return format!("{headline} {next}"),
            (None, 0) if !away.is_empty() => format!("Seated but away: {}.", words::list(&away)),
            (None, 0) if is_host => "Everyone is seated.".to_owned(),
            (None, 0) => format!("Waiting for {} to start.", name_of(&scene, scene.host)),
            (None, 1) => "One seat is still open.".to_owned(),
            (None, open) => format!("{open} seats are still open."),
        };
        format!("{waiting} {}", room.where_it_runs())
    };
    let start = is_host.then(|| {
        button("button primary large", "Start game", || command(Command::Start(page::random_number())))
            .attr("aria-describedby", "why-not")
            .flag("disabled", move || open() > 0)
    });
    let note =
        el("p").attr("id", "why-not").flag("data-paused", move || room.pause().is_some()).text_with(why_not);
    let wishes = move || rematch::wishes(&room.scene());
    let invitation = move |wishes: String| {
        let answer = room.is_seated().then(|| rematch::button(room));
        el("div card audience").child(el("p").text(&wishes)).children(answer)
    };
    el("div stack").keyed(wishes, invitation).children(start).child(note)
}

fn clock_name(clock: Option<TimeControl>) -> String {
    match clock {
        None => "None".to_owned(),
        Some(TimeControl::Total(minutes, 0)) => format!("{minutes} min"),
        Some(TimeControl::Total(minutes, added)) => format!("{minutes} min + {added} s"),
        Some(TimeControl::PerMove(seconds)) => format!("{seconds} s a move"),
    }
}

/// Whether a choice is what the settings already say.
fn is_set(settings: &Settings, choice: Setting) -> bool {
    match choice {
        Setting::Mode(mode) => settings.mode == mode,
        Setting::First(first) => settings.first == first,
        Setting::Clock(clock) => settings.clock == clock,
        _ => false,
    }
}

fn choices(room: Room, is_host: bool, mode: Mode) -> El {
    let row = move |label: &str, options: Vec<(String, Setting)>| {
        let (names, choices): (Vec<String>, Vec<Setting>) = options.into_iter().unzip();
        let offered = choices.clone();
        let chosen =
            move || offered.iter().position(|&it| is_set(&room.scene().lobby.settings, it)).unwrap_or(0);
        let control = if is_host {
            select(label, &names, chosen, move |index| {
                choices.get(index).into_iter().for_each(|&it| command(Command::Set(it)))
            })
        } else {
            el("b").text_with(move || names.get(chosen()).cloned().unwrap_or_default())
        };
        setting(label, control)
    };
    let firsts = mode.seats().iter().map(Some).chain([None]);
    let first_name = |first: Option<Seat>| first.map_or("Drawn by lot", words::seat).to_owned();
    let card = el("section card choices")
        .attr("aria-label", "Game settings")
        .child(row("Mode", Mode::ALL.map(|it| (words::mode(it).to_owned(), Setting::Mode(it))).into()))
        .child(row("Goes first", firsts.map(|it| (first_name(it), Setting::First(it))).collect()))
        .child(row("Clock", CLOCKS.map(|it| (clock_name(it), Setting::Clock(it))).into()));
    if !is_host {
        return card;
    }
    let shuffle = ["Swap seats", "Shuffle teams", "Shuffle seats"][mode as usize];
    card.child(switch(
        "Show routes",
        move || room.scene().lobby.settings.routes,
        |on| command(Command::Set(Setting::Routes(on))),
    ))
    .child(button("button subtle", shuffle, || command(Command::Shuffle(page::random_number()))))
}

fn audience(room: Room) -> El {
    let names = move || {
        let names: Vec<String> = room.observers().into_iter().map(|(_, name)| name).collect();
        if names.is_empty() { "nobody".to_owned() } else { names.join(", ") }
    };
    el("section card audience")
        .attr("aria-label", "Observers")
        .child(el("p").child(el("span quiet").text("Watching: ")).text_with(names))
        .when(
            move || !room.is_seated() && room.scene().lobby.open_seats().is_empty(),
            move || people::queue_button(room),
        )
}
