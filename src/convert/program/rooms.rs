//! A record for each room: how it looks, and what comes of leaving and entering it.

use super::code::{Coder, Lines, room_id};
use super::record::{Field, Language, Record};
use crate::text::english::the;
use crate::world::rules::Varied;
use crate::world::{Direction, ObstacleId, RoomId};
use std::collections::BTreeSet;

impl<L: Language> Coder<'_, L> {
    pub fn rooms(&self) -> Vec<Record> {
        let patrolled = self.patrolled();
        self.world.rooms().map(|room| self.room_record(room, &patrolled)).collect()
    }

    fn patrolled(&self) -> BTreeSet<RoomId> {
        self.world.patrols().iter().flat_map(|patrol| &patrol.route).copied().collect()
    }

    pub fn waiting(&self) -> Lines {
        let (patrolled, mut lines) = (self.patrolled(), Vec::new());
        for &room in &patrolled {
            let waiting = [self.statements(&self.game.waiting(room)), vec!["return;".into()]].concat();
            lines.extend(self.branch(&format!("Here() == {}", self.room(room)), waiting, Vec::new()));
        }
        if let Some(elsewhere) = self.world.rooms().find(|room| !patrolled.contains(room)) {
            lines.extend(self.statements(&self.game.waiting(elsewhere)));
        }
        lines
    }

    fn room_record(&self, room: RoomId, patrolled: &BTreeSet<RoomId>) -> Record {
        let (world, game) = (self.world, self.game);
        let mut record = Record::new("Room", room_id(world, room), None);
        for (way, to) in world.exits(room) {
            record.add("exit", Field::Exit(way, self.room(to)));
        }
        if let Some(darkness) = world.darkness(room) {
            record.add_routine("is_dark", "", self.returning(&game.is_remedied(darkness).negated()));
        }
        record.add_routine("say_instead", "", self.first_variant(Varied::RoomInstead(room), Some(room)));
        let also = world.variants(Varied::RoomAlso(room));
        let also =
            also.flat_map(|(when, text)| self.when(&game.all_hold(when, Some(room)), vec![self.say(text)]));
        record.add_routine("say_also", "", also.collect());
        if !patrolled.contains(&room) {
            record.add_routine("arrive", "", self.statements(&game.stepping(room, room)));
        }

        let extras = world.room_extras(room);
        let is_shut = |way| Some(self.returning(&game.is_remedied(world.lock(room, way)?).negated()));
        let is_hidden = |way| world.has_hidden_lock(room, way);
        record.add_routine("is_shut", "way", self.by_way(is_shut));
        record.add_routine("is_hidden", "way", self.by_way(|way| is_shut(way).filter(|_| is_hidden(way))));
        let refusal = |way| {
            let text = match world.lock(room, way) {
                Some(_) if is_hidden(way) && extras.locked[&way].without.is_none() => return None,
                Some(lock) => world.failure_text(lock).to_owned(),
                None => format!("You cannot go that way. {}", extras.barred.get(&way)?),
            };
            Some(vec![self.say(&text), "return true;".into()])
        };
        record.add_routine("refuse", "way", self.by_way(refusal));
        let unlocking = |way| Some(vec![self.say(&self.unlocking(world.lock(room, way)?)?)]);
        record.add_routine("unlock", "way", self.by_way(unlocking));
        let step = |way| {
            let to =
                world.exit(room, way).filter(|to| patrolled.contains(to) || patrolled.contains(&room))?;
            Some([self.statements(&game.stepping(room, to)), vec!["return true;".into()]].concat())
        };
        record.add_routine("step", "way", self.by_way(step));
        record
    }

    pub fn by_way(&self, lines_for: impl Fn(Direction) -> Option<Lines>) -> Lines {
        let mut lines = Vec::new();
        for way in Direction::all() {
            if let Some(then) = lines_for(way) {
                lines.extend(self.branch(
                    &format!("way == {}", self.language.direction(way)),
                    then,
                    Vec::new(),
                ));
            }
        }
        lines
    }

    fn unlocking(&self, lock: ObstacleId) -> Option<String> {
        let key = self.world.shown_remedy(lock);
        match self.world.success_text(lock) {
            "" => (!key.is_empty()).then(|| format!("(with {})", the(key))),
            text => Some(text.into()),
        }
    }

    /// Shows the first that holds, and returns true if one does.
    pub fn first_variant(&self, list: Varied, room: Option<RoomId>) -> Lines {
        let case =
            |(when, text)| (self.game.all_hold(when, room), vec![self.say(text), "return true;".into()]);
        self.first_of(self.world.variants(list).map(case))
    }
}
