//! The search over steps that cannot be undone.
//!
//! It surveys, then tries each choice on the frontier. When a zone fails, the search remembers
//! which tokens were lacking: any later player who comes there without them fails too. If that
//! takes too long, a SAT solver proposes which ways to go.

use super::formula::Formula;
use super::holdings::Holdings;
use super::nogoods::Nogoods;
use super::puzzle::{Puzzle, Token, Zone};
use super::survey::{Frontier, Quest, Survey};
use crate::prove::{Budget, BudgetExhausted};
use fixedbitset::FixedBitSet;

use std::cmp::Reverse;

/// The zones from which to survey, in order.
pub(super) type Route = Vec<Zone>;

/// One survey on the way. Its choices and lacking tokens lie on shared stacks, from these marks up.
#[derive(Clone, Copy)]
struct Frame {
    zone: Zone,
    held: u32,
    choices: u32,
    lacking: u32,
    /// The earliest frame whose zone this one can walk back to, for which it therefore speaks too.
    speaks_for: u32,
}

pub(super) struct Search<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub survey: Survey<'a>,
    /// After a failure, the route that came to a halt with the most in hand.
    pub best_try: Route,
    best_score: Option<(Reverse<usize>, usize)>,
    frames: Vec<Frame>,
    frame_at: Vec<u32>,
    frontier: Frontier,
    choices: Vec<Zone>,
    lacking: Vec<Token>,
    nogoods: Nogoods,
    /// For each token, the lowest rank that has it. Filled at the first failure.
    first_ranks: Vec<u32>,
    /// If set, a rank is left only for one of these zones, and each other that could have been tried is noted.
    proposal: Option<FixedBitSet>,
    passed_over: Vec<Zone>,
}

const NO_FRAME: u32 = u32::MAX;
/// Remembering costs more than looking, so that the budget bounds memory as well as time.
const STEPS_TO_REMEMBER: usize = 4;
/// Setting up the solver costs about this much, so the search gets as long to do without it.
const STEPS_ALONE_FOR_A_ZONE: u64 = 200;

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        Self {
            puzzle,
            survey: Survey::new(puzzle),
            best_try: Route::new(),
            best_score: None,
            frames: Vec::new(),
            frame_at: vec![NO_FRAME; puzzle.zone_count()],
            frontier: Frontier::default(),
            choices: Vec::new(),
            lacking: Vec::new(),
            nogoods: Nogoods::default(),
            first_ranks: Vec::new(),
            proposal: None,
            passed_over: Vec::new(),
        }
    }

    /// A route that fulfils the quest, or `None` if no play does. Leaves `held` as it was.
    pub fn run(
        &mut self,
        start: Zone,
        held: &mut Holdings,
        quest: Quest,
        budget: &mut Budget,
    ) -> Result<Option<Route>, BudgetExhausted> {
        self.best_score = None;
        let patience = STEPS_ALONE_FOR_A_ZONE * (100 + self.puzzle.zone_count() as u64);
        let alone = budget.at_most(patience, |budget| self.run_alone(start, held, quest, budget));
        alone.or_else(|BudgetExhausted| self.run_with_solver(start, held, quest, budget))
    }

    /// A proposal that fails shows that any play must take one of the ways that it passed over.
    pub fn run_with_solver(
        &mut self,
        start: Zone,
        held: &mut Holdings,
        quest: Quest,
        budget: &mut Budget,
    ) -> Result<Option<Route>, BudgetExhausted> {
        budget.spend(self.puzzle.zone_count())?;
        let mut formula = Formula::new(self.puzzle, start, held, quest, budget)?;
        while let Some(proposal) = formula.proposal()? {
            self.proposal = Some(proposal);
            let route = self.run_alone(start, held, quest, formula.budget());
            self.proposal = None;
            let passed_over = std::mem::take(&mut self.passed_over);
            if let Some(route) = route? {
                return Ok(Some(route));
            }
            formula.require_one_of(passed_over, None)?;
        }
        Ok(None)
    }

    pub fn run_alone(
        &mut self,
        start: Zone,
        held: &mut Holdings,
        quest: Quest,
        budget: &mut Budget,
    ) -> Result<Option<Route>, BudgetExhausted> {
        let mark = held.len();
        self.survey.effort = 0;
        self.nogoods.forget();
        let result = self.explore(start, held, quest, budget);
        self.drop_frames(0);
        self.choices.clear();
        self.lacking.clear();
        held.roll_back(mark);
        result
    }

    fn explore(
        &mut self,
        start: Zone,
        held: &mut Holdings,
        quest: Quest,
        budget: &mut Budget,
    ) -> Result<Option<Route>, BudgetExhausted> {
        let mut next = Some(start);
        loop {
            if let Some(zone) = next.filter(|&zone| !self.is_known_failure(zone, held)) {
                let mark = held.len();
                let is_fulfilled = self.survey.run(zone, held, quest).is_some();
                budget.spend(std::mem::take(&mut self.survey.effort))?;
                if is_fulfilled {
                    return Ok(Some(self.route().chain([zone]).collect()));
                }
                self.open_frame(zone, mark, held, quest);
            }
            budget.spend(std::mem::take(&mut self.survey.effort))?;
            let Some(&frame) = self.frames.last() else { return Ok(None) };
            next = if self.choices.len() > frame.choices as usize { self.choices.pop() } else { None };
            if next.is_none() {
                self.fail(frame, held);
            }
        }
    }

    fn route(&self) -> impl Iterator<Item = Zone> {
        self.frames.iter().map(|frame| frame.zone)
    }

    fn open_frame(&mut self, zone: Zone, mark: usize, held: &Holdings, quest: Quest) {
        self.survey.look_beyond(held, quest, &mut self.frontier);
        let depth = self.frames.len() as u32;
        let speaks_for =
            self.frontier.barren.iter().map(|zone| self.frame_at[zone.index()]).fold(depth, u32::min);
        // An earlier frame's other choices can do nothing that this frame cannot.
        if let Some(earlier) = self.frames.get(speaks_for as usize) {
            self.choices.truncate(earlier.choices as usize);
            self.lacking.truncate(earlier.lacking as usize);
        }
        let (choices, lacking) = (self.choices.len() as u32, self.lacking.len() as u32);
        self.frames.push(Frame { zone, held: mark as u32, choices, lacking, speaks_for });
        self.frame_at[zone.index()] = depth;

        if let Some(proposal) = &self.proposal {
            let is_ruled_out = |choice: &mut Zone| {
                self.puzzle.rank(*choice) != self.puzzle.rank(zone) && !proposal.contains(choice.index())
            };
            self.passed_over.extend(self.frontier.choices.extract_if(.., is_ruled_out));
        }
        // The lowest rank is tried first, since it gives up the least.
        self.frontier.choices.sort_by_key(|&choice| self.puzzle.rank(choice));
        self.choices.extend(self.frontier.choices.iter().rev());
        self.lacking.extend(&self.frontier.lacking);
        self.survey.effort +=
            STEPS_TO_REMEMBER * (1 + self.frontier.choices.len() + self.frontier.lacking.len());
        if self.frontier.choices.is_empty() {
            self.halt(held, quest);
        }
    }

    /// Notes a frame with nowhere to go.
    fn halt(&mut self, held: &Holdings, quest: Quest) {
        if quest.to_win {
            // The furthest treasure gives the nogood that holds most widely.
            let mut treasures = self.puzzle.treasure_tokens().rev().inspect(|_| self.survey.effort += 1);
            self.lacking.extend(treasures.find(|&treasure| !held.has(treasure)));
        }
        let score = Some((Reverse(held.treasures_left()), held.len()));
        if score > self.best_score {
            (self.best_score, self.best_try) = (score, self.route().collect());
            self.survey.effort += self.best_try.len();
        }
    }

    /// Closes a frame whose choices have all failed. What it lacked passes to the frame below.
    fn fail(&mut self, frame: Frame, held: &mut Holdings) {
        let mut lacked = self.lacking.split_off(frame.lacking as usize);
        self.survey.effort += STEPS_TO_REMEMBER * (4 + lacked.len());
        let earliest = self.frames[frame.speaks_for as usize];
        if self.first_ranks.is_empty() {
            self.first_ranks = self.puzzle.first_ranks();
        }
        // Nobody brings here what lies only further on, so the nogood is shorter without it.
        lacked.retain(|token| self.first_ranks[token.index()] <= self.puzzle.rank(earliest.zone));
        lacked.sort_unstable();
        lacked.dedup();
        self.lacking.extend(&lacked);
        self.nogoods.learn(earliest.zone, &lacked);
        held.roll_back(earliest.held as usize);
        self.drop_frames(frame.speaks_for as usize);
    }

    fn is_known_failure(&mut self, zone: Zone, held: &Holdings) -> bool {
        let effort = &mut self.survey.effort;
        let lacked = self
            .nogoods
            .at(zone)
            .find(|lacked| lacked.iter().inspect(|_| *effort += 1).all(|&token| !held.has(token)));
        self.lacking.extend(lacked.into_iter().flatten());
        lacked.is_some()
    }

    fn drop_frames(&mut self, kept: usize) {
        for frame in self.frames.drain(kept..) {
            self.frame_at[frame.zone.index()] = NO_FRAME;
        }
    }
}
