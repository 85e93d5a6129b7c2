//! Tests and deeds, spelt as an author's conditions and effects.

use super::database::Place;
use super::lines::{Deed, REGISTERS, Test};
use super::names::{Names, flag};
use crate::world::rules::syntax::{self, Condition, Effect};
use crate::world::rules::{Comparison, Location, Outcome, View};

pub(super) fn counter(counter: usize) -> String {
    if counter == REGISTERS { "counter".into() } else { format!("counter {counter}") }
}

impl Names {
    /// `None` if a test can never come out as it must. Those that always do are left out.
    pub fn conditions(&self, tests: &[(Test, bool)]) -> Option<Vec<String>> {
        let mut conditions = Vec::new();
        for &(test, holds) in tests {
            match test {
                Test::PlayerIn(room) if !self.has_room(room) && holds => return None,
                Test::PlayerIn(room) if !self.has_room(room) => {}
                _ => conditions.push(self.condition(test, holds)),
            }
        }
        Some(conditions)
    }

    pub fn condition(&self, test: Test, holds: bool) -> String {
        let spelt = |test: syntax::Test| Condition { test, is_negated: !holds }.to_string();
        match test {
            Test::At(item, place) => {
                spelt(syntax::Test::ItemAt(self.item(item), self.location(place).as_deref()))
            }
            Test::Here(item) => spelt(syntax::Test::ItemAt(self.item(item), Location::Here)),
            Test::Near(item) => spelt(syntax::Test::Near(self.item(item))),
            Test::PlayerIn(room) => spelt(syntax::Test::PlayerIn(&self.room(room))),
            Test::Flag(number) => spelt(syntax::Test::Flag(&flag(number))),
            Test::IsLaden => spelt(syntax::Test::Compare("load", Comparison::More, 0)),
            Test::Compare(number, comparison, amount) => {
                spelt(syntax::Test::Compare(&counter(number), comparison, amount as u32))
            }
        }
    }

    /// `None` for a deed that is no single effect.
    pub fn effect(&self, deed: Deed) -> Option<String> {
        let item = |item| self.item(item);
        Some(match deed {
            Deed::Take(taken) => Effect::Take(item(taken)).to_string(),
            Deed::Put(moved, place) => {
                Effect::MoveItem(item(moved), self.location(place).as_deref()).to_string()
            }
            Deed::PutHere(moved) => Effect::MoveItem(item(moved), Location::Here).to_string(),
            Deed::PutWith(moved, other) => Effect::MoveBeside(item(moved), item(other)).to_string(),
            Deed::SwapItems(one, other) => Effect::Swap(item(one), item(other)).to_string(),
            Deed::MovePlayer(room) => Effect::MovePlayer(&self.room(room)).to_string(),
            Deed::SwapRoom(REGISTERS) => Effect::SwapRooms("stored room").to_string(),
            Deed::SwapRoom(number) => Effect::SwapRooms(&format!("stored room {number}")).to_string(),
            Deed::SetFlag(number, true) => Effect::Set(&flag(number)).to_string(),
            Deed::SetFlag(number, false) => Effect::Clear(&flag(number)).to_string(),
            Deed::Assign(number, amount) => Effect::Assign(&counter(number), amount as u32).to_string(),
            Deed::Add(number, amount) => Effect::Add(&counter(number), amount as u32).to_string(),
            Deed::Subtract(number, amount) => Effect::Subtract(&counter(number), amount as u32).to_string(),
            Deed::SwapCounters(one, other) => Effect::Swap(&counter(one), &counter(other)).to_string(),
            Deed::End => Effect::End(Outcome::Unmarked, "").to_string(),
            Deed::Inventory => Effect::Show(View::Inventory).to_string(),
            Deed::Look => Effect::Show(View::Room).to_string(),
            Deed::Message(_) | Deed::SayCounter(_) | Deed::SayNoun => return None,
            Deed::RefillLamp | Deed::Die | Deed::Score | Deed::Save => return None,
        })
    }

    fn location(&self, place: Place) -> Location<String> {
        match place {
            Place::Nowhere => Location::Offstage,
            Place::Carried => Location::Carried,
            Place::Room(room) => Location::In(self.room(room)),
        }
    }
}
