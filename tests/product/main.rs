//! The product from outside: the binary, on pipes and in a terminal.

mod generating;
mod harness;
mod maps;
mod sketch;
