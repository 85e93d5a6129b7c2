//! Keeps this sitting's edits as a draft, and offers the drafts that other sittings left.

use super::drafts::{Draft, Slot, newest_first};
use super::{Edit, Planned};
use crate::editor::Version;
use crate::repl::command::{Outcome, Turn, refuse};
use crate::repl::host::Host;
use crate::text::{Line, Role};
use serde::Serialize;

#[derive(Default)]
pub(super) struct Recovery {
    /// It stands until each draft that was left has been recovered or discarded.
    pub offer: Option<Offer>,
    own: Slot,
    recovered: Vec<Recovered>,
    has_failed: bool,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DraftOffer"))]
pub(super) struct Offer {
    /// The file has been written since the draft's edits began.
    is_behind_file: bool,
    /// This sitting has edits of its own, which the draft would replace.
    would_replace_edits: bool,
}

struct Recovered {
    draft: Draft,
    /// Empty while this sitting's own draft carries the edits on, so that the older one is never offered.
    slot: Slot,
    /// The edit that took it up, which can be undone.
    version: Version,
}

impl Recovery {
    pub fn concerns_other_sittings(&self) -> bool {
        self.offer.is_some() || !self.recovered.is_empty()
    }
}

impl Edit {
    /// Brings the offer up to date, and announces it if it is new.
    pub(super) fn review_offer(&mut self, turn: &mut Turn) {
        self.remove_drafts_like_the_file(turn.host);
        let offer = self.left_draft(turn.host).map(|(_, draft)| Offer {
            is_behind_file: draft.began_from != self.storage.on_disk.unwrap_or(0),
            would_replace_edits: self.has_own_edits(),
        });
        if let (None, Some(offer)) = (std::mem::replace(&mut self.recovery.offer, offer), offer) {
            let opening = match self.taken_up() {
                Some(_) => "Other edits to this world were left unsaved too",
                None => "Edits to this world were left unsaved",
            };
            let age = if offer.is_behind_file { ", and the file has changed since" } else { "" };
            turn.say(Line::advice(
                Role::Warning,
                format!("{opening}{age}. Type `recover` to take them up, or `discard` to be rid of them."),
            ));
        }
    }

    pub(super) fn recover(&mut self, turn: &mut Turn) -> Outcome {
        if turn.host.is_recorded {
            return refuse("A script could not repeat that. Recover the edits without --record.");
        }
        if turn.verb == "recover!" || !self.has_own_edits() || self.left_draft(turn.host).is_none() {
            return self.take_up_draft(turn);
        }
        let on_answer = |edit: &mut Self, answer: &str, turn: &mut Turn| {
            if matches!(answer.to_lowercase().as_str(), "y" | "yes") {
                return edit.take_up_draft(turn);
            }
            turn.remark("Your newer edits stay, and so does the offer.");
            Ok(())
        };
        self.ask(
            turn,
            "That would replace your newer edits. Go on? (yes or no) ",
            "",
            "That would replace your newer edits. `recover!` does so all the same.",
            Box::new(on_answer),
        )
    }

    fn take_up_draft(&mut self, turn: &mut Turn) -> Outcome {
        let Some((slot, draft)) = self.left_draft(turn.host) else {
            return refuse("No edits were left unsaved.");
        };
        let Some(proposal) = self.editor.propose_text(draft.text.clone()) else {
            return refuse("The draft is damaged, and cannot be read. `discard` removes it.");
        };
        let mut said = "The edits are back, and still unsaved. `diff` shows them.".to_owned();
        if self.has_own_edits() {
            said += " They replace your newer ones, which `undo` brings back.";
        }
        self.apply(Planned { proposal, here: self.editor.here, said }, turn)?;
        self.editor.here = self.here().map_or(1, |room| self.number(room));
        if draft.began_from != self.storage.on_disk.unwrap_or(0) {
            turn.say(Line::advice(
                Role::Warning,
                "The file has changed since they were made, so saving them over it takes `save!`.",
            ));
        }
        self.recovery.recovered.push(Recovered { draft, slot, version: self.editor.version() });
        self.recovery.offer = None;
        Ok(())
    }

    pub(super) fn discard(&mut self, turn: &mut Turn) -> Outcome {
        // A script has no drafts to discard.
        turn.reply.on_one_line = Some(Vec::new());
        let Some((mut slot, _)) = self.left_draft(turn.host) else {
            return refuse("No edits were left unsaved.");
        };
        if let Err(error) = slot.clear(&mut *turn.host.files) {
            return refuse(format!("The draft could not be removed: {error}."));
        }
        turn.remark("The edits that were left unsaved are gone.");
        self.recovery.offer = None;
        Ok(())
    }

    /// The fingerprint of the file that the edits began from, or 0 if there was none.
    pub(super) fn began_from(&self) -> u64 {
        match self.taken_up() {
            Some(index) => self.recovery.recovered[index].draft.began_from,
            None => self.storage.on_disk.unwrap_or(0),
        }
    }

    pub(super) fn keep_draft(&mut self, turn: &mut Turn) {
        let taken_up = self.taken_up();
        self.put_back_drafts(taken_up, turn.host);
        let (files, began_from) = (&mut *turn.host.files, self.began_from());
        if !self.is_unsaved() {
            // A draft that cannot be removed is only offered again.
            let _ = self.recovery.own.clear(files);
            return;
        }
        let written = self.recovery.own.write(files, began_from, self.editor.document().text());
        match (&written, taken_up) {
            (Ok(()), Some(index)) => _ = self.recovery.recovered[index].slot.clear(files),
            (Err(error), _) if !self.recovery.has_failed => turn.say(Line::new(
                Role::Warning,
                format!("No draft of your edits can be kept ({error}), so save often."),
            )),
            _ => {}
        }
        self.recovery.has_failed = written.is_err();
    }

    /// Leaves the drafts as this sitting found them.
    pub fn drop_draft(&mut self, host: &mut Host) {
        self.put_back_drafts(None, host);
        let _ = self.recovery.own.clear(&mut *host.files);
    }

    /// The author has chosen to lose the edits, with any that were recovered.
    pub(super) fn give_up_draft(&mut self, host: &mut Host) {
        let _ = self.recovery.own.clear(&mut *host.files);
        if let Some(index) = self.taken_up() {
            let _ = self.recovery.recovered[index].slot.clear(&mut *host.files);
        }
    }

    /// The world is now as its file has it, and any further edits begin from there.
    pub(super) fn settle_drafts(&mut self, host: &mut Host) {
        self.give_up_draft(host);
        self.recovery.recovered.clear();
    }

    /// Stores again each recovered draft that the edits no longer carry on.
    fn put_back_drafts(&mut self, carried_on: Option<usize>, host: &mut Host) {
        for (index, Recovered { draft, slot, .. }) in self.recovery.recovered.iter_mut().enumerate() {
            if slot.is_empty() && Some(index) != carried_on {
                let _ = slot.write(&mut *host.files, draft.began_from, &draft.text);
            }
        }
    }

    /// Which of the recovered drafts the world now comes from.
    fn taken_up(&self) -> Option<usize> {
        self.recovery.recovered.iter().rposition(|recovered| self.editor.comes_from(recovered.version))
    }

    fn has_own_edits(&self) -> bool {
        let text = self.editor.document().text();
        self.is_unsaved() && self.recovery.recovered.iter().all(|recovered| recovered.draft.text != text)
    }

    /// The newest draft of another sitting that has had no answer.
    fn left_draft(&self, host: &Host) -> Option<(Slot, Draft)> {
        let is_answered = |draft: &Draft| {
            let mut all = self.recovery.recovered.iter();
            all.any(|recovered| recovered.draft == *draft && self.editor.comes_from(recovered.version))
        };
        newest_first(&*host.files)
            .find(|(slot, draft)| !slot.is_at(&self.recovery.own) && !is_answered(draft))
    }

    fn remove_drafts_like_the_file(&self, host: &mut Host) {
        while let Some((mut slot, draft)) = self.left_draft(host) {
            if draft.text != *self.storage.saved_text || slot.clear(&mut *host.files).is_err() {
                return;
            }
        }
    }
}
