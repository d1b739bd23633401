//! A connection: two pipes that keep their order, and that can be held up or cut without either end being told.

use std::collections::VecDeque;
use std::rc::Rc;

use wallcraft::rooms::Conn;
use wallcraft_wire::Millis;

pub enum Packet {
    Open,
    Frame(Rc<str>),
    Close,
}

#[derive(Default)]
pub struct Pipe {
    /// Each with the time at which it is due.
    packets: VecDeque<(Millis, Packet)>,
    pub held_until: Millis,
    pub is_cut: bool,
}

impl Pipe {
    pub fn push(&mut self, due: Millis, packet: Packet) {
        if !self.is_cut {
            self.packets.push_back((due, packet));
        }
    }

    pub fn pop(&mut self) -> Packet {
        self.packets.pop_front().expect("a packet was due").1
    }

    pub fn due(&self) -> Option<Millis> {
        self.packets.front().map(|&(due, _)| due.max(self.held_until))
    }

    pub fn clear(&mut self) {
        self.packets.clear();
    }

    pub fn cut(&mut self) {
        self.clear();
        self.is_cut = true;
    }
}

pub struct Socket {
    pub conn: Conn,
    /// The device that still holds it, if one does.
    pub device: Option<usize>,
    pub latency: Millis,
    /// To the relay.
    pub up: Pipe,
    /// To the tab.
    pub down: Pipe,
}

impl Socket {
    pub fn send_up(&mut self, now: Millis, packet: Packet) {
        self.up.push(now + self.latency, packet);
    }

    pub fn send_down(&mut self, now: Millis, packet: Packet) {
        self.down.push(now + self.latency, packet);
    }

    pub fn is_sound(&self, now: Millis) -> bool {
        [&self.up, &self.down].iter().all(|pipe| !pipe.is_cut && pipe.held_until <= now)
    }

    /// Whether nothing more can happen on it.
    pub fn is_spent(&self) -> bool {
        self.device.is_none() && self.up.due().is_none()
    }
}
