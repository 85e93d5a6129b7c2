//! The product from outside: the binary, on pipes and in a terminal.

mod arcade;
mod checking;
mod converting;
mod editing;
mod extras;
mod folders;
mod generating;
mod hard;
mod harness;
mod hints;
mod installing;
mod language_server;
mod large;
mod layers;
mod limits;
mod manual;
mod maps;
mod marking;
mod merging;
mod overwriting;
#[cfg(unix)]
mod permissions;
mod playing;
mod proving_rules;
mod publishing;
mod reading;
mod recovering;
mod rule_editing;
mod saving;
mod scott;
mod scripts;
mod serving;
mod sketch;
mod solving;
mod strict_reader;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod waiting;
mod watching;
#[cfg(unix)]
mod window;
mod worlds;
