//! Finds a play that reaches a target.
//!
//! Most targets are one action away from a room, and the way to each room is worked out only once. Where that
//! does not reach one, the prover is asked for the target itself, so "none" is always proved.

use super::rehearsal::{Rehearsal, Rehearsals};
use crate::game::{Action, Game};
use crate::prove::{Budget, BudgetExhausted, Exit, Goal, Prover, Way, needs_luck, perform};
use crate::world::{ItemId, Kind, ObstacleId, RoomId, World};
use foldhash::HashMap;

type Play = Vec<Action>;

/// Finds plays from the start of a game.
pub(super) struct Scout<'a> {
    game: &'a Game,
    prover: Prover<'a>,
    rehearsals: Rehearsals<'a>,
    budget: &'a mut Budget,
    /// What each play costs the budget, beyond the search for it.
    toll: usize,
    stands: HashMap<RoomId, Option<Play>>,
}

impl<'a> Scout<'a> {
    pub fn new(game: &'a Game, budget: &'a mut Budget) -> Self {
        Self {
            game,
            prover: Prover::new(game),
            rehearsals: Rehearsals::new(game),
            budget,
            toll: 0,
            stands: HashMap::default(),
        }
    }

    /// For a caller with many targets in a world of limited size. Most plays begin as some earlier one did.
    pub fn remembering_plays(mut self) -> Self {
        self.prover.remember_walks();
        self.rehearsals.remember();
        self
    }

    /// For a caller with no limit of its own on targets. A play can be as long as its world is large.
    pub fn paying_for_plays(self) -> Self {
        const STEPS_FOR_AN_ACTION: usize = 10;
        let world = self.game.world();
        let size =
            world.rooms().len() + world.items().len() + world.treasures().len() + world.all_obstacles().len();
        Self { toll: STEPS_FOR_AN_ACTION * size, ..self }
    }

    /// A play whose last action reaches the target. What is reached before the first action is not for this to find.
    pub fn way_to(&mut self, target: Goal) -> Result<Option<Play>, BudgetExhausted> {
        self.budget.spend(self.toll)?;
        let drops = |way: &Play| way.iter().filter(|action| matches!(action, Action::Drop(_))).count();
        let direct = self.direct_plays(target)?.into_iter().filter_map(|way| self.until_reached(target, way));
        if let Some(way) = direct.min_by_key(|way| (needs_luck(way), drops(way), way.len())) {
            return Ok(Some(way));
        }
        if self.is_cut_off(target) {
            return Ok(None);
        }
        let way = self.prover.reach(target, self.budget)?;
        Ok(way.and_then(|way| self.until_reached(target, self.with_equals(target, way))))
    }

    /// A play that ends in the room, with the game still going.
    pub fn stand_in(&mut self, room: RoomId) -> Result<Option<Play>, BudgetExhausted> {
        self.budget.spend(self.toll)?;
        if !self.stands.contains_key(&room) {
            let way = self.way_into(room, true)?;
            self.stands.insert(room, way);
        }
        Ok(self.stands[&room].clone())
    }

    /// Each goes to a room and does the obvious thing. The engine says whether that reaches the target.
    fn direct_plays(&mut self, target: Goal) -> Result<Vec<Play>, BudgetExhausted> {
        let world = &**self.game.world();
        Ok(match target {
            Goal::Leave(exit) => Vec::from_iter(self.through(exit)?),
            Goal::See(room) => self.approaches(room)?,
            Goal::Take(item) => {
                let way = self.stand_in(world.item(item).room)?;
                Vec::from_iter(way.map(|way| [way, takes(world, item)].concat()))
            }
            Goal::Collect(treasure) => Vec::from_iter(self.way_into(world.item(treasure).room, false)?),
            Goal::Pass(guard) if world.obstacle(guard).kind == Kind::Guard => {
                Vec::from_iter(self.way_into(world.obstacle(guard).room, false)?)
            }
            Goal::Fail(guard) if world.obstacle(guard).kind == Kind::Guard => {
                let approaches = self.approaches(world.obstacle(guard).room)?;
                approaches.into_iter().map(|way| self.failing_at(guard, way)).collect()
            }
            Goal::Pass(_) | Goal::Fail(_) | Goal::UseUp(_) | Goal::Fire(_) => Vec::new(),
        })
    }

    /// Whether the target lies where not even the relaxed player gets, or past the win. That is quicker to tell than to search.
    fn is_cut_off(&self, target: Goal) -> bool {
        let world = self.game.world();
        let is_out_of_reach = |room| room != World::START && !self.prover.may_enter(room);
        let is_out_of_sight =
            |room| is_out_of_reach(room) && world.entrances(room).all(|(from, _)| is_out_of_reach(from));
        match target {
            Goal::Leave((room, _)) => is_out_of_reach(room) || is_the_end(world, room),
            Goal::See(room) => is_out_of_sight(room),
            Goal::Take(item) | Goal::Collect(item) | Goal::UseUp(item) => {
                is_out_of_reach(world.item(item).room)
            }
            Goal::Pass(id) | Goal::Fail(id) if world.obstacle(id).kind == Kind::Patrol => false,
            Goal::Fire(_) => false,
            Goal::Pass(id) => is_out_of_reach(world.obstacle(id).room),
            Goal::Fail(id) => is_out_of_sight(world.obstacle(id).room),
        }
    }

    /// The start of a play, as far as the target, without the actions that do nothing.
    fn until_reached(&mut self, target: Goal, way: Play) -> Option<Play> {
        let Rehearsal { mut played, has_arrived, end } = self.rehearsals.rehearse(&way, Some(target));
        played.extend(end.challenge_state().map(|_| Action::GiveUp));
        has_arrived.then_some(played)
    }

    /// The prover does not tell equal items apart, and a name means the first of them. So the others go first.
    fn with_equals(&self, target: Goal, mut way: Play) -> Play {
        let world = self.game.world();
        let (Goal::Take(item) | Goal::UseUp(item)) = target else { return way };
        if takes(world, item).last() != Some(&Action::Take(item)) {
            return way;
        }
        let ends_with_a_use = way.pop_if(|action| matches!(action, Action::Use(_))).is_some();
        let mut game = self.game.clone();
        let mut played = Vec::new();
        for action in way {
            let is_its_equal =
                matches!(action, Action::Take(taken) if world.item(taken).name == world.item(item).name);
            let is_there = game.items_here().any(|lying| lying == item);
            for action in if is_its_equal && is_there { takes(world, item) } else { vec![action] } {
                game.act(action);
                played.push(action);
            }
        }
        if ends_with_a_use {
            let carried = game.state().inventory.named(world, world.item(item).name).iter();
            played.extend(carried.take_while(|&&equal| equal != item).map(|&equal| Action::Drop(equal)));
            played.push(Action::Use(item));
        }
        played
    }

    fn way_into(&mut self, room: RoomId, must_go_on: bool) -> Result<Option<Play>, BudgetExhausted> {
        let way = self.prover.unexplained_way_to(room, must_go_on, self.budget)?;
        Ok(if let Way::Open(actions) = way { Some(actions) } else { None })
    }

    fn through(&mut self, (room, direction): Exit) -> Result<Option<Play>, BudgetExhausted> {
        Ok(self.stand_in(room)?.map(|way| [way, vec![Action::Go(direction)]].concat()))
    }

    fn approaches(&mut self, room: RoomId) -> Result<Vec<Play>, BudgetExhausted> {
        let game = self.game;
        game.world().entrances(room).filter_map(|exit| self.through(exit).transpose()).collect()
    }

    /// Drops a guard's remedy just before the last move, and loses its challenge if it has one.
    fn failing_at(&mut self, guard: ObstacleId, mut way: Play) -> Play {
        let last = way.pop();
        let mut game = self.rehearsals.rehearse(&way, None).end;
        let carried = game.state().inventory.named(game.world(), game.world().obstacle(guard).remedy).clone();
        for action in carried.into_iter().map(Action::Drop).chain(last) {
            way.extend(perform(&mut game, action, Some(guard)).0);
        }
        way
    }
}

/// Whether getting into a room wins at once, whatever the player has or has not done.
fn is_the_end(world: &World, room: RoomId) -> bool {
    let is_plain = !world.rules().are_in_use && world.patrols().is_empty() && world.darkness(room).is_none();
    let treasures = world.treasures().len();
    is_plain && room != World::START && treasures > 0 && world.treasures_in(room).len() == treasures
}

/// A name takes the first item that has it, so an item's equals must go first.
fn takes(world: &World, item: ItemId) -> Play {
    let items = world.room(world.item(item).room).items.iter();
    let equals = items.filter(|&&other| world.item(other).name == world.item(item).name);
    equals.take_while(|&&other| other <= item).map(|&other| Action::Take(other)).collect()
}
