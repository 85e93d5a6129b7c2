//! Edits to what turns on conditions outside the rules: locks, darkness, texts that vary, and claims.

use super::Edit;
use super::naming::{direction, parts, unless_none, update_each};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::text::Line;
use crate::text::english::count;
use crate::world::Direction;
use crate::world::name::fold_words;
use crate::world::rules::{Claim, Variant};

impl Edit {
    /// `lock north if gate open | if power on | WITHOUT | WITH`. Any key stays.
    pub(super) fn lock_by_conditions(
        &mut self,
        way: Direction,
        parts: &[String],
        turn: &mut Turn,
    ) -> Outcome {
        let (conditions, texts) = self.leading_conditions(parts)?;
        if texts.len() > 2 {
            return refuse(
                "Give its conditions and at most two texts, as in `lock north if gate open | It is shut.`",
            );
        }
        self.furnish(turn, |extras, room| {
            let lock = extras.locked.entry(way).or_default();
            update_each([&mut lock.without, &mut lock.with], texts);
            lock.conditions = Some(conditions).filter(|conditions| !conditions.is_empty());
            Ok(match (&lock.conditions, &lock.key) {
                (None, None) => {
                    extras.locked.shift_remove(&way);
                    format!("The way {way} is unlocked.")
                }
                _ => format!("The way {way} from room {room} is locked {}.", super::listing::needs(lock)),
            })
        })
    }

    /// `dark if …` and `lit if …`. A room has one kind of lighting, so this takes the place of any other.
    pub(super) fn light_by_conditions(&mut self, turn: &mut Turn) -> Outcome {
        let (verb, parts) = (turn.verb, parts(turn.words.take_rest()));
        let (conditions, rest) = self.leading_conditions(&parts)?;
        if !rest.is_empty() && parts != ["none"] {
            return refuse(format!(
                "Begin each condition with `if`, as in `{verb} if power on | if a lamp is near`."
            ));
        }
        self.furnish(turn, |extras, room| {
            (extras.dark, extras.lit) = (None, None);
            if conditions.is_empty() {
                return Ok(format!("The light in room {room} has no conditions."));
            }
            extras.light = None;
            let (list, word) =
                if verb == "dark" { (&mut extras.dark, "while") } else { (&mut extras.lit, "unless") };
            Ok(format!("Room {room} is dark {word} {}.", all_of(list.insert(conditions))))
        })
    }

    /// `hidden`, `risky` and `odd`.
    pub(super) fn mark_exit(&mut self, turn: &mut Turn) -> Outcome {
        let (verb, way) = (turn.verb, direction(turn)?);
        let is_marked = match turn.words.take_rest().trim_start_matches('|').trim() {
            "" => true,
            "none" => false,
            _ => return refuse(format!("Say `{verb} {way}`, or `{verb} {way} none` to take that back.")),
        };
        if !self.has_exit(way)? {
            return refuse(format!("There is no exit {way}. `dig {way}` makes one."));
        }
        self.furnish(turn, |extras, room| {
            if verb == "hidden" {
                let Some(lock) = extras.locked.get_mut(&way) else {
                    return refuse(format!("An exit is hidden while it is locked, so lock it first, as in `lock {way} if door found`."));
                };
                lock.hidden = is_marked;
            } else {
                let marked = if verb == "risky" { &mut extras.risky } else { &mut extras.odd };
                marked.retain(|&other| other != way);
                marked.extend(is_marked.then_some(way));
            }
            let meaning = match verb {
                _ if !is_marked => format!("is not {verb}"),
                "hidden" => "is not shown until it opens".into(),
                "risky" => "is risky: a dead end that begins there is meant".into(),
                _ => "is odd: it is meant to have no matching way back".into(),
            };
            Ok(format!("The way {way} from room {room} {meaning}."))
        })
    }

    /// `instead`, `also` and `note`. The last part is the text, and an item's name may come first.
    pub(super) fn vary(&mut self, turn: &mut Turn) -> Outcome {
        let (verb, parts) = (turn.verb, parts(turn.words.take_rest()));
        let form = match verb {
            "instead" => {
                "Give conditions and a text, as in `instead if gate open | The gate stands open.` An item's name may come first."
            }
            "also" => "Give any conditions and a text, as in `also if gate open | A draught blows.`",
            _ => "Give an item, any conditions and a text, as in `note lamp | if lamp lit | burning`.",
        };
        let Some((text, parts)) = parts.split_last() else { return refuse(form) };
        let (item, parts) = match parts.split_first() {
            Some((item, rest)) if !is_condition(item) => (Some(item), rest),
            _ => (None, parts),
        };
        let (conditions, rest) = self.leading_conditions(parts)?;
        let text = unless_none(text, form)?;
        let lacks_its_text = parts.is_empty() && text.is_some_and(is_condition);
        if !rest.is_empty() || lacks_its_text || verb == if item.is_some() { "also" } else { "note" } {
            return refuse(form);
        }
        match item {
            Some(item) => self.try_to_change_item(item, turn, |item| {
                put_variant(if verb == "note" { &mut item.note } else { &mut item.instead }, conditions, text)
            }),
            None => self.furnish(turn, |extras, room| {
                let list = if verb == "also" { &mut extras.also } else { &mut extras.instead };
                Ok(format!("Room {room} {}.", put_variant(list, conditions, text)?))
            }),
        }
    }

    pub(super) fn never(&mut self, turn: &mut Turn) -> Outcome {
        let typed = turn.words.take_rest();
        if typed.is_empty() || typed.parse::<usize>().is_ok() {
            let claims = (1..).zip(&self.world().extras().never);
            let line = |(number, claim): (usize, &Claim)| {
                Line::plain(format!("never {number}: {}", all_of(&claim.conditions)))
            };
            turn.reply.lines.extend(claims.map(line));
            turn.remark(
                "`never player is in 3 | not gate open` makes a claim, and `remove never 1` removes one.",
            );
            return Ok(());
        }
        let conditions =
            parts(typed).iter().map(|part| self.condition(part)).collect::<Result<Vec<_>, _>>()?;
        self.vet_conditions(&conditions)?;
        let planned = self.plan(|outline, _| {
            let said = format!("It is claimed that this never holds: {}.", all_of(&conditions));
            outline.extras.never.push(Claim { conditions });
            Ok(said)
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn remove_claim(&mut self, typed: &str, turn: &mut Turn) -> Outcome {
        let planned = self.plan(|outline, _| {
            let claims = &mut outline.extras.never;
            let Some(number) = typed.parse().ok().filter(|number| (1..=claims.len()).contains(number)) else {
                return refuse(format!("Give its number. `never` lists {}.", count(claims.len(), "claim")));
            };
            claims.remove(number - 1);
            Ok(format!("Claim {number} is gone."))
        })?;
        self.apply(planned, turn)
    }

    /// The conditions of the first parts, as far as they begin with `if`, and the other parts. `if none` is none.
    fn leading_conditions<'p>(&self, parts: &'p [String]) -> Result<(Vec<String>, &'p [String]), Refusal> {
        let (leading, rest) = parts.split_at(parts.iter().take_while(|part| is_condition(part)).count());
        let given = leading.iter().filter(|part| *part != "if none");
        let conditions = given.map(|part| self.condition(part)).collect::<Result<Vec<_>, _>>()?;
        self.vet_conditions(&conditions)?;
        Ok((conditions, rest))
    }

    /// A part without its `if`, and with `here` spelled out.
    pub(super) fn condition(&self, part: &str) -> Result<String, Refusal> {
        match part.strip_prefix("if ").unwrap_or(part).trim() {
            "here" => self.player_is_here(),
            condition => Ok(condition.to_owned()),
        }
    }
}

/// Only in lower case, since a text may begin with "If".
pub(super) fn is_condition(part: &str) -> bool {
    part.starts_with("if ")
}

pub(super) fn all_of(conditions: &[String]) -> String {
    conditions.join(", and ")
}

/// A text with the same conditions is replaced, but those with none pile up. Returns the end of a sentence.
fn put_variant(
    list: &mut Vec<Variant>,
    conditions: Vec<String>,
    text: Option<&str>,
) -> Result<String, Refusal> {
    let folded = |conditions: &[String]| Vec::from_iter(conditions.iter().map(|text| fold_words(text)));
    let old = list.iter().rposition(|variant| folded(&variant.conditions) == folded(&conditions));
    match (old, text) {
        (None, None) => return refuse("No text has just those conditions. `extras` lists them."),
        (Some(old), None) => _ = list.remove(old),
        (Some(old), Some(text)) if !conditions.is_empty() => list[old].say = text.into(),
        (_, Some(text)) => list.push(Variant { conditions, say: text.into() }),
    }
    Ok(format!("now has {} of that kind", count(list.len(), "text")))
}
