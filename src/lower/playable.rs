//! The lowered form in pieces, for a program that plays the game. A task has a whole turn in each operator, which
//! would take the square of a large world's size. Here each piece stands once, and the program calls it.

use super::condition::Condition;
use super::operators::{Effects, Lowering};
use super::scope::Scope;
use super::variables::{Meaning, Trend, Variable, Variables};
use crate::game::State;
use crate::world::rules::{self, BookmarkId, Trigger};
use crate::world::{Direction, ItemId, NameId, ObstacleId, RoomId, RuleId, World};
use indexmap::{IndexMap, IndexSet};

/// To test this variable is to ask whether the game is neither won nor lost.
pub(crate) const IS_PLAYING: Meaning = Meaning::Monitor;
/// To write this variable is to run [`Playable::settling`].
pub(crate) const SETTLING: Meaning = Meaning::Scratch;

/// A world with no challenges. The program keeps the place of every thing, so things of one name are only counted.
pub(crate) struct Playable<'a> {
    pub variables: &'a Variables,
    lowering: Lowering<'a>,
    settle: Effects,
}

impl Playable<'_> {
    pub fn with<T>(world: &World, print: impl FnOnce(&Playable) -> T) -> T {
        let state = &State::new(world);
        let standing = Scope::standing_in(world, state);
        let scope = &Scope { standing, follows_health: true, follows_rules: true, ..Scope::default() };
        let variables = &variables(world, state);
        let mut lowering = Lowering::new(world, state, scope, variables);
        lowering.is_playing = lowering.is(IS_PLAYING);
        let settle = lowering.set(SETTLING);
        print(&Playable { variables, lowering, settle })
    }

    pub fn won(&self) -> Condition {
        self.lowering.won()
    }

    pub fn lost(&self) -> Condition {
        self.lowering.lost()
    }

    /// What follows the usual part of a turn, and each rule.
    pub fn settling(&self) -> Effects {
        self.lowering.unless_over(self.lowering.settle_here())
    }

    pub fn epilogue(&self) -> Effects {
        self.lowering.try_each(&self.lowering.world.rules().automatic, &self.settle)
    }

    /// The rules that a command can set off, each with when it does if no earlier one has.
    pub fn choices(&self, trigger: Trigger) -> impl Iterator<Item = (RuleId, Condition)> {
        let rules = self.lowering.world.rules().candidates(trigger).into_iter();
        rules.map(move |rule| (rule, self.lowering.applies(rule, Some(trigger))))
    }

    pub fn firing(&self, rule: RuleId) -> Effects {
        self.lowering.fire(rule, &self.settle)
    }

    /// When the start room's guards bar its exits, and what comes of trying one.
    pub fn held_up(&self) -> (Condition, Effects) {
        let is_held_up = Condition::player_in(World::START).and(self.lowering.is_barred(World::START));
        (is_held_up, self.lowering.suffer_unmet(World::START))
    }

    /// What follows once the player has set off, past any lock. Only on a patrol's route does `from` matter.
    pub fn stepping(&self, from: RoomId, to: RoomId) -> Effects {
        let mut effects = self.lowering.set_off(from, Direction::North, to, None);
        // The program tells the direction.
        effects.remove(0);
        effects
    }

    /// Likewise, `room` matters only on a patrol's route.
    pub fn waiting(&self, room: RoomId) -> Effects {
        self.lowering.wait(room).map_or(Vec::new(), |wait| wait.effects)
    }

    pub fn healing(&self, item: ItemId) -> Option<(Condition, Effects)> {
        self.lowering.heal_with(item).map(|operator| (operator.precondition, operator.effects))
    }

    pub fn has_a_free_hand(&self) -> Condition {
        self.lowering.has_a_free_hand()
    }

    /// Of a lock or a darkness.
    pub fn is_remedied(&self, obstacle: ObstacleId) -> Condition {
        self.lowering.is_remedied(obstacle)
    }

    /// Of a guard or a patrol.
    pub fn stands(&self, obstacle: ObstacleId) -> Condition {
        match self.lowering.world.patrol_extras(obstacle) {
            Some(_) => self.lowering.is_overcome(obstacle).negated(),
            None => self.lowering.stands(obstacle),
        }
    }

    /// For a player who is supposed to stand in `room`, or else wherever they are.
    pub fn all_hold(&self, conditions: &[rules::Condition], room: Option<RoomId>) -> Condition {
        self.lowering.all_hold(conditions, room)
    }
}

/// All that play, or a text that varies, can tell.
fn variables(world: &World, state: &State) -> Variables {
    let mut variables = Variables::default();
    let mut add = |meaning, max| variables.add(Variable { meaning, max, trend: Trend::Varies });
    let (rules, last_room) = (world.rules(), world.rooms().len() as u32 - 1);

    add(Meaning::Player, last_room);
    if let Some(health) = world.extras().health {
        add(Meaning::Wounds, health);
    }
    for length in world.patrols().iter().map(|patrol| patrol.route.len() as u32) {
        add(Meaning::Phase(length), length - 1);
    }

    let mut by_name = IndexMap::<NameId, Vec<ItemId>>::new();
    for item in world.items_and_treasures() {
        by_name.entry(world.item(item).name).or_default().push(item);
    }
    for (&name, items) in &by_name {
        match items[..] {
            [item] => add(Meaning::Place(item), last_room + 2),
            _ => add(Meaning::Held(name), items.len() as u32),
        };
    }
    for treasure in world.treasures().filter(|&treasure| state.is_waiting(world, treasure)) {
        let item = world.item(treasure);
        let is_alone = by_name[&item.name].len() == 1;
        add(if is_alone { Meaning::Counted(treasure) } else { Meaning::Collected(item.room) }, 1);
    }
    add(Meaning::Load, world.items_and_treasures().count() as u32);

    for guard in world.obstacles() {
        add(Meaning::Passed(world.obstacle(guard).room), 1);
    }
    let patrols = world.patrols().iter().map(|patrol| patrol.obstacle);
    for obstacle in patrols.chain(named_obstacles(world)) {
        add(Meaning::Gone(obstacle), 1);
    }
    for (flag, _) in rules.flags() {
        add(Meaning::Flag(flag), 1);
    }
    for counter in world.counters() {
        let (_, declared) = world.counter(counter);
        add(Meaning::Counter(counter), declared.shifted(declared.max));
    }
    for bookmark in (0..rules.bookmarks.len()).map(BookmarkId::new) {
        add(Meaning::Bookmark(bookmark), last_room);
    }
    for (id, rule) in rules.iter() {
        if rule.is_once {
            add(Meaning::Fired(id), 1);
        }
        if rule.is_left_to_chance() {
            add(Meaning::Lucky(id), 1);
        }
    }
    for (_, ending) in rules.endings() {
        add(Meaning::Ended(ending.is_win()), 1);
    }
    add(IS_PLAYING, 1);
    add(SETTLING, 1);
    variables
}

fn named_obstacles(world: &World) -> IndexSet<ObstacleId> {
    let (rules, mut named) = (world.rules(), IndexSet::new());
    for condition in rules.conditions_in_play().chain(rules.conditions_in_texts()) {
        if let rules::Test::Overcome(obstacle) = condition.test {
            named.insert(obstacle);
        }
    }
    for effect in rules.effects() {
        if let rules::Effect::Overcome(obstacle) = effect {
            named.insert(obstacle);
        }
    }
    for thing in rules.iter().flat_map(|(_, rule)| &rule.phrases).flat_map(|phrase| phrase.things()) {
        if let rules::Thing::Obstacle(obstacle) = thing {
            named.insert(obstacle);
        }
    }
    named.sort();
    named
}
