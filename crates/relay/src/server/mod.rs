//! The shell around [`Rooms`](crate::rooms::Rooms): sockets, timers, limits and the site.
//!
//! Each WebSocket has a task, which hands what it reads to the one hub task and writes what the hub puts in its
//! outbox. All run on one thread: a message takes microseconds, so waking a second core would cost more than it saves.

mod address;
mod announce;
mod clock;
mod cluster;
mod guesses;
mod hub;
mod key;
mod listener;
mod metrics;
mod options;
mod origin;
mod outbox;
mod pace;
mod quota;
mod routes;
mod site;
mod socket;
mod tabs;

use std::io;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use futures_util::FutureExt;
use tokio::sync::mpsc;
use tracing::info;

use crate::rooms::Config;
use address::Proxies;
use announce::Addresses;
use cluster::Cluster;
use metrics::Metrics;
use options::{LogFormat, Options};
use origin::Origins;
use quota::Quotas;
use routes::Relay;
use site::Site;
use tabs::Tabs;

/// How many events may wait for the hub before the sockets stop reading.
const HUB_BACKLOG: usize = 256;

/// How long a stopping relay waits for its goodbyes to be delivered.
const GRACE: Duration = Duration::from_secs(2);

/// Runs the `wallcraft` command.
pub fn run() -> ExitCode {
    let options = Options::parse();
    let logs =
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    match options.log_format {
        LogFormat::Text => logs.with_max_level(options.log_level).init(),
        LogFormat::Json => logs.with_max_level(options.log_level).json().flatten_event(true).init(),
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| format!("cannot start: {error}"));
    match runtime.and_then(|runtime| runtime.block_on(serve(options))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("wallcraft: {reason}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(options: Options) -> Result<(), String> {
    let stop = stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let site = Site::open(options.site.clone())?;
    let (public, bound) = listener::bind(options.address(), "--listen")?;
    let private = options.metrics_listen.map(|at| listener::bind(at, "--metrics-listen")).transpose()?;
    let addresses = Addresses::of(&options, bound, private.as_ref().map(|(_, bound)| *bound));

    let secret = key::load(&options)?;
    let mut config = Config::new(&secret);
    config.public_url = addresses.public.clone();
    config.lan_url = addresses.lan.clone();
    config.max_rooms = options.max_rooms;
    config.max_rooms_per_address = options.max_rooms_per_address;
    config.max_kept_bytes = options.max_kept_mib.saturating_mul(1 << 20);

    let metrics = Arc::new(Metrics::default());
    let (events, inbox) = mpsc::channel(HUB_BACKLOG);
    let tabs = Tabs::new(metrics.clone());
    let hub = match &options.redis {
        Some(url) => Cluster::join(url, &secret).await?.run(config, inbox, tabs).left_future(),
        None => hub::run(config, inbox, tabs).right_future(),
    };
    let relay = Arc::new(Relay {
        site,
        hub: events,
        quotas: Quotas::fitted(options.max_connections, options.max_connections_per_address),
        origins: Origins::new(&options),
        proxies: Proxies(options.trusted_proxy),
        public_url: options.public_url,
        metrics,
    });

    let public = listener::serve(public, routes::public(&relay, options.public_metrics), relay.clone());
    let mut tasks = vec![tokio::spawn(hub), tokio::spawn(public)];
    if let Some((private, _)) = private {
        tasks.push(tokio::spawn(listener::serve(private, routes::private(&relay), relay.clone())));
    }
    addresses.print();

    let outcome = tokio::select! {
        () = stop => Ok(()),
        _ = futures_util::future::select_all(&mut tasks) => Err("an internal task failed".to_owned()),
    };
    info!(connections = relay.quotas.sockets.taken(), "stopping");
    // The hub takes its end of each outbox with it, which tells every tab to come back.
    tasks.iter().for_each(tokio::task::JoinHandle::abort);
    _ = tokio::time::timeout(GRACE, relay.quotas.sockets.emptied()).await;
    outcome
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
