//! From a route to the laziest play that follows it, which fetches only what it will need.

use super::holdings::Holdings;
use super::puzzle::{Puzzle, Token, Zone};
use super::search::Search;
use super::survey::{Quest, ROOT, Survey};
use crate::world::RoomId;
use foldhash::HashSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::prove) enum Leg {
    Enter { from: Zone, to: Zone },
    Take { token: Token, room: RoomId },
}

/// A play in brief. Moves that retrace earlier ones are left out, so it stays as small as the puzzle.
pub(in crate::prove) struct Plan {
    pub legs: Vec<Leg>,
    /// What it needs of the tokens that were held before it began, sorted.
    pub relies_on: Vec<Token>,
}

impl Leg {
    pub(super) fn tokens<'a>(&'a self, puzzle: &'a Puzzle) -> &'a [Token] {
        match self {
            Self::Enter { to, .. } => puzzle.gifts(*to),
            Self::Take { token, .. } => std::slice::from_ref(token),
        }
    }

    pub fn entered(&self) -> Option<Zone> {
        match *self {
            Self::Enter { to, .. } => Some(to),
            Self::Take { .. } => None,
        }
    }
}

impl Search<'_> {
    /// Surveys along a route, leaving `held` as at its end. Returns the mark before each survey.
    pub fn follow(&mut self, route: &[Zone], held: &mut Holdings, quest: Quest) -> Vec<usize> {
        let survey_from = |&zone: &Zone| {
            let mark = held.len();
            self.survey.run(zone, held, quest);
            mark
        };
        route.iter().map(survey_from).collect()
    }

    /// Works backwards from the end, since only there is it known what will be needed.
    /// Each survey is made again, which costs less than keeping them all.
    pub fn plan(&mut self, route: &[Zone], held: &mut Holdings, quest: Quest) -> Plan {
        let puzzle = self.puzzle;
        let marks = self.follow(route, held, quest);
        let mut needed = HashSet::default();
        let mut legs_backwards = Vec::new();
        for (index, (&zone, &mark)) in route.iter().zip(&marks).enumerate().rev() {
            held.roll_back(mark);
            let finish = self.survey.run(zone, held, quest);
            let survey = &self.survey;
            let end =
                finish.or_else(|| survey.visit(*route.get(index + 1)?)).expect("the search went this way");
            if finish.is_some() && !(quest.havens)(survey.visits[end as usize].zone) {
                needed.extend(puzzle.treasure_tokens());
            }

            let mut errands = Vec::new();
            let mut trip = Trip::new(survey);
            trip.go_out_to(end);
            for &(token, visit) in survey.gains.iter().rev() {
                needed.extend(
                    trip.legs.drain(..).filter_map(|leg| leg.entered()).flat_map(|zone| puzzle.needs(zone)),
                );
                let ends_the_quest = visit == end && finish.is_some();
                if needed.remove(&token) && !ends_the_quest {
                    errands.push((token, visit));
                    trip.fetch(puzzle, token, visit);
                }
            }
            needed.extend(trip.legs.iter().filter_map(Leg::entered).flat_map(|zone| puzzle.needs(zone)));

            let mut trip = Trip::new(survey);
            errands.into_iter().rev().for_each(|(token, visit)| trip.fetch(puzzle, token, visit));
            trip.go_out_to(end);
            legs_backwards.extend(trip.legs.into_iter().rev());
        }
        held.roll_back(marks[0]);
        let mut relies_on: Vec<_> = needed.into_iter().filter(|&token| held.has(token)).collect();
        relies_on.sort_unstable();
        legs_backwards.reverse();
        Plan { legs: legs_backwards, relies_on }
    }
}

/// Errands from a survey's root and back. It lists each link of the survey at most once.
struct Trip<'s> {
    survey: &'s Survey<'s>,
    went_out: Vec<bool>,
    came_home: Vec<bool>,
    legs: Vec<Leg>,
}

impl<'s> Trip<'s> {
    fn new(survey: &'s Survey<'s>) -> Self {
        let mut only_root = vec![false; survey.visits.len()];
        only_root[ROOT as usize] = true;
        Self { survey, went_out: only_root.clone(), came_home: only_root, legs: Vec::new() }
    }

    fn go_out_to(&mut self, mut index: u32) {
        let (visits, first) = (&self.survey.visits, self.legs.len());
        while !std::mem::replace(&mut self.went_out[index as usize], true) {
            let visit = visits[index as usize];
            index = visit.outward;
            self.legs.push(Leg::Enter { from: visits[index as usize].zone, to: visit.zone });
        }
        self.legs[first..].reverse();
    }

    fn fetch(&mut self, puzzle: &Puzzle, token: Token, mut index: u32) {
        self.go_out_to(index);
        let visits = &self.survey.visits;
        let offers = puzzle.offers(visits[index as usize].zone);
        let offer =
            offers.get(offers.partition_point(|offer| offer.0 < token)).filter(|offer| offer.0 == token);
        self.legs.extend(offer.map(|&(token, room)| Leg::Take { token, room }));
        while !std::mem::replace(&mut self.came_home[index as usize], true) {
            let visit = visits[index as usize];
            index = visit.homeward;
            self.legs.push(Leg::Enter { from: visit.zone, to: visits[index as usize].zone });
        }
    }
}
