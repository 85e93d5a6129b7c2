//! The product from outside: the binary, on pipes and in a terminal.

mod checking;
mod folders;
mod generating;
mod harness;
mod maps;
mod playing;
mod reading;
mod saving;
mod sketch;
mod solving;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod window;
