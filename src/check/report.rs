//! All that a check finds out about one file.

use super::finding::{Code, Finding, Severity};
use crate::interchange::ReadError;
use crate::world::World;
use std::fmt;

/// Whether a world can be won. Only `Unknown` is ever less than proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Verdict {
    Yes,
    No,
    Unknown,
}

/// Whether a player can get stuck for good. Only `Unknown` is ever less than proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum DeadEnds {
    None,
    Found,
    Unknown,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for DeadEnds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// How forgiving a game is, on the scale that authors of interactive fiction use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forgiveness {
    /// It cannot be lost, and has no dead end.
    Merciful,
    /// It can be lost, but has no dead end.
    Polite,
    ToughOrWorse,
}

impl Forgiveness {
    /// `None` unless it is proved.
    pub(super) fn of(dead_ends: Option<DeadEnds>, can_lose: Option<bool>) -> Option<Self> {
        match dead_ends? {
            DeadEnds::None => can_lose.map(|can_lose| if can_lose { Self::Polite } else { Self::Merciful }),
            DeadEnds::Found => Some(Self::ToughOrWorse),
            DeadEnds::Unknown => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Merciful => "merciful",
            Self::Polite => "polite",
            Self::ToughOrWorse => "tough or worse",
        }
    }
}

/// What is counted in a world, in the singular and in the order of [`Counts`].
pub(crate) const COUNTED: [&str; 5] = ["room", "exit", "item", "obstacle", "treasure"];

pub(crate) type Counts = [usize; 5];

pub(super) fn counts(world: &World) -> Counts {
    [
        world.rooms().len(),
        world.map().edge_count(),
        world.items().len(),
        world.obstacles().len(),
        world.treasures().len(),
    ]
}

/// The findings and verdicts for one file.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(crate) counts: Option<Counts>,
    pub(crate) winnable: Option<Verdict>,
    pub(crate) dead_ends: Option<DeadEnds>,
    /// Only in a world with rules.
    pub(crate) forgiveness: Option<Forgiveness>,
    /// What the world uses beyond the classic layout.
    pub(crate) extras: Vec<&'static str>,
    pub(crate) findings: Vec<Finding>,
}

impl From<ReadError> for Report {
    fn from(error: ReadError) -> Self {
        Self { findings: error.into_each().map(Finding::from).collect(), ..Self::default() }
    }
}

impl Report {
    /// `None` if the file cannot be read, or refers to a room that does not exist.
    pub fn winnable(&self) -> Option<Verdict> {
        self.winnable
    }

    /// `None` unless the world can be won.
    pub fn dead_ends(&self) -> Option<DeadEnds> {
        self.dead_ends
    }

    /// The worst first.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Whether a finding from another version of the world is here too. An edit can change its
    /// words or its subject's, but seldom both.
    pub(crate) fn has_like(&self, other: &Finding) -> bool {
        self.findings.iter().any(|finding| finding.is_like(other))
    }

    /// The listed findings that have no partner in another version. Two that look alike need one each.
    pub(crate) fn findings_not_in(
        &self,
        other: &Self,
        may_pair: fn(&Finding, &Finding) -> bool,
    ) -> Vec<&Finding> {
        let mut unpaired = Vec::from_iter(self.findings.iter().filter(|finding| !finding.is_summary));
        let mut partners = Vec::from_iter(&other.findings);
        // Those with the same words pair off first, so that what is left is what changed.
        for needs_same_words in [true, false] {
            unpaired.retain(|one| {
                let fits = |partner: &&Finding| {
                    one.is_like(partner)
                        && may_pair(one, partner)
                        && (!needs_same_words || one.message == partner.message)
                };
                partners.iter().position(fits).map(|place| partners.remove(place)).is_none()
            });
        }
        unpaired
    }

    pub(crate) fn has_error_like(&self, other: &Finding) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error && finding.is_like(other))
    }

    /// One fault can keep another from being looked for. Then its absence proves nothing.
    pub(crate) fn has_looked_for(&self, code: Code) -> bool {
        let has = |code| self.findings.iter().any(|finding| finding.code == code);
        match code {
            Code::MissingRoom | Code::AmbiguousBase | Code::MixedNumbering => true,
            Code::DeadEnd => matches!(self.dead_ends, Some(DeadEnds::None | DeadEnds::Found)),
            Code::BypassedObstacle | Code::LockedRemedy => self.winnable == Some(Verdict::Yes),
            Code::Unwinnable => {
                self.winnable.is_some()
                    && ![Code::UnreachableTreasure, Code::NoTreasure, Code::Undecided].into_iter().any(has)
            }
            _ => self.winnable.is_some(),
        }
    }

    /// Includes those that are summed up.
    pub(crate) fn count(&self, severity: Severity) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.severity == severity)
            .map(|finding| finding.weight)
            .sum()
    }
}
