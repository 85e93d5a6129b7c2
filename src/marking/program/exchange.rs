//! One command, and what a game made of it.

use super::texts::{Mention, Texts};
use crate::marking::words::words;
use crate::world::Direction;
use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

/// All that a game prints between reading one line and asking for the next.
pub(crate) struct Reply {
    pub text: String,
    /// Why it asks for no more.
    pub stop: Option<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Exited(i32),
    Killed { signal: i32 },
    Hung(Duration),
    Flooded { bytes: usize },
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(0) => write!(f, "The program ended before the game was over."),
            Self::Exited(status) => write!(f, "The program crashed, with exit status {status}."),
            Self::Killed { signal } => write!(f, "The program crashed, killed by signal {signal}."),
            Self::Hung(time) => {
                write!(
                    f,
                    "The program hung: it asked for no command within {} s, and was stopped.",
                    time.as_secs_f64()
                )
            }
            Self::Flooded { bytes } => {
                write!(f, "The program flooded its output with over {} MiB, and was stopped.", bytes >> 20)
            }
        }
    }
}

pub(super) struct Exchange<'t> {
    /// `None` for what comes before the first command.
    pub command: Option<String>,
    /// Those that are not blank.
    pub lines: Vec<String>,
    pub stop: Option<Stop>,
    words: Vec<String>,
    /// The line of each word.
    word_lines: Vec<usize>,
    mentions: Vec<Mention<'t>>,
}

impl<'t> Exchange<'t> {
    pub fn new(command: Option<String>, Reply { text, stop }: Reply, texts: &'t Texts) -> Self {
        let text = without_escapes(&text);
        let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let lines = Vec::from_iter(lines.map(str::to_owned));
        let (mut all_words, mut word_lines) = (Vec::new(), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            all_words.extend(words(line));
            word_lines.resize(all_words.len(), index);
        }
        Self { command, lines, stop, mentions: texts.mentions(&all_words), words: all_words, word_lines }
    }

    /// Where one of the world's texts stands, each time, counted in words.
    pub fn places_of(&self, text: &str) -> Vec<usize> {
        let text = words(text);
        self.mentions
            .iter()
            .filter(|mention| mention.text == text)
            .map(|mention| mention.words.start)
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        !self.places_of(text).is_empty()
    }

    /// A text with no words, such as "...", is neither shown nor lacking.
    pub fn lacks(&self, text: &str) -> bool {
        !self.shows(text) && !words(text).is_empty()
    }

    /// The lines on which these of the world's texts begin.
    pub fn lines_with<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> BTreeSet<usize> {
        let places = texts.into_iter().filter_map(|text| self.places_of(text).first().copied());
        places.map(|place| self.word_lines[place]).collect()
    }

    pub fn line_announcing(&self, direction: Direction) -> Option<usize> {
        let place = self.words.windows(2).position(|pair| pair == ["moving", direction.name()])?;
        Some(self.word_lines[place])
    }

    /// The first line that says something of the game's own which it did not say in `other`.
    pub fn line_not_in(&self, other: &Self) -> Option<usize> {
        let usual = other.own_words();
        self.own_words().iter().position(|line| !line.is_empty() && !usual.contains(line))
    }

    /// A game may end at a death or a win, and with any status. A signal or a stack trace is still a crash.
    pub fn mishap(&self) -> Option<Stop> {
        let has_trace =
            self.words.iter().any(|word| ["exception", "traceback", "panicked"].contains(&&**word));
        self.stop.filter(|stop| match stop {
            Stop::Exited(status) => *status > 128 || (*status != 0 && has_trace),
            _ => true,
        })
    }

    /// Each line's words, less the world's texts and what differs from move to move.
    fn own_words(&self) -> Vec<Vec<&str>> {
        let mut is_own = vec![true; self.words.len()];
        self.mentions.iter().for_each(|mention| is_own[mention.words.clone()].fill(false));
        let mut lines = vec![Vec::new(); self.lines.len()];
        for (place, word) in self.words.iter().enumerate() {
            let is_direction = Direction::CLASSIC.iter().any(|direction| direction.name() == word);
            if is_own[place] && !is_direction && word != "moving" && word.parse::<u64>().is_err() {
                lines[self.word_lines[place]].push(word.as_str());
            }
        }
        lines
    }
}

/// Takes out the codes for colour and the cursor, whose last letter would join the next word.
fn without_escapes(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let rest =
        pieces.map(|piece| piece.split_once(|c| ('@'..='~').contains(&c)).map_or("", |(_, rest)| rest));
    [first].into_iter().chain(rest).collect()
}
