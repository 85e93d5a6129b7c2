//! The subcommands, and the options that they share.

use super::{
    arena, check, completions, convert, darts, edit, map, new, pizza, play, progress, serve, solve, test,
};
use crate::interchange::ReadOptions;
use crate::prove::{Allowance, Budget};
use clap::{Args, ColorChoice, Parser, Subcommand};
use encoding_rs::Encoding;
use std::hash::{BuildHasher, RandomState};

/// A workbench for text adventures that proves a world can be won
#[derive(Parser)]
#[command(
    version,
    after_help = "With no command, wend plays its own adventure. Built-in worlds: sixpence, teatime, starter, fair."
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play a world
    Play(play::Arguments),
    /// Build or change a world at a prompt, with its verdict always in view
    Edit(edit::Arguments),
    /// Find what is wrong with worlds: can each be won, and can a player get stuck?
    Check(check::Arguments),
    /// Print the commands that win a world
    Solve(solve::Arguments),
    /// Run recorded games as tests, or write a test plan
    Test(test::Arguments),
    /// Draw a world's map, in the terminal or as a picture
    Map(map::Arguments),
    /// Generate a world that is proved winnable and free of dead ends
    New(new::Arguments),
    /// Bring a map in from another program, or take a game out to one
    Convert(convert::Arguments),
    /// Play and edit in a web browser
    Serve(serve::Arguments),
    /// Watch creatures battle on a grid
    Arena(arena::Arguments),
    /// Play darts, against a friend or the computer
    Darts(darts::Arguments),
    /// Deliver pizzas by their places on a map
    Pizza(pizza::Arguments),
    /// Print the script that lets a shell complete wend's commands
    Completions(completions::Arguments),
    /// Print the manual page; read it with: wend man | man -l -
    Man,
}

#[derive(Args)]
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
        ReadOptions { base: self.base, encoding: self.encoding, classic: false }
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let options = ReadOptions::default().with_encoding(label);
    options
        .and_then(|options| options.encoding)
        .ok_or("no such encoding; the usual ones are windows-1252, macintosh and utf-16le")
}
