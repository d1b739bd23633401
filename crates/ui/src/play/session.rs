//! The shell around the lobby's [`Tab`]: it feeds it the socket and the time, and carries out its effects.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use wallcraft_lobby::{Command, Effect, Notice, Refusal, Saved, Scene, Status, Stop, Tab};
use wallcraft_wire::{Bye, Millis};
use web_sys::Event;

use super::{Page, app, bots, cues, route};
use crate::browser::page;
use crate::browser::socket::{Socket, SocketEvent};
use crate::kit::frame::notify;
use crate::kit::reactive::{Listener, after, react, soon};
use crate::{prefs, seats};

/// How often clocks are redrawn.
const PULSE: u32 = 100;

/// A longer gap between pulses means that the device was asleep.
const NAP: u64 = 3_000;

struct Session {
    tab: Tab,
    socket: Option<Socket>,
    /// Whether the address already has an entry in the history for this session.
    has_entry: bool,
    alarm: Option<Timeout>,
    _pulse: Interval,
}

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

pub fn open(tab: Tab) {
    close();
    let last = Cell::new(page::date());
    let pulse = Interval::new(PULSE, move || react(|| pulse(last.replace(page::date()))));
    let has_entry = !page::fragment().is_empty();
    SESSION.set(Some(Session { tab, socket: None, has_entry, alarm: None, _pulse: pulse }));
    app().page.set(Some(Page::Room));
    drive(&mut |_, _| {});
}

pub fn resume(saved: Saved) {
    match Tab::resume(page::uptime(), saved) {
        Ok(tab) => open(tab),
        Err(_) => notify("That seat could not be read."),
    }
}

/// Hangs up, as closing the tab would.
pub fn close() {
    SESSION.take();
    publish(None, Status::Connecting(0));
    bots::attend(None);
    app().dialog.set(None);
}

/// Leaves on purpose. A seat in a game that is on stays on offer.
pub fn leave() {
    let scene = app().scene.get_clone();
    drive(&mut |tab, now| tab.leave(now));
    if scene.is_some_and(|scene| scene.lobby.live().is_none() || scene.my_seats().is_empty()) {
        forget_seat();
    }
    super::go("");
}

fn forget_seat() {
    read(|tab| tab.saved().zip(tab.scene()).map(|(saved, scene)| seats::forget(saved, scene.lobby.local)));
}

pub fn read<T>(look: impl FnOnce(&Tab) -> Option<T>) -> Option<T> {
    SESSION.with_borrow(|session| look(&session.as_ref()?.tab))
}

pub fn try_command(command: Command) -> Result<(), Refusal> {
    let mut verdict = Err(Refusal::NotJoined);
    drive(&mut |tab, now| verdict = tab.command(now, command.clone()));
    verdict
}

/// Asks the host for something. A refusal becomes a notice.
pub fn command(command: Command) {
    if let Err(refusal) = try_command(command) {
        cues::refuse(&refusal.to_string());
    }
}

pub fn watch_for_waking() {
    let wake = |_: Event| {
        if !page::is_hidden() {
            drive(&mut |tab, now| tab.wake(now));
        }
        cues::show_presence();
    };
    Listener::new(&page::document(), "visibilitychange", wake).scoped();
    Listener::new(&page::window(), "pageshow", wake).scoped();
    for event in ["online", "resume"] {
        let wake = |_: Event| drive(&mut |tab, now| tab.wake(now));
        Listener::new(&page::window(), event, wake).scoped();
        Listener::new(&page::document(), event, wake).scoped();
    }
}

fn pulse(last: u64) {
    if page::date().abs_diff(last) > NAP {
        drive(&mut |tab, now| tab.wake(now));
    }
    let Some(scene) = app().scene.get_clone() else { return };
    let has_clock = scene.lobby.live().is_some_and(|round| round.clock.is_some());
    if has_clock || scene.presence.as_ref().is_some_and(|presence| !presence.away.is_empty()) {
        let now = read(|tab| Some(tab.relay_time(page::uptime()))).unwrap_or_default();
        cues::on_tick(&scene, app().now.replace(now), now);
    }
}

fn on_socket(event: SocketEvent) {
    drive(&mut |tab, now| match &event {
        SocketEvent::Opened => tab.opened(now),
        SocketEvent::Frame(frame) => tab.frame(now, frame),
        SocketEvent::Closed => tab.closed(now),
    });
}

/// The one way to change the tab: gives it an event, and brings the world and the screen into line with it.
pub fn drive(event: &mut dyn FnMut(&mut Tab, Millis)) {
    let Some(mut session) = SESSION.take() else { return };
    let now = page::uptime();
    event(&mut session.tab, now);
    while let Some(effect) = session.tab.poll() {
        session.carry_out(effect);
    }
    let wait = session.tab.deadline().map(|due| due.saturating_sub(now) as u32);
    session.alarm = wait.map(|wait| after(wait, || drive(&mut |tab, now| tab.tick(now))));

    let (scene, status, bot) =
        (session.tab.scene().map(Rc::new), session.tab.status(), session.tab.bot_turn());
    if app().scene.with(Option::is_none) && scene.is_some() {
        session.show_address();
    }
    app().now.set(session.tab.relay_time(now));
    SESSION.set(Some(session));

    match status {
        Status::Stopped(Stop::Turned(Bye::Ended)) => forget_seat(),
        Status::Stopped(Stop::Turned(Bye::Removed)) => _ = read(|tab| tab.saved().map(seats::withdraw)),
        _ => {}
    }
    publish(scene, status);
    bots::attend(bot);
}

fn publish(scene: Option<Rc<Scene>>, status: Status) {
    if app().status.with(|shown| *shown != status) {
        app().status.set(status);
    }
    if app().scene.with(|shown| *shown != scene) {
        let old = app().scene.replace(scene.clone());
        cues::on_change(old.as_deref(), scene.as_deref());
    }
}

/// Puts the lobby's code in the address bar, or takes it out.
pub fn refresh_address() {
    SESSION.with_borrow_mut(|session| session.as_mut().map(Session::show_address));
}

impl Session {
    fn show_address(&mut self) {
        if let Some(scene) = self.tab.scene() {
            let is_secret = scene.lobby.local || prefs::get().hide_code;
            let fragment = if is_secret { route::OWN.to_owned() } else { scene.code.to_string() };
            page::set_fragment(&fragment, !self.has_entry);
            self.has_entry = true;
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Connect => {
                self.socket = Socket::open(on_socket);
                if self.socket.is_none() {
                    soon(|| on_socket(SocketEvent::Closed));
                }
            }
            Effect::Disconnect => self.socket = None,
            Effect::Send(frame) => self.socket.iter().for_each(|socket| socket.send(&frame)),
            Effect::Save => {
                if let Some((saved, scene)) = self.tab.saved().zip(self.tab.scene()) {
                    seats::keep(saved, scene.lobby.local);
                }
            }
            Effect::Tell(Notice::Refused(command, refusal)) => {
                cues::refuse(&refusal.to_string());
                if let Command::Say(line) = command {
                    super::chat::give_back(line);
                }
            }
            Effect::Tell(Notice::Renamed(name)) => {
                notify(&format!(
                    "That name is taken here, so you are {name}. You can change it under People."
                ));
            }
        }
    }
}
