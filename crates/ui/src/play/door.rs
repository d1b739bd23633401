//! The ways into a lobby, and what is said when one is shut.

use sycamore::prelude::*;
use wallcraft_lobby::{Foul, Lobby, Settings, Status, Stop, Tab, check_name};
use wallcraft_rules::{Game, Mode};
use wallcraft_wire::{Bye, Code, Secret};
use web_sys::HtmlElement;

use super::route::read_code;
use super::{Page, app, dialogs, go, session, show, top};
use crate::browser::page;
use crate::kit::controls::{button, field, form, input};
use crate::kit::dom::{El, el};
use crate::kit::reactive::soon;
use crate::seats::{self, Place};
use crate::{prefs, words};

/// What someone needs a name for.
#[derive(Clone, PartialEq)]
pub enum Errand {
    Join(Code),
    Create(Mode, Option<Game>),
}

impl Errand {
    fn run(self, name: &str) {
        let (now, secret) = (page::uptime(), Secret(page::random()));
        session::open(match self {
            Self::Join(code) => Tab::join(now, secret, name, code),
            Self::Create(mode, opening) => Tab::create(now, secret, name, Settings::new(mode), opening),
        });
    }

    /// The seats that this browser has had in the lobby.
    fn places(&self) -> Vec<Place> {
        let is_there =
            |place: &Place| !place.lobby.local && *self == Self::Join(place.saved.state.header.code);
        seats::all().into_iter().filter(is_there).collect()
    }
}

/// Goes straight in, unless there is a name to ask for or a seat to offer.
pub fn approach(errand: Errand) {
    match check_name(&prefs::get().name) {
        Ok(name) if errand.places().is_empty() => errand.run(&name),
        _ => show(Page::Door(errand.into())),
    }
}

/// A text input, with a line under it for what is wrong.
#[derive(Clone, Copy)]
struct Checked {
    typed: Signal<String>,
    error: Signal<String>,
    node: Signal<Option<HtmlElement>>,
}

impl Checked {
    fn new(text: &str) -> Self {
        Self {
            typed: create_signal(text.to_owned()),
            error: create_signal(String::new()),
            node: create_signal(None),
        }
    }

    fn input(self) -> El {
        let element = input(self.typed)
            .attr_with("aria-invalid", move || Some(self.error.with(|it| !it.is_empty()).to_string()));
        self.node.set_silent(Some(element.node()));
        element.on("input", move |_: web_sys::Event| self.error.set(String::new()))
    }

    fn error(self) -> El {
        el("p error").attr("role", "alert").text_with(move || self.error.get_clone())
    }

    fn refuse(self, why: String) {
        self.error.set(why);
        self.node.get_clone().map(|node| node.focus());
    }
}

#[derive(Clone, Copy)]
pub struct NameField(Checked);

impl NameField {
    pub fn new() -> Self {
        Self(Checked::new(&prefs::get().name))
    }

    pub fn view(self) -> El {
        let input = self
            .0
            .input()
            .attr("autocomplete", "nickname")
            .on("change", move |_: web_sys::Event| self.remember());
        el("div").child(field("Your name", input)).child(self.0.error())
    }

    /// Keeps the name for next time, if it is one.
    pub fn remember(self) {
        if let Ok(name) = check_name(&self.0.typed.get_clone()) {
            prefs::change(&|prefs| prefs.name.clone_from(&name));
        }
    }

    /// Runs an errand under the name, or says what is wrong with it.
    pub fn then(self, errand: Errand) {
        self.remember();
        match check_name(&self.0.typed.get_clone()) {
            Ok(name) => errand.run(&name),
            Err(why) => self.0.refuse(why.to_string()),
        }
    }
}

pub fn code_form(typed: &str, before: impl Fn() + 'static) -> El {
    let code = Checked::new(typed);
    let join = move || match read_code(&code.typed.get_clone()) {
        Ok(code) => {
            before();
            go(&code.to_string());
        }
        Err(why) => code.refuse(why),
    };
    let input = code
        .input()
        .attr("class", "code")
        .attr("aria-label", "Lobby code")
        .attr("placeholder", "CODE")
        .attr("autocapitalize", "characters")
        .attr("spellcheck", "false")
        .flag("data-hidden", || prefs::get().hide_code);
    let row = el("div entry").child(input).child(el("button").text("Join"));
    form("form card stack", join)
        .child(el("h2").text("Join a friend’s lobby"))
        .child(el("div").child(row).child(code.error()))
}

pub fn continuation(Place { saved, lobby }: Place) -> El {
    let place = match () {
        () if lobby.local => "On this device".to_owned(),
        () if prefs::get().hide_code => "Online".to_owned(),
        () => format!("Lobby {}", saved.state.header.code),
    };
    let label =
        if lobby.local { "Continue your game".to_owned() } else { format!("Continue as {}", saved.name) };
    let note = format!(
        "{place} · {}{}",
        words::mode(lobby.settings.mode),
        if lobby.live().is_some() { " · in play" } else { "" }
    );
    button("button continue", "", move || session::resume(saved.clone()))
        .child(el("bdi").text(&label))
        .child(el("small").text(&note))
}

fn lone(content: El) -> El {
    dialogs::host(el("div page").child(top::bar(None)).child(el("main lone stack").child(content)), None)
}

fn headed(title: &str, text: &str) -> El {
    el("div card stack").child(el("h1").text(title)).child(el("p quiet").text(text))
}

pub fn view(errand: Errand) -> El {
    let (name, places) = (NameField::new(), errand.places());
    let (card, label) = match &errand {
        Errand::Join(_) if places.is_empty() => {
            (headed("You’re invited", "Tell the others who you are."), "Join")
        }
        Errand::Join(_) => {
            (headed("Welcome back", "Take up your place again, or come in as someone new."), "Join")
        }
        Errand::Create(..) => {
            (headed("Play on from here", "Tell the others who you are."), "Create online lobby")
        }
    };
    let submit = el(if places.is_empty() { "button primary large" } else { "button large" }).text(label);
    let entry = form("form stack", move || name.then(errand.clone())).child(name.view()).child(submit);
    if let Some(node) = name.0.node.get_clone().filter(|_| places.is_empty()) {
        soon(move || drop(node.focus()));
    }
    lone(card.children(places.into_iter().map(continuation)).child(entry))
}

pub fn arriving() -> El {
    let is_slow = || matches!(app().status.get_clone(), Status::Connecting(2..));
    let title = move || if is_slow() { "Can’t reach the relay" } else { "Connecting…" }.to_owned();
    let advice = "Still trying. Check your connection, and that the server is running. Bots and games on this device need no relay.";
    let card = el("div card stack")
        .attr("role", "status")
        .child(el("h1").text_with(title))
        .child(el("div progress"))
        .when(is_slow, || el("p quiet").text(advice))
        .child(button("button", "Back", || go("")));
    lone(card)
}

fn explain(stop: &Stop) -> (String, &'static str) {
    let (title, text) = match stop {
        Stop::Caught(name, foul) => {
            let what = match foul {
                Foul::Illegal => "The host’s tab sent a position that the rules do not allow.",
                Foul::Forged => "The host’s tab made a move or a choice in your name that you did not make.",
                Foul::Rewritten => "The host’s tab changed moves that had already been played.",
                Foul::EarlyFlag => "The host’s tab ended your time early.",
            };
            return (format!("Play has stopped: {name} broke the rules"), what);
        }
        Stop::Left => ("You have left", "See you next time."),
        Stop::Turned(Bye::Outdated) => {
            ("WallCraft has been updated", "This tab is too old. It reloads into your seat.")
        }
        Stop::Turned(Bye::NoSuchLobby) => {
            ("No lobby has that code", "Check the letters. The lobby may also have ended.")
        }
        Stop::Turned(Bye::Ended) => ("This lobby has ended", "The relay no longer has it."),
        Stop::Turned(Bye::Full) => {
            ("This lobby is full", "It has 100 observers. Try again when someone has left.")
        }
        Stop::Turned(Bye::Locked) => ("This lobby is locked", "Ask the host to unlock it."),
        Stop::Turned(Bye::Removed) => ("The host removed you", "You cannot go back into that lobby."),
        Stop::Turned(Bye::Replaced) => {
            ("You are playing somewhere else", "Another tab or device has taken up this seat.")
        }
        Stop::Turned(Bye::TooManyGuesses) => ("Too many wrong codes", "Wait a minute, and try again."),
        Stop::Turned(Bye::TooManyFromAddress) => {
            ("Too many at once", "Your network has too many lobbies or tabs on this relay.")
        }
        Stop::Turned(Bye::Busy) => ("The relay is full", "Try again in a little while."),
        Stop::Turned(_) => ("The relay hung up", "It could not accept something that this tab sent."),
    };
    (title.to_owned(), text)
}

/// The way out of a lobby that cannot go on. Its game comes along.
pub fn new_lobby(old: &Lobby) -> El {
    let errand = Errand::Create(old.settings.mode, old.live().map(|round| round.game.clone()));
    let label = if old.live().is_some() { "Play on in a new lobby" } else { "Open a new lobby" };
    button("button primary", label, move || approach(errand.clone()))
}

pub fn barrier(stop: &Stop) -> El {
    let (title, text) = explain(stop);
    let retry =
        |label| Some(button("button primary", label, || session::drive(&mut |tab, now| tab.restart(now))));
    let way_on = match stop {
        Stop::Turned(Bye::Outdated) => {
            page::upgrade();
            Some(button("button primary", "Reload", || drop(page::window().location().reload())))
        }
        Stop::Turned(Bye::Replaced) => retry("Play here"),
        Stop::Caught(..) | Stop::Turned(Bye::Ended) => app().scene.get_clone().map(|it| new_lobby(&it.lobby)),
        Stop::Left | Stop::Turned(Bye::NoSuchLobby | Bye::Removed) => None,
        Stop::Turned(_) => retry("Try again"),
    };
    // A host's state can be of a later release than any that a reload would bring.
    let scene = app().scene.get_clone().filter(|_| *stop == Stop::Turned(Bye::Outdated));
    let card = headed(&title, text)
        .attr("role", "alert")
        .children(way_on)
        .children(scene.map(|it| new_lobby(&it.lobby).attr("class", "button")))
        .child(button("button", "Home", || go("")));
    let another_try = (*stop == Stop::Turned(Bye::NoSuchLobby)).then(|| code_form(&page::fragment(), || ()));
    lone(el("div stack").child(card).children(another_try))
}
