//! Getting about the world, and looking at it.

use super::Edit;
use super::listing::{self, Field, labelled};
use super::rooms::PLACEHOLDER;
use super::rule_listing::{heading, rule_lines, rules_of, rules_with};
use crate::draw::Chart;
use crate::interchange::{ObstacleTexts, Referrer};
use crate::repl::command::{Outcome, Turn, refuse};
use crate::text::{Line, Role, alphanumeric_runs, clipped};
use crate::world::name::fold_words;
use crate::world::{Direction, RoomId, World};

impl Edit {
    pub(super) fn go(&mut self, turn: &mut Turn) -> Outcome {
        let (here, typed) = (self.here()?, turn.words.phrase());
        let Some(direction) = Direction::named(typed) else {
            return refuse("Give a direction, as in `north`; or `goto` a room.");
        };
        match self.world().exit(here, direction) {
            Some(room) => self.visit(room, turn),
            None => refuse(format!("No room lies {} here. `dig {direction}` makes one.", direction.beyond())),
        }
    }

    pub(super) fn goto(&mut self, turn: &mut Turn) -> Outcome {
        self.visit(self.room_called(turn.words.take_rest())?, turn)
    }

    pub(super) fn look(&mut self, turn: &mut Turn) -> Outcome {
        self.visit(self.here()?, turn)
    }

    pub(super) fn todo(&mut self, turn: &mut Turn) -> Outcome {
        let (here, world) = (self.here()?, self.world());
        let is_placeholder = |&room: &RoomId| {
            let description = world.description(room);
            alphanumeric_runs(description).next().is_none_or(|word| word.eq_ignore_ascii_case(PLACEHOLDER))
        };
        let rooms: Vec<_> = world.rooms().filter(is_placeholder).collect();
        let Some(&next) = rooms.iter().find(|&&room| room > here).or(rooms.first()) else {
            turn.remark("Every room has a description.");
            return Ok(());
        };
        turn.remark(format!("Rooms still to `describe`: {}.", rooms.len()));
        self.visit(next, turn)
    }

    fn visit(&mut self, room: RoomId, turn: &mut Turn) -> Outcome {
        self.editor.here = self.number(room);
        self.show_room(turn);
        Ok(())
    }

    pub(super) fn show_room(&self, turn: &mut Turn) {
        let (Ok(room), world) = (self.here(), self.world()) else { return };
        let start = if room == World::START { ", the start" } else { "" };
        let name = world.room_name(room).map_or(String::new(), |name| format!(" ({name})"));
        turn.say(
            Line::new(Role::Heading, format!("Room {}{name}{start}: ", self.number(room)))
                .then(world.description(room))
                .hanging(2),
        );
        let lines = |fields: Vec<Field>| fields.into_iter().map(|(label, text)| labelled(label).then(text));
        let of_item = |item| lines(listing::of_item(world.item_extras(world.item(item).name)));
        for (direction, to) in world.exits(room) {
            let one_way = if world.leads_to(to, room) { "" } else { ", one-way" };
            turn.say(
                labelled(direction.name())
                    .and(Role::Exit, format!("room {}{one_way}", self.number(to)))
                    .then(format!(": {}", clipped(world.room_name(to).unwrap_or(world.description(to)), 44))),
            );
        }
        for link in &self.editor.document().broken_links {
            if let Some(direction) =
                Direction::all().find(|&direction| link.referrer == Referrer::Exit(room, direction))
            {
                turn.say(
                    labelled(direction.name())
                        .and(Role::Error, format!("room {}, which does not exist", link.number)),
                );
            }
        }
        turn.reply.lines.extend(lines(listing::of_room(world.room_extras(room))));
        for &item in &world.room(room).items {
            turn.say(labelled("item").and(Role::Item, world.item_name(item)));
            turn.reply.lines.extend(of_item(item));
        }
        for &guard in world.obstacles_in(room) {
            let obstacle = world.obstacle(guard);
            turn.say(labelled("obstacle").and(Role::Obstacle, world.text(obstacle.description)));
            turn.say(labelled(" remedy").and(Role::Item, world.written_remedy(guard)));
            turn.say(labelled(" without").then(world.text(obstacle.failure)));
            turn.say(labelled(" with").then(world.text(obstacle.success)));
            turn.reply.lines.extend(
                world
                    .guard_extras(guard)
                    .into_iter()
                    .flat_map(|(_, extras)| lines(listing::of_obstacle(extras))),
            );
        }
        for (description, patrol) in
            world.extras().patrols.iter().filter(|(_, patrol)| patrol.route.contains(&self.number(room)))
        {
            turn.say(labelled("patrol").and(Role::Obstacle, description));
            turn.reply.lines.extend(lines(listing::of_patrol(patrol)));
        }
        for &treasure in world.treasures_in(room) {
            turn.say(labelled("treasure").and(Role::Treasure, world.item_name(treasure)));
            turn.reply.lines.extend(of_item(treasure));
        }
        turn.reply.lines.extend(rules_of(world, room).into_iter().flat_map(|rule| rule_lines(world, rule)));
    }

    pub(super) fn rooms(&mut self, turn: &mut Turn) -> Outcome {
        let (here, world) = (self.here()?, self.world());
        for room in world.rooms() {
            let marks = [
                (!world.room(room).items.is_empty(), "item"),
                (!world.obstacles_in(room).is_empty(), "obstacle"),
                (!world.treasures_in(room).is_empty(), "treasure"),
            ];
            let marks: Vec<_> = marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
            let marks = if marks.is_empty() { String::new() } else { format!("  ({})", marks.join(", ")) };
            let number = format!("{}{:>4}  ", if room == here { '>' } else { ' ' }, self.number(room));
            turn.say(
                Line::row(Role::Exit, number)
                    .then(clipped(world.room_name(room).unwrap_or(world.description(room)), 70 - marks.len()))
                    .and(Role::Aside, marks),
            );
        }
        Ok(())
    }

    pub(super) fn find(&mut self, turn: &mut Turn) -> Outcome {
        let wanted = fold_words(turn.words.take_rest());
        if wanted.is_empty() {
            return refuse("Say what to look for, as in `find lamp`.");
        }
        let outline = self.editor.document().outline();
        let in_rooms = outline.rooms.iter().flat_map(|room| {
            [("description", room.description)]
                .into_iter()
                .chain(room.items.iter().map(|item| ("item", item.1)))
                .map(|field| (room.number, field))
        });
        let in_obstacles = outline.obstacles.iter().flat_map(|obstacle| {
            let ObstacleTexts { description, remedy, without, with } = obstacle.text;
            [("obstacle", description), ("remedy", remedy), ("without", without), ("with", with)]
                .map(|field| (obstacle.room, field))
        });
        let in_treasures =
            outline.treasures.iter().map(|treasure| (treasure.room, ("treasure", treasure.text)));
        for (room, (field, text)) in in_rooms
            .chain(in_obstacles)
            .chain(in_treasures)
            .filter(|(_, (_, text))| fold_words(text).contains(&wanted))
        {
            turn.say(
                Line::new(Role::Exit, format!("room {room}"))
                    .and(Role::Aside, format!(", {field}: "))
                    .then(text)
                    .hanging(2),
            );
        }
        for (owner, fields) in listing::all_fields(self.world()) {
            let is_patrol = self.world().extras().patrols.contains_key(&owner);
            let fields = is_patrol.then(|| ("patrol", owner.clone())).into_iter().chain(fields);
            for (label, text) in fields.filter(|(_, text)| fold_words(text).contains(&wanted)) {
                let label = format!(", {}: ", label.trim());
                turn.say(
                    Line::new(Role::Exit, clipped(&owner, 40)).and(Role::Aside, label).then(text).hanging(2),
                );
            }
        }
        for rule in rules_with(self.world(), &wanted) {
            let line = Line::new(Role::Exit, format!("rule {}", rule.index() + 1));
            turn.say(line.and(Role::Aside, ": ").then(heading(self.world(), rule)).hanging(2));
        }
        if turn.reply.lines.is_empty() {
            turn.remark("It occurs nowhere.");
        }
        Ok(())
    }

    pub(super) fn map(&mut self, turn: &mut Turn) -> Outcome {
        turn.reply
            .lines
            .extend(Chart::of_world(self.world(), Some(self.here()?)).text(Some(turn.host.room_for_a_map())));
        Ok(())
    }
}
