//! Which things a task must let the player drop, in a world with rules.

use super::scope::Scope;
use crate::world::rules::{Condition, Effect, Thing, Trigger};
use crate::world::{ItemId, Kind, NameId, ObstacleId, World};
use fixedbitset::FixedBitSet;
use foldhash::HashSet;

impl Scope {
    /// Enough for the verdicts, for which rules can fire, and for whether each `watched` list can come to hold.
    pub fn for_rules(world: &World, standing: FixedBitSet, watched: Vec<Vec<Condition>>) -> Self {
        let follows_health = world.extras().health.is_some();
        let mut scope = Self { standing, follows_health, follows_rules: true, watched, ..Self::default() };
        let mut droppable =
            names(world, scope.conditions(world).filter_map(Condition::item).chain(bracketed(world, false)));
        droppable.extend(names(world, followed(world)));
        if Self::does_every_drop_matter(world) || (has_rules_for_any_turn(world) && !is_waiting_free(world)) {
            droppable = names(world, world.items_and_treasures());
        }
        let lacking_may_help = |&obstacle: &ObstacleId| Self::may_gain_by_lacking_the_remedy(world, obstacle);
        droppable.extend(
            scope.obstacles().filter(lacking_may_help).map(|obstacle| world.obstacle(obstacle).remedy),
        );
        scope.let_drop(world, droppable);
        scope
    }

    /// Taking and dropping are free, so in the shortest win anything may serve to let a turn pass.
    pub fn for_shortest(mut self, world: &World) -> Self {
        if has_rules_for_any_turn(world) {
            self.let_drop(world, names(world, world.items_and_treasures()));
        }
        self
    }

    /// It frees a hand, or changes which thing a noun means.
    pub fn does_every_drop_matter(world: &World) -> bool {
        world.extras().capacity.is_some() || world.rules().vocabulary.is_some()
    }

    pub fn let_drop(&mut self, world: &World, names: impl IntoIterator<Item = NameId>) {
        self.droppable.extend(names);
        self.idly_droppable = &self.droppable - &could_matter(world);
    }

    /// Those that play turns on, and those that are watched.
    pub(super) fn conditions(&self, world: &World) -> impl Iterator<Item = Condition> {
        world.rules().conditions_in_play().chain(self.watched.iter().flatten().copied())
    }

    /// Without rules it never helps, so a player is taken to keep it.
    fn may_gain_by_lacking_the_remedy(world: &World, obstacle: ObstacleId) -> bool {
        let rules = world.rules();
        match world.obstacle(obstacle).kind {
            // A locked exit is no turn, and sets off nothing.
            Kind::Lock(_) => false,
            Kind::Darkness | Kind::Patrol => true,
            // To be turned back is like a wait, unless the rules can tell the two apart.
            Kind::Guard => {
                let room = world.obstacle(obstacle).room;
                let is_after_a_move = |trigger| matches!(trigger, Trigger::Go(_) | Trigger::Anything);
                !is_waiting_free(world)
                    || room == World::START
                    || rules.effects().any(|effect| effect == Effect::MovePlayer(room))
                    || rules.iter().any(|(_, rule)| {
                        rule.is_after && rule.phrases.iter().any(|phrase| is_after_a_move(phrase.trigger))
                    })
                    || world.extras().health.is_some()
            }
        }
    }
}

/// The things that a player may drop on the way into a dead end: those that the rules could tell were dropped.
pub(crate) fn could_matter(world: &World) -> HashSet<NameId> {
    let rules = world.rules();
    let in_conditions =
        rules.conditions_in_play().chain(rules.conditions_in_texts()).filter_map(Condition::item);
    match Scope::does_every_drop_matter(world) {
        true => names(world, world.items_and_treasures()),
        false => names(world, in_conditions.chain(bracketed(world, true)).chain(followed(world))),
    }
}

/// The items on whose places an effect turns.
fn followed(world: &World) -> impl Iterator<Item = ItemId> {
    let turns_on_a_place = |effect: &Effect| matches!(effect, Effect::MoveBeside(..) | Effect::SwapItems(..));
    world.rules().effects().filter(turns_on_a_place).flat_map(Effect::items)
}

/// The items in the rules' brackets; or only of the rules that have effects, or catch a take or a drop.
pub(super) fn bracketed(world: &World, only_those_that_act: bool) -> Vec<ItemId> {
    let mut items = Vec::new();
    for (_, rule) in world.rules().iter() {
        let handles =
            rule.phrases.iter().any(|phrase| matches!(phrase.trigger, Trigger::Take(_) | Trigger::Drop(_)));
        for phrase in rule.phrases.iter().filter(|_| !only_those_that_act || handles || rule.acts()) {
            items.extend(
                phrase
                    .things()
                    .filter_map(|thing| if let Thing::Item(item) = thing { Some(item) } else { None }),
            );
            if let Trigger::Take(item) | Trigger::Drop(item) | Trigger::Use(item) = phrase.trigger {
                items.push(item);
            }
        }
    }
    items
}

fn has_rules_for_any_turn(world: &World) -> bool {
    !world.rules().automatic.is_empty() || !world.rules().naming(Trigger::Anything).is_empty()
}

/// Whether `wait` does all that taking or dropping a trifle would.
fn is_waiting_free(world: &World) -> bool {
    world.patrols().is_empty() && world.rules().naming(Trigger::Wait).is_empty()
}

fn names(world: &World, items: impl Iterator<Item = ItemId>) -> HashSet<NameId> {
    items.map(|item| world.item(item).name).collect()
}

#[cfg(test)]
mod tests {
    use super::{Scope, could_matter};
    use crate::testing::example::example;

    /// The names that a task lets the player drop, with a `*` after each that could matter.
    fn droppable(rooms: &str, extras: &str) -> String {
        let game = example(rooms, extras);
        let world = game.world();
        let scope = Scope::for_rules(world, Scope::standing_in(world, game.state()), Vec::new());
        let mark = |name| if could_matter(world).contains(&name) { "*" } else { "" };
        let mut names = Vec::from_iter(
            scope.droppable.iter().map(|&it| format!("{}{}", world.names().folded(it), mark(it))),
        );
        names.sort();
        names.join(" ").trim().to_owned()
    }

    #[test]
    fn a_thing_can_be_dropped_if_a_rule_could_tell() {
        for (rules, expected) in [
            ("{ on = 'sing', do = ['move bell offstage'] }", ""),
            ("{ on = 'sing', if = ['bell is here'], say = 'La.' }", "bell*"),
            ("{ on = 'ring [bell]', say = 'Ding.' }", "bell"),
            ("{ on = 'ring [bell]', do = ['win'] }", "bell*"),
            ("{ on = ['take [bell]', 'sing'], say = 'No.' }", "bell*"),
            ("{ on = 'sing', do = ['swap bell with rope'] }", "bell* rope*"),
            ("{ say = 'Drip.' }", ""),
            ("{ on = 'wait', say = 'No.' }", ""),
            ("{ on = 'wait', say = 'No.' }, { say = 'Drip.' }", "bell rope"),
            ("{ on = 'wait', say = 'No.' }, { on = 'anything', say = 'Hm.' }", "bell rope"),
        ] {
            assert_eq!(droppable("Hall | | bell; rope", &format!("rules = [{rules}]")), expected, "{rules}");
        }
    }

    #[test]
    fn a_guards_remedy_can_be_dropped_if_being_turned_back_is_unlike_a_wait() {
        let (rooms, idle) = ("Hall | e2 | bone\nYard | w1 | !dog<bone", "{ on = 'sing', do = ['set sung'] }");
        for (extra, rule, expected) in [
            ("", "{ on = 'east', say = 'No.' }", ""),
            ("", "{ on = 'hum', do = ['move player to 1'] }", ""),
            ("", "{ on = 'wait', say = 'No.' }", "bone"),
            ("", "{ on = 'hum', do = ['move player to 2'] }", "bone"),
            ("", "{ on = 'east', after = true, say = 'Oh.' }", "bone"),
            ("patrol.owl.route = [2]", "", "bone"),
            ("health = 2", "", "bone"),
        ] {
            assert_eq!(
                droppable(rooms, &format!("{extra}\nrules = [{idle}, {rule}]")),
                expected,
                "{extra}{rule}"
            );
        }
        assert_eq!(droppable("Hall | | bone; !dog<bone", &format!("rules = [{idle}]")), "bone");
        let several = "Hall | e2 | bone; bell\nYard | w1 | !dog<bone";
        let after = "rules = [{ on = ['east', 'take [bell]'], after = true, say = 'Oh.' }]";
        assert_eq!(droppable(several, after), "bell* bone");
    }
}
