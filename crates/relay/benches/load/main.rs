//! Puts a relay under load, on loopback, in the real protocol. Linux only, as it reads `/proc`.
//!
//! ```sh
//! cargo bench -p wallcraft --bench load -- compare
//! ```

mod run;
mod server;
mod tab;

use std::error::Error;

use clap::{Parser, Subcommand, value_parser};

use run::{Load, Report};
use server::Kind;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    plan: Option<Plan>,
    /// Passed by cargo
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Plan {
    /// The relay and the Node baseline in turn: 5,000 connections, 5,000 messages a second of 100 bytes
    Compare {
        #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..=20))]
        rounds: u32,
    },
    /// Lobbies of three that play a move every five seconds: first a tenth of them for a minute, then all
    Soak {
        #[arg(long, default_value_t = 5_000, value_parser = value_parser!(u32).range(10..=8_000))]
        lobbies: u32,
        #[arg(long, default_value_t = 600, value_parser = value_parser!(u32).range(10..=3_600))]
        seconds: u32,
        /// Use two relays and a redis-server
        #[arg(long)]
        cluster: bool,
    },
    /// One match without observers, and then with 100
    Observers,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(32_768)?;
    match Options::parse().plan.unwrap_or(Plan::Compare { rounds: 5 }) {
        Plan::Compare { rounds } => compare(rounds).await,
        Plan::Soak { lobbies, seconds, cluster } => {
            soak(if cluster { Kind::Cluster } else { Kind::Relay }, lobbies, seconds).await
        }
        Plan::Observers => observers().await,
    }
}

async fn compare(rounds: u32) -> Result<()> {
    let load = Load { lobbies: 2_500, tabs_each: 2, per_second: 5_000, seconds: 15, state_bytes: None };
    let mut pairs = Vec::new();
    for _ in 0..rounds {
        pairs.push((run::run(Kind::Relay, load).await?, run::run(Kind::Baseline, load).await?));
    }
    let row = |name: &str, figure: fn(&Report) -> f64| {
        let ours = median(pairs.iter().map(|(ours, _)| figure(ours)));
        let theirs = median(pairs.iter().map(|(_, theirs)| figure(theirs)));
        println!("{name:<28} {ours:>9.2} {theirs:>9.2} {:>6.2}", ours / theirs);
    };
    println!("\n{:<28} {:>9} {:>9} {:>6}", format!("median of {rounds}"), "relay", "baseline", "ratio");
    row("KiB for an idle connection", |report| report.idle_kib);
    row("µs of CPU for a message", |report| report.cpu_micros);
    row("p50, ms", |report| report.p50_millis);
    row("p99, ms", |report| report.p99_millis);
    Ok(())
}

async fn soak(kind: Kind, lobbies: u32, seconds: u32) -> Result<()> {
    let load = |lobbies, seconds| Load {
        lobbies,
        tabs_each: 3,
        per_second: lobbies / 5,
        seconds,
        state_bytes: Some(1_000),
    };
    let tenth = run::run(kind, load(lobbies / 10, seconds.min(60))).await?;
    let full = run::run(kind, load(lobbies, seconds)).await?;
    println!(
        "\nTen times the load takes {:.1} times the CPU and {:.1} times the memory.",
        full.cores / tenth.cores,
        full.grown_kib / tenth.grown_kib,
    );
    Ok(())
}

async fn observers() -> Result<()> {
    for tabs_each in [2, 102] {
        let load = Load { lobbies: 1, tabs_each, per_second: 20, seconds: 20, state_bytes: Some(4_000) };
        run::run(Kind::Relay, load).await?;
    }
    Ok(())
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
