//! The subcommands.

use super::options::Options;
use super::{
    arena, check, completions, convert, darts, edit, grade, lsp, map, new, pizza, play, publish, serve,
    solve, test,
};
use clap::{Parser, Subcommand};

/// A workbench for text adventures that proves a world can be won
#[derive(Parser)]
#[command(
    version,
    after_help = "With no command, wend plays its own adventure. Built-in worlds: sixpence, teatime, starter, fair, moonrise, cloak."
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

// Deferred, so that a start builds the arguments of only one.
#[derive(Subcommand)]
#[command(defer = true)]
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
    /// Mark a class's hand-ins, with a row for each student
    Grade(grade::Arguments),
    /// Draw a world's map, in the terminal or as a picture
    Map(map::Arguments),
    /// Generate a world that is proved winnable and free of dead ends
    New(new::Arguments),
    /// Convert a world to or from another format
    Convert(convert::Arguments),
    /// Play and edit in a web browser
    Serve(serve::Arguments),
    /// Write one file that plays a game, or builds worlds, in any web browser
    Publish(publish::Arguments),
    /// Run a language server, for text editors
    Lsp(lsp::Arguments),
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
