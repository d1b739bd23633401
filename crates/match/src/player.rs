//! One side of a match: a program that speaks the protocol, or the built-in runner.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use wallcraft_engine::internals::runner_move;
use wallcraft_rules::{Game, Move};

/// The command that means the built-in runner.
const RUNNER: &str = "runner";

pub struct Player {
    program: Option<Program>,
    go: String,
    /// How long each of its moves took.
    pub times: Vec<Duration>,
}

impl Player {
    /// `command` is a program and its arguments. It will be sent `go` and then `limit` for each move.
    pub fn start(command: &str, limit: &str, patience: Duration) -> Result<Self, String> {
        let program = (command != RUNNER).then(|| Program::start(command, patience)).transpose()?;
        Ok(Self { program, go: format!("go {limit}"), times: Vec::new() })
    }

    /// Its move, or else the answer that it gave in place of a legal one.
    ///
    /// # Errors
    /// The program has stopped, hangs, or refuses a command.
    pub fn choose(&mut self, game: &Game) -> Result<Result<Move, String>, String> {
        let Some(program) = &mut self.program else { return Ok(Ok(runner_move(game.position()))) };
        program.ask(&format!("position {game}"))?;
        let started = Instant::now();
        let answer = program.ask(&self.go)?;
        self.times.push(started.elapsed());
        let played = answer.strip_prefix("bestmove ").and_then(|rest| rest.split(' ').next()?.parse().ok());
        Ok(played.filter(|&played| game.position().check(played).is_ok()).ok_or(answer))
    }
}

struct Program {
    command: String,
    child: Child,
    input: ChildStdin,
    answers: Receiver<String>,
    patience: Duration,
}

impl Program {
    fn start(command: &str, patience: Duration) -> Result<Self, String> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().ok_or("a player's command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|why| format!("cannot start `{command}`: {why}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        // A pipe cannot be read with a time limit, but a channel can.
        let (sender, answers) = mpsc::sync_channel(1);
        let lines = BufReader::new(output).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Self { command: command.into(), child, input, answers, patience })
    }

    fn ask(&mut self, line: &str) -> Result<String, String> {
        let command = &self.command;
        let stopped = || format!("`{command}` has stopped");
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| stopped())?;
        match self.answers.recv_timeout(self.patience) {
            Ok(answer) if answer.starts_with("error") => {
                Err(format!("`{command}` answered `{line}` with `{answer}`"))
            }
            Ok(answer) => Ok(answer),
            Err(RecvTimeoutError::Timeout) => {
                Err(format!("`{command}` did not answer within {} s", self.patience.as_secs()))
            }
            Err(RecvTimeoutError::Disconnected) => Err(stopped()),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Both fail only if the program has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
