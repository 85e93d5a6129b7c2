//! A table of commands, which drives parsing, help and completion alike.

use super::completion::Completions;
use super::host::Host;
use super::reply::Reply;
use super::words::Words;
use crate::text::english::list;
use crate::text::{Line, Role, clipped, nearest, without_backticks};

/// Why a command did nothing.
pub(super) struct Refusal(pub Vec<Line>);

pub(super) type Outcome = Result<(), Refusal>;

impl From<Line> for Refusal {
    fn from(line: Line) -> Self {
        Self(vec![line])
    }
}

/// Refuses in words where `backticks` mark what to type.
pub(super) fn refuse<T>(why: impl AsRef<str>) -> Result<T, Refusal> {
    Err(Line::advice(Role::Plain, why).into())
}

pub(super) fn unknown_command(word: &str, advice: &str) -> Refusal {
    let word = without_backticks(&clipped(word, 30));
    Line::advice(Role::Plain, format!("I don't know the command \"{word}\". {advice}")).into()
}

/// The N of `undo N`.
pub(super) fn how_many(turn: &mut Turn) -> Result<usize, Refusal> {
    match turn.words.phrase() {
        "" => Ok(1),
        typed => typed
            .parse()
            .ok()
            .filter(|&turns| turns > 0)
            .map_or_else(|| refuse(format!("Say how many, as in `{} 3`.", turn.verb)), Ok),
    }
}

/// What a command has to work with.
pub(super) struct Turn<'a> {
    /// The name by which the command was called.
    pub verb: &'static str,
    pub words: Words<'a>,
    pub reply: &'a mut Reply,
    pub host: &'a mut Host,
}

impl<'a> Turn<'a> {
    pub fn new(line: &'a str, reply: &'a mut Reply, host: &'a mut Host) -> Self {
        Self { verb: "", words: Words::new(line), reply, host }
    }

    /// The turn as another command sees it, when this one hands its work on.
    pub fn handed_to<'b>(&'b mut self, verb: &'static str, words: &'b str) -> Turn<'b> {
        Turn { verb, ..Turn::new(words, self.reply, self.host) }
    }

    pub fn say(&mut self, line: Line) {
        self.reply.lines.push(line);
    }

    /// Says something beside the story. `Backticks` mark what to type.
    pub fn remark(&mut self, text: impl AsRef<str>) {
        self.say(Line::advice(Role::Aside, text));
    }
}

pub(super) struct Command<Mode> {
    /// The first is the one that help shows and Tab completes.
    pub names: &'static [&'static str],
    /// Empty for a command that is left out of help.
    pub usage: &'static str,
    pub summary: &'static str,
    pub example: &'static str,
    /// Words after it are refused, where they would otherwise be passed over.
    pub stands_alone: bool,
    /// What Tab offers after the command.
    pub arguments: fn(&Mode, &Host) -> Vec<String>,
    pub run: fn(&mut Mode, &mut Turn) -> Outcome,
}

impl<Mode> Command<Mode> {
    pub const fn new(names: &'static [&'static str], run: fn(&mut Mode, &mut Turn) -> Outcome) -> Self {
        Self {
            names,
            usage: "",
            summary: "",
            example: "",
            stands_alone: false,
            arguments: |_, _| Vec::new(),
            run,
        }
    }

    pub const fn help(self, usage: &'static str, summary: &'static str, example: &'static str) -> Self {
        Self { usage, summary, example, ..self }
    }

    pub const fn alone(self) -> Self {
        Self { stands_alone: true, ..self }
    }

    pub const fn completing(self, arguments: fn(&Mode, &Host) -> Vec<String>) -> Self {
        Self { arguments, ..self }
    }
}

pub(super) struct Table<Mode: 'static> {
    pub commands: &'static [Command<Mode>],
    unmentioned: Option<&'static str>,
}

impl<Mode> Table<Mode> {
    pub const fn new(commands: &'static [Command<Mode>]) -> Self {
        Self { commands, unmentioned: None }
    }

    /// The command so named is still understood, but neither listed nor suggested.
    pub fn without_mention_of(&self, name: Option<&'static str>) -> Self {
        Self { commands: self.commands, unmentioned: name }
    }

    fn names(&self) -> impl Iterator<Item = (&'static str, &'static Command<Mode>)> + use<Mode> {
        self.commands.iter().flat_map(|command| command.names.iter().map(move |&name| (name, command)))
    }

    pub fn listed(&self) -> impl Iterator<Item = &'static Command<Mode>> + use<Mode> {
        let unmentioned = self.unmentioned;
        self.commands.iter().filter(move |it| !it.usage.is_empty() && Some(it.names[0]) != unmentioned)
    }

    /// Takes the longest command name that comes next.
    pub fn take(&self, words: &mut Words) -> Option<(&'static str, &'static Command<Mode>)> {
        let first = words.first();
        let starts_alike =
            |name: &str| name.get(..first.len()).is_some_and(|start| start.eq_ignore_ascii_case(first));
        let found = self
            .names()
            .filter(|(name, _)| starts_alike(name) && { *words }.skip(name))
            .max_by_key(|(name, _)| name.len())?;
        words.skip(found.0);
        Some(found)
    }

    pub fn not_understood(&self, word: &str, other_words: impl Iterator<Item = &'static str>) -> Refusal {
        let known = self.listed().flat_map(|command| command.names).copied().chain(other_words);
        let advice = match nearest(&word.to_lowercase(), known.map(|name| (name, name))) {
            Some(name) => format!("Did you mean `{name}`?"),
            None => "Type `help` for the commands.".into(),
        };
        unknown_command(word, &advice)
    }

    /// The list of commands, or all about the one that is named next.
    pub fn help(&self, turn: &mut Turn) -> Outcome {
        self.help_in_other_words(turn, &[])
    }

    /// The same, with other summaries for the commands so named.
    pub fn help_in_other_words(&self, turn: &mut Turn, summaries: &[(&str, &'static str)]) -> Outcome {
        let summary = |command: &Command<Mode>| {
            summaries
                .iter()
                .find(|(name, _)| *name == command.names[0])
                .map_or(command.summary, |other| other.1)
        };
        if turn.words.is_at_break() {
            let width = self
                .listed()
                .map(|command| command.usage.len())
                .filter(|&width| width < 28)
                .max()
                .unwrap_or(0)
                + 2;
            for command in self.listed() {
                turn.say(
                    Line::new(Role::Command, format!("{:1$}  ", command.usage, width - 2))
                        .then(summary(command))
                        .hanging(width),
                );
            }
            return Ok(());
        }
        let name = self.take(&mut turn.words).map(|(_, command)| command.names[0]);
        let Some(command) = self.listed().find(|command| Some(command.names[0]) == name) else {
            return Err(self.not_understood(turn.words.first(), std::iter::empty()));
        };
        turn.words.phrase();
        turn.say(Line::new(Role::Command, command.usage));
        turn.say(Line::plain(summary(command)));
        if command.names.len() > 1 {
            turn.remark(format!(
                "Also: {}.",
                list(command.names[1..].iter().take(5).map(|name| format!("`{name}`")), "or")
            ));
        }
        turn.remark(format!("For example: `{}`", command.example));
        Ok(())
    }

    #[cfg(test)]
    pub fn assert_listed_in(&self, manual: &str) {
        let row = |command: &Command<Mode>| {
            let others: Vec<_> = command.names[1..].iter().take(3).map(|name| format!("`{name}`")).collect();
            format!(
                "| `{}` | {} | {} |\n",
                command.usage.replace('|', "\\|"),
                others.join(", "),
                command.summary.replace('|', "\\|")
            )
        };
        let table: String = self.listed().map(row).collect();
        assert!(manual.contains(&table), "the manual's table should be:\n{table}");
    }

    pub fn completions(&self, mode: &Mode, host: &Host, more_words: Vec<String>) -> Completions {
        let commands = self.listed().map(|command| command.names[0].to_owned()).chain(more_words).collect();
        let names = |command: &Command<Mode>| command.names.iter().map(|&name| name.to_owned()).collect();
        let arguments =
            self.commands.iter().map(|command| (names(command), (command.arguments)(mode, host))).collect();
        Completions { commands, arguments }
    }
}
