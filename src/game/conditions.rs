//! What an author's rules can ask about a state.

use super::{Action, State};
use crate::dice::Dice;
use crate::world::rules::{
    BookmarkId, Condition, Location, Phrase, Place, Quantity, Test, Thing, Trigger, Varied,
};
use crate::world::{Direction, ItemId, Kind, RoomId, RuleId, World};

/// Why a rule does not fire, luck aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hitch {
    /// It fires once, and has.
    Spent,
    OutOfSight(Thing),
    /// It is for `go nowhere`.
    HasExit,
    Unmet(Condition),
    NoChance,
}

impl Action {
    /// The command that rules see. Those for [`Trigger::Anything`] see the others too.
    pub(crate) fn trigger(self) -> Option<Trigger> {
        match self {
            Self::Go(direction) => Some(Trigger::Go(direction)),
            Self::Take(item) => Some(Trigger::Take(item)),
            Self::Drop(item) => Some(Trigger::Drop(item)),
            Self::Use(item) => Some(Trigger::Use(item)),
            Self::Wait => Some(Trigger::Wait),
            Self::Say(phrase) => Some(Trigger::Phrase(phrase)),
            Self::Fiddle => Some(Trigger::Anything),
            Self::Attempt | Self::Answer(_) | Self::GiveUp | Self::Luck(..) | Self::Begin => None,
        }
    }

    pub(crate) fn of(trigger: Trigger) -> Self {
        match trigger {
            Trigger::Go(direction) => Self::Go(direction),
            Trigger::Take(item) => Self::Take(item),
            Trigger::Drop(item) => Self::Drop(item),
            Trigger::Use(item) => Self::Use(item),
            Trigger::Wait => Self::Wait,
            Trigger::Phrase(phrase) => Self::Say(phrase),
            Trigger::Anything | Trigger::Nowhere => Self::Fiddle,
        }
    }
}

/// What the seed makes of a rule's roll, after it has rolled so many times.
pub(crate) fn comes_up(world: &World, rule: RuleId, rolls: u32) -> bool {
    let seed = u64::from(world.extras().seed.unwrap_or(0)) << 32 | rule.index() as u64;
    Dice::stream(seed, rolls.into()).below(100) < world.rules()[rule].chance as usize
}

impl State {
    pub fn satisfies(&self, world: &World, condition: Condition) -> bool {
        self.satisfies_in(world, self.room, condition)
    }

    /// As if the player stood in `room`. That is how its darkness is judged, from the doorway too.
    pub fn satisfies_in(
        &self,
        world: &World,
        room: RoomId,
        Condition { test, is_negated }: Condition,
    ) -> bool {
        let lies_in = |room, item| self.place_in(world, room, item).is_some();
        is_negated
            != match test {
                Test::PlayerIn(wanted) => room == wanted,
                Test::ItemAt(item, Location::Carried) => self.carries(world, item),
                Test::ItemAt(item, Location::Here) => lies_in(room, item),
                Test::ItemAt(item, Location::In(room)) => lies_in(room, item),
                Test::ItemAt(item, Location::Offstage) => self.place_of(world, item) == Place::Offstage,
                Test::Near(item) => self.carries(world, item) || lies_in(room, item),
                Test::Overcome(obstacle) => self.cleared.contains(&obstacle),
                Test::Flag(flag) => self.flags.contains(&flag),
                Test::Compare(quantity, comparison, amount) => {
                    comparison.holds(self.amount(world, quantity), amount)
                }
            }
    }

    pub fn amount(&self, world: &World, quantity: Quantity) -> u32 {
        match quantity {
            Quantity::Counter(counter) => {
                let (_, declared) = world.counter(counter);
                self.counters.get(&counter).copied().unwrap_or(declared.shifted(declared.start))
            }
            Quantity::Health => self.health(world).unwrap_or(0),
            Quantity::Load => self.inventory.len() as u32,
        }
    }

    /// The same as an author or a player is to see it.
    pub fn shown_amount(&self, world: &World, quantity: Quantity) -> i64 {
        world.unshifted(quantity, self.amount(world, quantity))
    }

    pub fn bookmark(&self, bookmark: BookmarkId) -> RoomId {
        self.bookmarks.get(&bookmark).copied().unwrap_or(World::START)
    }

    /// Carried, or else in light: an item or scenery here, or an obstacle here or one exit away.
    pub fn can_see(&self, world: &World, thing: Thing) -> bool {
        let is_next_door = |room| room == self.room || world.leads_to(self.room, room);
        let is_there = match thing {
            Thing::Item(item) if self.carries(world, item) => return true,
            Thing::Item(item) => {
                self.place_in(world, self.room, item).is_some() && !self.is_waiting(world, item)
            }
            Thing::Scenery(room, _) => room == self.room,
            Thing::Obstacle(id) if world.obstacle(id).kind == Kind::Patrol => self
                .patrols(world)
                .any(|patrol| patrol.obstacle == id && is_next_door(patrol.room_at(self.clock))),
            Thing::Obstacle(id) => !self.cleared.contains(&id) && is_next_door(world.obstacle(id).room),
        };
        is_there && !self.is_dark(world, self.room)
    }

    /// What keeps a rule from firing on a command that it names, or with `None` after a turn.
    pub fn hitch(&self, world: &World, id: RuleId, trigger: Option<Trigger>) -> Option<Hitch> {
        let (rules, rule) = (world.rules(), &world.rules()[id]);
        if rule.is_once && self.fired.contains(&id) {
            return Some(Hitch::Spent);
        }
        let unseen = match trigger {
            Some(trigger @ Trigger::Go(way))
                if rules.needs_no_exit(id, trigger) && world.exit(self.room, way).is_some() =>
            {
                return Some(Hitch::HasExit);
            }
            _ if rules.vocabulary.is_some() => None,
            Some(Trigger::Take(item) | Trigger::Drop(item) | Trigger::Use(item)) => {
                self.unseen_item(world, item)
            }
            Some(trigger @ Trigger::Phrase(_)) => {
                let is_for_anything = rule.phrases.iter().any(|phrase| phrase.trigger == Trigger::Anything);
                let fits = |phrase: &&Phrase| phrase.trigger == trigger;
                match is_for_anything {
                    true => self.unseen_in_all(world, rules.phrases_for(trigger)),
                    false => self.unseen_in_all(world, rule.phrases.iter().filter(fits)),
                }
            }
            _ => None,
        };
        let unmet = || rule.conditions.iter().copied().find(|&condition| !self.satisfies(world, condition));
        let no_chance = (rule.chance == 0).then_some(Hitch::NoChance);
        unseen.map(Hitch::OutOfSight).or_else(|| unmet().map(Hitch::Unmet)).or(no_chance)
    }

    /// The first rule that an action would set off, if every roll came up.
    pub fn rule_for(&self, world: &World, action: Action) -> Option<RuleId> {
        let trigger = action.trigger()?;
        let mut candidates = world.rules().candidates(trigger).into_iter();
        candidates.find(|&rule| self.hitch(world, rule, Some(trigger)).is_none())
    }

    /// Whether a rule's next roll will come up.
    pub fn is_lucky(&self, world: &World, rule: RuleId) -> bool {
        let rolls = self.rolls.get(&rule).copied().unwrap_or(0);
        self.luck.get(&rule).copied().unwrap_or_else(|| comes_up(world, rule, rolls))
    }

    /// The texts of a list whose conditions hold, for a player in `room`.
    pub fn texts<'w>(&self, world: &'w World, room: RoomId, list: Varied) -> impl Iterator<Item = &'w str> {
        let applies =
            move |conditions: &[Condition]| conditions.iter().all(|&one| self.satisfies_in(world, room, one));
        world.variants(list).filter(move |(conditions, _)| applies(conditions)).map(|(_, text)| text)
    }

    /// The first paragraph of a room's description, as things stand.
    pub fn description<'w>(&self, world: &'w World, room: RoomId) -> &'w str {
        self.texts(world, room, Varied::RoomInstead(room)).next().unwrap_or(world.description(room))
    }

    /// Whether an exit is one that stays hidden until it opens, and has not.
    pub fn is_hidden(&self, world: &World, room: RoomId, direction: Direction) -> bool {
        world.has_hidden_lock(room, direction) && self.is_locked(world, room, direction)
    }

    pub fn points(&self, world: &World) -> u64 {
        self.fired.iter().filter_map(|&rule| world.written(rule).points).map(u64::from).sum()
    }

    fn unseen_item(&self, world: &World, item: ItemId) -> Option<Thing> {
        Some(Thing::Item(item)).filter(|&thing| !self.can_see(world, thing))
    }

    /// A thing that is out of sight, unless some phrase has all of its things in sight.
    fn unseen_in_all<'w>(&self, world: &World, phrases: impl Iterator<Item = &'w Phrase>) -> Option<Thing> {
        let mut first = None;
        for phrase in phrases {
            let unseen = phrase.things().find(|&thing| !self.can_see(world, thing))?;
            first.get_or_insert(unseen);
        }
        first
    }
}
