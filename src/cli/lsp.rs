//! `wend lsp`.

use super::failure::{Failure, Status};
use super::options::Options;
use crate::interchange::ReadOptions;
use crate::lsp::{Settings, serve};
use lsp_server::Connection;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Changes nothing; some editors add it
    #[arg(long)]
    stdio: bool,
}

pub(super) fn run(_: &Arguments, options: &Options) -> Result<Status, Failure> {
    // An editor sends its text decoded.
    let reading = ReadOptions { encoding: None, ..options.reading() };
    let (connection, threads) = Connection::stdio();
    let was_shut_down = serve(connection, Settings { reading, steps: options.allowance().steps });
    threads.join().map_err(|error| {
        Failure::unusable(format!(
            "wend lsp is for a text editor to start, and speaks only the Language Server Protocol: {error}"
        ))
    })?;
    // The protocol asks for this status.
    Ok(if was_shut_down { Status::Fine } else { Status::Faulty })
}
