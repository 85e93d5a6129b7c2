//! The options that all subcommands share.

use super::progress;
use crate::interchange::ReadOptions;
use crate::prove::{Allowance, Budget};
use clap::{Args, ColorChoice};
use encoding_rs::Encoding;
use std::hash::{BuildHasher, RandomState};

#[derive(Args, Clone)]
#[command(next_help_heading = "Shared options")]
pub(super) struct Options {
    /// Whether rooms without numbers count from 0 or from 1
    #[arg(long, global = true, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    base: Option<u32>,
    /// The encoding of a file that is not UTF-8, such as windows-1252
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Steps of search allowed before a verdict is "unknown"
    #[arg(long, global = true, value_name = "N", default_value_t = Budget::DEFAULT_STEPS)]
    budget: u64,
    /// Makes anything random repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// When to use colour; auto also honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
}

impl Options {
    pub fn allowance(&self) -> Allowance {
        Allowance { steps: self.budget, watcher: Some(progress::WATCHER) }
    }

    /// A fresh one is short enough to retype. The standard library keys each hasher from the system's randomness.
    pub fn seed_or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
    }

    pub fn reading(&self) -> ReadOptions {
        ReadOptions { base: self.base, encoding: self.encoding, ..ReadOptions::default() }
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let options = ReadOptions::default().with_encoding(label);
    options
        .and_then(|options| options.encoding)
        .ok_or("no such encoding; the usual ones are windows-1252, macintosh and utf-16le")
}
