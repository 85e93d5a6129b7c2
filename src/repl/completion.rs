//! What Tab offers for a line that is half typed.

use crate::text::english::split_article;
use crate::text::printable;

/// What Tab can offer at one prompt.
#[derive(Default)]
pub(crate) struct Completions {
    pub(super) commands: Vec<String>,
    /// With the names of their command.
    pub(super) arguments: Vec<(Vec<String>, Vec<String>)>,
}

impl Completions {
    /// For an answer, which has no command before its words.
    pub(super) fn anywhere(words: Vec<String>) -> Self {
        Self { commands: Vec::new(), arguments: vec![(vec![String::new()], words)] }
    }

    /// The offset in the line from which to replace, and the choices.
    pub fn complete(&self, line: &str) -> (usize, Vec<String>) {
        // A full stop may end a command or belong to a name, so each reading is tried.
        let starts = [0].into_iter().chain(last_few(line.rmatch_indices(['.', ';'])));
        let mut readings =
            starts.map(|start| self.complete_command(line, line.len() - line[start..].trim_start().len()));
        readings.find(|(_, choices)| !choices.is_empty()).unwrap_or_default()
    }

    fn complete_command(&self, line: &str, start: usize) -> (usize, Vec<String>) {
        let command = &line[start..];
        let is_typed = |name: &str| {
            command.get(..name.len()).is_some_and(|typed| typed.eq_ignore_ascii_case(name))
                && (name.is_empty() || command[name.len()..].starts_with(' '))
        };
        let verbs = self
            .arguments
            .iter()
            .flat_map(|(names, arguments)| names.iter().map(move |name| (name, arguments)));
        let Some((verb, arguments)) =
            verbs.filter(|(name, _)| is_typed(name)).max_by_key(|(name, _)| name.len())
        else {
            return (start, starting_with(command, self.commands.iter().map(String::as_str)));
        };
        // After a direction or a `to`, as in `link north 1` and `move key to 1`, another argument begins.
        let whole = command[verb.len()..].trim_start();
        let later = last_few(whole.rmatch_indices(' ')).map(|start| &whole[start..]);
        let mut readings = [whole]
            .into_iter()
            .chain(later)
            .map(|typed| (line.len() - typed.len(), arguments_like(typed, arguments)));
        readings
            .find(|(start, choices)| !choices.is_empty() && (*start < line.len() || whole.is_empty()))
            .unwrap_or_default()
    }
}

/// The offsets after the last few matches, first to last. To try them all would make Tab slow on a huge line.
fn last_few<'a>(from_the_end: impl Iterator<Item = (usize, &'a str)>) -> impl Iterator<Item = usize> {
    const MOST_READINGS: usize = 8;
    Vec::from_iter(from_the_end.take(MOST_READINGS).map(|(offset, _)| offset + 1)).into_iter().rev()
}

fn arguments_like(typed: &str, arguments: &[String]) -> Vec<String> {
    let bare = || arguments.iter().map(|name| split_article(name).map_or(name.as_str(), |(_, rest)| rest));
    let from_a_later_word =
        bare().flat_map(|name| name.match_indices(' ').map(|(offset, _)| &name[offset + 1..]));
    let choices = [
        starting_with(typed, bare()),
        starting_with(typed, arguments.iter().map(String::as_str)),
        starting_with(typed, from_a_later_word),
    ];
    choices.into_iter().find(|choices| !choices.is_empty()).unwrap_or_default()
}

fn starting_with<'a>(typed: &str, choices: impl Iterator<Item = &'a str>) -> Vec<String> {
    let typed = typed.to_lowercase();
    let mut choices: Vec<_> = choices
        .filter(|choice| choice.to_lowercase().starts_with(&typed))
        .map(|choice| printable(choice).into_owned())
        .collect();
    choices.sort();
    choices.dedup();
    choices
}
