//! Edits to items, obstacles and treasures.

use super::naming::{escaped, parts, thing_called};
use super::{Edit, holdable};
use crate::editor::{Start, Thing};
use crate::interchange::ObstacleTexts;
use crate::repl::command::{Outcome, Turn, refuse};
use crate::text::english::{capitalized, count, the};
use crate::world::name::fold;

const OBSTACLE_QUESTIONS: [&str; 4] = [
    "the obstacle: ",
    "the item that gets past it: ",
    "what happens without the item: ",
    "what happens with it: ",
];
const OBSTACLE_ON_A_LINE: &str = "An obstacle has four parts, as in `obstacle A troll. | a goat | It roars. | It runs.` Write \\| for a | within one.";

/// An obstacle's texts, as far as they are known, and the one that is being changed.
struct Form {
    texts: Vec<String>,
    old: Option<(usize, String, [String; 4])>,
}

impl Edit {
    pub(super) fn item(&mut self, turn: &mut Turn) -> Outcome {
        let (room, name) = (self.number(self.here()?), turn.words.take_rest());
        if name.is_empty() {
            return refuse("Give its name, as in `item a brass lamp`.");
        }
        let planned = self.plan(|outline, _| {
            outline.add_item(room, holdable(name)?);
            Ok(format!("Room {room} now has {}.", count(outline.room(room).items.len(), "item")))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn treasure(&mut self, turn: &mut Turn) -> Outcome {
        let (room, text) = (self.number(self.here()?), turn.words.take_rest());
        if text.is_empty() {
            return refuse("Say what it is, as in `treasure A crock of gold.`");
        }
        let planned = self.plan(|outline, _| {
            outline.add_treasure(room, holdable(text)?);
            Ok(format!("The world now has {}.", count(outline.treasures.len(), "treasure")))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn obstacle(&mut self, turn: &mut Turn) -> Outcome {
        self.here()?;
        self.fill_in(Form { texts: parts(turn.words.take_rest()), old: None }, turn)
    }

    /// Asks for each part that is missing, and then makes the edit.
    fn fill_in(&mut self, mut form: Form, turn: &mut Turn) -> Outcome {
        if form.texts.len() > 4 {
            return refuse(OBSTACLE_ON_A_LINE);
        }
        form.texts.resize(4, String::new());
        form.texts.iter().filter(|text| !text.is_empty()).try_for_each(|text| holdable(text).map(|_| ()))?;
        if let Some(part) = form.texts.iter().position(String::is_empty) {
            let initial = form.old.as_ref().map_or(String::new(), |(.., texts)| texts[part].clone());
            let on_answer = move |edit: &mut Self, answer: &str, turn: &mut Turn| {
                form.texts[part] = answer.to_owned();
                if let Err(refusal) = holdable(answer) {
                    turn.reply.lines.extend(refusal.0);
                    turn.remark("Try again, or press Ctrl-C to give up.");
                    form.texts[part].clear();
                }
                edit.fill_in(form, turn)
            };
            return self.ask(
                turn,
                OBSTACLE_QUESTIONS[part],
                &initial,
                OBSTACLE_ON_A_LINE,
                Box::new(on_answer),
            );
        }

        let texts = [0, 1, 2, 3].map(|part| form.texts[part].as_str());
        let command = form
            .old
            .as_ref()
            .map_or("obstacle".into(), |(_, typed, _)| format!("change {} |", escaped(typed)));
        turn.reply.on_one_line = Some(vec![format!("{command} {}", texts.map(escaped).join(" | "))]);
        let texts = ObstacleTexts::from_file_order(texts);
        let planned = self.plan(|outline, here| {
            if let Some((index, ..)) = form.old {
                outline.set_text(Thing::Obstacle(index), texts.description);
                outline.obstacles[index].text = texts;
                return Ok("The obstacle is changed.".into());
            }
            outline.add_obstacle(*here, texts);
            Ok(format!("The world now has {}.", count(outline.obstacles.len(), "obstacle")))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn move_thing(&mut self, turn: &mut Turn) -> Outcome {
        if let Some(rest) = self.after_word("rule", turn.words) {
            return self.move_rule(rest, turn);
        }
        let typed = turn.words.take_rest();
        for (ending, to) in [(" offstage", Start::Offstage), (" to player", Start::Carried)] {
            if let Some(name) = typed.strip_suffix(ending) {
                return self.move_item(name.trim_end_matches(" to"), to, turn);
            }
        }
        let split = typed.to_ascii_lowercase().rfind(" to ").map(|at| (&typed[..at], &typed[at + 4..]));
        let Some((name, room)) = split.or_else(|| Some((typed.strip_suffix(" here")?, "here"))) else {
            return refuse("Say what and where, as in `move lamp to 2` or `move lamp here`.");
        };
        let to = self.number(self.destination(room)?);
        if self.unplaced_called(name).is_some() {
            return self.move_item(name, Start::Room(to), turn);
        }
        let planned = self.plan(|outline, here| {
            let thing = thing_called(outline, *here, name)?;
            let (name, from) = outline.thing(thing);
            if from != to {
                outline.move_thing(thing, to);
            }
            Ok(format!("{} is in room {to}.", capitalized(&the(name))))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn change(&mut self, turn: &mut Turn) -> Outcome {
        if let Some(rest) = self.after_word("rule", turn.words) {
            return self.change_rule(rest, turn);
        }
        let mut texts = parts(turn.words.take_rest());
        let typed = texts.remove(0);
        if let [new] = &texts[..]
            && let Some(outcome) = self.change_patrol(&typed, Some(new), turn)
        {
            return outcome;
        }
        if let Some((old, _)) = self.unplaced_called(&typed) {
            return self.change_name(typed, &old, &texts, turn);
        }
        let outline = self.editor.document().outline();
        let thing = thing_called(&outline, self.editor.here, &typed)?;
        if let Thing::Obstacle(index) = thing {
            let old = outline.obstacles[index].text.in_file_order().map(str::to_owned);
            // On one line, a part that is left out stays as it is.
            if !texts.is_empty() {
                texts.resize(texts.len().max(4), String::new());
                texts
                    .iter_mut()
                    .zip(&old)
                    .filter(|(new, _)| new.is_empty())
                    .for_each(|(new, old)| new.clone_from(old));
            } else if !turn.host.is_interactive {
                return refuse(
                    "Give the new parts, as in `change troll | An ogre. | a goat | It roars. | It runs.` One left empty is kept.",
                );
            }
            return self.fill_in(Form { texts, old: Some((index, typed, old)) }, turn);
        }
        let old = outline.thing(thing).0.to_owned();
        self.change_name(typed, &old, &texts, turn)
    }

    fn change_name(&mut self, typed: String, old: &str, texts: &[String], turn: &mut Turn) -> Outcome {
        match texts {
            [new] => self.set_name("change", &typed, new, turn),
            [] => self.ask(
                turn,
                "name: ",
                old,
                "Give the new text, as in `change lamp | a brass lantern`.",
                Box::new(move |edit, new, turn| edit.set_name("change", &typed, new, turn)),
            ),
            _ => {
                refuse("It has one text, as in `change lamp | a brass lantern`. Write \\| for a | within it.")
            }
        }
    }

    pub(super) fn rename(&mut self, turn: &mut Turn) -> Outcome {
        for kind in ["flag", "counter"] {
            if let Some(rest) = self.after_word(kind, turn.words) {
                return self.rename_variable(kind, rest, turn);
            }
        }
        match &parts(turn.words.take_rest())[..] {
            [old, new] => self
                .change_patrol(old, Some(new), turn)
                .unwrap_or_else(|| self.set_name("rename", old, new, turn)),
            _ => refuse("Give the old name and the new, as in `rename lamp | a brass lantern`."),
        }
    }

    /// Among equal things, `change` touches one and `rename` all.
    fn set_name(&mut self, verb: &str, typed: &str, new: &str, turn: &mut Turn) -> Outcome {
        turn.reply.on_one_line = Some(vec![format!("{verb} {} | {}", escaped(typed), escaped(new))]);
        if let Some(outcome) = self.change_unplaced(typed, Some(new), turn) {
            return outcome;
        }
        let planned = self.plan(|outline, here| {
            let thing = thing_called(outline, *here, typed)?;
            let old = outline.thing(thing).0;
            let folded = fold(old);
            if verb == "change"
                && outline.things().filter(|&other| fold(outline.thing(other).0) == folded).count() > 1
            {
                outline.set_text(thing, holdable(new)?);
                return Ok("That one is changed, and the others of its name are as they were.".into());
            }
            let (equals, remedies) = outline.rename(thing, holdable(new)?);
            let equals =
                if equals > 0 { format!(", with {equals} more of that name") } else { String::new() };
            let remedies = if remedies > 0 {
                format!(", and so is the remedy of {}", count(remedies, "obstacle"))
            } else {
                String::new()
            };
            Ok(format!("{} is renamed{equals}{remedies}.", capitalized(&the(old))))
        })?;
        self.apply(planned, turn)
    }

    pub(super) fn remove(&mut self, turn: &mut Turn) -> Outcome {
        if let Some(rest) = self.after_word("rule", turn.words) {
            return self.remove_rule(rest, turn);
        }
        if let Some(rest) = self.after_word("never", turn.words) {
            return self.remove_claim(rest, turn);
        }
        let (typed, mut after_room) = (turn.words.rest(), turn.words);
        let folded = fold(typed);
        let is_a_name =
            self.world().items_and_treasures().any(|item| self.world().folded_name(item) == folded);
        if after_room.skip("room") && !is_a_name {
            return self.remove_room(after_room.rest(), turn);
        }
        if let Some(outcome) =
            self.change_patrol(typed, None, turn).or_else(|| self.change_unplaced(typed, None, turn))
        {
            return outcome;
        }
        let planned = self.plan(|outline, here| {
            let thing = thing_called(outline, *here, typed)?;
            let (name, room) = outline.thing(thing);
            outline.remove_thing(thing);
            Ok(format!("{} is gone from room {room}.", capitalized(&the(name))))
        })?;
        self.apply(planned, turn)
    }
}
