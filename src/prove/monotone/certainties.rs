//! Tokens that every player who comes to a zone is certain to hold.
//!
//! Zones and tokens form one graph of causes: a token follows from a zone that has it, and a zone
//! from its neighbours, or from the token that opened it. A node's dominators in that graph came
//! before it in every play, and so did all that they need.

use super::dominators::Dominators;
use super::flood::Flood;
use super::holdings::Holdings;
use super::puzzle::{Puzzle, Token, Zone};
use fixedbitset::FixedBitSet;

pub(super) struct Certainties<'a> {
    puzzle: &'a Puzzle<'a>,
    dominators: Dominators,
    held: Holdings,
    /// The dominators of the zone last asked about, each with the lengths of `passed` and `held` before it.
    chain: Vec<(u32, u32, u32)>,
    is_in_chain: FixedBitSet,
    passed: Vec<u32>,
    is_passed: FixedBitSet,
}

impl<'a> Certainties<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, flood: &Flood) -> Self {
        let mut causes = Vec::new();
        for zone in flood.reached.ones().map(Zone::new) {
            let node = zone.index() as u32;
            causes.extend(puzzle.tokens_in(zone).map(|token| (node, token_node(puzzle, token))));
            match flood.opened_by[zone.index()] {
                Some(token) => causes.push((token_node(puzzle, token), node)),
                None => causes.extend(puzzle.before(zone).map(|previous| (previous.index() as u32, node))),
            }
        }
        let nodes = puzzle.zone_count() + puzzle.token_count();
        Self {
            puzzle,
            dominators: Dominators::new(nodes, causes, puzzle.start.index() as u32),
            held: Holdings::none(puzzle),
            chain: Vec::new(),
            is_in_chain: FixedBitSet::with_capacity(nodes),
            passed: Vec::new(),
            is_passed: FixedBitSet::with_capacity(nodes),
        }
    }

    /// The landings that a player might reach, furthest first. Asking in this order is quickest.
    pub fn landings(&self) -> Vec<Zone> {
        let nodes = self.dominators.postorder.iter().map(|&node| node as usize);
        nodes.filter(|&node| self.puzzle.landings.contains(node)).map(Zone::new).collect()
    }

    /// What is certain to be held in a zone, and the work that it took to get there from the last one.
    pub fn at(&mut self, zone: Zone) -> (&mut Holdings, usize) {
        let mut new_links = Vec::new();
        let mut link = Some(zone.index() as u32);
        while let Some(node) = link.filter(|&node| !self.is_in_chain.contains(node as usize)) {
            new_links.push(node);
            link = self.dominators.of(node);
        }
        while let Some((node, passed, held)) = self.chain.pop_if(|&mut (node, ..)| Some(node) != link) {
            self.is_in_chain.remove(node as usize);
            self.passed.drain(passed as usize..).for_each(|node| self.is_passed.remove(node as usize));
            self.held.roll_back(held as usize);
        }
        let before = self.passed.len();
        for &node in new_links.iter().rev() {
            self.chain.push((node, self.passed.len() as u32, self.held.len() as u32));
            self.is_in_chain.insert(node as usize);
            self.pass(node);
            self.collect_in_the_dark(node);
        }
        (&mut self.held, new_links.len() + self.passed.len() - before)
    }

    /// Notes a node as certain, with all that must have come before it.
    fn pass(&mut self, node: u32) {
        let puzzle = self.puzzle;
        let mut done = self.passed.len();
        self.note(node);
        while let Some(&node) = self.passed.get(done) {
            done += 1;
            self.dominators.of(node).into_iter().for_each(|dominator| self.note(dominator));
            if let Some(token) = (node as usize).checked_sub(puzzle.zone_count()) {
                self.held.gain(Token::new(token));
                continue;
            }
            let zone = Zone::new(node as usize);
            self.held.gain_all(puzzle.gifts(zone).iter().copied());
            puzzle.needs(zone).iter().for_each(|&token| self.note(token_node(puzzle, token)));
        }
    }

    /// A player who is certain to bring the light into a dark room collects its treasure.
    fn collect_in_the_dark(&mut self, node: u32) {
        let puzzle = self.puzzle;
        let Some(zone) = ((node as usize) < puzzle.zone_count()).then(|| Zone::new(node as usize)) else {
            return;
        };
        let room = puzzle.room_of(zone);
        let contents = puzzle.contents_of(room);
        if puzzle.zone_of(room) == zone && puzzle.needs(contents).iter().all(|&light| self.held.has(light)) {
            self.held.gain_all(puzzle.gifts(contents).iter().copied());
        }
    }

    fn note(&mut self, node: u32) {
        if !self.is_passed.put(node as usize) {
            self.passed.push(node);
        }
    }
}

fn token_node(puzzle: &Puzzle, token: Token) -> u32 {
    (puzzle.zone_count() + token.index()) as u32
}
