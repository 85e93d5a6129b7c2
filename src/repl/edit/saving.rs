//! Saving the world, to its own file or to another.

use super::Edit;
use super::model_files::is_model_file;
use super::storage::Storage;
use crate::check::{Demands, Severity, check_bytes};
use crate::convert::{Format, Losses, classic_copy};
use crate::interchange::ReadOptions;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::files::{Place, fingerprint};
use crate::repl::findings::summary_line;
use crate::text::english::count;
use crate::text::{Line, Role};
use std::path::{Path, PathBuf};

/// What follows `save`.
struct SaveArguments {
    named: Option<PathBuf>,
    insists: bool,
    is_classic: bool,
}

impl SaveArguments {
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
    pub(super) fn introduce(&self, turn: &mut Turn) {
        if let Some(foreign) = &self.storage.foreign {
            let (foreign, own) = (foreign.display(), self.storage.name());
            turn.say(Line::new(
                Role::Warning,
                format!("The editor will save an interchange file, {own}, and leave {foreign} alone."),
            ));
            if self.storage.foreign.as_deref().is_some_and(is_model_file) && !turn.host.files.is_confined() {
                turn.remark(format!("To keep the world in {foreign} instead, say `save {foreign}`."));
            }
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
        let SaveArguments { named, insists, is_classic } = SaveArguments::read(turn)?;
        match named.as_deref().map_or(Format::Interchange, Format::of_world) {
            Format::Interchange => {}
            _ if is_classic => return refuse("A plain copy is an interchange file. End its name in .txt."),
            Format::Toml | Format::Json => {}
            format => {
                return refuse(format!(
                    "The editor saves only interchange files, TOML and JSON. End the name in .txt; `wend convert` then makes the {format} file."
                ));
            }
        }
        match (named, is_classic) {
            (Some(file), true) => self.save_classic(&file, insists, turn),
            (None, true) => refuse("Name a file for the copy, as in `save --classic gameData`."),
            (named, false) => match named.or(self.storage.file.clone()) {
                Some(file) => self.save_to(file, insists, turn),
                None if turn.host.files.is_confined() => {
                    refuse("This world is built in, so it has no file. Download keeps your version.")
                }
                None => {
                    refuse("This world is built in, so name a file for your version, as in `save mine.txt`.")
                }
            },
        }
    }

    fn save_to(&mut self, file: PathBuf, insists: bool, turn: &mut Turn) -> Outcome {
        // A blank file opens as a world of no rooms, and stays blank until there is something to write.
        let is_still_blank = self.here().is_err() && self.is_own(&file, turn);
        let blank = is_still_blank.then(|| turn.host.files.read(&Place::File(file.clone())).ok()?).flatten();
        let bytes = match blank.filter(|bytes| bytes.trim_ascii().is_empty()) {
            _ if is_model_file(&file) => self.bytes_as_model(&file, insists, turn)?,
            Some(blank) => blank,
            None => self.storage.bytes_of(self.editor.document())?,
        };
        self.write(&file, &bytes, insists, turn)?;
        if is_model_file(&file) {
            self.storage.options = ReadOptions::default();
        }
        let encoding = self.storage.encoding_to_save();
        if encoding != self.storage.encoding {
            turn.remark(format!(
                "The file was {}. It is now {}.",
                self.storage.encoding.name(),
                encoding.name()
            ));
        }
        self.storage = Storage {
            file: Some(file),
            on_disk: Some(fingerprint(&bytes)),
            encoding,
            saved_text: self.editor.document().shared_text(),
            foreign: None,
            options: self.storage.options,
            has_failed_to_save: false,
        };
        self.settle_drafts(turn.host);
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
            &check_bytes(bytes, options, Demands::default(), &mut turn.host.budget()),
        ));
        Ok(())
    }

    pub(super) fn is_own(&self, file: &Path, turn: &Turn) -> bool {
        let files = &turn.host.files;
        self.storage.file.as_ref().is_some_and(|own| files.real_path(own) == files.real_path(file))
    }

    fn write(&mut self, file: &Path, bytes: &[u8], insists: bool, turn: &mut Turn) -> Outcome {
        // What the disk refused would succeed in a script, which has none.
        self.try_to_write(file, bytes, insists, turn)
            .inspect_err(|_| turn.reply.on_one_line = Some(Vec::new()))
    }

    fn try_to_write(&mut self, file: &Path, bytes: &[u8], insists: bool, turn: &mut Turn) -> Outcome {
        let (place, name, is_own) = (Place::File(file.to_owned()), file.display(), self.is_own(file, turn));
        let is_origin = self.is_origin(file, turn);
        let files = &mut turn.host.files;
        let failure = |error| {
            Refusal::from(Line::plain(format!(
                "{name} could not be saved: {error}. The file is as it was, and your edits are still here."
            )))
        };
        if !insists {
            match files.read(&place).map_err(failure)? {
                None => {}
                Some(found) if is_origin && self.is_as_opened(file, &found) => {}
                Some(_) if is_origin => {
                    return refuse(format!(
                        "{name} has changed on disk since it was opened. `save!` overwrites it, and `save` with another name keeps both."
                    ));
                }
                Some(_) if !is_own || self.storage.foreign.is_some() => {
                    return refuse(format!(
                        "{name} exists already. Say `save!` instead of `save` to overwrite it."
                    ));
                }
                Some(found) if fingerprint(&found) != self.began_from() => {
                    let keep_both = if files.is_confined() { "Download" } else { "`save` with another name" };
                    return refuse(format!(
                        "{name} has changed on disk since it was opened. `diff` shows how it differs, `reload` takes its version, `save!` overwrites it, and {keep_both} keeps both."
                    ));
                }
                Some(_) => {}
            }
        }
        let written = files.write(&place, bytes);
        self.storage.has_failed_to_save |= is_own && written.is_err();
        written.map_err(failure)
    }
}
