//! The match runner, with the built-in runner and with programs that misbehave.

#![cfg(unix)]

use std::process::Command;

/// The exit code, and all that was printed.
fn run(arguments: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_wallcraft-match")).args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn equal_players_get_an_equal_share_of_paired_openings() {
    for (mode, share) in [("1v1", ": 50.0%"), ("2v2", ": 50.0%"), ("4p", ": 25.0%")] {
        let (code, report) = run(&["runner", "runner", "--mode", mode, "--games", "8", "--records"]);
        assert_eq!(code, Some(0));
        assert_eq!(report.matches(&format!(" {mode} moves ")).count(), 8, "{report}");
        assert!(report.contains(share), "{report}");
    }
}

#[test]
fn a_forfeit_is_reported_and_left_out_of_the_score() {
    let (code, report) = run(&["runner", "yes bestmove pass", "--games", "2"]);
    assert_eq!(code, Some(0));
    assert_eq!(report.matches("forfeit: the second player answered `bestmove pass`").count(), 2, "{report}");
    assert!(report.contains("2 illegal") && report.contains("no game was finished"), "{report}");
}

#[test]
fn a_program_that_fails_ends_the_match_with_the_cause() {
    for (command, cause) in [
        ("./no-such-program", "cannot start `./no-such-program`"),
        ("", "command is empty"),
        ("true", "`true` has stopped"),
        ("yes error tired", "with `error tired`"),
        ("sleep 60", "did not answer within 1 s"),
    ] {
        let patience = if command.starts_with("sleep") { "1" } else { "120" };
        let (code, report) = run(&["runner", command, "--patience", patience]);
        assert_eq!(code, Some(1));
        assert!(report.contains(cause), "{report}");
    }
}
