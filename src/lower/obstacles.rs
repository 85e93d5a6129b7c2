//! What is carried, and what stands in the way, as tests on the variables.

use super::condition::Condition;
use super::operators::Lowering;
use super::variables::Meaning;
use crate::world::{NameId, Obstacle, ObstacleId, RoomId};
use foldhash::HashMap;

impl Lowering<'_> {
    /// A fact that has no variable is never true.
    pub fn is(&self, meaning: Meaning) -> Condition {
        self.variables.find(meaning).map_or(Condition::FALSE, |fact| Condition::at_least(fact, 1))
    }

    pub fn carries(&self, name: NameId, count: u32) -> Condition {
        if let Some(place) = self.place_by_name(name) {
            return Condition::constant(count == 1).and(Condition::equals(place, self.places().carried));
        }
        match self.variables.find(Meaning::Held(name)) {
            Some(held) if count > self.variables[held].max => Condition::FALSE,
            Some(held) => Condition::at_least(held, count),
            None => Condition::constant(self.state.holds(self.world, name)),
        }
    }

    /// Whether a lock, a darkness or a patrol is no hindrance.
    pub fn is_remedied(&self, obstacle: ObstacleId) -> Condition {
        let Obstacle { remedy, room, .. } = *self.world.obstacle(obstacle);
        let mut has_remedy = self.carries(remedy, 1);
        if let Some(gate) = self.world.rules().gate(obstacle) {
            let all_hold = self.all_hold(&gate.conditions, Some(room));
            let needs_no_item = Condition::constant(self.world.remedy(obstacle).is_empty());
            has_remedy = needs_no_item.or(has_remedy).and(if gate.is_inverted {
                all_hold.negated()
            } else {
                all_hold
            });
        }
        Condition::any([
            Condition::constant(!self.scope.stands(obstacle)),
            has_remedy,
            self.is(Meaning::Gone(obstacle)),
        ])
    }

    pub fn is_lit(&self, room: RoomId) -> Condition {
        self.world.darkness(room).map_or(Condition::TRUE, |darkness| self.is_remedied(darkness))
    }

    /// Only in the room where a game starts can a player stand beside a guard. It bars the exits.
    pub fn is_barred(&self, room: RoomId) -> Condition {
        let is_guarded = room == self.state.room && self.scope.guards_in(self.world, room).next().is_some();
        Condition::constant(is_guarded).and(self.is(Meaning::Passed(room)).negated())
    }

    /// Each guard of a room, with when it lacks its remedy. Each that uses one up needs its own.
    pub fn unmet(&self, room: RoomId) -> Vec<(ObstacleId, Condition)> {
        let (world, mut unmet) = (self.world, Vec::new());
        // For each remedy: how many earlier guards want it for certain, and when each of the others does.
        let mut promised: HashMap<NameId, (u32, Vec<Condition>)> = HashMap::default();
        for guard in
            self.scope.guards_in(world, room).filter(|&guard| world.obstacle(guard).challenge.is_none())
        {
            let remedy = world.obstacle(guard).remedy;
            let (certain, others) = promised.entry(remedy).or_default();
            let lacks = |more: usize| {
                Condition::at_least_of(more, others)
                    .and(self.carries(remedy, *certain + more as u32 + 1).negated())
            };
            unmet.push((guard, self.stands(guard).and(Condition::any((0..=others.len()).map(lacks)))));
            match self.is(Meaning::Gone(guard)) {
                _ if !world.uses_up(guard) => {}
                is_gone if is_gone == Condition::FALSE => *certain += 1,
                is_gone => others.push(is_gone.negated()),
            }
        }
        unmet
    }

    pub fn stands(&self, guard: ObstacleId) -> Condition {
        self.is(Meaning::Passed(self.world.obstacle(guard).room)).or(self.is(Meaning::Gone(guard))).negated()
    }

    pub fn is_any_unmet(&self, room: RoomId) -> Condition {
        Condition::any(self.unmet(room).into_iter().map(|(_, is_unmet)| is_unmet))
    }

    pub fn challenges(&self, room: RoomId) -> impl Iterator<Item = ObstacleId> {
        self.scope.guards_in(self.world, room).filter(|&guard| self.world.obstacle(guard).challenge.is_some())
    }

    /// The challenges that a player can choose to lose, after the choice to lose none.
    pub fn losers(&self, room: RoomId) -> impl Iterator<Item = Option<ObstacleId>> {
        let may_be_gone = |guard| self.variables.find(Meaning::Gone(guard)).is_some();
        let is_fair = |&guard: &ObstacleId| self.world.obstacle(guard).can_be_beaten();
        let in_turn = self
            .challenges(room)
            .take_while(move |guard| is_fair(guard) || may_be_gone(*guard))
            .filter(is_fair);
        let makes_a_difference = self.scope.follows_health || self.scope.follows_rules;
        [None].into_iter().chain(in_turn.filter(move |_| makes_a_difference).map(Some))
    }

    /// Those that are lost if they are played, the last first.
    pub fn challenges_lost(&self, room: RoomId, loses_to: Option<ObstacleId>) -> Vec<ObstacleId> {
        let is_lost =
            |&guard: &ObstacleId| Some(guard) == loses_to || !self.world.obstacle(guard).can_be_beaten();
        let mut lost: Vec<_> = self.challenges(room).filter(is_lost).collect();
        let first_certain =
            lost.iter().position(|&guard| self.variables.find(Meaning::Gone(guard)).is_none());
        lost.truncate(first_certain.map_or(lost.len(), |index| index + 1));
        lost.reverse();
        lost
    }
}
