//! Everything that can be done from one zone without giving anything up.
//!
//! Holding more never hurts, so whatever can be fetched and brought back is taken with no search.
//! The zones that the player can go to and return from are *home*. Home only grows as tokens are
//! gained, and a locked zone is parked under the token that it lacks, so a survey is linear.

use super::holdings::Holdings;
use super::puzzle::{Puzzle, Token, Zone};
use std::collections::VecDeque;

/// What a search is after, and what it may not touch on the way.
#[derive(Clone, Copy)]
pub(super) struct Quest<'a> {
    /// Whether collecting the last treasure fulfils it.
    pub to_win: bool,
    /// Entering one of these zones fulfils it.
    pub havens: &'a dyn Fn(Zone) -> bool,
    pub banned: &'a [Token],
}

impl Quest<'_> {
    pub const WIN: Self = Self { to_win: true, havens: &|_| false, banned: &[] };
    /// Never fulfilled, so a survey runs to its end.
    pub const ROAM: Self = Self { to_win: false, ..Self::WIN };

    /// Whether entering a zone would give a banned token.
    pub fn bars(&self, puzzle: &Puzzle, zone: Zone) -> bool {
        puzzle.gifts(zone).iter().any(|gift| self.banned.contains(gift))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    /// Seen from next door, and not yet entered.
    Seen,
    Entered,
    Home,
}

/// A zone that the survey came to. The links are indices of other visits.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub zone: Zone,
    /// The visit before this one, on the way out from the root.
    pub outward: u32,
    /// The visit after this one, on the way back to the root.
    pub homeward: u32,
    standing: Standing,
    needs_met: u32,
    next_parked: u32,
}

const NONE: u32 = u32::MAX;
pub(super) const ROOT: u32 = 0;

/// Keeps its memory from one survey to the next, so that each costs only what it visits.
pub(super) struct Survey<'a> {
    puzzle: &'a Puzzle<'a>,
    pub visits: Vec<Visit>,
    /// Each token gained, in order, with the visit that gave it.
    pub gains: Vec<(Token, u32)>,
    /// The work done since this was last taken.
    pub effort: usize,
    visit_of: Vec<u32>,
    first_parked: Vec<u32>,
    free: VecDeque<u32>,
    /// Tried only when no free zone is left, so that a way round an obstacle is preferred.
    guarded: VecDeque<u32>,
}

/// Where a player can go on to from home.
#[derive(Default)]
pub(super) struct Frontier {
    /// Home, and the zones beyond it that offer nothing new.
    pub barren: Vec<Zone>,
    /// The nearest zones that offer something new or have a higher rank.
    pub choices: Vec<Zone>,
    /// For each locked zone next to the barren ones, a token that it lacks.
    pub lacking: Vec<Token>,
    examined: Vec<bool>,
}

impl<'a> Survey<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>) -> Self {
        Self {
            puzzle,
            visits: Vec::new(),
            gains: Vec::new(),
            effort: 0,
            visit_of: vec![NONE; puzzle.zone_count()],
            first_parked: vec![NONE; puzzle.token_count()],
            free: VecDeque::new(),
            guarded: VecDeque::new(),
        }
    }

    /// Adds to `held` all that can be fetched from `root`. Stops at a visit that fulfils the quest.
    pub fn run(&mut self, root: Zone, held: &mut Holdings, quest: Quest) -> Option<u32> {
        self.forget();
        self.see(root, NONE);
        self.visits[0].needs_met = self.puzzle.needs(root).len() as u32;
        while let Some(index) = self.free.pop_front().or_else(|| self.guarded.pop_front()) {
            if !self.enter(index, held, quest) {
                continue;
            }
            let zone = self.visits[index as usize].zone;
            let is_new_treasure =
                self.puzzle.gifts(zone).first().is_some_and(|&treasure| !held.has(treasure));
            if (quest.havens)(zone) || (quest.to_win && held.treasures_left() == usize::from(is_new_treasure))
            {
                return Some(index);
            }
            // Nothing of a higher rank leads back, so what lies beyond it is left to a later survey.
            if self.puzzle.rank(zone) != self.puzzle.rank(root) {
                continue;
            }
            let mut way_home = (index == ROOT).then_some(NONE);
            for next in self.puzzle.after(zone) {
                self.effort += 1;
                match self.visit(next) {
                    None => self.see(next, index),
                    Some(visit) if self.is_home(visit) => way_home = way_home.or(Some(visit)),
                    Some(_) => {}
                }
            }
            if let Some(last_treasure) =
                way_home.and_then(|homeward| self.bring_home(index, homeward, held, quest))
            {
                return Some(last_treasure);
            }
        }
        None
    }

    pub fn visit(&self, zone: Zone) -> Option<u32> {
        Some(self.visit_of[zone.index()]).filter(|&index| index != NONE)
    }

    pub fn is_home(&self, visit: u32) -> bool {
        self.visits[visit as usize].standing == Standing::Home
    }

    /// Fills `frontier` after a survey that ran to its end.
    pub fn look_beyond(&mut self, held: &Holdings, quest: Quest, frontier: &mut Frontier) {
        let Frontier { barren, choices, lacking, examined } = frontier;
        let (puzzle, root) = (self.puzzle, self.visits[0].zone);
        barren.clear();
        choices.clear();
        lacking.clear();
        examined.clear();
        examined.resize(self.visits.len(), false);
        examined[0] = true;
        barren.push(root);
        let mut done = 0;
        while let Some(&zone) = barren.get(done) {
            done += 1;
            for next in puzzle.after(zone) {
                self.effort += 1;
                let index = self.visit_of[next.index()] as usize;
                if std::mem::replace(&mut examined[index], true) {
                    continue;
                }
                let visit = self.visits[index];
                let is_new = |token| !held.has(token) && !quest.banned.contains(&token);
                match visit.standing {
                    Standing::Seen => lacking.extend(puzzle.needs(next).get(visit.needs_met as usize)),
                    Standing::Entered
                        if puzzle.rank(next) != puzzle.rank(root) || puzzle.tokens_in(next).any(is_new) =>
                    {
                        choices.push(next)
                    }
                    Standing::Entered | Standing::Home => barren.push(next),
                }
            }
        }
    }

    fn forget(&mut self) {
        for visit in self.visits.drain(..) {
            self.visit_of[visit.zone.index()] = NONE;
            if let Some(token) = self.puzzle.needs(visit.zone).get(visit.needs_met as usize) {
                self.first_parked[token.index()] = NONE;
            }
        }
        self.gains.clear();
        self.free.clear();
        self.guarded.clear();
    }

    fn see(&mut self, zone: Zone, outward: u32) {
        let index = self.visits.len() as u32;
        self.visit_of[zone.index()] = index;
        self.visits.push(Visit {
            zone,
            outward,
            homeward: NONE,
            standing: Standing::Seen,
            needs_met: 0,
            next_parked: NONE,
        });
        if self.puzzle.is_guarded(zone) { &mut self.guarded } else { &mut self.free }.push_back(index);
    }

    /// Parks the visit instead, if its zone needs a token that is not held.
    fn enter(&mut self, index: u32, held: &Holdings, quest: Quest) -> bool {
        let visit = &mut self.visits[index as usize];
        self.effort += 1;
        for &token in &self.puzzle.needs(visit.zone)[visit.needs_met as usize..] {
            if !held.has(token) {
                visit.next_parked = std::mem::replace(&mut self.first_parked[token.index()], index);
                return false;
            }
            visit.needs_met += 1;
            self.effort += 1;
        }
        if quest.bars(self.puzzle, visit.zone) {
            return false;
        }
        visit.standing = Standing::Entered;
        true
    }

    /// Makes a visit part of home, with all that lead to it. Stops at one that wins the quest.
    fn bring_home(&mut self, index: u32, homeward: u32, held: &mut Holdings, quest: Quest) -> Option<u32> {
        let puzzle = self.puzzle;
        let mut joining = VecDeque::new();
        let mut next = Some((index, homeward));
        while let Some((index, homeward)) = next.take().or_else(|| joining.pop_front()) {
            let visit = &mut self.visits[index as usize];
            if visit.standing == Standing::Home {
                continue;
            }
            (visit.standing, visit.homeward) = (Standing::Home, homeward);
            let zone = visit.zone;
            for token in puzzle.tokens_in(zone) {
                self.effort += 1;
                if !quest.banned.contains(&token) && held.gain(token) {
                    self.gains.push((token, index));
                    self.wake(token);
                }
            }
            if quest.to_win && held.treasures_left() == 0 {
                return Some(index);
            }
            for previous in puzzle.before(zone) {
                self.effort += 1;
                let entered = self
                    .visit(previous)
                    .filter(|&visit| self.visits[visit as usize].standing == Standing::Entered);
                joining.extend(entered.map(|visit| (visit, index)));
            }
        }
        None
    }

    fn wake(&mut self, token: Token) {
        let mut parked = std::mem::replace(&mut self.first_parked[token.index()], NONE);
        while parked != NONE {
            self.guarded.push_back(parked);
            parked = self.visits[parked as usize].next_parked;
        }
    }
}
