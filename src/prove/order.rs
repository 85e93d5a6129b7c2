//! What must be done before what.
//!
//! One milestone comes before another if, in the delete relaxation, the second cannot be reached without the
//! first. That holds of every real play too. It leaves out the order that one-way exits, patrols, health and
//! used-up remedies may force as well.

use super::relax::{Change, Label, Relaxation};
use crate::game::{Event, State};
use crate::lower::{Meaning, Scope, Task};
use crate::world::{ItemId, Kind, NameId, ObstacleId, RoomId, World};
use fixedbitset::FixedBitSet;
use indexmap::IndexSet;

/// Each costs two passes over the world, and nobody reads a larger picture.
pub(crate) const MOST_MILESTONES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Milestone {
    /// Get anything that has a remedy's name.
    Fetch(NameId),
    /// Get past all the obstacles of a room.
    Pass(RoomId),
    /// Go through a lock, or see in the dark.
    Open(ObstacleId),
    Collect(ItemId),
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// What comes before it is all that it takes.
    Plain,
    /// It takes more, but nothing that another way does not spare.
    ByChoice,
    Impossible,
}

pub(crate) struct OrderedMilestone {
    pub milestone: Milestone,
    pub standing: Standing,
    /// The earlier steps that it needs, but for those that the others imply.
    pub after: Vec<usize>,
}

pub(crate) struct PuzzleOrder {
    pub steps: Vec<OrderedMilestone>,
}

type Milestones = IndexSet<Milestone, foldhash::fast::RandomState>;

impl PuzzleOrder {
    /// `None` past [`MOST_MILESTONES`].
    pub fn of(world: &World) -> Option<Self> {
        let all = milestones(world);
        if all.len() > MOST_MILESTONES {
            return None;
        }
        let mut reach = Reach::new(world, &all);
        let mut milestones = reach.without(&|_| false, None);
        let possible = milestones.len();
        milestones.extend(&all);

        let mut needs = vec![FixedBitSet::with_capacity(milestones.len()); milestones.len()];
        for earlier in 0..possible {
            let done = reach.without(&|milestone| milestone == milestones[earlier], None);
            (earlier + 1..possible)
                .filter(|&later| !done.contains(&milestones[later]))
                .for_each(|later| needs[later].insert(earlier));
        }
        let step = |(index, &milestone): (usize, &Milestone)| {
            if index >= possible {
                let after = wants(world, milestone).filter_map(|wanted| milestones.get_index_of(&wanted));
                let after = IndexSet::<_>::from_iter(after.filter(|&earlier| earlier < index));
                return OrderedMilestone {
                    milestone,
                    standing: Standing::Impossible,
                    after: after.into_iter().collect(),
                };
            }
            let is_other = |other| {
                other != milestone
                    && milestones.get_index_of(&other).is_some_and(|other| !needs[index][other])
            };
            let is_plain = reach.without(&is_other, Some(milestone)).contains(&milestone);
            let mut after = needs[index].clone();
            needs[index].ones().for_each(|earlier| after.difference_with(&needs[earlier]));
            OrderedMilestone {
                milestone,
                standing: if is_plain { Standing::Plain } else { Standing::ByChoice },
                after: after.ones().collect(),
            }
        };
        Some(Self { steps: milestones.iter().enumerate().map(step).collect() })
    }
}

/// All that may matter to a win, with each milestone after those that it directly wants.
fn milestones(world: &World) -> Milestones {
    let locks = world.all_obstacles().filter(|&id| match world.obstacle(id).kind {
        Kind::Guard | Kind::Lock(_) => !world.obstacle(id).can_be_beaten(),
        Kind::Darkness => world.things_in(world.obstacle(id).room).next().is_some(),
        Kind::Patrol => false,
    });
    let locks: Vec<_> = locks.map(|id| (id, world.obstacle(id))).collect();
    let mut bearers = vec![(0, 0); world.names().len()];
    for item in world.items_and_treasures() {
        let (items, treasures) = &mut bearers[world.item(item).name.index()];
        *(if world.is_treasure(item) { treasures } else { items }) += 1;
    }
    // To fetch what only one treasure is called is to collect that.
    let remedies =
        locks.iter().filter(|(_, lock)| lock.challenge.is_none() && bearers[lock.remedy.index()] != (0, 1));
    let mut milestones: Milestones = remedies.map(|(_, lock)| Milestone::Fetch(lock.remedy)).collect();
    milestones.extend(world.obstacles().map(|guard| Milestone::Pass(world.obstacle(guard).room)));
    milestones.extend(
        locks.iter().filter(|(_, lock)| lock.kind != Kind::Guard).map(|&(id, _)| Milestone::Open(id)),
    );
    milestones.extend(world.treasures().map(Milestone::Collect).chain([Milestone::Win]));
    milestones
}

/// What a milestone needs on the face of it.
fn wants(world: &World, milestone: Milestone) -> Box<dyn Iterator<Item = Milestone> + '_> {
    let remedy = |&id: &ObstacleId| Milestone::Fetch(world.obstacle(id).remedy);
    match milestone {
        Milestone::Fetch(_) => Box::new(std::iter::empty()),
        Milestone::Pass(room) => Box::new(world.obstacles_in(room).iter().map(remedy)),
        Milestone::Open(id) => Box::new([remedy(&id)].into_iter()),
        Milestone::Collect(treasure) => Box::new([Milestone::Pass(world.item(treasure).room)].into_iter()),
        Milestone::Win => Box::new(world.treasures().map(Milestone::Collect)),
    }
}

/// The relaxation of a whole game, seen as milestones.
struct Reach<'a> {
    world: &'a World,
    all: &'a Milestones,
    task: Task,
    relaxation: Relaxation,
}

impl<'a> Reach<'a> {
    fn new(world: &'a World, all: &'a Milestones) -> Self {
        let mut scope = Scope::for_verdicts(world, Scope::standing_in(world, &State::new(world)));
        world.patrols().iter().for_each(|patrol| scope.standing.remove(patrol.obstacle.index()));
        scope.follows_health &= scope.follows_rules;
        let task = Task::new(world, &State::new(world), &scope);
        Self { world, all, relaxation: Relaxation::new(&task, &task.goal), task }
    }

    /// Those that can be reached without the banned ones, in an order in which they can.
    /// What comes about in the same breath as the `sought` one is no hindrance to it.
    fn without(&mut self, is_banned: &dyn Fn(Milestone) -> bool, sought: Option<Milestone>) -> Milestones {
        let Self { world, all, task, relaxation } = self;
        let implied = |label| {
            implied_by(world, task, label).into_iter().flatten().filter(|milestone| all.contains(milestone))
        };
        let is_allowed =
            |label| !implied(label).any(is_banned) || implied(label).any(|one| Some(one) == sought);
        let reached = relaxation.reachable(&task.initial, is_allowed);
        let mut done: Milestones = reached.flat_map(implied).collect();
        let has_won = world.treasures().len() > 0
            && wants(world, Milestone::Win).all(|milestone| done.contains(&milestone));
        done.extend((has_won && !is_banned(Milestone::Win)).then_some(Milestone::Win));
        done
    }
}

/// What a player has done, on reaching a node of the relaxation.
fn implied_by(world: &World, task: &Task, label: Label) -> [Option<Milestone>; 3] {
    let light = |room| world.darkness(room).map(Milestone::Open);
    let only = |milestone| [Some(milestone), None, None];
    match label {
        Label::Event(Some(room), Event::Took(_)) => [light(room), None, None],
        Label::Event(_, Event::Collected(treasure)) => {
            let room = world.item(treasure).room;
            [Some(Milestone::Pass(room)), light(room), Some(Milestone::Collect(treasure))]
        }
        Label::Event(_, Event::Overcame(guard)) => only(Milestone::Pass(world.obstacle(guard).room)),
        Label::Event(_, Event::Unlocked(lock)) => only(Milestone::Open(lock)),
        Label::Change(variable, change) => match (task.variables[variable].meaning, change) {
            (Meaning::Player, Change::To(room)) => only(Milestone::Pass(RoomId::new(room as usize))),
            (Meaning::Passed(room), _) => only(Milestone::Pass(room)),
            (Meaning::Held(name), Change::To(1..) | Change::Up) => only(Milestone::Fetch(name)),
            _ => [None; 3],
        },
        _ => [None; 3],
    }
}
