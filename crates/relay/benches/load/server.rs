//! The process under load, and what the kernel says that it uses.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use crate::Result;

/// `/proc` counts CPU time in hundredths of a second on every architecture in use.
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Relay,
    Baseline,
}

pub struct Server {
    process: Child,
    pub address: SocketAddr,
}

impl Server {
    pub fn start(kind: Kind) -> Result<Self> {
        let (program, arguments): (_, &[_]) = match kind {
            Kind::Relay => (
                env!("CARGO_BIN_EXE_wallcraft"),
                &[
                    "--listen=127.0.0.1:0",
                    "--log-level=error",
                    "--max-connections=24000",
                    "--max-connections-per-address=24000",
                    "--max-rooms-per-address=8000",
                ],
            ),
            Kind::Baseline => ("node", &[concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/baseline.mjs")]),
        };
        let mut command = Command::new(program);
        command.args(arguments).env("WALLCRAFT_SECRET", "a secret for the load tool").stdout(Stdio::piped());
        let mut process = command.spawn().map_err(|error| format!("cannot run {program}: {error}"))?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        let address =
            line.split('/').nth(2).ok_or("the server did not start; the baseline needs `npm ci`")?;
        Ok(Self { address: address.parse()?, process })
    }

    pub fn resident_kib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        // Not the program's own pages, which come and go with the system's file cache.
        let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).ok_or("no RssAnon")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }

    /// In user space and in the kernel, on all threads.
    pub fn cpu_seconds(&self) -> Result<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let (_, fields) = stat.rsplit_once(')').ok_or("no process name")?;
        let ticks = fields.split_whitespace().skip(11).take(2).map(str::parse::<f64>);
        Ok(ticks.sum::<std::result::Result<f64, _>>()? / TICKS_PER_SECOND)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
