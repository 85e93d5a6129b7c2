//! Unsaved edits, kept after every change so that they outlast the process.
//!
//! A draft is one line, `wend draft VERSION FINGERPRINT`, and then the world's whole text. The
//! fingerprint is that of the file which the edits began from, or 0 if there was none.

use super::{Edit, Planned};
use crate::repl::command::{Outcome, Turn, refuse};
use crate::repl::conversation::Setting;
use crate::repl::files::Place;
use crate::text::{Line, Role};

const HEADER: &str = "wend draft 1 ";
const MOST_DRAFTS: u32 = 16;

#[derive(Default)]
pub(super) struct Drafts {
    /// The number under which this sitting's edits are kept, once there are some.
    own: Option<u32>,
    /// Drafts that were taken up. They stay until the author has saved, or has left on purpose.
    recovered: Vec<u32>,
    has_failed: bool,
}

impl Edit {
    pub(super) fn offer_draft(&mut self, turn: &mut Turn) {
        while let Some((number, _, text)) = self.left_draft(turn.setting) {
            if text != self.editor.document().text() {
                let offer = "Edits to this world were left unsaved. Type `recover` to take them up, or `discard` to be rid of them.";
                return turn.say(Line::advice(Role::Warning, offer));
            }
            if turn.setting.files.remove(&Place::Draft(number)).is_err() {
                return;
            }
        }
    }

    pub(super) fn recover(&mut self, turn: &mut Turn) -> Outcome {
        if turn.setting.is_recorded {
            return refuse("A script could not repeat that. Recover the edits without --record.");
        }
        let Some((number, began_from, text)) = self.left_draft(turn.setting) else {
            return refuse("No edits were left unsaved.");
        };
        let Some(proposal) = self.editor.propose_text(text) else {
            return refuse("The draft is damaged, and cannot be read. `discard` removes it.");
        };
        let planned = Planned {
            proposal,
            here: self.editor.here,
            said: "The edits are back, and still unsaved. `diff` shows them.".into(),
        };
        self.apply(planned, turn)?;
        self.editor.here = self.here().map_or(1, |room| self.number(room));
        if began_from != self.storage.on_disk.unwrap_or(0) {
            turn.say(Line::advice(
                Role::Warning,
                "The file has changed since they were made, so saving them over it takes `save!`.",
            ));
            self.storage.on_disk = Some(began_from);
        }
        self.drafts.recovered.push(number);
        if self.left_draft(turn.setting).is_some() {
            turn.remark("An older draft was left too. `recover` again takes that up instead, and `discard` removes it.");
        }
        Ok(())
    }

    pub(super) fn discard(&mut self, turn: &mut Turn) -> Outcome {
        let Some((number, ..)) = self.left_draft(turn.setting) else {
            return refuse("No edits were left unsaved.");
        };
        if let Err(error) = turn.setting.files.remove(&Place::Draft(number)) {
            return refuse(format!("The draft could not be removed: {error}."));
        }
        turn.remark("The edits that were left unsaved are gone.");
        self.offer_draft(turn);
        Ok(())
    }

    pub(super) fn keep_draft(&mut self, turn: &mut Turn) {
        if !self.is_unsaved() {
            return self.drop_draft(turn.setting);
        }
        let files = &mut turn.setting.files;
        let after_the_last = || {
            (0..MOST_DRAFTS - 1)
                .rfind(|&number| matches!(files.read(&Place::Draft(number)), Ok(Some(_))))
                .map_or(0, |last| last + 1)
        };
        let number = *self.drafts.own.get_or_insert_with(after_the_last);
        let draft =
            format!("{HEADER}{:x}\n{}", self.storage.on_disk.unwrap_or(0), self.editor.document().text());
        let written = files.write(&Place::Draft(number), draft.as_bytes());
        if let (Err(error), false) = (&written, self.drafts.has_failed) {
            turn.say(Line::new(
                Role::Warning,
                format!("No draft of your edits can be kept ({error}), so save often."),
            ));
        }
        self.drafts.has_failed = written.is_err();
    }

    pub fn drop_draft(&mut self, setting: &mut Setting) {
        // One that cannot be removed is only offered again.
        let _ = self.drafts.own.take().map(|number| setting.files.remove(&Place::Draft(number)));
    }

    /// The edits are saved, or the author has chosen to lose them.
    pub(super) fn settle_drafts(&mut self, setting: &mut Setting) {
        self.drop_draft(setting);
        let _ = self.drafts.recovered.pop().map(|number| setting.files.remove(&Place::Draft(number)));
    }

    /// The latest draft of another sitting: its number, the fingerprint in it, and its text.
    fn left_draft(&self, setting: &Setting) -> Option<(u32, u64, String)> {
        (0..MOST_DRAFTS)
            .rev()
            .filter(|&number| Some(number) != self.drafts.own && !self.drafts.recovered.contains(&number))
            .find_map(|number| {
                let draft = String::from_utf8(setting.files.read(&Place::Draft(number)).ok()??).ok()?;
                let (fingerprint, text) = draft.strip_prefix(HEADER)?.split_once('\n')?;
                Some((number, u64::from_str_radix(fingerprint, 16).ok()?, text.to_owned()))
            })
    }
}
