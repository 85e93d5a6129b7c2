//! The rules that an author writes, with every name resolved.

mod effects;
mod lexicon;
mod phrase;
mod resolve;
mod spelling;
pub(crate) mod syntax;
mod two_words;
pub(crate) mod verbs;
mod vocabulary;
mod written;

pub(crate) use lexicon::{Lexicon, Misfit};
pub use phrase::PhraseId;
pub(crate) use phrase::{Part, Phrase, Segment, Thing, Trigger, Verbs, segments, words};
pub(crate) use resolve::RuleFault;
pub(crate) use syntax::{Comparison, Location, Outcome, View};
pub(crate) use vocabulary::{Vocabulary, WordId, stem};
pub(crate) use written::{Claim, CounterExtras, Phrases, RuleExtras, Variant};

use super::{ItemId, NameId, ObstacleId, RoomId, id};
use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};

pub(crate) const MOST_RULES: usize = 10_000;
pub(crate) const MOST_COUNTERS: usize = 1_000;
/// The highest `max` of a counter.
pub(crate) const MOST_COUNT: u32 = 1_000_000;
/// In a condition, an effect or a phrase.
pub(crate) const MOST_BYTES_IN_A_CLAUSE: usize = 1_000;
/// An obstacle with this for its remedy has none, unless an item is called so.
pub(crate) const NO_REMEDY: &str = "nothing";

id!(
    /// One of an author's rules, by its place in the file.
    pub RuleId
);
id!(
    /// One way in which an author's rules can end a game.
    pub EndingId
);
id!(pub(crate) FlagId);
id!(pub(crate) CounterId);
id!(
    /// A remembered room.
    pub(crate) BookmarkId
);

/// Where an item is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Room(RoomId),
    Carried,
    Offstage,
}

/// A number that rules can test and change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    /// In play it is counted from its `min`, so it is never below 0.
    Counter(CounterId),
    Health,
    /// How many things are carried. No effect names it.
    Load,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    PlayerIn(RoomId),
    ItemAt(ItemId, Location<RoomId>),
    /// Carried, or lying in the player's room.
    Near(ItemId),
    Overcome(ObstacleId),
    Flag(FlagId),
    Compare(Quantity, Comparison, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Condition {
    pub test: Test,
    pub is_negated: bool,
}

impl Condition {
    pub fn item(self) -> Option<ItemId> {
        if let Test::ItemAt(item, _) | Test::Near(item) = self.test { Some(item) } else { None }
    }

    pub fn negated(self) -> Self {
        Self { is_negated: !self.is_negated, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    MoveItem(ItemId, Location<RoomId>),
    /// As `take` does it, so not with full hands.
    Take(ItemId),
    /// The first goes to wherever the second is.
    MoveBeside(ItemId, ItemId),
    SwapItems(ItemId, ItemId),
    MovePlayer(RoomId),
    SwapRooms(BookmarkId),
    SwapCounters(CounterId, CounterId),
    SetFlag(FlagId, bool),
    Assign(Quantity, u32),
    Add(Quantity, i64),
    Overcome(ObstacleId),
    End(EndingId),
}

impl Effect {
    pub fn items(self) -> impl Iterator<Item = ItemId> {
        let items = match self {
            Self::MoveItem(item, _) | Self::Take(item) => [Some(item), None],
            Self::MoveBeside(item, other) | Self::SwapItems(item, other) => [Some(item), Some(other)],
            _ => [None; 2],
        };
        items.into_iter().flatten()
    }

    /// Whether it might put an item in the player's hands.
    pub fn may_hand_over(self, item: ItemId) -> bool {
        match self {
            Self::MoveItem(moved, to) => moved == item && to == Location::Carried,
            Self::Take(moved) | Self::MoveBeside(moved, _) => moved == item,
            _ => self.items().any(|moved| moved == item),
        }
    }
}

/// What play needs of a rule. Its texts stay with [`World::written`](super::World::written).
#[derive(Debug)]
pub(crate) struct Rule {
    /// It is *automatic* if it has none, unless it follows another.
    pub phrases: Vec<Phrase>,
    pub conditions: Vec<Condition>,
    pub effects: Vec<Effect>,
    /// What the player is shown again after the turn. That changes nothing, so it is no effect.
    pub views: Vec<View>,
    /// The rules that are tried once it has fired.
    pub followers: Vec<RuleId>,
    pub is_after: bool,
    pub is_once: bool,
    /// Out of 100.
    pub chance: u32,
}

impl Rule {
    /// Whether it might do more than show a text.
    pub fn acts(&self) -> bool {
        !self.effects.is_empty() || !self.followers.is_empty()
    }

    pub fn is_left_to_chance(&self) -> bool {
        (1..100).contains(&self.chance)
    }
}

#[derive(Debug)]
pub(crate) struct Ending {
    pub outcome: Outcome,
    pub name: Option<String>,
    /// Those that bring it about. Only an ending with a name can have several.
    pub rules: Vec<RuleId>,
}

impl Ending {
    pub fn is_win(&self) -> bool {
        self.outcome == Outcome::Win
    }
}

#[derive(Debug, Default)]
pub(crate) struct Flag {
    /// As it is first spelled.
    pub name: String,
    /// The keys that lead to where it is first set, cleared and tested.
    pub set_at: Option<Vec<String>>,
    pub cleared_at: Option<Vec<String>>,
    pub tested_at: Option<Vec<String>>,
}

impl Flag {
    /// The keys that lead to where it is first set, or else tested, or else cleared.
    pub fn path(&self) -> &[String] {
        self.set_at.as_deref().or(self.tested_at.as_deref()).or(self.cleared_at.as_deref()).unwrap_or(&[])
    }
}

/// What a lock or a darkness asks, besides any item.
#[derive(Debug)]
pub(crate) struct Gate {
    pub conditions: Vec<Condition>,
    /// Whether it is shut while they all hold, rather than open.
    pub is_inverted: bool,
}

/// A list of texts that vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Varied {
    RoomInstead(RoomId),
    RoomAlso(RoomId),
    ItemInstead(NameId),
    ItemNote(NameId),
}

/// They hold no prose, so an edit to that can keep them.
#[derive(Debug, Default)]
pub(crate) struct Rules {
    all: Vec<Rule>,
    /// For each command, the rules that name it, in order.
    by_trigger: IndexMap<Trigger, Vec<RuleId>>,
    pub automatic: Vec<RuleId>,
    /// By folded name.
    flags: IndexMap<String, Flag>,
    endings: Vec<Ending>,
    gates: HashMap<ObstacleId, Gate>,
    variants: HashMap<Varied, Vec<Vec<Condition>>>,
    pub claims: Vec<Vec<Condition>>,
    pub verbs: Verbs,
    /// Only a two-word game has one.
    pub vocabulary: Option<Vocabulary>,
    /// Their folded names.
    pub bookmarks: IndexSet<String>,
    /// Whatever is at fault is left out of the rules.
    pub faults: Vec<RuleFault>,
    /// Whether any rule says `win`. Then treasures do not.
    pub can_win: bool,
    /// Whether the world has rules, or anything else that only worlds with rules can have.
    pub are_in_use: bool,
}

impl std::ops::Index<RuleId> for Rules {
    type Output = Rule;

    fn index(&self, rule: RuleId) -> &Rule {
        &self.all[rule.index()]
    }
}

impl Rules {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (RuleId, &Rule)> + Clone {
        self.all.iter().enumerate().map(|(index, rule)| (RuleId::new(index), rule))
    }

    /// Every command that some rule names.
    pub fn triggers(&self) -> impl Iterator<Item = Trigger> {
        self.by_trigger.keys().copied()
    }

    /// The rules that name a command, in order.
    pub fn naming(&self, trigger: Trigger) -> &[RuleId] {
        self.by_trigger.get(&trigger).map_or(&[], Vec::as_slice)
    }

    /// Those, and the rules for `anything` and for `go nowhere`, in order.
    pub fn candidates(&self, trigger: Trigger) -> Vec<RuleId> {
        let is_known = |way| self.vocabulary.is_none() || vocabulary::DIRECTIONS.contains(&way);
        let astray = if matches!(trigger, Trigger::Go(way) if is_known(way)) {
            self.naming(Trigger::Nowhere)
        } else {
            &[]
        };
        let mut rules = [self.naming(trigger), self.naming(Trigger::Anything), astray].concat();
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    /// Whether one of a direction's candidates catches it only where it is no exit.
    pub fn needs_no_exit(&self, rule: RuleId, trigger: Trigger) -> bool {
        [trigger, Trigger::Anything].iter().all(|&other| !self.naming(other).contains(&rule))
    }

    /// Each way in which the rules write a command.
    pub fn phrases_for(&self, trigger: Trigger) -> impl Iterator<Item = &Phrase> {
        let phrases = self.naming(trigger).iter().flat_map(|&rule| &self[rule].phrases);
        phrases.filter(move |phrase| phrase.trigger == trigger)
    }

    pub fn flags(&self) -> impl ExactSizeIterator<Item = (FlagId, &Flag)> {
        self.flags.values().enumerate().map(|(index, flag)| (FlagId::new(index), flag))
    }

    pub fn flag(&self, flag: FlagId) -> &Flag {
        &self.flags[flag.index()]
    }

    pub fn flag_name(&self, flag: FlagId) -> &str {
        &self.flags[flag.index()].name
    }

    pub fn endings(&self) -> impl ExactSizeIterator<Item = (EndingId, &Ending)> {
        self.endings.iter().enumerate().map(|(index, ending)| (EndingId::new(index), ending))
    }

    pub fn ending(&self, ending: EndingId) -> &Ending {
        &self.endings[ending.index()]
    }

    /// Whether the game has endings that might be its win, and nothing says which is.
    pub fn is_win_unmarked(&self) -> bool {
        !self.can_win && self.has_unmarked_endings()
    }

    pub fn has_unmarked_endings(&self) -> bool {
        self.endings.iter().any(|ending| ending.outcome == Outcome::Unmarked)
    }

    /// Whether luck has a part in what happens after every turn, and so before the first.
    pub fn rolls_at_the_start(&self) -> bool {
        let mut tried = self.automatic.iter().flat_map(|rule| self[*rule].followers.iter().chain([rule]));
        tried.any(|&rule| self[rule].is_left_to_chance())
    }

    pub fn gate(&self, obstacle: ObstacleId) -> Option<&Gate> {
        self.gates.get(&obstacle)
    }

    pub(super) fn variant_conditions(&self, list: Varied) -> &[Vec<Condition>] {
        self.variants.get(&list).map_or(&[], Vec::as_slice)
    }

    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        self.all.iter().flat_map(|rule| rule.effects.iter().copied())
    }

    /// Those of rules, locks and darkness, on which play turns. They come in no order.
    pub fn conditions_in_play(&self) -> impl Iterator<Item = Condition> {
        let in_rules = self.all.iter().flat_map(|rule| &rule.conditions);
        in_rules.chain(self.gates.values().flat_map(|gate| &gate.conditions)).copied()
    }

    /// Those of texts that vary. They come in no order.
    pub fn conditions_in_texts(&self) -> impl Iterator<Item = Condition> {
        self.variants.values().flatten().flatten().copied()
    }
}
