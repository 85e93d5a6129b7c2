//! `wend new`.
