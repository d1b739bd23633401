//! One tab's WebSocket.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use tokio::time::{sleep, timeout};
use tungstenite::error::ProtocolError;
use wallcraft_wire::{Bye, MAX_FRAME, SILENCE, ToRelay, ToTab};

use super::hub::Event;
use super::outbox::{self, Ending, Receiver};
use super::pace::Pace;
use super::quota::Place;
use super::routes::Relay;
use crate::rooms::{self, Conn};

/// Most frames fit, and longer ones take more reads. The library's default would cost 128 KiB a connection.
const READ_BUFFER: usize = 1024;

/// How long a tab has to take its goodbye and close its side.
const PARTING: Duration = Duration::from_secs(1);

pub fn bounded(request: WebSocketUpgrade) -> WebSocketUpgrade {
    request
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * MAX_FRAME)
        .max_frame_size(MAX_FRAME)
        .max_message_size(MAX_FRAME)
}

pub async fn serve(mut socket: Box<WebSocket>, address: IpAddr, _place: Place, relay: Arc<Relay>) {
    // Random, so that it is unique in a whole cluster too.
    let conn = Conn(rand::random());
    let (sender, outbox) = outbox::new();
    // If the hub has gone, the event is dropped, and with it the sender: the outbox then says to come back.
    _ = relay.hub.send(Event::Opened { conn, address, outbox: sender }).await;
    let Ending(bye) = converse(&mut socket, conn, &outbox, &relay).await;
    _ = relay.hub.send(Event::Closed { conn }).await;
    if let Some(bye) = bye {
        relay.metrics.refused(bye);
    }
    // Boxed, so that a connection does not carry the space for its goodbye all its life.
    Box::pin(part(&mut socket, bye)).await;
}

async fn converse(socket: &mut WebSocket, conn: Conn, outbox: &Receiver, relay: &Relay) -> Ending {
    let pace = Pace::new();
    loop {
        let outcome = tokio::select! {
            frame = outbox.next() => match frame {
                Ok(frame) => write(socket, Message::Text(frame)).await,
                Err(ending) => Err(ending),
            },
            frame = socket.recv() => match read(frame, &pace).await {
                Ok(Some(message)) => {
                    _ = relay.hub.send(Event::Message { conn, message }).await;
                    Ok(())
                }
                outcome => outcome.map(drop),
            },
        };
        if let Err(ending) = outcome {
            return ending;
        }
    }
}

async fn write(socket: &mut WebSocket, frame: Message) -> Result<(), Ending> {
    match timeout(Duration::from_millis(SILENCE), socket.send(frame)).await {
        Ok(sent) => sent.map_err(|_| Ending(None)),
        Err(_) => Err(Bye::TooSlow.into()),
    }
}

async fn read(frame: Option<Result<Message, axum::Error>>, pace: &Pace) -> Result<Option<ToRelay>, Ending> {
    match frame {
        Some(Ok(Message::Text(text))) => {
            let message = rooms::read(&text)?;
            pace.admit(&message, text.len()).await?;
            Ok(Some(message))
        }
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(pace.charge(1).map(|()| None)?),
        Some(Ok(Message::Binary(_))) => Err(Bye::Malformed.into()),
        Some(Ok(Message::Close(_))) | None => Err(Ending(None)),
        Some(Err(error)) => Err(Ending(fault(&error))),
    }
}

/// What the tab did wrong, if the socket's failure was its doing.
fn fault(error: &axum::Error) -> Option<Bye> {
    match error.source()?.downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some(Bye::TooLarge),
        tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        tungstenite::Error::Protocol(_) | tungstenite::Error::Utf8(_) => Some(Bye::Malformed),
        _ => None,
    }
}

/// Says goodbye, and lets the tab close first: a socket closed with frames unread is reset, and the goodbye lost.
pub async fn part(socket: &mut WebSocket, bye: Option<Bye>) {
    let parting = async {
        if let Some(bye) = bye {
            socket.send(Message::text(ToTab::Bye(bye).encode())).await?;
        }
        let code = if bye == Some(Bye::Restarting) { close_code::RESTART } else { close_code::NORMAL };
        // This fails if the tab has closed already, and reading on then answers it.
        _ = socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
        while let Some(Ok(_)) = socket.recv().await {}
        if matches!(bye, Some(Bye::TooLarge | Bye::Malformed)) {
            // Nothing can be read after a broken frame, the tab's close included.
            sleep(PARTING / 4).await;
        }
        Ok::<(), axum::Error>(())
    };
    _ = timeout(PARTING, parting).await;
}

impl From<Bye> for Ending {
    fn from(bye: Bye) -> Self {
        Self(Some(bye))
    }
}
