//! How much of a game a task has to tell apart. The less it does, the fewer states there are.

use crate::game::State;
use crate::world::rules::Condition;
use crate::world::{NameId, ObstacleId, Patrol, RoomId, World};
use fixedbitset::FixedBitSet;
use foldhash::HashSet;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    /// The obstacles that count. The others are overcome, or supposed away.
    pub standing: FixedBitSet,
    /// Steps from one room to another that are left out, since no timing gets a player through.
    pub shut: HashSet<(RoomId, RoomId)>,
    /// The names of the things that the player may drop.
    pub droppable: HashSet<NameId>,
    /// Without it, the player never walks into harm, and nothing is used for health.
    pub follows_health: bool,
    /// Whether each turn is lowered in full, as an author's rules see it. The fields below apply only then.
    pub follows_rules: bool,
    /// Of the `droppable`, those that a player who drops only what could matter would keep.
    pub idly_droppable: HashSet<NameId>,
    /// Lists of conditions that the task must be able to tell.
    pub watched: Vec<Vec<Condition>>,
    /// Whether the game begins before its first rules are tried, so that their luck is open too.
    pub rolls_at_the_start: bool,
}

impl Scope {
    /// Enough for the verdicts: those of a player who drops nothing, with health only if a win can turn on it.
    pub fn for_verdicts(world: &World, standing: FixedBitSet) -> Self {
        if world.rules().are_in_use {
            return Self::for_rules(world, standing, world.rules().claims.clone());
        }
        let mut scope = Self { standing, ..Self::default() };
        let remedy_heals = |obstacle| world.item_extras(world.obstacle(obstacle).remedy).heals.is_some();
        let patrol_hurts = |patrol: &Patrol| world.obstacle(patrol.obstacle).damage > 0;
        let matters = scope.obstacles().any(remedy_heals) || scope.patrols(world).any(patrol_hurts);
        scope.follows_health = matters;
        scope
    }

    /// For the verdicts on a world, given the state of a new game. They range over the luck before the first command too.
    pub fn from_the_start(world: &World, state: &State) -> Self {
        match world.rules().rolls_at_the_start() {
            true => Self {
                rolls_at_the_start: true,
                ..Self::for_verdicts(world, Self::standing_in(world, &State::new(world)))
            },
            false => Self::for_verdicts(world, Self::standing_in(world, state)),
        }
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
