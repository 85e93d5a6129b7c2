//! The `wend` program.

/// It asks Linux for huge pages. With small ones, a large world spends a third of its time waiting for memory.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    wend::run_command_line()
}
