//! One thing that is wrong with a world, or worth knowing about it.

use super::sink::Subject;
use crate::interchange::{Excerpt, ReadError};
use std::fmt;

/// How much a finding matters. The worst sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Fails a check.
    Error,
    /// Fails a strict check.
    Warning,
    /// Never fails a check.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Code {
    Syntax,
    MissingRoom,
    NoTreasure,
    UnreachableTreasure,
    MissingRemedy,
    Unwinnable,
    Undecided,
    Requirement,
    UnmeetableChallenge,
    BrokenClaim,
    UnsetFlag,
    UnreachableRoom,
    DeadEnd,
    UnreachableEnding,
    DeadRule,
    HiddenRule,
    UntestedFlag,
    LockedRemedy,
    BypassedObstacle,
    TrivialWin,
    AmbiguousBase,
    MixedNumbering,
    NotPortable,
    OneWayExit,
    MismatchedExit,
    LooseRemedy,
}

impl Code {
    /// The stable name, and the usual severity.
    pub fn traits(self) -> (&'static str, Severity) {
        use Severity::{Error, Note, Warning};
        match self {
            Self::Syntax => ("syntax", Error),
            Self::MissingRoom => ("missing-room", Error),
            Self::NoTreasure => ("no-treasure", Error),
            Self::UnreachableTreasure => ("unreachable-treasure", Error),
            Self::MissingRemedy => ("missing-remedy", Error),
            Self::Unwinnable => ("unwinnable", Error),
            Self::Undecided => ("undecided", Error),
            Self::Requirement => ("requirement", Error),
            Self::UnmeetableChallenge => ("unmeetable-challenge", Error),
            Self::UnreachableRoom => ("unreachable-room", Warning),
            Self::DeadEnd => ("dead-end", Warning),
            Self::BrokenClaim => ("broken-claim", Error),
            Self::UnsetFlag => ("unset-flag", Warning),
            Self::UnreachableEnding => ("unreachable-ending", Warning),
            Self::DeadRule => ("dead-rule", Warning),
            Self::HiddenRule => ("hidden-rule", Warning),
            Self::UntestedFlag => ("untested-flag", Warning),
            Self::LockedRemedy => ("locked-remedy", Warning),
            Self::BypassedObstacle => ("bypassed-obstacle", Warning),
            Self::TrivialWin => ("trivial-win", Warning),
            Self::AmbiguousBase => ("ambiguous-base", Warning),
            Self::MixedNumbering => ("mixed-numbering", Warning),
            Self::NotPortable => ("not-portable", Warning),
            Self::OneWayExit => ("one-way-exit", Note),
            Self::MismatchedExit => ("mismatched-exit", Note),
            Self::LooseRemedy => ("loose-remedy", Note),
        }
    }
}

/// Something wrong with a world, or worth knowing about it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    pub(crate) room: Option<u32>,
    pub(crate) message: String,
    pub(crate) help: String,
    /// The help names what the author probably meant.
    pub(crate) help_is_a_guess: bool,
    /// The line that it concerns, then any that bear on it.
    pub(crate) excerpts: Vec<Excerpt>,
    /// How many findings this stands for: more than one if it sums up a long run.
    pub(crate) weight: usize,
    pub(crate) is_summary: bool,
    pub(crate) subject: Subject,
    /// The subject in words that outlast a change of numbers.
    pub(crate) mark: String,
    /// Further reasons why the same file cannot be read. A report has each as a finding of its own.
    pub(crate) others: Vec<Finding>,
}

impl Finding {
    /// A name such as `dead-end`, which stays the same from release to release.
    pub fn code(&self) -> &'static str {
        self.code.traits().0
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The line of the file that it concerns, from 1.
    pub fn line(&self) -> usize {
        self.excerpts[0].line
    }

    /// The number of the room that it concerns.
    pub fn room(&self) -> Option<u32> {
        self.room
    }

    /// What is the matter.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// "line 7: there is no treasure".
    pub(crate) fn line_and_message(&self) -> String {
        format!("line {}: {}", self.line(), self.message)
    }

    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.code == other.code && (self.message == other.message || self.mark == other.mark)
    }

    /// What to do about it.
    pub fn help(&self) -> &str {
        &self.help
    }
}

impl From<ReadError> for Finding {
    fn from(ReadError { message, help, room, is_missing_room, excerpts, others, .. }: ReadError) -> Self {
        Self {
            code: if is_missing_room { Code::MissingRoom } else { Code::Syntax },
            severity: Severity::Error,
            room,
            message,
            help,
            help_is_a_guess: false,
            excerpts,
            weight: 1,
            is_summary: false,
            subject: Subject::World,
            mark: String::new(),
            others: others.into_iter().map(Self::from).collect(),
        }
    }
}

impl From<Finding> for ReadError {
    fn from(Finding { code, message, help, room, excerpts, others, .. }: Finding) -> Self {
        let (keys, others) = (Box::default(), others.into_iter().map(Self::from).collect());
        Self { message, help, room, is_missing_room: code == Code::MissingRoom, keys, excerpts, others }
    }
}
