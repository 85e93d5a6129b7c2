//! Edits to the extras of items and obstacles, and of the world as a whole.

use super::Edit;
use super::naming::{escaped, parts, thing_called, unless_none};
use super::patrols::patrol_called;
use super::unplaced::item_called;
use crate::editor::{Thing, entry_mut};
use crate::interchange::Outline;
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::text::english::{capitalized, count, the};
use crate::world::extras::{Damage, Extras, ItemExtras, MOST_HEALTH};

impl Edit {
    /// `title`, `author`, `introduction` and `ending`.
    pub(super) fn set_credit(&mut self, turn: &mut Turn) -> Outcome {
        let (verb, typed) = (turn.verb, turn.words.take_rest());
        if typed.is_empty() {
            let old = credit(&mut self.world().extras().clone(), verb).take().unwrap_or_default();
            let old = escaped(&old).trim().replace("\n\n", " | ").replace('\n', " ");
            let instead = format!("Give the text, as in `{verb} Long ago`, or `{verb} none` to remove it.");
            let on_answer =
                move |edit: &mut Self, typed: &str, turn: &mut Turn| edit.write_credit(verb, typed, turn);
            return self.ask(turn, &format!("{verb}: "), &old, &instead, Box::new(on_answer));
        }
        self.write_credit(verb, typed, turn)
    }

    fn write_credit(&mut self, verb: &'static str, typed: &str, turn: &mut Turn) -> Outcome {
        turn.reply.on_one_line = Some(vec![format!("{verb} {typed}")]).filter(|_| !typed.is_empty());
        let text = unless_none(typed, "It is left as it was.")?;
        let between = if ["title", "author"].contains(&verb) { " | " } else { "\n\n" };
        let planned = self.plan(|outline, _| {
            *credit(&mut outline.extras, verb) = text.map(|text| parts(text).join(between));
            Ok(format!("The world has {} {verb}.", if text.is_some() { "its" } else { "no" }))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn health(&mut self, turn: &mut Turn) -> Outcome {
        let form = format!(
            "Give the player from 1 to {MOST_HEALTH} points, as in `health 5`, or say `health none`."
        );
        let points =
            unless_none(turn.words.take_rest(), &form)?.map(|typed| points(typed, 1, &form)).transpose()?;
        let planned = self.plan(|outline, _| {
            outline.extras.health = points;
            Ok(points.map_or("The world has no health, so nothing hurts or heals.".into(), |points| {
                let points = count(points as usize, "point");
                format!(
                    "The player starts with {points}. An obstacle takes 1, unless it is given another damage."
                )
            }))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn damage(&mut self, turn: &mut Turn) -> Outcome {
        const FORM: &str = "Name an obstacle and the points that it takes, as in `damage troll | 2` or `damage troll | all`.";
        let (name, value) = name_and_value(turn, FORM)?;
        self.needs_health()?;
        let damage = match value.as_deref() {
            None => Damage::Points(0),
            Some(all) if all.eq_ignore_ascii_case("all") => Damage::ALL,
            Some(typed) => Damage::Points(points(typed, 0, FORM)?),
        };
        let planned = self.plan(|outline, here| {
            let (name, _, slot) = obstacle_slots(outline, *here, &name)?;
            *slot = Some(damage);
            let points = if let Damage::Points(points) = damage {
                count(points as usize, "point")
            } else {
                "every point".into()
            };
            Ok(format!("{} takes {points} from a player who lacks the remedy.", capitalized(&the(&name))))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn heals(&mut self, turn: &mut Turn) -> Outcome {
        const FORM: &str = "Name an item and the points that it gives back, as in `heals bandage | 2`.";
        let (name, value) = name_and_value(turn, FORM)?;
        self.needs_health()?;
        let heals = value.map(|typed| points(&typed, 1, FORM)).transpose()?;
        self.change_item(&name, turn, |item| {
            item.heals = heals;
            heals.map_or("does not heal".into(), |points| {
                format!("gives back {} when it is used", count(points as usize, "point"))
            })
        })
    }

    pub(super) fn used_up(&mut self, turn: &mut Turn) -> Outcome {
        const FORM: &str =
            "Name a remedy, as in `used-up steak`. `used-up steak | none` lets it be kept again.";
        let (name, is_used_up) = match &parts(turn.words.take_rest())[..] {
            [name] if !name.is_empty() => (name.clone(), true),
            [name, no] if ["none", "no"].contains(&no.to_lowercase().as_str()) => (name.clone(), false),
            _ => return refuse(FORM),
        };
        self.change_item(&name, turn, |item| {
            item.used_up = is_used_up;
            if is_used_up {
                "will be used up by any obstacle in a room that it is the remedy for"
            } else {
                "is kept after use"
            }
            .into()
        })
    }

    pub(super) fn other_words(&mut self, turn: &mut Turn) -> Outcome {
        let (name, words) = name_and_words(
            turn,
            "Name an item and other words for it, as in `words lantern | lamp, light`.",
        )?;
        self.change_item(&name, turn, |item| {
            item.words = words;
            format!("has {}", count(item.words.len(), "other name"))
        })
    }

    pub(super) fn set_examine(&mut self, turn: &mut Turn) -> Outcome {
        let (name, text) = name_and_value(
            turn,
            "Name a thing and what a close look shows, as in `examine lamp | It is dented.`",
        )?;
        let is_unplaced = self.unplaced_called(&name).is_some();
        let planned = self.plan(|outline, here| {
            let (name, slot) = match thing_called(outline, *here, &name) {
                _ if is_unplaced && patrol_called(outline, *here, &name).is_none() => {
                    let name = item_called(outline, *here, &name)?.0;
                    let examine = &mut entry_mut(&mut outline.extras.items, &name).examine;
                    (name, examine)
                }
                Ok(item @ (Thing::Item(..) | Thing::Treasure(_)))
                    if patrol_called(outline, *here, &name).is_none() =>
                {
                    let name = outline.thing(item).0;
                    (name.to_owned(), &mut entry_mut(&mut outline.extras.items, name).examine)
                }
                _ => obstacle_slots(outline, *here, &name).map(|(name, examine, _)| (name, examine))?,
            };
            let said = format!(
                "{} has {} text to be examined.",
                capitalized(&the(&name)),
                if text.is_some() { "its" } else { "no" }
            );
            *slot = text;
            Ok(said)
        })?;
        self.apply(planned, turn)
    }

    /// `change` returns the end of a sentence about the item.
    pub(super) fn change_item(
        &mut self,
        typed: &str,
        turn: &mut Turn,
        change: impl FnOnce(&mut ItemExtras) -> String,
    ) -> Outcome {
        self.try_to_change_item(typed, turn, |item| Ok(change(item)))
    }

    pub(super) fn try_to_change_item(
        &mut self,
        typed: &str,
        turn: &mut Turn,
        change: impl FnOnce(&mut ItemExtras) -> Result<String, Refusal>,
    ) -> Outcome {
        let planned = self.plan(|outline, here| {
            let name = &item_called(outline, *here, typed)?.0;
            Ok(format!(
                "{} {}.",
                capitalized(&the(name)),
                change(entry_mut(&mut outline.extras.items, name))?
            ))
        })?;
        self.apply(planned, turn)
    }

    fn needs_health(&self) -> Outcome {
        match self.world().extras().health {
            Some(_) => Ok(()),
            None => refuse("The world has no health yet. Give the player some first, as in `health 5`."),
        }
    }
}

fn credit<'e>(extras: &'e mut Extras, verb: &str) -> &'e mut Option<String> {
    match verb {
        "title" => &mut extras.title,
        "author" => &mut extras.author,
        "ending" => &mut extras.ending,
        _ => &mut extras.introduction,
    }
}

/// An obstacle's or a patrol's description, its text for `examine`, and its damage.
fn obstacle_slots<'o>(
    outline: &'o mut Outline,
    here: i32,
    typed: &str,
) -> Result<(String, &'o mut Option<String>, &'o mut Option<Damage>), Refusal> {
    if let Some(index) = patrol_called(outline, here, typed) {
        let (name, patrol) = outline.extras.patrols.get_index_mut(index).expect("it was just found");
        return Ok((name.clone(), &mut patrol.examine, &mut patrol.damage));
    }
    let thing = thing_called(outline, here, typed)?;
    let name = outline.thing(thing).0;
    if !matches!(thing, Thing::Obstacle(_)) {
        return refuse(format!("{} is not an obstacle.", capitalized(&the(name))));
    }
    let obstacle = entry_mut(&mut outline.extras.obstacles, name);
    Ok((name.to_owned(), &mut obstacle.examine, &mut obstacle.damage))
}

pub(super) fn name_and_value(turn: &mut Turn, form: &str) -> Result<(String, Option<String>), Refusal> {
    match &parts(turn.words.take_rest())[..] {
        [name, value] if !name.is_empty() => Ok((name.clone(), unless_none(value, form)?.map(str::to_owned))),
        _ => refuse(form),
    }
}

/// `NAME | WORD, WORD`. There are no words after `NAME | none`.
pub(super) fn name_and_words(turn: &mut Turn, form: &str) -> Result<(String, Vec<String>), Refusal> {
    let (name, value) = name_and_value(turn, form)?;
    let words = value.iter().flat_map(|words| words.split(',')).map(str::trim);
    Ok((name, words.filter(|word| !word.is_empty()).map(str::to_owned).collect()))
}

fn points(typed: &str, least: u32, form: &str) -> Result<u32, Refusal> {
    typed
        .parse()
        .ok()
        .filter(|points| (least..=MOST_HEALTH).contains(points))
        .map_or_else(|| refuse(form), Ok)
}
