//! `wend map`.
