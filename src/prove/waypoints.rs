//! Where earlier plays stood on their way, so that one which begins in the same way can start from there.

use std::slice::Chunks;

/// A tree of stretches of play, each with what was kept at its end. By default it keeps none.
pub(crate) struct Waypoints<Step, Kept> {
    all: Vec<Waypoint<Step, Kept>>,
    first: Vec<usize>,
    most: usize,
}

struct Waypoint<Step, Kept> {
    steps: Vec<Step>,
    kept: Kept,
    next: Vec<usize>,
}

/// How far a play has come among the waypoints.
pub(crate) struct Trail(Option<usize>);

impl<Step, Kept> Default for Waypoints<Step, Kept> {
    fn default() -> Self {
        Self { all: Vec::new(), first: Vec::new(), most: 0 }
    }
}

impl<Step: Clone + PartialEq, Kept> Waypoints<Step, Kept> {
    /// Each holds a whole game, so this is for worlds of limited size.
    pub fn kept() -> Self {
        Self { most: 1_000, ..Self::default() }
    }

    /// Goes from the start for as long as each stretch is known and `fits`. Gives what was kept of each.
    pub fn follow(&self, stretches: Chunks<Step>, fits: impl Fn(&Kept) -> bool) -> (Trail, Vec<&Kept>) {
        let (mut trail, mut passed) = (Trail(None), Vec::new());
        for steps in stretches {
            let mut next = trail.0.map_or(&self.first, |at| &self.all[at].next).iter().copied();
            let Some(found) = next.find(|&at| self.all[at].steps == steps && fits(&self.all[at].kept)) else {
                break;
            };
            trail.0 = Some(found);
            passed.push(&self.all[found].kept);
        }
        (trail, passed)
    }

    /// Goes on by a new stretch. Once there is no room for one, there is none for any that would follow it.
    pub fn add(&mut self, trail: &mut Trail, steps: &[Step], keep: impl FnOnce() -> Kept) {
        let new = self.all.len();
        if new < self.most {
            self.all.push(Waypoint { steps: steps.to_vec(), kept: keep(), next: Vec::new() });
            match trail.0.replace(new) {
                Some(at) => self.all[at].next.push(new),
                None => self.first.push(new),
            }
        }
    }
}
