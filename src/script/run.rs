//! Plays a script, and finds where it first goes wrong.

use super::Fault;
use super::expectation::Expectation;
use super::header::Header;
use super::memory::Memory;
use super::transcript::{Step, Transcript};
use crate::convert::with_win;
use crate::game::Event;
use crate::repl::{Conversation, Host, Opened, Place, Reply, diff_lines, finding_lines};
use crate::text::{Line, Role};
use crate::world::{RoomId, World};
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) struct Run {
    /// What each step printed, as far as the script got.
    pub outputs: Vec<Vec<String>>,
    /// The first difference from the recorded output, which blessing would mend.
    pub difference: Option<Fault>,
    /// The first fault of any other kind.
    pub fault: Option<Fault>,
    pub world: Arc<World>,
    /// What happened in that world, each with the room that the player stood in.
    pub events: Vec<(RoomId, Event)>,
}

/// Opens a conversation on a world's bytes, with no terminal and no disk.
pub(super) fn converse(
    header: &Header,
    world: Option<Vec<u8>>,
) -> Result<(Conversation, Reply, Arc<World>), Fault> {
    let file = PathBuf::from(&header.world);
    let mut opened =
        Opened::read(world.as_ref(), Some(file.clone()), header.mode, header.options).map_err(|finding| {
            Fault {
                detail: finding_lines(&header.world, &finding),
                ..Fault::new(header.world_line, format!("the world {} cannot be used", header.world))
            }
        })?;
    if let Some(words) = &header.ending {
        opened.document =
            with_win(&opened.document, words).map_err(|why| Fault::new(header.world_line, why))?;
    }
    let files = Memory(world.map(|bytes| (Place::File(file), bytes)).into_iter().collect());
    let world = opened.document.world.clone();
    let (conversation, opening) = Conversation::open(opened, header.mode, host(header, files));
    Ok((conversation, opening, world))
}

pub(super) fn host(header: &Header, files: Memory) -> Host {
    Host {
        files: Box::new(files),
        is_interactive: false,
        is_recorded: true,
        budget: header.budget,
        window: None,
        show_meanwhile: None,
    }
}

/// Blank lines and trailing spaces do not count, since editors add and trim them.
pub(super) fn printed(reply: &Reply) -> Vec<String> {
    reply
        .lines
        .iter()
        .map(|line| line.to_string().trim_end().to_owned())
        .filter(|line| !line.is_empty())
        .collect()
}

pub(crate) fn run(script: &Transcript, world: Option<Vec<u8>>) -> Result<Run, Fault> {
    let (mut conversation, mut reply, world) = converse(&script.header, world)?;
    let mut run = Run { outputs: Vec::new(), difference: None, fault: None, world, events: Vec::new() };
    if script.steps.iter().all(Step::checks_nothing) {
        run.difference = Some(Fault::new(
            script.steps[1].line,
            "the script checks nothing; record its output with --bless, or add an expectation such as \"? won\"",
        ));
    }
    for step in &script.steps {
        if let Some(command) = &step.command {
            if reply.is_last {
                run.fault.get_or_insert(Fault::new(step.line, "the game had ended before this command"));
                break;
            }
            reply = conversation.say(command);
        }
        let output = printed(&reply);
        if !step.recorded.is_empty() && run.difference.is_none() && !step.matches(&output) {
            run.difference = Some(difference(step, &output));
        }
        run.fault = run.fault.or_else(|| unmet(step, &output, &reply, &conversation));
        run.events.append(&mut reply.events);
        run.outputs.push(output);
    }
    Ok(run)
}

fn difference(step: &Step, output: &[String]) -> Fault {
    let alike =
        step.recorded.iter().zip(output).take_while(|((_, recorded), line)| recorded == *line).count();
    let line = step.recorded[alike.min(step.recorded.len() - 1)].0;
    let recorded: String = step.recorded.iter().map(|(_, line)| format!("{line}\n")).collect();
    let output: String = output.iter().map(|line| format!("{line}\n")).collect();
    let what =
        step.command.as_ref().map_or("the opening".into(), |command| format!("the output of \"{command}\""));
    let detail = diff_lines(&recorded, &output, |index| step.recorded[index].0);
    Fault { line, message: format!("{what} differs (- recorded, + now)"), detail }
}

fn unmet(step: &Step, output: &[String], reply: &Reply, conversation: &Conversation) -> Option<Fault> {
    let refused = (reply.has_failed
        && !step.expectations.iter().any(|(_, expectation)| matches!(expectation, Expectation::Refused)))
    .then(|| Fault::new(step.line, "the editor refused this command; if it should, add \"? refused\""));
    let mut faults = step.expectations.iter().filter_map(|(line, expectation)| {
        Some(Fault::new(*line, expectation.check(output, reply.has_failed, conversation).err()?))
    });
    let detail =
        || output.iter().map(|line| Line::new(Role::Aside, "     | ").then(line).hanging(7)).collect();
    refused.or_else(|| faults.next()).map(|fault| Fault { detail: detail(), ..fault })
}
