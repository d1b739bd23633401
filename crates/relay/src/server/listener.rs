//! Accepts TCP connections, and bounds how many there are and how long each may take.

use std::io::{ErrorKind, Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use tracing::warn;
use wallcraft_wire::Bye;

use super::address;
use super::quota::Place;
use super::routes::Relay;

/// After a restart every tab comes back at once.
const BACKLOG: u32 = 4_096;

/// How long a connection may take to send a request, or idle between two.
const REQUEST_WAIT: Duration = Duration::from_secs(10);

/// How long an HTTP connection is kept, and then how long its last response may take.
const LIFETIME: Duration = Duration::from_secs(60);

/// Inherited by each connection. Left alone, the system would keep megabytes for a tab that has stopped reading.
const SEND_BUFFER: u32 = 128 * 1024;

const MAX_REQUEST: usize = 32 * 1024;

/// The other end of an HTTP connection.
#[derive(Clone)]
pub struct Caller {
    pub ip: IpAddr,
    pub place: Arc<Place>,
}

/// The listener, and the address that it got. `flag` is how the operator would choose another.
pub fn bind(address: SocketAddr, flag: &str) -> Result<(TcpListener, SocketAddr), String> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() };
    let bound = socket.and_then(|socket| {
        // On Windows this would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(SEND_BUFFER)?;
        socket.bind(address)?;
        let bound = socket.local_addr()?;
        Ok((socket.listen(BACKLOG)?, bound))
    });
    bound.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => format!(
            "port {} is already in use. Stop the program that has it, or pick a free port with {flag} {}",
            address.port(),
            SocketAddr::new(address.ip(), 0),
        ),
        _ => format!("cannot listen on {address}: {error}"),
    })
}

pub async fn serve(listener: TcpListener, routes: Router, relay: Arc<Relay>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let ip = peer.ip();
                match relay.quotas.http.take((!relay.proxies.include(ip)).then(|| address::subscriber(ip))) {
                    Ok(place) => {
                        tokio::spawn(converse(stream, Caller { ip, place: Arc::new(place) }, routes.clone()));
                    }
                    Err(bye) => {
                        relay.metrics.refused(bye);
                        turn_away(stream, bye);
                    }
                }
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                // The whole system is out of descriptors or memory, which trying again at once would not mend.
                warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(250)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, caller: Caller, routes: Router) {
    _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(caller.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_WAIT).max_buf_size(MAX_REQUEST);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if timeout(LIFETIME, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(LIFETIME, connection).await;
    }
}

/// Answers without waiting for anything, as there is no place to wait in.
fn turn_away(stream: TcpStream, bye: Bye) {
    let (status, reason) = match bye {
        Bye::TooManyFromAddress => ("429 Too Many Requests", "Your address has too many connections."),
        _ => ("503 Service Unavailable", "This WallCraft server is full."),
    };
    let answer = format!(
        "HTTP/1.1 {status}\r\nretry-after: 10\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{reason}",
        reason.len()
    );
    if let Ok(mut stream) = stream.into_std() {
        // Closing with a request unread would reset the connection.
        _ = stream.read(&mut [0; 4096]);
        _ = stream.write_all(answer.as_bytes());
    }
}
