//! How much of a game a task has to tell apart. The less it does, the fewer states there are.

use crate::game::State;
use crate::world::{NameId, ObstacleId, Patrol, RoomId, World};
use fixedbitset::FixedBitSet;
use foldhash::HashSet;

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    /// The obstacles that count. The others are overcome, or supposed away.
    pub standing: FixedBitSet,
    /// Steps from one room to another that are left out, since no timing gets a player through.
    pub shut: HashSet<(RoomId, RoomId)>,
    /// The names of the things that the player may drop.
    pub droppable: HashSet<NameId>,
    /// Without it, the player never walks into harm, and nothing is used for health.
    pub follows_health: bool,
}

impl Scope {
    /// Enough for the verdicts: those of a player who drops nothing, with health only if a win can turn on it.
    pub fn for_verdicts(world: &World, standing: FixedBitSet) -> Self {
        let mut scope =
            Self { standing, shut: HashSet::default(), droppable: HashSet::default(), follows_health: false };
        let remedy_heals = |obstacle| world.item_extras(world.obstacle(obstacle).remedy).heals.is_some();
        let patrol_hurts = |patrol: &Patrol| world.obstacle(patrol.obstacle).damage > 0;
        let matters = scope.obstacles().any(remedy_heals) || scope.patrols(world).any(patrol_hurts);
        scope.follows_health = matters;
        scope
    }

    /// The obstacles that a game has yet to overcome.
    pub fn standing_in(world: &World, state: &State) -> FixedBitSet {
        let mut standing = FixedBitSet::with_capacity(world.all_obstacles().len());
        standing.insert_range(..);
        state.cleared.iter().for_each(|obstacle| standing.remove(obstacle.index()));
        standing
    }

    pub fn stands(&self, obstacle: ObstacleId) -> bool {
        self.standing.contains(obstacle.index())
    }

    pub fn obstacles(&self) -> impl Iterator<Item = ObstacleId> {
        self.standing.ones().map(ObstacleId::new)
    }

    pub fn guards_in(&self, world: &World, room: RoomId) -> impl Iterator<Item = ObstacleId> {
        world.obstacles_in(room).iter().copied().filter(|&guard| self.stands(guard))
    }

    pub fn patrols<'w>(&self, world: &'w World) -> impl Iterator<Item = &'w Patrol> {
        world.patrols().iter().filter(|patrol| self.stands(patrol.obstacle))
    }

    /// The points that using a thing of this name gives back, if health is followed.
    pub fn heals(&self, world: &World, name: NameId) -> u32 {
        world.item_extras(name).heals.filter(|_| self.follows_health).unwrap_or(0)
    }
}
