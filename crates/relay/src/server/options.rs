//! The command line.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use axum::http::Uri;
use clap::builder::FalseyValueParser;
use clap::{Parser, ValueEnum};
use ipnet::IpNet;
use tracing::Level;

use super::origin;
use crate::rooms::Config;

const EXAMPLES: &str = "\
Environment:
  WALLCRAFT_SECRET  The key that signs lobbies, so that they survive a restart. Takes the place of --secret-file

Examples:
  wallcraft          Play on this computer
  wallcraft --lan    Play with everyone on your network
  wallcraft --public-url https://example.org/play/ --trusted-proxy 127.0.0.1
                     Serve the internet, behind a proxy that adds TLS";

/// Serves WallCraft, the wall game, and carries messages between its players' browsers.
#[derive(Parser)]
#[command(name = "wallcraft", version, after_help = EXAMPLES)]
pub struct Options {
    /// Where to listen. Port 0 picks a free one
    #[arg(long, env = "WALLCRAFT_LISTEN", value_name = "IP:PORT", default_value = "127.0.0.1:8181")]
    #[arg(value_parser = socket_address)]
    listen: SocketAddr,

    /// Open the game to the local network, and print its address there with a QR code
    #[arg(long, env = "WALLCRAFT_LAN", value_parser = FalseyValueParser::new())]
    pub lan: bool,

    /// The page that invite links name
    #[arg(long, env = "WALLCRAFT_PUBLIC_URL", value_name = "URL", value_parser = page_url)]
    pub public_url: Option<String>,

    /// Serve this folder in place of the built-in site
    #[arg(long, env = "WALLCRAFT_SITE", value_name = "DIR")]
    pub site: Option<PathBuf>,

    /// Where the signing key is kept; made on first start [default: ~/.local/state/wallcraft/secret]
    #[arg(long, env = "WALLCRAFT_SECRET_FILE", value_name = "FILE")]
    pub secret_file: Option<PathBuf>,

    /// Sites hosted elsewhere that may use this relay, such as https://example.org
    #[arg(long, env = "WALLCRAFT_ALLOW_ORIGIN", value_name = "ORIGIN,…", value_delimiter = ',')]
    #[arg(value_parser = origin::of_url, help_heading = "On the internet")]
    pub allow_origin: Vec<String>,

    /// Proxies whose X-Forwarded-For is believed: addresses, or networks such as 10.0.0.0/8
    #[arg(long, env = "WALLCRAFT_TRUSTED_PROXY", value_name = "IP,…", value_delimiter = ',')]
    #[arg(value_parser = network, help_heading = "On the internet")]
    pub trusted_proxy: Vec<IpNet>,

    /// Share lobbies with other relays through this Valkey or Redis. All need the same secret
    #[arg(long, env = "WALLCRAFT_REDIS", value_name = "URL", help_heading = "On the internet")]
    #[arg(hide_env_values = true)]
    pub redis: Option<String>,

    /// The most connected tabs in all
    #[arg(long, env = "WALLCRAFT_MAX_CONNECTIONS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = 16_000)]
    pub max_connections: usize,

    /// The most connected tabs from one address (IPv6: one /64)
    #[arg(long, env = "WALLCRAFT_MAX_CONNECTIONS_PER_ADDRESS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = 300)]
    pub max_connections_per_address: usize,

    /// The most lobbies in all
    #[arg(long, env = "WALLCRAFT_MAX_ROOMS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = Config::MAX_ROOMS)]
    pub max_rooms: usize,

    /// The most lobbies opened from one address
    #[arg(long, env = "WALLCRAFT_MAX_ROOMS_PER_ADDRESS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = Config::MAX_ROOMS_PER_ADDRESS)]
    pub max_rooms_per_address: usize,

    /// The most lobby state kept in all, in MiB
    #[arg(long, env = "WALLCRAFT_MAX_KEPT_MIB", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = Config::MAX_KEPT_MIB)]
    pub max_kept_mib: usize,

    /// Serve Prometheus metrics at /metrics on this second address
    #[arg(long, env = "WALLCRAFT_METRICS_LISTEN", value_name = "IP:PORT", help_heading = "Watching")]
    #[arg(value_parser = socket_address)]
    pub metrics_listen: Option<SocketAddr>,

    /// Serve /metrics on the game's own port, to anyone
    #[arg(long, env = "WALLCRAFT_PUBLIC_METRICS", help_heading = "Watching")]
    #[arg(value_parser = FalseyValueParser::new())]
    pub public_metrics: bool,

    /// The least urgent logs to write: error, warn, info or debug
    #[arg(long, env = "WALLCRAFT_LOG_LEVEL", value_name = "LEVEL", help_heading = "Watching")]
    #[arg(default_value = "info")]
    pub log_level: Level,

    /// How to write logs, which go to standard error
    #[arg(long, env = "WALLCRAFT_LOG_FORMAT", value_name = "FORMAT", help_heading = "Watching")]
    #[arg(default_value = "text")]
    pub log_format: LogFormat,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Options {
    /// The address to bind.
    pub fn address(&self) -> SocketAddr {
        if self.lan && self.listen.ip().is_loopback() {
            (Ipv4Addr::UNSPECIFIED, self.listen.port()).into()
        } else {
            self.listen
        }
    }
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.replace("localhost:", "127.0.0.1:")
        .parse()
        .map_err(|_| "give an address and a port, such as 127.0.0.1:8181")
}

/// The address of the page's folder, or of its `.html` file.
fn page_url(text: &str) -> Result<String, String> {
    let origin = origin::of_url(text)?;
    if text.contains(['?', '#', '"', '<', '>', '&']) {
        return Err("give the page's address alone, with no ? or # part".to_owned());
    }
    let url: Uri = text.parse().map_err(|error| format!("{error}"))?;
    let slash = if url.path().ends_with('/') || url.path().ends_with(".html") { "" } else { "/" };
    Ok(format!("{origin}{}{slash}", url.path()))
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.trim().parse::<IpAddr>().map(IpNet::from);
    text.trim()
        .parse()
        .or_else(|_| single())
        .map_err(|_| "not an IP address, or a network such as 10.0.0.0/8")
}
