//! The `wallcraft` command.

fn main() -> std::process::ExitCode {
    wallcraft::run()
}
