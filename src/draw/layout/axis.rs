//! One coordinate of every place: which places share it, and which must come before which.

use fixedbitset::FixedBitSet;

/// A *lane* is a set of places that share the coordinate, known by one of them. The order between
/// lanes never has a cycle, so there are always coordinates that satisfy it.
pub(super) struct Axis {
    lane_of: Vec<usize>,
    members: Vec<Vec<usize>>,
    /// For each lane, places that must lie further on.
    later: Vec<Vec<usize>>,
    positions: Vec<i64>,
}

impl Axis {
    pub fn new(places: usize) -> Self {
        Self {
            lane_of: (0..places).collect(),
            members: (0..places).map(|place| vec![place]).collect(),
            later: vec![Vec::new(); places],
            positions: vec![0; places],
        }
    }

    pub fn lanes(&self) -> impl Iterator<Item = &[usize]> {
        self.members.iter().map(Vec::as_slice).filter(|members| !members.is_empty())
    }

    pub fn position(&self, place: usize) -> i64 {
        self.positions[self.lane_of[place]]
    }

    /// Moves the whole lane, regardless of order until the next [`Self::spread`].
    pub fn suggest(&mut self, place: usize, position: i64) {
        self.positions[self.lane_of[place]] = position;
    }

    pub fn can_order(&self, first: usize, second: usize) -> bool {
        let (first, second) = (self.lane_of[first], self.lane_of[second]);
        // Most places are ordered as they are first met, with nothing yet after them.
        if self.later[second].is_empty() {
            return first != second;
        }
        !self.flood(second, |lane, found| found.extend(self.successors(lane)))[first]
    }

    pub fn order(&mut self, first: usize, second: usize) {
        self.later[self.lane_of[first]].push(second);
    }

    pub fn can_align(&self, one: usize, other: usize) -> bool {
        self.lane_of[one] == self.lane_of[other] || self.can_order(one, other) && self.can_order(other, one)
    }

    pub fn align(&mut self, one: usize, other: usize) {
        let (kept, merged) = (self.lane_of[one], self.lane_of[other]);
        let members = std::mem::take(&mut self.members[merged]);
        let later = std::mem::take(&mut self.later[merged]);
        members.iter().for_each(|&place| self.lane_of[place] = kept);
        self.members[kept].extend(members);
        self.later[kept].extend(later);
    }

    /// Pushes lanes on, in topological order, until each is past all that must come before it.
    pub fn spread(&mut self) {
        let mut waits = vec![0; self.later.len()];
        self.later.iter().flatten().for_each(|&place| waits[self.lane_of[place]] += 1);
        let mut ready: Vec<_> = (0..waits.len()).filter(|&lane| waits[lane] == 0).collect();
        while let Some(lane) = ready.pop() {
            for next in self.later[lane].iter().map(|&place| self.lane_of[place]) {
                self.positions[next] = self.positions[next].max(self.positions[lane] + 1);
                waits[next] -= 1;
                if waits[next] == 0 {
                    ready.push(next);
                }
            }
        }
    }

    /// Takes up the slack that pushing leaves in `links`, wherever that makes them shorter in all.
    pub fn tighten(&mut self, links: &[[usize; 2]]) {
        let links: Vec<_> = links.iter().map(|ends| ends.map(|end| self.lane_of[end])).collect();
        if links.iter().all(|&[first, second]| self.slack(first, second) == 0) {
            return;
        }
        let mut earlier = vec![Vec::new(); self.later.len()];
        links.iter().for_each(|&[first, second]| earlier[second].push(first));
        for &[first, second] in &links {
            if self.slack(first, second) == 0 {
                continue;
            }
            // A lane pushes what is right in front of it, and drags what is linked right behind it.
            let block = self.flood(first, |lane, found| {
                found.extend(self.successors(lane).filter(|&next| self.slack(lane, next) == 0));
                found.extend(earlier[lane].iter().filter(|&&before| self.slack(before, lane) == 0));
            });
            let gain: i64 =
                links.iter().map(|&[from, to]| i64::from(block[from]) - i64::from(block[to])).sum();
            let pairs = block.ones().flat_map(|lane| self.successors(lane).map(move |next| (lane, next)));
            let space =
                pairs.filter(|&(_, next)| !block[next]).map(|(lane, next)| self.slack(lane, next)).min();
            if let Some(space) = space.filter(|_| gain > 0) {
                block.ones().for_each(|lane| self.positions[lane] += space);
            }
        }
    }

    fn slack(&self, lane: usize, next: usize) -> i64 {
        self.positions[next] - self.positions[lane] - 1
    }

    fn successors(&self, lane: usize) -> impl Iterator<Item = usize> {
        self.later[lane].iter().map(|&place| self.lane_of[place])
    }

    /// The lanes found from `start`, itself among them, when `step` adds the neighbours of each.
    fn flood(&self, start: usize, step: impl Fn(usize, &mut Vec<usize>)) -> FixedBitSet {
        let mut lanes = FixedBitSet::with_capacity(self.later.len());
        let mut found = vec![start];
        while let Some(lane) = found.pop() {
            if !lanes.put(lane) {
                step(lane, &mut found);
            }
        }
        lanes
    }
}
