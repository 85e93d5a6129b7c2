//! What of a world its scripts reach.

use super::scout::Scout;
use super::target;
use crate::check::more_budget;
use crate::game::{Event, Game};
use crate::prove::Budget;
use crate::prove::Goal;
use crate::text::english::list;
use crate::text::{Line, Role};
use crate::world::{RoomId, World};
use foldhash::HashSet;
use std::sync::Arc;

pub(crate) struct Coverage {
    world: Arc<World>,
    reached: HashSet<Goal>,
}

impl Coverage {
    pub fn new(world: Arc<World>) -> Self {
        Self { world, reached: HashSet::default() }
    }

    pub fn add(&mut self, events: impl IntoIterator<Item = (RoomId, Event)>) {
        self.reached.extend(events.into_iter().filter_map(Goal::of));
    }

    /// What no play can reach is listed apart, and is not held against the scripts.
    pub fn lines(&self, name: &str, budget: &mut Budget) -> Vec<Line> {
        let world = &*self.world;
        let game = Game::new(self.world.clone());
        let mut scout = Scout::new(&game, budget).paying_for_plays();
        let mut is_spent = false;
        let (mut totals, mut missed, mut impossible) = (Vec::new(), Vec::new(), Vec::new());
        for (kind, targets) in target::all(world) {
            let (reached, others): (Vec<_>, Vec<_>) =
                targets.into_iter().partition(|target| self.reached.contains(target));
            let (never, left): (Vec<_>, Vec<_>) = others.into_iter().partition(|&target| {
                let way = scout.way_to(target);
                is_spent |= way.is_err();
                way == Ok(None)
            });
            totals.push(format!("{}/{} {kind}", reached.len(), reached.len() + left.len()));
            missed.extend(left);
            impossible.extend(never);
        }
        let verdict = if missed.is_empty() {
            Line::new(Role::Good, "Full coverage")
        } else {
            Line::new(Role::Warning, "Coverage")
        };
        let mut lines = vec![verdict.then(format!(" of {name}: {}.", totals.join(", "))).hanging(2)];
        lines.extend(missed.into_iter().map(|target| {
            Line::new(Role::Warning, "  not reached: ").then(target::name(world, target)).hanging(4)
        }));
        if !impossible.is_empty() {
            let names = list(impossible.into_iter().map(|target| target::name(world, target)), "or");
            lines.push(Line::new(Role::Aside, format!("  No play can reach {names}.")).hanging(2));
        }
        if is_spent {
            let doubt =
                format!("  Whether a play can reach all of those is unknown; {}.", more_budget(budget));
            lines.push(Line::new(Role::Aside, doubt).hanging(2));
        }
        lines
    }
}
