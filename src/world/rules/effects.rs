//! From an effect as it is written to one that can be played.

use super::lexicon::{Lexicon, Misfit, first_that_fits};
use super::resolve::{flag_called, owned};
use super::{BookmarkId, Effect, Ending, EndingId, Outcome, Quantity, RuleId, Rules, View, syntax};
use crate::world::World;
use crate::world::name::{fold, fold_words};

/// An entry of a rule's `do`.
pub(super) enum Deed {
    Effect(Effect),
    View(View),
}

pub(super) struct EffectResolver<'a> {
    pub world: &'a World,
    pub lexicon: &'a Lexicon<'a>,
    /// It gains the flags, remembered rooms and endings that the effect is the first to name.
    pub rules: &'a mut Rules,
    pub rule: RuleId,
    /// The keys that lead to the effect.
    pub path: &'a [&'a str],
}

impl EffectResolver<'_> {
    pub fn resolve(mut self, text: &str) -> Result<Deed, Misfit> {
        const FORMS: &str =
            "write one like \"move a key to here\", \"set gate open\", \"add 1 to turns\" or \"win\"";
        first_that_fits(text, syntax::effects, "effect", FORMS, |reading| self.deed(reading))
    }

    fn deed(&mut self, reading: syntax::Effect) -> Result<Deed, Misfit> {
        let lexicon = self.lexicon;
        Ok(Deed::Effect(match reading {
            syntax::Effect::MoveItem(item, to) => {
                Effect::MoveItem(lexicon.item(item)?, lexicon.location(to)?)
            }
            syntax::Effect::Take(item) => Effect::Take(lexicon.item(item)?),
            syntax::Effect::MoveBeside(item, other) => {
                Effect::MoveBeside(lexicon.item(item)?, lexicon.item(other)?)
            }
            syntax::Effect::MovePlayer(room) => Effect::MovePlayer(lexicon.room(room)?),
            syntax::Effect::Swap(one, other) => self.swap(one, other)?,
            syntax::Effect::SwapRooms(name) => Effect::SwapRooms(self.bookmark(name)?),
            syntax::Effect::Set(name) => self.set_flag(name, true),
            syntax::Effect::Clear(name) => self.set_flag(name, false),
            syntax::Effect::Assign(name, amount) => {
                let quantity = self.changeable(name)?;
                Effect::Assign(quantity, self.world.shifted(quantity, amount))
            }
            syntax::Effect::Add(name, amount) => Effect::Add(self.changeable(name)?, amount.into()),
            syntax::Effect::Subtract(name, amount) => Effect::Add(self.changeable(name)?, -i64::from(amount)),
            syntax::Effect::Overcome(obstacle) => Effect::Overcome(lexicon.obstacle(obstacle)?),
            syntax::Effect::End(outcome, name) => Effect::End(self.ending(outcome, name)),
            syntax::Effect::Show(view) => return Ok(Deed::View(view)),
        }))
    }

    fn set_flag(&mut self, name: &str, is_set: bool) -> Effect {
        let (id, flag) = flag_called(&mut self.rules.flags, name);
        if is_set { &mut flag.set_at } else { &mut flag.cleared_at }.get_or_insert_with(|| owned(self.path));
        Effect::SetFlag(id, is_set)
    }

    fn changeable(&self, name: &str) -> Result<Quantity, Misfit> {
        match self.lexicon.quantity(name)? {
            Quantity::Load => {
                Err(Misfit::new("the load is how many things are carried", "move a thing instead"))
            }
            quantity => Ok(quantity),
        }
    }

    fn swap(&self, one: &str, other: &str) -> Result<Effect, Misfit> {
        let lexicon = self.lexicon;
        let (Err(_), Ok(Quantity::Counter(one))) = (lexicon.item(one), lexicon.quantity(one)) else {
            return Ok(Effect::SwapItems(lexicon.item(one)?, lexicon.item(other)?));
        };
        let range = |counter| (self.world.counter(counter).1.min, self.world.counter(counter).1.max);
        match lexicon.quantity(other)? {
            Quantity::Counter(other) if range(one) == range(other) => Ok(Effect::SwapCounters(one, other)),
            _ => Err(Misfit::new("these cannot be swapped", "make them counters with the same min and max")),
        }
    }

    fn bookmark(&mut self, name: &str) -> Result<BookmarkId, Misfit> {
        // Every other room that can be remembered has been entered, so nothing guards it any more.
        if !self.world.obstacles_in(World::START).is_empty() {
            let message = "no room can be remembered where an obstacle guards the start";
            return Err(Misfit::new(message, "start the game in another room"));
        }
        Ok(BookmarkId::new(self.rules.bookmarks.insert_full(fold_words(name)).0))
    }

    fn ending(&mut self, outcome: Outcome, name: &str) -> EndingId {
        let endings = &mut self.rules.endings;
        let is_the_same = |ending: &Ending| {
            ending.outcome == outcome && ending.name.as_deref().map(fold) == Some(fold(name))
        };
        let index = endings.iter().position(is_the_same).unwrap_or_else(|| {
            endings.push(Ending {
                outcome,
                name: (!name.is_empty()).then(|| name.into()),
                rules: Vec::new(),
            });
            endings.len() - 1
        });
        endings[index].rules.push(self.rule);
        self.rules.can_win |= outcome == Outcome::Win;
        EndingId::new(index)
    }
}
