//! Feeds a conversation from standard input, where there is no terminal.

use super::screen::Screen;
use super::sitting::Sitting;
use super::{Failure, Status, error_line};
use crate::repl::Reply;
use crate::text::{Line, Role};
use std::io::{self, BufRead, BufReader, Stdin};

/// Stops at the first command that the editor refuses, since the rest counted on it.
pub(super) fn converse(sitting: &mut Sitting, screen: &mut Screen) -> Result<Status, Failure> {
    let mut number = 0;
    let mut input = BufReader::new(io::stdin());
    while let Some(bytes) = next_line(&mut input, screen)? {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        for line in text.strip_suffix('\r').unwrap_or(&text).split('\r').map(str::trim) {
            number += 1;
            if line.is_empty() {
                continue;
            }
            screen.show_soon(&[Line::default(), Line::row(Role::Command, format!("> {line}"))])?;
            if is_malformed && sitting.conversation.is_editing() {
                let lines = vec![Line::plain(
                    "It is not UTF-8, and its text would be altered. Save the commands as UTF-8.",
                )];
                return Err(failure(sitting, &format!("at line {number}"), lines));
            }
            match sitting.say(line, screen)? {
                Reply { has_failed: true, lines, .. } => {
                    return Err(failure(sitting, &format!("at line {number}"), lines));
                }
                Reply { is_last: true, .. } => return Ok(Status::Fine),
                _ => {}
            }
        }
    }
    match sitting.conversation.leave() {
        Reply { has_failed: true, lines, .. } => {
            Err(failure(sitting, &format!("after line {number}"), lines))
        }
        _ => Ok(Status::Fine),
    }
}

/// Whoever is at the other end may be waiting for the replies before they write more.
fn next_line(input: &mut BufReader<Stdin>, screen: &mut Screen) -> io::Result<Option<Vec<u8>>> {
    if !input.buffer().contains(&b'\n') {
        screen.flush()?;
    }
    input.split(b'\n').next().transpose()
}

fn failure(sitting: &mut Sitting, place: &str, why: Vec<Line>) -> Failure {
    sitting.conversation.abandon();
    Failure(
        Status::Faulty,
        [error_line(format!("the commands stopped {place}"))].into_iter().chain(why).collect(),
    )
}
