//! The editing mode. The author stands in a room, and every edit is answered with what it changed
//! in the findings.

mod challenge;
mod commands;
mod conditional;
mod dispatch;
mod drafts;
mod encoding;
mod extras_view;
mod history;
mod leaving;
mod listing;
mod looking;
mod model_files;
mod naming;
mod patrols;
mod places;
mod proving;
mod reaching;
mod recovery;
mod room_extras;
mod rooms;
mod rule_extras;
mod rule_listing;
mod rule_questions;
mod rule_text;
mod rule_view;
mod rules;
mod saving;
mod storage;
#[cfg(test)]
mod tests;
mod thing_extras;
mod things;
mod tour;
mod unplaced;
mod view;
mod vocabulary;

pub(crate) use storage::FileTrouble;
pub(crate) use tour::{Destination, Stop};
pub(super) use view::EditView;
pub(crate) use vocabulary::{CONDITIONS, EFFECTS, Vocabulary};

use super::command::{Outcome, Refusal, Turn, refuse};
use super::findings::{role, with_verdicts};
use super::opened::Opened;
use super::reply::Prompt;
use crate::check::{DeadEnds, Finding, Report, Severity, Verdict};
use crate::editor::{Editor, Fix, Proposal};
use crate::interchange::{Outline, misreading};
use crate::text::{Line, Role, clipped, printable};
use crate::world::World;
use std::sync::Arc;

pub(super) struct Edit {
    editor: Editor,
    storage: storage::Storage,
    recovery: recovery::Recovery,
    question: Option<Question>,
    /// The fixes last listed, while the world is as it was then.
    fixes: Option<Vec<Fix>>,
    /// Whether the search for those was stopped.
    are_fixes_partial: bool,
    /// The command being carried out, which is what undo will call it.
    label: String,
    /// A rule that was refused or broken off, as it would follow the command `rule`.
    unfinished_rule: Option<String>,
}

type OnAnswer = Box<dyn FnOnce(&mut Edit, &str, &mut Turn) -> Outcome>;

struct Question {
    prompt: String,
    initial: String,
    /// Tab offers the words of rules.
    offers_words: bool,
    on_answer: OnAnswer,
}

/// An edit worked out, with where it leaves the author and what to tell them.
struct Planned {
    proposal: Proposal,
    here: i32,
    said: String,
}

impl Edit {
    pub fn begin(opened: Opened, here: Option<i32>, turn: &mut Turn) -> Self {
        let storage = storage::Storage::new(&opened);
        let mut editor = Editor::new(opened.document, opened.options, turn.host.budget);
        editor.here = here.unwrap_or(editor.here);
        let mut edit = Self {
            editor,
            storage,
            recovery: recovery::Recovery::default(),
            question: None,
            fixes: None,
            are_fixes_partial: false,
            label: String::new(),
            unfinished_rule: None,
        };
        edit.introduce(turn);
        edit.review_offer(turn);
        edit
    }

    pub fn come_back(&mut self, here: i32, turn: &mut Turn) {
        self.editor.here = here;
        turn.remark("Back in the editor.");
        self.show_room(turn);
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn drop_question(&mut self) {
        self.question = None;
    }

    pub fn prompt(&self) -> Prompt {
        if let Some(Question { prompt, initial, .. }) = &self.question {
            return Prompt { line: Line::row(Role::Command, prompt), initial: initial.clone() };
        }
        let reminder = if self.recovery.offer.is_some() { "(recover or discard?) " } else { "" };
        let (line, report) = (Line::row(Role::Warning, reminder), self.editor.report());
        let (role, verdict) = match (report.winnable(), report.dead_ends()) {
            _ if self.world().rooms().len() == 0 => {
                return Prompt { line: line.and(Role::Command, "no rooms> "), initial: String::new() };
            }
            (None, _) => (Role::Error, "missing room"),
            _ if !self.has_a_goal() && self.world().rules().are_in_use => (Role::Warning, "no win yet"),
            _ if !self.has_a_goal() => (Role::Warning, "no treasure"),
            (Some(Verdict::No), _) => (Role::Error, "unwinnable"),
            (Some(Verdict::Unknown), _) => (Role::Warning, "unknown"),
            (_, Some(DeadEnds::None)) => (Role::Good, "winnable"),
            (_, Some(DeadEnds::Found)) => (Role::Warning, "dead end"),
            _ => (Role::Warning, "winnable, dead ends unknown"),
        };
        let room = format!("room {}{} ", self.editor.here, if self.is_unsaved() { "*" } else { "" });
        Prompt {
            line: line.and(Role::Command, room).and(role, format!("[{verdict}]")).and(Role::Command, "> "),
            initial: String::new(),
        }
    }

    pub fn room(&self) -> i32 {
        self.editor.here
    }

    pub fn world(&self) -> &Arc<World> {
        &self.editor.document().world
    }

    /// Without a terminal, refuses with `instead`: how to say it all on one line.
    fn ask(
        &mut self,
        turn: &Turn,
        prompt: &str,
        initial: &str,
        instead: &str,
        on_answer: OnAnswer,
    ) -> Outcome {
        if !turn.host.is_interactive {
            return refuse(instead);
        }
        // Text that cannot be shown as it is would come back altered.
        let initial = if printable(initial) == initial { initial } else { "" };
        self.question =
            Some(Question { prompt: prompt.into(), initial: initial.into(), offers_words: false, on_answer });
        Ok(())
    }

    fn ask_with_words(
        &mut self,
        turn: &Turn,
        prompt: &str,
        initial: &str,
        instead: &str,
        on_answer: OnAnswer,
    ) -> Outcome {
        self.ask(turn, prompt, initial, instead, on_answer)?;
        self.question.iter_mut().for_each(|question| question.offers_words = true);
        Ok(())
    }

    fn has_a_goal(&self) -> bool {
        self.world().treasures().len() > 0 || self.world().rules().can_win
    }

    /// Works out an edit. `change` may move the author, and returns what to tell them.
    fn plan<'a>(
        &'a self,
        change: impl FnOnce(&mut Outline<'a>, &mut i32) -> Result<String, Refusal>,
    ) -> Result<Planned, Refusal> {
        let old = self.editor.document().outline();
        let (mut new, mut here) = (old.clone(), self.editor.here);
        let said =
            [change(&mut new, &mut here)?].into_iter().chain(new.tidy_extras()).collect::<Vec<_>>().join(" ");
        match self.editor.propose(&old, &new) {
            Ok(proposal) => Ok(Planned { proposal, here, said }),
            Err(objection) => refuse(objection.to_string()),
        }
    }

    fn apply(&mut self, Planned { proposal, here, said }: Planned, turn: &mut Turn) -> Outcome {
        // Text that the file's encoding cannot hold is refused now, while the author still has it in mind.
        if self.storage.encoding_to_save() != encoding_rs::UTF_8 {
            self.storage.bytes_of(proposal.document())?;
        }
        turn.say(Line::plain(said));
        if proposal.writes_numbers() {
            turn.remark(
                "The rooms' numbers are now written in the file, so that each is sure to keep its own.",
            );
        }
        let before = self.editor.report().clone();
        self.editor.commit(proposal, here, &self.label);
        self.tell_changes(&before, turn);
        Ok(())
    }

    fn tell_changes(&self, before: &Report, turn: &mut Turn) {
        const MOST_TOLD: usize = 5;
        let after = self.editor.report();
        let gone = before.findings_not_in(after, |_, _| true).into_iter();
        let mended = gone.filter(|old| after.has_looked_for(old.code)).map(|old| {
            Line::new(Role::Good, format!("mended[{}]: ", old.code()))
                .and(Role::Aside, old.message())
                .hanging(2)
        });
        let is_no_new_error = |new: &Finding, old: &Finding| {
            new.severity() != Severity::Error || old.severity() == Severity::Error
        };
        let new = after.findings_not_in(before, is_no_new_error).into_iter().map(brief);
        for mut lines in [mended.collect::<Vec<_>>(), new.collect()] {
            if lines.len() > MOST_TOLD {
                let more = lines.split_off(MOST_TOLD - 1).len();
                lines.push(Line::new(Role::Aside, format!("  and {more} more")));
            }
            turn.reply.lines.extend(lines);
        }
        if (before.winnable(), before.dead_ends()) != (after.winnable(), after.dead_ends())
            && self.has_a_goal()
        {
            turn.say(with_verdicts(Line::plain(""), after));
        }
    }
}

fn brief(finding: &Finding) -> Line {
    let line = Line::new(role(finding.severity()), format!("{}[{}]: ", finding.severity(), finding.code()))
        .then(finding.message())
        .hanging(2);
    if finding.help_is_a_guess { line.then("; ").then(finding.help()) } else { line }
}

/// The text, if a line of the file can hold it exactly.
fn holdable(text: &str) -> Result<&str, Refusal> {
    match misreading(text) {
        Some(why) => {
            Err(Line::plain(format!("The file cannot hold \"{}\": {why}.", clipped(text, 40))).into())
        }
        None => Ok(text),
    }
}
