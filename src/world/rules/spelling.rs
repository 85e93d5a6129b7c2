//! Resolved rules, put back into an author's words.

use super::{Condition, CounterExtras, CounterId, Location, Quantity, RuleExtras, RuleId, Test, syntax};
use crate::world::World;

impl World {
    /// A rule as its author wrote it.
    pub(crate) fn written(&self, rule: RuleId) -> &RuleExtras {
        &self.extras().rules[rule.index()]
    }

    /// With its name.
    pub(crate) fn counter(&self, counter: CounterId) -> (&str, &CounterExtras) {
        let (name, extras) =
            self.extras().counters.get_index(counter.index()).expect("ids come from this table");
        (name, extras)
    }

    pub(crate) fn counters(&self) -> impl Iterator<Item = CounterId> + use<> {
        (0..self.extras().counters.len()).map(CounterId::new)
    }

    /// As an author would write it.
    pub(crate) fn spell(&self, Condition { test, is_negated }: Condition) -> String {
        let room = match test {
            Test::PlayerIn(room) | Test::ItemAt(_, Location::In(room)) => {
                self.room_name(room).map_or_else(|| self.number(room).to_string(), str::to_owned)
            }
            _ => String::new(),
        };
        let test = match test {
            Test::PlayerIn(_) => syntax::Test::PlayerIn(&room),
            Test::ItemAt(item, location) => {
                syntax::Test::ItemAt(self.item_name(item), location.map(|_| &*room))
            }
            Test::Near(item) => syntax::Test::Near(self.item_name(item)),
            Test::Overcome(obstacle) => syntax::Test::Overcome(self.obstacle_description(obstacle)),
            Test::Flag(flag) => syntax::Test::Flag(self.rules().flag_name(flag)),
            Test::Compare(Quantity::Health, comparison, amount) => {
                syntax::Test::Compare("health", comparison, amount)
            }
            Test::Compare(Quantity::Counter(counter), comparison, amount) => {
                syntax::Test::Compare(self.counter(counter).0, comparison, amount)
            }
        };
        syntax::Condition { test, is_negated }.to_string()
    }
}
