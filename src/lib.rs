//! x
#![allow(dead_code, unused_imports)]
mod game;
mod interchange;
mod prove;
#[cfg(test)]
mod testing;
mod text;
mod world;
