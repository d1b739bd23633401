//! The processes under load, and what the kernel says that they use.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{self, Child, Command, Stdio};
use std::{env, fs};

use crate::Result;

/// `/proc` counts CPU time in hundredths of a second on every architecture in use.
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Relay,
    /// Two relays and a `redis-server`, counted together.
    Cluster,
    Baseline,
}

#[derive(Default)]
pub struct Server {
    processes: Vec<Child>,
    pub addresses: Vec<SocketAddr>,
}

impl Server {
    pub fn start(kind: Kind) -> Result<Self> {
        let mut server = Self::default();
        match kind {
            Kind::Relay => server.add(&mut relay())?,
            Kind::Cluster => {
                let socket = env::temp_dir().join(format!("wallcraft-load-{}", process::id()));
                let mut redis = Command::new("redis-server");
                redis.args(["--port", "0", "--save", "", "--unixsocket"]).arg(&socket);
                server.spawn(&mut redis, "to accept connections")?;
                for _ in 0..2 {
                    server.add(relay().arg(format!("--redis=redis+unix://{}", socket.display())))?;
                }
                fs::remove_file(socket)?;
            }
            Kind::Baseline => {
                server.add(
                    Command::new("node")
                        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/baseline.mjs")),
                )?;
            }
        }
        Ok(server)
    }

    pub fn resident_kib(&self) -> Result<f64> {
        self.sum("status", |status| {
            // Not the program's own pages, which come and go with the system's file cache.
            let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?;
            line.trim_end_matches("kB").trim().parse().ok()
        })
    }

    /// In user space and in the kernel, on all threads.
    pub fn cpu_seconds(&self) -> Result<f64> {
        self.sum("stat", |stat| {
            let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
            ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS_PER_SECOND)).sum()
        })
    }

    fn sum(&self, file: &str, figure: fn(&str) -> Option<f64>) -> Result<f64> {
        let read =
            |process: &Child| figure(&fs::read_to_string(format!("/proc/{}/{file}", process.id())).ok()?);
        Ok(self
            .processes
            .iter()
            .map(read)
            .sum::<Option<f64>>()
            .ok_or("a server has ended, or this is not Linux")?)
    }

    fn add(&mut self, command: &mut Command) -> Result<()> {
        let line = self.spawn(command, "http://")?;
        self.addresses.push(line.split('/').nth(2).unwrap_or_default().parse()?);
        Ok(())
    }

    /// Gives the first line of the program's output that has `ready` in it.
    fn spawn(&mut self, command: &mut Command, ready: &str) -> Result<String> {
        let program = command.get_program().display().to_string();
        let mut process =
            command.stdout(Stdio::piped()).spawn().map_err(|error| format!("{program}: {error}"))?;
        let output = process.stdout.take();
        self.processes.push(process);
        let line = output.and_then(|output| {
            BufReader::new(output).lines().map_while(|it| it.ok()).find(|it| it.contains(ready))
        });
        Ok(line.ok_or(format!("{program} did not start"))?)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            _ = process.kill();
            _ = process.wait();
        }
    }
}

/// Every tab comes from one address, so the limits for an address are lifted.
fn relay() -> Command {
    let mut relay = Command::new(env!("CARGO_BIN_EXE_wallcraft"));
    relay.env_clear().env("WALLCRAFT_SECRET", "a secret for the load tool");
    relay.args(["--listen=127.0.0.1:0", "--log-level=error", "--max-connections=24000"]);
    relay.args(["--max-connections-per-address=24000", "--max-rooms-per-address=8000"]);
    relay
}
