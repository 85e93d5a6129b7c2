//! Reduced ordered binary decision diagrams: sets of bit vectors, with equal sets sharing one node.
//!
//! Twenty keys that can each be taken or left make a million combinations, but a diagram of twenty nodes.
//! These are home-made because they count their own work, which keeps a verdict the same on every machine.
//! Nodes are never freed. Recursion goes no deeper than there are bits.

use super::nodes::{Node, Nodes, mix};
use crate::prove::{Budget, BudgetExhausted};
use indexmap::IndexSet;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Bdd(pub(super) u32);

impl Bdd {
    pub const FALSE: Self = Self(0);
    pub const TRUE: Self = Self(1);

    pub fn constant(holds: bool) -> Self {
        Self(holds.into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    And,
    Or,
    Difference,
    /// Existential quantification over the bits of a cube.
    Exists,
    /// The cofactor by a cube.
    Restrict,
    /// Its second operand is no diagram, but an index into `additions`.
    Add,
    /// These carry an index into `updates`.
    Grow(u16),
    GrowBack(u16),
}

impl Operation {
    fn label(self) -> u32 {
        match self {
            Self::And => 0,
            Self::Or => 1,
            Self::Difference => 2,
            Self::Exists => 3,
            Self::Restrict => 4,
            Self::Add => 5,
            Self::Grow(update) => 6 + 2 * u32::from(update),
            Self::GrowBack(update) => 7 + 2 * u32::from(update),
        }
    }
}

/// A guarded assignment, which can be applied to a set in one pass.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Update(u16);

type Call = (Operation, Bdd, Bdd);
/// A call, as the cache holds it.
type Key = [u32; 3];

pub(super) struct BddManager {
    nodes: Nodes,
    /// Recent results. A new one replaces whatever had its slot.
    cache: Vec<(Key, Bdd)>,
    /// Each a range of bits, and what is to be added to the number in them.
    additions: IndexSet<(Range<u32>, u64), foldhash::fast::RandomState>,
    /// Each a guard and a cube.
    updates: IndexSet<(Bdd, Bdd), foldhash::fast::RandomState>,
    effort: u64,
    /// Past this effort every result is nonsense, and [`Self::pay`] fails.
    allowance: u64,
}

const EMPTY_SLOT: (Key, Bdd) = ([0; 3], Bdd::FALSE);
const STEPS_TO_LOOK_UP: u64 = 1;
const STEPS_TO_COMPUTE: u64 = 2;
/// Remembering costs more than looking, so that the budget bounds memory as well as time.
const STEPS_TO_REMEMBER: u64 = 12;

impl BddManager {
    pub fn new() -> Self {
        Self {
            nodes: Nodes::new(),
            updates: IndexSet::default(),
            cache: vec![EMPTY_SLOT; 1 << 10],
            additions: IndexSet::default(),
            effort: 0,
            allowance: 0,
        }
    }

    /// Must be called before the first operation on a budget, and before any result is believed.
    pub fn pay(&mut self, budget: &mut Budget) -> Result<(), BudgetExhausted> {
        let was_cut_short = self.effort > self.allowance;
        let paid = budget.spend(std::mem::take(&mut self.effort) as usize + 1);
        self.allowance = budget.left();
        if was_cut_short { Err(BudgetExhausted) } else { paid }
    }

    /// Whether all that has been worked out since the last payment can be believed.
    pub fn is_sound(&self) -> bool {
        self.effort <= self.allowance
    }

    pub fn literal(&mut self, bit: u32, is_set: bool) -> Bdd {
        self.node(bit, if is_set { [Bdd::FALSE, Bdd::TRUE] } else { [Bdd::TRUE, Bdd::FALSE] })
    }

    /// The conjunction of some literals, which must come in the order of their bits.
    pub fn cube(&mut self, literals: impl DoubleEndedIterator<Item = (u32, bool)>) -> Bdd {
        literals.rev().fold(Bdd::TRUE, |rest, (bit, is_set)| {
            self.node(bit, if is_set { [Bdd::FALSE, rest] } else { [rest, Bdd::FALSE] })
        })
    }

    pub fn and(&mut self, one: Bdd, other: Bdd) -> Bdd {
        self.apply((Operation::And, one.min(other), one.max(other)))
    }

    pub fn or(&mut self, one: Bdd, other: Bdd) -> Bdd {
        self.apply((Operation::Or, one.min(other), one.max(other)))
    }

    pub fn difference(&mut self, set: Bdd, left_out: Bdd) -> Bdd {
        self.apply((Operation::Difference, set, left_out))
    }

    pub fn if_then_else(&mut self, condition: Bdd, then: Bdd, otherwise: Bdd) -> Bdd {
        if then == otherwise {
            return then;
        }
        let (then, otherwise) = (self.and(then, condition), self.difference(otherwise, condition));
        self.or(then, otherwise)
    }

    /// What becomes of a set when the bits of a cube are given its values.
    pub fn assign(&mut self, set: Bdd, cube: Bdd) -> Bdd {
        let free = self.exists(set, cube);
        self.and(free, cube)
    }

    /// The vectors that are in a set for some values of the bits of a cube.
    pub fn exists(&mut self, set: Bdd, cube: Bdd) -> Bdd {
        self.apply((Operation::Exists, set, cube))
    }

    /// Those that are in it for all values of them.
    pub fn for_all(&mut self, set: Bdd, cube: Bdd) -> Bdd {
        let others = self.difference(Bdd::TRUE, set);
        let spoilt = self.exists(others, cube);
        self.difference(Bdd::TRUE, spoilt)
    }

    /// The vectors that are in a set once the bits of a cube are given its values.
    pub fn restrict(&mut self, set: Bdd, cube: Bdd) -> Bdd {
        self.apply((Operation::Restrict, set, cube))
    }

    /// What becomes of a set when an amount is added to the number in some bits, of which the first is the least
    /// significant. The sum wraps round.
    pub fn add(&mut self, set: Bdd, bits: Range<u32>, amount: i64) -> Bdd {
        let amount = amount as u64 & ((1 << bits.len()) - 1);
        if amount == 0 {
            return set;
        }
        let addition = self.additions.insert_full((bits, amount)).0;
        self.apply((Operation::Add, set, Bdd(addition as u32)))
    }

    /// `None` if there are too many already.
    pub fn update(&mut self, guard: Bdd, cube: Bdd) -> Option<Update> {
        u16::try_from(self.updates.insert_full((guard, cube)).0).ok().map(Update)
    }

    /// A set, with what an update makes of those of its members that are `allowed`.
    pub fn grow(&mut self, set: Bdd, allowed: Bdd, Update(update): Update) -> Bdd {
        let allowed = self.and(allowed, self.updates[usize::from(update)].0);
        self.apply((Operation::Grow(update), set, allowed))
    }

    /// A set, with those of the `candidates` that an update takes into it.
    pub fn grow_back(&mut self, set: Bdd, candidates: Bdd, Update(update): Update) -> Bdd {
        self.apply((Operation::GrowBack(update), set, candidates))
    }

    pub fn contains(&self, mut set: Bdd, is_set: impl Fn(u32) -> bool) -> bool {
        while set > Bdd::TRUE {
            let Node { bit, children } = self.top(set);
            set = children[usize::from(is_set(bit))];
        }
        set == Bdd::TRUE
    }

    fn top(&self, set: Bdd) -> Node {
        self.nodes.get(set)
    }

    fn node(&mut self, bit: u32, children: [Bdd; 2]) -> Bdd {
        if children[0] == children[1] {
            return children[0];
        }
        let (set, is_new) = self.nodes.find_or_add(Node { bit, children });
        if !is_new {
            return set;
        }
        self.effort += STEPS_TO_REMEMBER;
        if self.nodes.len() > self.cache.len() {
            self.grow_cache();
        }
        set
    }

    fn grow_cache(&mut self) {
        /// A larger cache misses the processor's own so often that it saves nothing.
        const MOST_SLOTS: usize = 1 << 20;
        if self.cache.len() < MOST_SLOTS {
            let larger = vec![EMPTY_SLOT; 4 * self.cache.len()];
            for known in
                std::mem::replace(&mut self.cache, larger).into_iter().filter(|&known| known != EMPTY_SLOT)
            {
                let slot = self.slot(known.0);
                self.cache[slot] = known;
            }
        }
    }

    /// Inlined, so that each caller tests only for its own operation's terminal cases.
    #[inline(always)]
    fn apply(&mut self, call @ (operation, one, other): Call) -> Bdd {
        if let Some(result) = terminal_case(call) {
            return result;
        }
        self.effort += STEPS_TO_LOOK_UP;
        let key = [operation.label(), one.0, other.0];
        match self.cache[self.slot(key)] {
            (known, result) if known == key => result,
            _ => self.work_out(call, key),
        }
    }

    fn work_out(&mut self, call: Call, key: Key) -> Bdd {
        self.effort += STEPS_TO_COMPUTE;
        if self.effort > self.allowance {
            return Bdd::FALSE;
        }
        let result = match call.0 {
            Operation::Add => self.compute_sum(call),
            Operation::Grow(_) | Operation::GrowBack(_) => self.compute_growth(call),
            Operation::And => self.compute((Operation::And, call.1, call.2)),
            Operation::Or => self.compute((Operation::Or, call.1, call.2)),
            _ => self.compute(call),
        };
        if self.effort <= self.allowance {
            let slot = self.slot(key);
            self.cache[slot] = (key, result);
        }
        result
    }

    /// Splits both operands on their first bit, and recurses on each half.
    #[inline(always)]
    fn compute(&mut self, (operation, one, other): Call) -> Bdd {
        let (top, other_top) = (self.top(one), self.top(other));
        let bit = top.bit.min(other_top.bit);
        let halves = if top.bit == bit { top.children } else { [one; 2] };
        let other_halves = if other_top.bit == bit { other_top.children } else { [other; 2] };
        // Which way a cube goes on.
        let value = usize::from(other_halves[0] == Bdd::FALSE);
        if other_top.bit == bit && operation == Operation::Restrict {
            return self.apply((operation, halves[value], other_halves[value]));
        }
        let is_quantified = other_top.bit == bit && operation == Operation::Exists;
        let other_halves = if is_quantified { [other_halves[value]; 2] } else { other_halves };
        let low = self.apply((operation, halves[0], other_halves[0]));
        let high = self.apply((operation, halves[1], other_halves[1]));
        match (Node { bit, children: [low, high] }) {
            _ if is_quantified => self.or(low, high),
            node if node == top => one,
            node if node == other_top => other,
            node => self.node(bit, node.children),
        }
    }

    /// Above the bits that an update touches, it is applied to each half, so that part is rebuilt only once.
    fn compute_growth(&mut self, call @ (operation, set, other): Call) -> Bdd {
        let first = self.top(set).bit.min(self.top(other).bit);
        let added = match operation {
            Operation::Grow(update) => {
                let (_, cube) = self.updates[usize::from(update)];
                if first < self.top(cube).bit {
                    return self.compute(call);
                }
                let sources = self.and(set, other);
                self.assign(sources, cube)
            }
            Operation::GrowBack(update) => {
                let (guard, cube) = self.updates[usize::from(update)];
                if first < self.top(cube).bit.min(self.top(guard).bit) {
                    return self.compute(call);
                }
                let sources = self.restrict(set, cube);
                let sources = self.and(sources, guard);
                self.and(sources, other)
            }
            _ => unreachable!("only these carry an update"),
        };
        self.or(set, added)
    }

    /// A ripple-carry adder: settles the lowest bit, and adds the rest with the carry to the bits above it.
    fn compute_sum(&mut self, (operation, set, addition): Call) -> Bdd {
        let ((bits, amount), top) = (self.additions[addition.0 as usize].clone(), self.top(set));
        if top.bit >= bits.end {
            return set;
        }
        if top.bit < bits.start {
            let children = top.children.map(|child| self.apply((operation, child, addition)));
            return self.node(top.bit, children);
        }
        let halves = if top.bit == bits.start { top.children } else { [set; 2] };
        let mut children = [Bdd::FALSE; 2];
        for (half, digit) in halves.into_iter().zip(0..) {
            let sum = amount + digit;
            children[(sum & 1) as usize] = self.add(half, bits.start + 1..bits.end, (sum >> 1) as i64);
        }
        self.node(bits.start, children)
    }

    fn slot(&self, [label, one, other]: Key) -> usize {
        mix(label, Bdd(one), Bdd(other)) as usize & (self.cache.len() - 1)
    }
}

#[inline(always)]
fn terminal_case(call: Call) -> Option<Bdd> {
    use Operation::{Add, And, Difference, Exists, Grow, GrowBack, Or, Restrict};
    match call {
        (Grow(_) | GrowBack(_), set @ (Bdd::FALSE | Bdd::TRUE), _)
        | (Grow(_) | GrowBack(_), set, Bdd::FALSE) => Some(set),
        (GrowBack(_), set, candidates) if set == candidates => Some(set),
        (And | Difference | Exists | Restrict | Add, Bdd::FALSE, _) | (Difference, _, Bdd::TRUE) => {
            Some(Bdd::FALSE)
        }
        (Or | Exists | Restrict | Add, Bdd::TRUE, _) => Some(Bdd::TRUE),
        (And, Bdd::TRUE, set)
        | (Or, Bdd::FALSE, set)
        | (Difference | Exists | Restrict, set, Bdd::FALSE)
        | (Exists | Restrict, set, Bdd::TRUE) => Some(set),
        (Difference, one, other) if one == other => Some(Bdd::FALSE),
        (And | Or, one, other) if one == other => Some(one),
        _ => None,
    }
}

#[test]
fn work_that_was_cut_short_is_not_believed_even_if_a_later_budget_could_pay() {
    let mut bdds = BddManager::new();
    bdds.pay(&mut Budget::new(100)).unwrap();
    assert!(bdds.is_sound());
    let mut any = Bdd::FALSE;
    for bit in 0..20 {
        let literal = bdds.literal(bit, true);
        any = bdds.or(any, literal);
    }
    assert!(!bdds.is_sound() && bdds.pay(&mut Budget::default()).is_err());
}
