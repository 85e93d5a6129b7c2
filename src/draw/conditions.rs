//! What an author's rules mean for a map, in the author's own words.

use crate::text::english::list;
use crate::world::rules::{Effect, Rule, Test, Thing};
use crate::world::{Direction, RoomId, RuleId, World};

/// "while a coat is carried". `None` unless conditions make the room dark.
pub(crate) fn darkness(world: &World, room: RoomId) -> Option<String> {
    let extras = world.room_extras(room);
    match (extras.dark.as_deref(), extras.lit.as_deref()) {
        (Some([]), _) => Some("always".into()),
        (Some(conditions), _) => Some(format!("while {}", all_of(conditions))),
        (_, Some([])) => Some("never".into()),
        (_, Some(conditions)) => Some(format!("unless {}", all_of(conditions))),
        (None, None) => None,
    }
}

/// "open if gate open". `None` for a lock that is in plain sight and asks only for a key.
pub(crate) fn lock(world: &World, room: RoomId, way: Direction) -> Option<String> {
    let lock = world.room_extras(room).locked.get(&way)?;
    let key = lock.key.iter().map(|key| format!("{key} is carried"));
    let conditions = Vec::from_iter(key.chain(lock.conditions.iter().flatten().cloned()));
    match (lock.hidden, &lock.conditions) {
        _ if conditions.is_empty() => Some("always open".into()),
        (true, _) => Some(format!("hidden unless {}", all_of(&conditions))),
        (false, Some(_)) => Some(format!("open if {}", all_of(&conditions))),
        (false, None) => None,
    }
}

/// A way in which a rule moves the player.
pub(crate) struct Leap {
    /// If the rule can fire in just one room.
    pub from: Option<RoomId>,
    pub to: RoomId,
    /// Its first phrase in quotation marks, or else the rule's number.
    pub by: String,
}

pub(crate) fn leaps(world: &World) -> Vec<Leap> {
    let mut leaps = Vec::new();
    for (id, rule) in world.rules().iter() {
        for effect in &rule.effects {
            if let Effect::MovePlayer(to) = *effect {
                leaps.push(Leap { from: only_room(rule), to, by: cause(id, rule) });
            }
        }
    }
    leaps
}

fn cause(id: RuleId, rule: &Rule) -> String {
    rule.phrases
        .first()
        .map_or(format!("rule {}", id.index() + 1), |phrase| format!("\"{}\"", phrase.spelling))
}

fn only_room(rule: &Rule) -> Option<RoomId> {
    for condition in rule.conditions.iter().filter(|condition| !condition.is_negated) {
        if let Test::PlayerIn(room) = condition.test {
            return Some(room);
        }
    }
    let [phrase] = &rule.phrases[..] else { return None };
    phrase.things().find_map(|thing| if let Thing::Scenery(room, _) = thing { Some(room) } else { None })
}

fn all_of(conditions: &[String]) -> String {
    list(conditions.iter().map(|condition| condition.trim().to_owned()), "and")
}
