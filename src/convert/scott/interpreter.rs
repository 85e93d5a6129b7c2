//! What an interpreter does by itself, written out as rules: the lamp, the score, and walking into walls.

use super::database::{DARK, DROP, GET, LAMP, LAMP_OUT, Place};
use super::does;
use super::lines::{Deed, Group, Test};
use super::rules::Rulebook;
use super::words::Dictionary;
use crate::world::rules::{CounterExtras, Phrases, RuleExtras};

const LAMP_TURNS: &str = "lamp turns";
const STORED: &str = "treasures stored";

impl Rulebook<'_> {
    /// These come first, since the lamp burns before the other lines are tried. It matters only if a line asks about it.
    pub(super) fn add_lamp(&mut self, groups: &[Group]) {
        let (database, names) = (self.database, self.names);
        let mut tests = groups.iter().flat_map(|group| &group.lines).flat_map(|line| &line.tests);
        let matters = names.has_item(LAMP) && tests.any(|&(test, _)| test == Test::Flag(LAMP_OUT));
        let Some(turns) = database.lamp_turns.filter(|_| matters) else { return };
        // Rules are tried before the first command too, and that must cost the lamp nothing.
        let start = (turns + usize::from(database.items[LAMP].place != Place::Nowhere)) as u32;
        self.counters.insert(LAMP_TURNS.into(), CounterExtras { min: 0, max: start, start });

        let conditions = vec![names.condition(Test::At(LAMP, Place::Nowhere), false)];
        let effects = vec![format!("subtract 1 from {LAMP_TURNS}")];
        self.add(RuleExtras {
            name: Some("the lamp burns".into()),
            conditions,
            effects,
            ..RuleExtras::default()
        });
        self.add_follower(vec![format!("{LAMP_TURNS} = 0")]);
        self.perform(&[Deed::SetFlag(LAMP_OUT, true)]);
        for (left, warning) in
            [(20, "My light is growing dim."), (5, "My light is growing dim."), (0, "My light has run out.")]
        {
            self.add_follower(vec![
                format!("{LAMP_TURNS} = {left}"),
                names.condition(Test::Near(LAMP), true),
            ]);
            self.say(warning);
        }
    }

    pub(super) fn refill_lamp(&mut self) {
        if let Some(turns) = self.database.lamp_turns.filter(|_| self.counters.contains_key(LAMP_TURNS)) {
            self.latest().effects.push(format!("set {LAMP_TURNS} to {turns}"));
        }
        self.perform(&[Deed::Put(LAMP, Place::Carried), Deed::SetFlag(LAMP_OUT, false)]);
    }

    /// Counts the treasures that are stored, and wins if that is all of them. Each rule has the `guard` too.
    pub(super) fn add_score(&mut self, guard: &[String]) {
        let (database, names) = (self.database, self.names);
        if database.treasures == 0 {
            return;
        }
        let place =
            Place::numbered(database.treasure_room as i64, database.rooms.len()).unwrap_or(Place::Nowhere);
        let treasures = names.items().filter(|&item| database.items[item].is_treasure());
        let stored = Vec::from_iter(treasures.map(|item| names.condition(Test::At(item, place), true)));
        self.counters
            .insert(STORED.into(), CounterExtras { max: stored.len() as u32, ..CounterExtras::default() });

        self.latest().effects.push(format!("set {STORED} to 0"));
        for condition in &stored {
            self.add_follower([guard, std::slice::from_ref(condition)].concat());
            self.latest().effects.push(format!("add 1 to {STORED}"));
        }
        self.add_follower(guard.into());
        self.say(&format!("I've stored {{{STORED}}} of the {} treasures.", database.treasures));
        let all = if stored.len() == database.treasures {
            stored
        } else {
            vec![format!("{STORED} = {}", database.treasures)]
        };
        self.add_follower([guard, &all].concat());
        self.say("Well done.");
        self.latest().effects.push("win".into());
        self.add_follower(guard.into());
    }

    /// `get` and `drop` know an item by one noun, so any other needs rules.
    pub(super) fn add_further_nouns(&mut self, dictionary: &Dictionary) {
        for item in self.names.items() {
            let handling = [
                (GET, Test::Here(item), Deed::Take(item)),
                (DROP, Test::At(item, Place::Carried), Deed::PutHere(item)),
            ];
            for noun in dictionary.nouns_of(&self.database.items[item]).skip(1) {
                for (verb, test, deed) in handling {
                    let on =
                        dictionary.verbs.spelling(verb).map(|verb| Phrases::One(format!("{verb} {noun}")));
                    let conditions = vec![self.names.condition(test, true)];
                    self.add(RuleExtras { on, conditions, ..RuleExtras::default() });
                    self.say("OK.");
                    self.perform(&[deed]);
                }
            }
        }
    }

    pub(super) fn add_missing_exits(&mut self, groups: &[Group]) {
        let on = Some(Phrases::One("go nowhere".into()));
        if does(groups, |deed| deed == Deed::SetFlag(DARK, true)) {
            let lampless = self.names.has_item(LAMP).then(|| self.names.condition(Test::Near(LAMP), false));
            let conditions =
                Vec::from_iter([self.names.condition(Test::Flag(DARK), true)].into_iter().chain(lampless));
            self.darkness = Some(conditions.clone());
            self.add(RuleExtras {
                on: on.clone(),
                conditions,
                effects: vec!["lose".into()],
                ..RuleExtras::default()
            });
            self.say("I fell down and broke my neck.");
        }
        self.add(RuleExtras { on, ..RuleExtras::default() });
        self.say("I can't go in that direction.");
    }
}
