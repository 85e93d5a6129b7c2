//! Feeds a conversation from a terminal.

use super::failure::{Failure, Status};
use super::interrupt::{self, Catch};
use super::keyboard::Keyboard;
use super::screen::Screen;
use super::sitting::Sitting;
use crate::text::{Line, Role};

pub(super) fn converse(sitting: &mut Sitting, screen: &mut Screen) -> Result<Status, Failure> {
    // At the prompt Ctrl-C is a key. Between prompts it stops a search, and never the sitting.
    let ctrl_c = Catch::begin();
    let outcome = take_turns(sitting, screen, &ctrl_c);
    ctrl_c.forget();
    outcome
}

fn take_turns(sitting: &mut Sitting, screen: &mut Screen, ctrl_c: &Catch) -> Result<Status, Failure> {
    let mut keyboard = Keyboard::new()?;
    loop {
        ctrl_c.forget();
        if !sitting.conversation.is_asking() {
            screen.show(&[Line::default()])?;
        }
        let typed = match keyboard.read(&mut sitting.conversation, screen)? {
            Some(typed) => typed,
            None => {
                let reply = sitting.conversation.leave();
                screen.show(&reply.lines)?;
                if reply.is_last {
                    return Ok(Status::Fine);
                }
                continue;
            }
        };
        // A paste arrives as one string. Each of its lines is shown again above its reply.
        let lines: Vec<_> = typed.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
        for line in if lines.is_empty() { &[""] } else { &lines[..] } {
            if lines.len() > 1 {
                screen.show(&[Line::default(), sitting.conversation.prompt().line.then(line)])?;
            }
            if !sitting.conversation.is_asking() {
                keyboard.remember(line);
            }
            let reply = sitting.say(line, screen)?;
            if reply.is_last {
                return Ok(Status::Fine);
            }
            if (reply.has_failed || interrupt::was_pressed()) && lines.len() > 1 {
                screen.show(&[Line::new(Role::Aside, "(Any pasted lines after that one were skipped.)")])?;
                break;
            }
        }
    }
}
