//! The engine of a published file. A message goes in through one buffer, and its answer comes out through the same.
//!
//! Exports and imports count as unsafe code, which wend forbids, so they have this crate to themselves.

#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use wend::Engine;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn wants_stop() -> bool;
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(|| wants_stop()));
}

/// Gives the buffer this length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the message in the buffer with its answer, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = ENGINE.with_borrow_mut(|engine| engine.answer(buffer));
        buffer.len()
    })
}
