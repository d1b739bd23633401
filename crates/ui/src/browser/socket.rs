//! The WebSocket to the relay.

use web_sys::{Event, MessageEvent, Url, WebSocket};

use super::page;
use crate::kit::reactive::Listener;

pub enum SocketEvent {
    Opened,
    Frame(String),
    Closed,
}

/// Closes when it is dropped, and reports nothing after that.
pub struct Socket {
    socket: WebSocket,
    _listeners: [Listener; 3],
}

/// The address that the page's `wallcraft-relay` tag names.
fn relay_address() -> Option<String> {
    let named = page::find("meta[name=wallcraft-relay]")?.get_attribute("content")?;
    let address = Url::new_with_base(&named, &page::address()).ok()?.href();
    Some(address.strip_prefix("http").map_or_else(|| address.clone(), |rest| ["ws", rest].concat()))
}

impl Socket {
    pub fn open(report: fn(SocketEvent)) -> Option<Self> {
        let socket = WebSocket::new(&relay_address()?).ok()?;
        let listeners = [
            Listener::new(&socket, "open", move |_: Event| report(SocketEvent::Opened)),
            Listener::new(&socket, "close", move |_: Event| report(SocketEvent::Closed)),
            Listener::new(&socket, "message", move |event: MessageEvent| {
                report(SocketEvent::Frame(event.data().as_string().unwrap_or_default()));
            }),
        ];
        Some(Self { socket, _listeners: listeners })
    }

    /// A failure shows up as the socket closing.
    pub fn send(&self, frame: &str) {
        self.socket.send_with_str(frame).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}
