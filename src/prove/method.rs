//! Which methods may be trusted with a game.

use crate::game::State;
use crate::lower::{Scope, Timing};
use crate::world::{Mechanic, NameId, ObstacleId, World};
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// Holding more never hurts, and the time does not matter.
    Monotone,
    /// The searches on the lowered form, which assume nothing.
    General,
}

/// The method for a game, and how much of the game its verdicts turn on.
pub(super) fn choose(world: &World, state: &State, standing: FixedBitSet) -> (Method, Scope) {
    let mechanics = world.mechanics();
    let mut scope = Scope::for_verdicts(world, standing);
    if mechanics.contains(&Mechanic::Patrol) && !scope.follows_rules {
        scope = without_idle_patrols(world, state, scope);
    }
    // No catch-all: a new mechanic must be put on one side or the other, and `false` is always safe.
    let is_monotone = |mechanic: &Mechanic| match mechanic {
        Mechanic::Lock | Mechanic::Darkness | Mechanic::Challenge => true,
        // A player need never walk into a guard, and the patrols are judged apart.
        Mechanic::Health => true,
        Mechanic::Patrol => scope.patrols(world).next().is_none() && scope.shut.is_empty(),
        Mechanic::Rules => false,
        Mechanic::UsedUp => !has_contested_remedy(world, &scope),
        Mechanic::Healing => !scope.obstacles().any(|obstacle| heals(world, world.obstacle(obstacle).remedy)),
    };
    (if mechanics.iter().all(is_monotone) { Method::Monotone } else { Method::General }, scope)
}

/// Leaves out the patrols whose remedies are carried for good, and then the rest if the time does not matter.
fn without_idle_patrols(world: &World, state: &State, mut scope: Scope) -> Scope {
    for patrol in world.patrols().iter().map(|patrol| patrol.obstacle) {
        let remedy = world.obstacle(patrol).remedy;
        if state.holds(world, remedy) && !world.item_extras(remedy).used_up && !heals(world, remedy) {
            scope.standing.remove(patrol.index());
        }
    }
    let mut scope = Scope::for_verdicts(world, scope.standing);
    if let Timing::Irrelevant { shut } = Timing::of(world, &scope) {
        world.patrols().iter().for_each(|patrol| scope.standing.remove(patrol.obstacle.index()));
        scope.shut = shut;
    }
    scope
}

/// Whether a guard uses up something that another obstacle wants too.
fn has_contested_remedy(world: &World, scope: &Scope) -> bool {
    let mut users: HashMap<NameId, usize> = HashMap::default();
    scope.obstacles().for_each(|obstacle| *users.entry(world.obstacle(obstacle).remedy).or_default() += 1);
    let is_contested = |guard: ObstacleId| world.uses_up(guard) && users[&world.obstacle(guard).remedy] > 1;
    scope.obstacles().any(is_contested)
}

fn heals(world: &World, name: NameId) -> bool {
    world.item_extras(name).heals.is_some()
}
