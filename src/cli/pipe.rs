//! Feeds a conversation from standard input, where there is no terminal.

use super::failure::{Failure, Status, error_line};
use super::input::Input;
use super::screen::Screen;
use super::sitting::Sitting;
use crate::repl::Reply;
use crate::text::{Line, Role};

/// Stops at the first command that the editor refuses, since the rest counted on it.
pub(super) fn converse(sitting: &mut Sitting, screen: &mut Screen) -> Result<Status, Failure> {
    let (mut input, mut number) = (Input::new(), 0);
    while let Some(line) = input.next(screen)? {
        number += 1;
        if line.is_empty() {
            continue;
        }
        screen.show_soon(&[Line::default(), Line::row(Role::Command, format!("> {line}"))])?;
        if input.has_altered(&line) && sitting.conversation.is_editing() {
            let why = "It is not UTF-8, and its text would be altered. Save the commands as UTF-8.";
            return Err(failure(sitting, &format!("at line {number}"), vec![Line::plain(why)]));
        }
        match sitting.say(&line, screen)? {
            Reply { has_failed: true, lines, .. } => {
                return Err(failure(sitting, &format!("at line {number}"), lines));
            }
            Reply { is_last: true, .. } => return Ok(Status::Fine),
            _ => {}
        }
    }
    match sitting.conversation.leave() {
        Reply { has_failed: true, lines, .. } => {
            Err(failure(sitting, &format!("after line {number}"), lines))
        }
        _ => Ok(Status::Fine),
    }
}

fn failure(sitting: &mut Sitting, place: &str, why: Vec<Line>) -> Failure {
    sitting.conversation.abandon();
    Failure(
        Status::Faulty,
        [error_line(format!("the commands stopped {place}"))].into_iter().chain(why).collect(),
    )
}
