//! Finds a play that reaches a target.

use super::target::{Target, play};
use crate::game::{Action, Game};
use crate::prove::{Budget, Exit, Prover, Spent, Way, perform};
use crate::world::{ItemId, Kind, ObstacleId, RoomId, World};
use foldhash::HashMap;

/// Of the remedies with one name, or the obstacles that hurt.
const MOST_TRIED: usize = 6;

type Plays = Vec<Vec<Action>>;

/// Finds plays from the start of a game.
pub(super) struct Scout<'a> {
    game: &'a Game,
    prover: Prover<'a>,
    budget: &'a mut Budget,
    /// What each play costs the budget, beyond the search for it.
    toll: usize,
    stands: HashMap<RoomId, Option<Vec<Action>>>,
    /// What is being looked for, since a light may lie in the dark that needs it.
    pursued: Vec<Target>,
}

impl<'a> Scout<'a> {
    pub fn new(game: &'a Game, budget: &'a mut Budget) -> Self {
        Self {
            game,
            prover: Prover::new(game),
            budget,
            toll: 0,
            stands: HashMap::default(),
            pursued: Vec::new(),
        }
    }

    /// For a caller with no limit of its own on targets. A play can be as long as its world is large.
    pub fn paying_for_plays(self) -> Self {
        const STEPS_FOR_AN_ACTION: usize = 10;
        let world = self.game.world();
        let size =
            world.rooms().len() + world.items().len() + world.treasures().len() + world.all_obstacles().len();
        Self { toll: STEPS_FOR_AN_ACTION * size, ..self }
    }

    /// How to say that there is no play. With extras that bear on it, the search is not exhaustive.
    pub fn none_found(world: &World) -> &'static str {
        let is_plain = world.all_obstacles().len() == world.obstacles().len()
            && world.extras().items.values().all(|item| !item.used_up && item.heals.is_none());
        if is_plain { "No play can reach" } else { "No play was found that reaches" }
    }

    /// A play whose last action reaches the target, if one is found.
    /// What is reached before the first action is not for this to find.
    pub fn way_to(&mut self, target: Target) -> Result<Option<Vec<Action>>, Spent> {
        if self.pursued.contains(&target) {
            return Ok(None);
        }
        self.budget.spend(self.toll)?;
        self.pursued.push(target);
        let plays = self.likely_plays(target);
        self.pursued.pop();
        let until_reached = |way: Vec<Action>| {
            let (mut game, mut played) = (self.game.clone(), Vec::new());
            for action in way {
                let before = game.actions().len();
                let reached: Vec<_> = play(&mut game, action).collect();
                played.extend((!reached.is_empty() || game.actions().len() > before).then_some(action));
                if reached.contains(&target) {
                    played.extend(game.trial().map(|_| Action::GiveUp));
                    return Some(played);
                }
            }
            None
        };
        let drops = |way: &[Action]| way.iter().filter(|action| matches!(action, Action::Drop(_))).count();
        Ok(plays?.into_iter().filter_map(until_reached).min_by_key(|way| (drops(way), way.len())))
    }

    fn likely_plays(&mut self, target: Target) -> Result<Plays, Spent> {
        let world = &**self.game.world();
        Ok(match target {
            Target::Exit(exit) => Vec::from_iter(self.through(exit)?),
            Target::Item(item) => {
                let room = world.item(item).room;
                let way = self.bringing(world.darkness(room), room)?;
                Vec::from_iter(way.map(|way| [way, takes(world, item)].concat()))
            }
            Target::Room(room) => self.approaches(room)?,
            Target::Treasure(treasure) => {
                let room = world.item(treasure).room;
                let light = world.darkness(room).map(|darkness| self.fetching(darkness, room, false));
                [self.entering(room)?, Vec::from_iter(light.transpose()?.flatten())].concat()
            }
            Target::Cure(item) => self.curing(item)?,
            Target::Without(obstacle) => self.failing(obstacle)?,
            Target::With(obstacle) => {
                let room = world.obstacle(obstacle).room;
                match world.obstacle(obstacle).kind {
                    Kind::Lock(direction) => Vec::from_iter(self.through((room, direction))?),
                    Kind::Patrol => {
                        Vec::from_iter(self.bringing(Some(obstacle), room)?.map(|way| self.then_waiting(way)))
                    }
                    Kind::Guard | Kind::Darkness => self.entering(room)?,
                }
            }
        })
    }

    fn failing(&mut self, obstacle: ObstacleId) -> Result<Plays, Spent> {
        let world = &**self.game.world();
        let room = world.obstacle(obstacle).room;
        let plays = match world.obstacle(obstacle).kind {
            Kind::Guard if room == World::START => {
                let ways = world
                    .exits(room)
                    .map(|(direction, _)| Action::Go(direction))
                    .chain(world.obstacle(obstacle).challenge.as_ref().map(|_| Action::Attempt));
                ways.flat_map(|way| [vec![way], [self.taking_at_the_start(), vec![way]].concat()]).collect()
            }
            Kind::Lock(direction) => Vec::from_iter(
                self.ready_to_leave(room)?.map(|way| [way, vec![Action::Go(direction)]].concat()),
            ),
            Kind::Patrol => {
                let plays = [
                    self.approaches(room)?,
                    Vec::from_iter(self.stand_in(room)?.map(|way| [way, vec![Action::Wait]].concat())),
                ];
                let plays = plays.concat().into_iter();
                return Ok(plays.map(|way| self.then_waiting(self.empty_handed(way, obstacle))).collect());
            }
            Kind::Guard | Kind::Darkness => self.approaches(room)?,
        };
        Ok(plays.into_iter().map(|way| self.losing_to(obstacle, self.empty_handed(way, obstacle))).collect())
    }

    /// Gets hurt by whatever will do it, and then goes for the item.
    fn curing(&mut self, item: ItemId) -> Result<Plays, Spent> {
        let world = &**self.game.world();
        let hurts = |&obstacle: &ObstacleId| {
            (1..world.extras().health.unwrap_or(0)).contains(&world.obstacle(obstacle).damage)
        };
        let mut plays = Plays::new();
        for obstacle in world.all_obstacles().filter(hurts).take(MOST_TRIED) {
            let Some(hurt) = self.way_to(Target::Without(obstacle))? else { continue };
            let way = self.onward(hurt, world.item(item).room, true)?;
            let Some(mut way) = way.map(|way| [way, takes(world, item)].concat()) else { continue };
            // A name uses the first item that has it.
            let game = self.game.after(&way);
            way.extend(
                game.state()
                    .inventory
                    .named(world, world.item(item).name)
                    .iter()
                    .map(|&equal| Action::Use(equal)),
            );
            plays.push(way);
        }
        Ok(plays)
    }

    /// A play that ends in the room, with the game still going and the obstacle's remedy in hand.
    fn bringing(&mut self, obstacle: Option<ObstacleId>, room: RoomId) -> Result<Option<Vec<Action>>, Spent> {
        let way = self.stand_in(room)?;
        let is_lacking = |obstacle: &ObstacleId| {
            way.as_ref()
                .is_some_and(|way| !self.game.after(way).state().has_remedy(self.game.world(), *obstacle))
        };
        match obstacle.filter(is_lacking) {
            Some(obstacle) => self.fetching(obstacle, room, true),
            None => Ok(way),
        }
    }

    /// Goes for an obstacle's remedy first, and from there to the room.
    fn fetching(
        &mut self,
        obstacle: ObstacleId,
        room: RoomId,
        must_go_on: bool,
    ) -> Result<Option<Vec<Action>>, Spent> {
        let world = &**self.game.world();
        let remedies = world
            .items_and_treasures()
            .filter(|&item| world.item(item).name == world.obstacle(obstacle).remedy);
        for item in remedies.take(MOST_TRIED) {
            let target = if world.is_treasure(item) { Target::Treasure(item) } else { Target::Item(item) };
            let Some(fetched) = self.way_to(target)? else { continue };
            if let Some(way) = self.onward(fetched, room, must_go_on)? {
                return Ok(Some(way));
            }
        }
        Ok(None)
    }

    fn onward(
        &mut self,
        opening: Vec<Action>,
        room: RoomId,
        must_go_on: bool,
    ) -> Result<Option<Vec<Action>>, Spent> {
        let game = self.game.after(&opening);
        let way = if game.is_over() {
            None
        } else {
            Some(Prover::new(&game).way_to(room, must_go_on, self.budget)?)
        };
        Ok(if let Some(Way::Open(rest)) = way { Some([opening, rest].concat()) } else { None })
    }

    /// For as long as it takes any patrol to come by.
    fn then_waiting(&self, way: Vec<Action>) -> Vec<Action> {
        let longest = self.game.world().patrols().iter().map(|patrol| patrol.route.len()).max();
        [way, vec![Action::Wait; longest.unwrap_or(0)]].concat()
    }

    /// Plays out the challenges that the last action begins, and loses the obstacle's own.
    fn losing_to(&self, obstacle: ObstacleId, mut way: Vec<Action>) -> Vec<Action> {
        let last = way.pop();
        let rest = last.map(|last| perform(&mut self.game.after(&way), last, Some(obstacle)).0);
        [way, rest.unwrap_or_default()].concat()
    }

    /// A play that ends in the room, with the game still going.
    pub fn stand_in(&mut self, room: RoomId) -> Result<Option<Vec<Action>>, Spent> {
        self.budget.spend(self.toll)?;
        if !self.stands.contains_key(&room) {
            let way = self.prover.way_to(room, true, self.budget)?;
            self.stands.insert(room, if let Way::Open(actions) = way { Some(actions) } else { None });
        }
        Ok(self.stands[&room].clone())
    }

    fn through(&mut self, (room, direction): Exit) -> Result<Option<Vec<Action>>, Spent> {
        let way = match self.game.world().lock(room, direction) {
            Some(lock) => self
                .bringing(Some(lock), room)?
                .map(|way| if way.is_empty() { self.clearing_the_start() } else { way }),
            None => self.ready_to_leave(room)?,
        };
        Ok(way.map(|way| way.into_iter().chain([Action::Go(direction)]).collect()))
    }

    fn ready_to_leave(&mut self, room: RoomId) -> Result<Option<Vec<Action>>, Spent> {
        if room == World::START { Ok(Some(self.clearing_the_start())) } else { self.stand_in(room) }
    }

    fn approaches(&mut self, room: RoomId) -> Result<Vec<Vec<Action>>, Spent> {
        let game = self.game;
        game.world().entrances(room).filter_map(|exit| self.through(exit).transpose()).collect()
    }

    fn entering(&mut self, room: RoomId) -> Result<Vec<Vec<Action>>, Spent> {
        Ok(match self.prover.way_to(room, false, self.budget)? {
            _ if room == World::START => vec![self.clearing_the_start()],
            Way::Open(actions) => vec![actions],
            _ => Vec::new(),
        })
    }

    fn clearing_the_start(&self) -> Vec<Action> {
        let takes = self.taking_at_the_start();
        let mut game = self.game.after(&takes);
        let has_challenge = game.state().has_challenge(game.world(), World::START);
        [takes, if has_challenge { perform(&mut game, Action::Attempt, None).0 } else { Vec::new() }].concat()
    }

    fn taking_at_the_start(&self) -> Vec<Action> {
        let world = self.game.world();
        let mut remedies: foldhash::HashSet<_> = world
            .obstacles_in(World::START)
            .iter()
            .map(|&obstacle| world.obstacle(obstacle).remedy)
            .collect();
        self.game
            .items_here()
            .filter(|&item| remedies.remove(&world.item(item).name))
            .map(Action::Take)
            .collect()
    }

    /// Drops the obstacle's remedy just before the last move, if it is carried by then.
    fn empty_handed(&self, mut way: Vec<Action>, obstacle: ObstacleId) -> Vec<Action> {
        let last = way.pop();
        let game = self.game.after(&way);
        let carried = game.state().inventory.named(game.world(), game.world().obstacle(obstacle).remedy);
        way.into_iter().chain(carried.iter().map(|&item| Action::Drop(item))).chain(last).collect()
    }
}

/// A name takes the first item that has it, so an item's equals must go first.
fn takes(world: &World, item: ItemId) -> Vec<Action> {
    let equals = world
        .room(world.item(item).room)
        .items
        .iter()
        .filter(|&&other| world.item(other).name == world.item(item).name);
    equals.take_while(|&&other| other <= item).map(|&other| Action::Take(other)).collect()
}
