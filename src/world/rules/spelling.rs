//! Resolved rules, put back into an author's words.

use super::{
    Comparison, Condition, CounterExtras, CounterId, Location, Quantity, RuleExtras, RuleId, Test, syntax,
};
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

    fn quantity_name(&self, quantity: Quantity) -> &str {
        match quantity {
            Quantity::Counter(counter) => self.counter(counter).0,
            Quantity::Health => "health",
            Quantity::Load => "load",
        }
    }

    /// An author's number as play has it.
    pub(super) fn shifted(&self, quantity: Quantity, amount: u32) -> u32 {
        if let Quantity::Counter(counter) = quantity {
            self.counter(counter).1.shifted(amount)
        } else {
            amount
        }
    }

    /// The other way round.
    pub(crate) fn unshifted(&self, quantity: Quantity, amount: u32) -> i64 {
        i64::from(amount) - i64::from(self.shifted(quantity, 0))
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
            Test::Compare(quantity, comparison, amount) => {
                let name = self.quantity_name(quantity);
                match u32::try_from(self.unshifted(quantity, amount)) {
                    Ok(amount) => syntax::Test::Compare(name, comparison, amount),
                    Err(_) => syntax::Test::Compare(name, Comparison::Less, 0),
                }
            }
        };
        syntax::Condition { test, is_negated }.to_string()
    }
}
