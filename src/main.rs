//! The `wend` program.

fn main() -> std::process::ExitCode {
    wend::run_command_line()
}
