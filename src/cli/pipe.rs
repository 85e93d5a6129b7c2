//! Feeds a conversation from standard input, where there is no terminal.

use super::screen::Screen;
use super::{Failure, Status};
use crate::repl::Conversation;
use crate::text::{Line, Role};
use std::io::{self, BufRead};

pub(super) fn converse(conversation: &mut Conversation, screen: &mut Screen) -> Result<Status, Failure> {
    for bytes in io::stdin().lock().split(b'\n') {
        let bytes = bytes?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        for line in text.split('\r').map(str::trim).filter(|line| !line.is_empty()) {
            screen.show(&[Line::default(), Line::row(Role::Command, format!("> {line}"))])?;
            let reply = conversation.say(line);
            screen.show(&reply.lines)?;
            if reply.is_last {
                return Ok(Status::Fine);
            }
        }
    }
    screen.show(&conversation.leave().lines)?;
    Ok(Status::Fine)
}
