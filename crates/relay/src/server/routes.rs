//! What each path answers.

use std::sync::{Arc, Once};

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use tokio::sync::mpsc;
use tracing::warn;

use super::address::Proxies;
use super::hub::Event;
use super::listener::Caller;
use super::metrics::{self, Metrics};
use super::origin::Origins;
use super::quota::Quotas;
use super::site::Site;
use super::socket;

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                      img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; worker-src 'self'; \
                      manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const SAFETY: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// What all requests share.
pub struct Relay {
    pub site: Site,
    pub hub: mpsc::Sender<Event>,
    pub quotas: Quotas,
    pub origins: Origins,
    pub proxies: Proxies,
    pub public_url: Option<String>,
    pub metrics: Arc<Metrics>,
}

pub fn public(relay: &Arc<Relay>, with_metrics: bool) -> Router {
    let mut routes = Router::new().route("/ws", get(upgrade)).route("/healthz", get(health));
    if with_metrics {
        routes = routes.route("/metrics", get(report));
    }
    routes.fallback(get(file)).layer(map_response(add_safety)).with_state(relay.clone())
}

pub fn private(relay: &Arc<Relay>) -> Router {
    Router::new().route("/metrics", get(report)).route("/healthz", get(health)).with_state(relay.clone())
}

async fn upgrade(
    State(relay): State<Arc<Relay>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    if !relay.origins.allow(&headers) {
        // Once is enough to show a mistake in the set-up, and more would let anyone fill the log.
        static FIRST: Once = Once::new();
        FIRST
            .call_once(|| warn!(origin = ?headers.get(header::ORIGIN), "refused a page; see --allow-origin"));
        relay.metrics.refused_origin();
        let reason = "This relay does not serve pages from that origin. Its operator can add --allow-origin.";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let address = relay.proxies.client(caller.ip, &headers);
    let request = socket::bounded(request);
    match relay.quotas.sockets.take(Some(address)) {
        Ok(place) => request.on_upgrade(move |socket| socket::serve(Box::new(socket), address, place, relay)),
        // A page cannot read the status of a refused upgrade, so the reason has to travel on the socket.
        Err(bye) => request.on_upgrade(move |mut socket| async move {
            relay.metrics.refused(bye);
            socket::part(&mut socket, Some(bye)).await;
            drop(caller.place);
        }),
    }
}

async fn health(State(relay): State<Arc<Relay>>) -> Response {
    let answer = if relay.metrics.is_ready() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the store cannot be reached\n")
    };
    ([(header::CACHE_CONTROL, "no-store")], answer).into_response()
}

async fn report(State(relay): State<Arc<Relay>>) -> Response {
    ([(header::CONTENT_TYPE, metrics::FORMAT)], relay.metrics.report(relay.quotas.sockets.taken()))
        .into_response()
}

async fn file(State(relay): State<Arc<Relay>>, uri: Uri, headers: HeaderMap) -> Response {
    relay.site.answer(uri.path(), &headers, relay.public_url.as_deref())
}

async fn add_safety(mut response: Response) -> Response {
    for (name, value) in SAFETY {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
