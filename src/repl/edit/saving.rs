//! The world's file: opening it, saving to it, and how it differs.

use super::Edit;
use crate::check::{Demands, Severity, check_bytes};
use crate::convert::{Format, Losses, classic_copy};
use crate::interchange::ReadOptions;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::conversation::Opened;
use crate::repl::diff::diff_lines;
use crate::repl::files::{Place, fingerprint};
use crate::repl::findings::summary_line;
use crate::text::english::count;
use crate::text::{Line, Role};
use encoding_rs::{Encoding, UTF_8};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) struct Storage {
    file: Option<PathBuf>,
    /// The fingerprint of the file as it was last read or written.
    pub on_disk: Option<u64>,
    encoding: &'static Encoding,
    saved_text: Arc<String>,
    /// The foreign file that the world came from, until it has been saved.
    foreign: Option<PathBuf>,
}

impl Storage {
    pub fn new(Opened { document, file, on_disk, foreign, .. }: &Opened) -> Self {
        Self {
            file: file.clone(),
            on_disk: *on_disk,
            encoding: document.encoding,
            saved_text: document.shared_text(),
            foreign: foreign.as_ref().map(|(file, _)| file.clone()),
        }
    }

    pub fn name(&self) -> String {
        self.file.as_ref().map_or("This world".into(), |file| file.display().to_string())
    }
}

/// What follows `save`.
struct Request {
    named: Option<PathBuf>,
    insists: bool,
    is_classic: bool,
}

impl Request {
    fn read(turn: &mut Turn) -> Result<Self, Refusal> {
        let mut flags = Vec::new();
        while let Some(flag) = ["--force", "--classic", "as"]
            .into_iter()
            .find(|flag| turn.words.rest().starts_with(&format!("{flag} ")) || turn.words.rest() == *flag)
        {
            turn.words.advance(flag.len());
            flags.push(flag);
        }
        let mut name = turn.words.take_rest();
        while let Some((rest, flag)) =
            name.rsplit_once(' ').filter(|(_, flag)| ["--force", "--classic"].contains(flag))
        {
            name = rest.trim_end();
            flags.push(flag);
        }
        let unquoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
        // `save and quit` names no file.
        let has_ending =
            name.rsplit_once('.').is_some_and(|(_, ending)| !ending.is_empty() && !ending.contains(' '));
        if unquoted.is_none() && (name.starts_with("--") || (name.contains(' ') && !has_ending)) {
            return refuse(
                "The ways to save are `save`, `save FILE` and `save --classic FILE`. Put a name with spaces in quotation marks.",
            );
        }
        let named = Some(unquoted.unwrap_or(name)).filter(|name| !name.is_empty()).map(PathBuf::from);
        Ok(Self {
            named,
            insists: turn.verb == "save!" || flags.contains(&"--force"),
            is_classic: flags.contains(&"--classic"),
        })
    }
}

impl Edit {
    pub(super) fn is_unsaved(&self) -> bool {
        self.editor.document().text() != *self.storage.saved_text
    }

    pub(super) fn introduce(&self, turn: &mut Turn) {
        if let Some(foreign) = &self.storage.foreign {
            let (foreign, own) = (foreign.display(), self.storage.name());
            turn.say(Line::new(
                Role::Warning,
                format!("The editor will save an interchange file, {own}, and leave {foreign} alone."),
            ));
        }
        if self.here().is_err() {
            turn.say(Line::new(Role::Heading, self.storage.name()).then(" is a new world."));
            return turn.remark("Make its first room with `add`, as in `add A windy hilltop.` Then `dig` others. `help` lists the commands.");
        }
        turn.say(summary_line(&self.storage.name(), self.editor.report()));
        let findings = self
            .editor
            .report()
            .findings()
            .iter()
            .filter(|finding| finding.severity() != Severity::Note)
            .count();
        turn.remark(match findings {
            0 => "You are in the editor. `help` lists its commands, and `play` tries the world.".into(),
            _ => format!(
                "You are in the editor. `check` shows {}, `fix` offers cures, and `help` lists the rest.",
                count(findings, "finding")
            ),
        });
        self.show_room(turn);
    }

    pub(super) fn save(&mut self, turn: &mut Turn) -> Outcome {
        let Request { named, insists, is_classic } = Request::read(turn)?;
        if let Some(format) =
            named.as_deref().map(Format::of_world).filter(|&format| format != Format::Interchange)
        {
            return refuse(format!(
                "The editor saves only interchange files. End the name in .txt; `wend convert` then makes the {format} file."
            ));
        }
        match (named, is_classic) {
            (Some(file), true) => self.save_classic(&file, insists, turn),
            (None, true) => refuse("Name a file for the copy, as in `save --classic gameData`."),
            (named, false) => match named.or(self.storage.file.clone()) {
                Some(file) => self.save_to(file, insists, turn),
                None => {
                    refuse("This world is built in, so name a file for your version, as in `save mine.txt`.")
                }
            },
        }
    }

    fn save_to(&mut self, file: PathBuf, insists: bool, turn: &mut Turn) -> Outcome {
        // A blank file opens as a world of no rooms, and stays blank until there is something to write.
        let is_still_blank = self.here().is_err() && self.is_own(&file, turn);
        let blank =
            is_still_blank.then(|| turn.setting.files.read(&Place::File(file.clone())).ok()?).flatten();
        let bytes = blank
            .filter(|bytes| bytes.trim_ascii().is_empty())
            .unwrap_or_else(|| self.editor.document().to_bytes());
        self.write(&file, &bytes, insists, turn)?;
        if self.storage.encoding != UTF_8 {
            turn.remark(format!("The file was {}. It is now UTF-8.", self.storage.encoding.name()));
        }
        self.storage = Storage {
            file: Some(file),
            on_disk: Some(fingerprint(&bytes)),
            encoding: UTF_8,
            saved_text: self.editor.document().shared_text(),
            foreign: None,
        };
        self.settle_drafts(turn.setting);
        self.editor.check_fully();
        turn.say(Line::new(Role::Good, format!("Saved {}.", self.storage.name())));
        if self.here().is_ok() {
            let errors = self
                .editor
                .report()
                .findings()
                .iter()
                .filter(|finding| finding.severity() == Severity::Error);
            turn.reply.lines.extend(errors.take(3).map(super::brief));
            turn.say(summary_line(&self.storage.name(), self.editor.report()));
        } else {
            turn.remark("It has no rooms yet, so only the editor can open it.");
        }
        Ok(())
    }

    fn save_classic(&mut self, file: &Path, insists: bool, turn: &mut Turn) -> Outcome {
        self.here()?;
        if self.is_own(file, turn) || !self.editor.document().broken_links.is_empty() {
            return refuse("A plain copy needs a file of its own, and a world with no missing room.");
        }
        let mut losses = Losses::default();
        let bytes = classic_copy(self.world(), 1, &mut losses).into_bytes();
        self.write(file, &bytes, insists, turn)?;
        let name = file.display().to_string();
        turn.say(Line::new(Role::Good, format!("Saved a plain copy as {name}.")));
        turn.reply.lines.extend(losses.lines());
        let options = ReadOptions { classic: true, ..ReadOptions::default() };
        turn.say(summary_line(
            &name,
            &check_bytes(bytes, options, Demands::default(), &mut turn.setting.budget()),
        ));
        Ok(())
    }

    fn is_own(&self, file: &Path, turn: &Turn) -> bool {
        let files = &turn.setting.files;
        self.storage.file.as_ref().is_some_and(|own| files.real_path(own) == files.real_path(file))
    }

    fn write(&self, file: &Path, bytes: &[u8], insists: bool, turn: &mut Turn) -> Outcome {
        // What the disk refused would succeed in a script, which has none.
        self.try_to_write(file, bytes, insists, turn)
            .inspect_err(|_| turn.reply.on_one_line = Some(Vec::new()))
    }

    fn try_to_write(&self, file: &Path, bytes: &[u8], insists: bool, turn: &mut Turn) -> Outcome {
        let (place, name) = (Place::File(file.to_owned()), file.display());
        let failure = |error| {
            Refusal::from(Line::plain(format!(
                "{name} could not be saved: {error}. The file is as it was, and your edits are still here."
            )))
        };
        if !insists {
            match turn.setting.files.read(&place).map_err(failure)?.map(|found| fingerprint(&found)) {
                None => {}
                found if self.is_own(file, turn) && found == self.storage.on_disk => {}
                _ if self.is_own(file, turn) && self.storage.foreign.is_none() => {
                    return refuse(format!(
                        "{name} has changed on disk since it was opened. `diff` shows how it differs, `save!` overwrites it, and `save` with another name keeps both."
                    ));
                }
                _ => {
                    return refuse(format!(
                        "{name} exists already. Say `save!` instead of `save` to overwrite it."
                    ));
                }
            }
        }
        turn.setting.files.write(&place, bytes).map_err(failure)
    }

    pub(super) fn diff(&mut self, turn: &mut Turn) -> Outcome {
        let stored =
            self.storage.file.clone().map(|file| turn.setting.files.read(&Place::File(file))).transpose();
        let lines = match stored
            .map_err(|error| Line::plain(format!("{} cannot be read: {error}.", self.storage.name())))?
        {
            Some(bytes) => diff_lines(
                &self.storage.encoding.decode(&bytes.unwrap_or_default()).0,
                self.editor.document().text(),
                |index| index + 1,
            ),
            None => diff_lines(&self.storage.saved_text, self.editor.document().text(), |index| index + 1),
        };
        if lines.is_empty() {
            turn.remark("The world is just as its file has it.");
        }
        turn.reply.lines.extend(lines);
        Ok(())
    }
}
