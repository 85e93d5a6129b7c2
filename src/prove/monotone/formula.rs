//! Puts a quest to a SAT solver, for the worlds whose forks make a logic puzzle.
//!
//! There is a variable for each zone that a play enters. The clauses hold for every play that fulfils
//! the quest, so if they cannot be met, no play does. They say nothing of the order within a rank, so
//! a solution is only a proposal, which the search must bear out.

use super::dominators::Dominators;
use super::holdings::Holdings;
use super::puzzle::{Puzzle, Token, Zone};
use super::survey::Quest;
use crate::prove::table::Table;
use crate::prove::{Budget, BudgetExhausted};
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

/// High enough that the budget bounds the solver's memory too.
const STEPS_FOR_A_LITERAL: usize = 16;
/// Between two conflicts the solver sets a good share of all its variables.
const VARIABLES_TO_A_STEP: usize = 2;

pub(super) struct Formula<'b> {
    solver: Solver<Meter<'b>>,
    /// By zone.
    enters: Vec<Lit>,
}

/// Pays for the solver's work by the conflict, so that it gives up at the same point on every machine.
struct Meter<'b> {
    budget: &'b mut Budget,
    variables: usize,
    is_spent: bool,
}

impl Callbacks for Meter<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        let steps = self.variables / VARIABLES_TO_A_STEP + clause.len() * STEPS_FOR_A_LITERAL;
        self.is_spent = self.budget.spend(steps).is_err();
    }

    fn stop(&self) -> bool {
        self.is_spent
    }
}

/// For one rank: whether a play comes to it, the exits by which it may, and whether it has left it yet.
struct Rank {
    is_entered: Lit,
    ways_in: Vec<Lit>,
    is_left: Option<Lit>,
}

impl<'b> Formula<'b> {
    pub fn new(
        puzzle: &Puzzle,
        start: Zone,
        held: &Holdings,
        quest: Quest,
        budget: &'b mut Budget,
    ) -> Result<Self, BudgetExhausted> {
        let meter = Meter { budget, variables: 0, is_spent: false };
        let mut formula = Self { solver: Solver::new(SolverOpts::default(), meter), enters: Vec::new() };
        formula.enters = puzzle.zones().map(|_| formula.variable()).collect();
        let node = |zone: Zone| zone.index() as u32;
        let exits = puzzle.zones().flat_map(|zone| puzzle.after(zone).map(move |to| (node(zone), node(to))));
        let dominators = Dominators::new(puzzle.zone_count(), exits.collect(), node(start));
        let dominates = dominators.relation();
        // What can be reached only through a zone is no help in first getting there.
        let may_precede = |earlier: Zone, zone: Zone| {
            dominates(node(start), node(earlier))
                && !dominates(node(zone), node(earlier))
                && puzzle.rank(earlier) <= puzzle.rank(zone)
        };
        let offers = puzzle.zones().flat_map(|zone| puzzle.tokens_in(zone).map(move |token| (token, zone)));
        let offers = offers.filter(|(token, _)| !quest.banned.contains(token));
        let sources = Table::new(
            puzzle.token_count(),
            offers.map(|(token, zone)| (token.index() as u32, zone)).collect(),
        );
        let sources = |token: Token| sources.row(token.index()).iter().copied();

        let mut ranks = vec![];
        let mut rank_at = HashMap::default();
        let mut rank_of = |zone, ranks: &mut Vec<Rank>, formula: &mut Self| {
            *rank_at.entry(puzzle.rank(zone)).or_insert_with(|| {
                ranks.push(Rank { is_entered: formula.variable(), ways_in: Vec::new(), is_left: None });
                ranks.len() - 1
            })
        };
        // The start's rank comes first, and needs no way in.
        rank_of(start, &mut ranks, &mut formula);
        for zone in puzzle.zones().filter(|&zone| zone != start) {
            let enters = formula.enters(zone);
            let Some(dominator) = dominators.of(node(zone)).filter(|_| !quest.bars(puzzle, zone)) else {
                formula.require([!enters])?;
                continue;
            };
            let rank = rank_of(zone, &mut ranks, &mut formula);
            formula.require([!enters, ranks[rank].is_entered])?;
            formula.require([!enters, formula.enters[dominator as usize]])?;
            let mut ways_in = vec![!enters];
            for from in puzzle.before(zone).filter(|&from| may_precede(from, zone)) {
                let left = rank_of(from, &mut ranks, &mut formula);
                if left == rank {
                    ways_in.push(formula.enters(from));
                } else {
                    let crosses = formula.only_way_out(from, &mut ranks[left])?;
                    ways_in.push(crosses);
                    ranks[rank].ways_in.push(crosses);
                }
            }
            formula.require(ways_in)?;
            for &need in puzzle.needs(zone).iter().filter(|&&need| !held.has(need)) {
                formula.budget().spend(sources(need).len())?;
                formula
                    .require_one_of(sources(need).filter(|&source| may_precede(source, zone)), [!enters])?;
            }
        }
        for rank in ranks.into_iter().skip(1) {
            formula.require(rank.ways_in.into_iter().chain([!rank.is_entered]))?;
        }

        let wins = formula.variable();
        for treasure in puzzle.treasure_tokens().filter(|&treasure| !held.has(treasure)) {
            formula.require_one_of(sources(treasure), [!wins])?;
        }
        formula.require([formula.enters(start)])?;
        formula.require_one_of(
            puzzle.zones().filter(|&zone| (quest.havens)(zone)),
            quest.to_win.then_some(wins),
        )?;
        Ok(formula)
    }

    /// The zones that a play might enter to fulfil the quest, or `None` if no play does.
    pub fn proposal(&mut self) -> Result<Option<FixedBitSet>, BudgetExhausted> {
        let steps = self.solver.cb().variables;
        self.budget().spend(steps)?;
        match self.solver.solve_limited(&[]) {
            answer if answer == lbool::TRUE => {
                let is_entered = |&zone: &usize| self.solver.value_lit(self.enters[zone]) == lbool::TRUE;
                Ok(Some((0..self.enters.len()).filter(is_entered).collect()))
            }
            answer if answer == lbool::FALSE => Ok(None),
            _ => Err(BudgetExhausted),
        }
    }

    /// A play must enter one of these zones, or else meet one of the `excuses`.
    pub fn require_one_of(
        &mut self,
        zones: impl IntoIterator<Item = Zone>,
        excuses: impl IntoIterator<Item = Lit>,
    ) -> Result<(), BudgetExhausted> {
        self.require(Vec::from_iter(zones.into_iter().map(|zone| self.enters(zone)).chain(excuses)))
    }

    pub fn budget(&mut self) -> &mut Budget {
        self.solver.cb_mut().budget
    }

    /// A variable for one more exit out of a rank. A rank is left for good, so it rules out the earlier ones.
    fn only_way_out(&mut self, from: Zone, rank: &mut Rank) -> Result<Lit, BudgetExhausted> {
        let crosses = self.variable();
        self.require([!crosses, self.enters(from)])?;
        let mut is_left = crosses;
        if let Some(was_left) = rank.is_left {
            is_left = self.variable();
            for clause in [[!was_left, !crosses], [!was_left, is_left], [!crosses, is_left]] {
                self.require(clause)?;
            }
        }
        rank.is_left = Some(is_left);
        Ok(crosses)
    }

    fn enters(&self, zone: Zone) -> Lit {
        self.enters[zone.index()]
    }

    fn variable(&mut self) -> Lit {
        self.solver.cb_mut().variables += 1;
        Lit::new(self.solver.new_var_default(), true)
    }

    fn require(&mut self, any_of: impl IntoIterator<Item = Lit>) -> Result<(), BudgetExhausted> {
        let mut clause = Vec::from_iter(any_of);
        self.budget().spend(STEPS_FOR_A_LITERAL * clause.len())?;
        self.solver.add_clause_reuse(&mut clause);
        Ok(())
    }
}
