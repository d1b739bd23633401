//! The addresses at which the game can be reached, and how the operator is told of them.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

use super::options::Options;

/// How the interfaces of containers, virtual machines and tunnels are named. A friend's phone cannot reach them.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

pub struct Addresses {
    pub public: Option<String>,
    pub lan: Option<String>,
    local: SocketAddr,
    metrics: Option<SocketAddr>,
    advice: Option<&'static str>,
}

impl Addresses {
    pub fn of(options: &Options, bound: SocketAddr, metrics: Option<SocketAddr>) -> Self {
        let specific = Some(bound.ip()).filter(|ip| !ip.is_unspecified());
        let lan = if options.lan { specific.or_else(lan_address) } else { None };
        let advice = if options.lan && lan.is_none() {
            Some("This computer has no network address. Join a network, then start again.")
        } else if bound.ip().is_loopback() && options.public_url.is_none() {
            Some("Only this computer can reach it. Add --lan to play with others on your network.")
        } else {
            None
        };
        Self {
            public: options.public_url.clone(),
            lan: lan.map(|ip| format!("http://{}/", SocketAddr::new(ip, bound.port()))),
            local: SocketAddr::new(specific.unwrap_or(Ipv4Addr::LOCALHOST.into()), bound.port()),
            metrics,
            advice,
        }
    }

    pub fn print(&self) {
        let lines = [
            Some(format!("WallCraft is at http://{}/", self.local)),
            self.metrics.map(|address| format!("Metrics are at http://{address}/metrics")),
            self.public.as_ref().map(|url| format!("Invites name {url}")),
            self.lan.as_ref().map(|url| format!("On your network: {url}")),
            self.lan.as_deref().and_then(qr_code),
            self.advice.map(str::to_owned),
        ];
        let text: String = lines.into_iter().flatten().map(|line| line + "\n").collect();
        // A script may read the first line and close the pipe, which is no reason to stop.
        _ = io::stdout().write_all(text.as_bytes());
    }
}

/// The likeliest address on the local network, found without sending anything.
fn lan_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let candidates = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() => {
            let is_virtual = VIRTUAL.iter().any(|prefix| interface.name.starts_with(prefix));
            Some(((!interface.is_oper_up(), is_virtual, ip.is_link_local(), !ip.is_private()), ip))
        }
        _ => None,
    });
    candidates.min_by_key(|&(drawbacks, _)| drawbacks).map(|(_, ip)| ip.into())
}

/// Two rows of modules to a line, so that they come out square.
fn qr_code(url: &str) -> Option<String> {
    const MARGIN: i32 = 4;
    let code = QrCode::encode_text(url, QrCodeEcc::Low).ok()?;
    // White on black, whatever the terminal's own colours are.
    let (colour, reset) = if io::stdout().is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    let span = || -MARGIN..code.size() + MARGIN;
    let lines = span().step_by(2).map(|y| {
        let blocks = span().map(|x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        });
        format!("{colour}{}{reset}", String::from_iter(blocks))
    });
    Some(Vec::from_iter(lines).join("\n"))
}
