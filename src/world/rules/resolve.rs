//! From rules as they are written to rules that can be played. It goes on past a fault, so that all are found.

use super::effects::{Deed, EffectResolver};
use super::lexicon::{Lexicon, Misfit, guess, too_long};
use super::phrase::{Segment, segments, words};
use super::two_words::{two_word_phrase, unfit_for_two_words};
use super::{
    Condition, Flag, FlagId, Gate, MOST_BYTES_IN_A_CLAUSE, MOST_COUNT, MOST_COUNTERS, MOST_RULES, Part,
    Phrase, PhraseId, Rule, RuleExtras, RuleId, Rules, Thing, Trigger, Variant, Varied, Verbs, Vocabulary,
    syntax,
};
use crate::text::english::{mention, split_article};
use crate::text::on_one_line;
use crate::world::name::{fold, fold_words};
use crate::world::{Direction, RoomId, World};
use indexmap::IndexSet;

/// Something in the rules that cannot be played.
#[derive(Clone, Debug)]
pub(crate) struct RuleFault {
    /// The keys that lead to it in the extension block. A place in a list is a number from 0.
    pub path: Vec<String>,
    pub misfit: Misfit,
}

struct Resolver<'w> {
    world: &'w World,
    lexicon: Lexicon<'w>,
    rules: Rules,
    /// The words of each [`PhraseId`], with whole names for its things.
    phrases: IndexSet<Vec<String>>,
    /// The latest rule that follows no other.
    leader: Option<RuleId>,
}

impl Rules {
    /// All else in the world must be in place.
    pub(in crate::world) fn resolve(world: &World, are_in_use: bool) -> Self {
        let extras = world.extras();
        let mut resolver = Resolver::new(world);
        resolver.check_limits();
        for (index, rule) in extras.rules.iter().take(MOST_RULES).enumerate() {
            resolver.add_rule(RuleId::new(index), rule);
        }
        resolver.rules.finish_vocabulary(world);
        world.sorted_rooms_with_extras().into_iter().for_each(|(room, _)| resolver.add_room(room));
        for (key, item) in &extras.items {
            let Some(name) = world.names().find(key) else { continue };
            resolver.add_variants(Varied::ItemInstead(name), &item.instead, &["item", key, "instead"]);
            resolver.add_variants(Varied::ItemNote(name), &item.note, &["item", key, "note"]);
        }
        for (index, claim) in extras.never.iter().enumerate() {
            let conditions = resolver.conditions(&claim.conditions, &["never", &index.to_string(), "if"]);
            resolver.rules.claims.push(conditions);
        }
        Self { are_in_use, ..resolver.rules }
    }

    /// For a flag that no rule sets, one that a rule does set and that is spelled nearly so.
    pub fn likely_flag(&self, flag: FlagId) -> Option<&str> {
        let name = self.flags.get_index(flag.index())?.0;
        // "lever 4" is no slip for "lever 5".
        let is_of_a_series =
            |other: &str| other.trim_end_matches(char::is_numeric) == name.trim_end_matches(char::is_numeric);
        let set = self.flags.iter().filter(|(other, flag)| flag.set_at.is_some() && !is_of_a_series(other));
        guess(name, set.map(|(folded, flag)| (&**folded, &*flag.name)))
    }
}

impl World {
    /// What would be at fault in one more rule.
    pub(crate) fn misfits_in(&self, rule: &RuleExtras) -> Vec<Misfit> {
        let mut resolver = Resolver::new(self);
        resolver.add_rule(RuleId::new(0), &RuleExtras::default());
        resolver.add_rule(RuleId::new(1), rule);
        resolver.rules.faults.into_iter().map(|fault| fault.misfit).collect()
    }
}

impl<'w> Resolver<'w> {
    fn new(world: &'w World) -> Self {
        let extras = world.extras();
        let vocabulary = extras.letters.map(|letters| Vocabulary::new(world, letters as usize));
        let rules = Rules { verbs: Verbs::new(&extras.verbs), vocabulary, ..Rules::default() };
        Self { world, lexicon: Lexicon::new(world), rules, phrases: IndexSet::new(), leader: None }
    }

    fn check_limits(&mut self) {
        let extras = self.world.extras();
        if let Some(misfit) = extras.letters.and_then(|letters| unfit_for_two_words(self.world, letters)) {
            self.fault(&["letters"], misfit);
        } else if let Some(noun) = extras.nouns.keys().next().filter(|_| extras.letters.is_none()) {
            let help = "add a line such as letters = 4, or give an item its other \"words\"";
            self.fault(&["nouns", noun], Misfit::new("only a two-word game has a table of nouns", help));
        }
        if extras.rules.len() > MOST_RULES {
            let misfit = Misfit::new(format!("a world can have {MOST_RULES} rules"), "split it in two");
            self.fault(&["rules", &MOST_RULES.to_string()], misfit);
        }
        for (index, (name, counter)) in extras.counters.iter().enumerate() {
            let misfit = if index == MOST_COUNTERS {
                Misfit::new(format!("a world can have {MOST_COUNTERS} counters"), "use flags for some")
            } else if !syntax::is_plain_name(name) || name.contains('!') || fold(name) == "health" {
                let help = "name it in plain words, other than \"health\" and without \"is\", \"to\" or a leading \"not\"";
                Misfit::new("a counter cannot have this name", help)
            } else if counter.max > MOST_COUNT {
                Misfit::new(format!("a counter can go up to {MOST_COUNT}"), "lower its max")
            } else if counter.min > 0 || counter.min.unsigned_abs() > MOST_COUNT {
                Misfit::new(format!("a counter's min is from -{MOST_COUNT} to 0"), "leave it out for 0")
            } else if counter.start > counter.max {
                Misfit::new("this counter starts above its max", "lower its start, or raise its max")
            } else {
                continue;
            };
            self.fault(&["counter", name], misfit);
        }
    }

    fn add_rule(&mut self, id: RuleId, written: &RuleExtras) {
        let number = &id.index().to_string();
        let path = |key| ["rules", number, key];
        if written.chance.is_some_and(|chance| chance > 100) {
            self.fault(&path("chance"), Misfit::new("a chance is out of 100", "give a number from 0 to 100"));
        }
        if written.on.is_some() && written.phrases().is_empty() {
            let help = "give a phrase, or leave \"on\" out for a rule that is tried after every turn";
            self.fault(&path("on"), Misfit::new("this list has no phrase", help));
        }
        let phrases = self.each(written.phrases(), &path("on"), |this, text, _| this.phrase(text));
        let conditions = self.conditions(&written.conditions, &path("if"));
        let mut rule = Rule {
            phrases,
            conditions,
            effects: Vec::new(),
            views: Vec::new(),
            followers: Vec::new(),
            is_after: written.after,
            is_once: written.once,
            chance: written.chance.unwrap_or(100).min(100),
        };
        for deed in self.each(&written.effects, &path("do"), |this, text, path| this.effect(id, text, path)) {
            match deed {
                Deed::Effect(effect) => rule.effects.push(effect),
                Deed::View(view) => rule.views.push(view),
            }
        }
        let is_on_words = rule.phrases.iter().any(|phrase| !matches!(phrase.trigger, Trigger::Go(_)));
        if written.after && is_on_words && self.rules.vocabulary.is_some() {
            let misfit =
                Misfit::new("in a two-word game, only a direction can go first", "leave \"after\" out");
            self.fault(&path("after"), misfit);
        }
        for trigger in IndexSet::<_>::from_iter(rule.phrases.iter().map(|phrase| phrase.trigger)) {
            self.rules.by_trigger.entry(trigger).or_default().push(id);
        }
        self.rules.all.push(rule);
        match self.leader.filter(|_| written.on.is_none()) {
            _ if !written.follows => {
                self.rules.automatic.extend(written.on.is_none().then_some(id));
                self.leader = Some(id);
            }
            Some(leader) => self.rules.all[leader.index()].followers.push(id),
            None => {
                let help = "put it below the rule that it follows, and leave \"on\" out";
                let misfit =
                    Misfit::new("a rule that follows another cannot come first, or have a phrase", help);
                self.fault(&path("follows"), misfit);
            }
        }
    }

    fn add_room(&mut self, room: RoomId) {
        let (world, number) = (self.world, &self.world.number(room).to_string());
        let extras = world.room_extras(room);
        let mut gates = Vec::new();
        for (&direction, lock) in &extras.locked {
            let path = ["room", number, "locked", direction.name(), "if"];
            if lock.key.is_none() && lock.conditions.is_none() {
                let help = "give it a key, as in { key = \"a brass key\" }, or conditions, as in { if = [\"gate open\"] }";
                self.fault(&path[..4], Misfit::new("nothing opens this lock", help));
            }
            gates.push((world.lock(room, direction), &lock.conditions, path.to_vec()));
        }
        for (key, conditions) in [("dark", &extras.dark), ("lit", &extras.lit)] {
            gates.push((world.darkness(room), conditions, vec!["room", number, key]));
        }
        for (obstacle, conditions, path) in gates {
            let Some(conditions) = conditions else { continue };
            let gate =
                Gate { conditions: self.conditions(conditions, &path), is_inverted: path[2] == "dark" };
            self.rules.gates.extend(obstacle.map(|obstacle| (obstacle, gate)));
        }
        let lighting = [extras.light.is_some(), extras.dark.is_some(), extras.lit.is_some()];
        if lighting.into_iter().filter(|&is_given| is_given).count() > 1 {
            let misfit =
                Misfit::new("a room takes only one of light, dark and lit", "say all of it in one of them");
            self.fault(&["room", number, if extras.lit.is_some() { "lit" } else { "dark" }], misfit);
        }
        self.add_variants(Varied::RoomInstead(room), &extras.instead, &["room", number, "instead"]);
        self.add_variants(Varied::RoomAlso(room), &extras.also, &["room", number, "also"]);
    }

    fn add_variants(&mut self, list: Varied, variants: &[Variant], path: &[&str]) {
        for (index, Variant { conditions, .. }) in variants.iter().enumerate() {
            let conditions = self.conditions(conditions, &[path, &[&index.to_string(), "if"]].concat());
            self.rules.variants.entry(list).or_default().push(conditions);
        }
    }

    fn conditions(&mut self, texts: &[String], path: &[&str]) -> Vec<Condition> {
        self.each(texts, path, |Self { lexicon, rules, .. }, text, path| {
            lexicon.condition_with(text, |name| {
                let (id, flag) = flag_called(&mut rules.flags, name);
                flag.tested_at.get_or_insert_with(|| owned(path));
                Ok(id)
            })
        })
    }

    fn effect(&mut self, rule: RuleId, text: &str, path: &[&str]) -> Result<Deed, Misfit> {
        let Self { world, lexicon, rules, .. } = self;
        EffectResolver { world, lexicon, rules, rule, path }.resolve(text)
    }

    fn phrase(&mut self, text: &str) -> Result<Phrase, Misfit> {
        if text.len() > MOST_BYTES_IN_A_CLAUSE {
            return Err(too_long("phrase"));
        }
        if let Some(vocabulary) = &mut self.rules.vocabulary {
            return two_word_phrase(vocabulary, text);
        }
        let example = "write one like \"hang [coat] on [peg]\"";
        let unpaired = || Misfit::new("this phrase is empty, or its brackets do not pair up", example);
        let (mut parts, mut spelling) = (Vec::new(), String::new());
        for segment in segments(text).ok_or_else(unpaired)? {
            match segment {
                Segment::Literal(literal) => {
                    // The mark keeps an article before a bracket from passing for a last word.
                    let marked = if literal.ends_with(' ') && !text.ends_with(literal) {
                        format!("{literal} *")
                    } else {
                        literal.into()
                    };
                    let words =
                        if parts.is_empty() { self.rules.verbs.plain_words(&marked) } else { words(&marked) };
                    parts.extend(words.into_iter().filter(|word| word != "*").map(Part::Word));
                    spelling += literal;
                }
                Segment::Bracketed(name) => {
                    let thing = self.lexicon.thing(name)?;
                    parts.push(Part::Thing(thing));
                    let is_after_an_article = ["a", "an", "the", "some"]
                        .contains(&&*fold_words(spelling.split_whitespace().last().unwrap_or("")));
                    let name = mention(thing.name(self.world));
                    spelling +=
                        split_article(&name).filter(|_| is_after_an_article).map_or(&*name, |split| split.1);
                }
            }
        }
        if parts.is_empty() {
            return Err(Misfit::new("this phrase has no words", example));
        }
        let spelling = on_one_line(&spelling);
        Ok(Phrase { trigger: self.trigger(&parts), parts, spelling, written: text.into() })
    }

    fn trigger(&mut self, parts: &[Part]) -> Trigger {
        let whole_words = |part: &Part| match part {
            Part::Word(word) => vec![word.clone()],
            Part::Thing(thing) => words(thing.name(self.world)),
        };
        let all_words: Vec<_> = parts.iter().flat_map(whole_words).collect();
        let item = match parts {
            [_, Part::Thing(Thing::Item(item))] => Some(*item),
            // `take bird` without brackets catches the command too, if that is the bird's whole name.
            _ => self.lexicon.item_if_any(&all_words[1.min(all_words.len())..].join(" ")),
        };
        let standard = match (&Vec::from_iter(all_words.iter().map(String::as_str))[..], item) {
            (["anything"], _) => Some(Trigger::Anything),
            (["go", "nowhere"], _) => Some(Trigger::Nowhere),
            (["wait"], _) => Some(Trigger::Wait),
            ([word] | ["go", word], _) if matches!(parts.last(), Some(Part::Word(_))) => {
                Direction::named(word).map(Trigger::Go)
            }
            (["take", ..], Some(item)) => Some(Trigger::Take(item)),
            (["drop", ..], Some(item)) => Some(Trigger::Drop(item)),
            (["use", ..], Some(item)) => Some(Trigger::Use(item)),
            _ => None,
        };
        standard.unwrap_or_else(|| Trigger::Phrase(PhraseId::new(self.phrases.insert_full(all_words).0)))
    }

    /// Resolves each entry of a list, and leaves out those that are at fault.
    fn each<T>(
        &mut self,
        texts: &[String],
        path: &[&str],
        resolve: impl Fn(&mut Self, &str, &[&str]) -> Result<T, Misfit>,
    ) -> Vec<T> {
        let mut resolved = Vec::new();
        for (index, text) in texts.iter().enumerate() {
            let index = index.to_string();
            let path = [path, &[&index]].concat();
            // Each guess looks at every name, and nobody reads more faults than this.
            if self.rules.faults.len() < MOST_FAULTS {
                match resolve(self, text, &path) {
                    Ok(value) => resolved.push(value),
                    Err(misfit) => self.fault(&path, misfit),
                }
            }
        }
        resolved
    }

    fn fault(&mut self, path: &[&str], misfit: Misfit) {
        self.rules.faults.push(RuleFault { path: owned(path), misfit });
    }
}

const MOST_FAULTS: usize = 100;

pub(super) fn flag_called<'a>(
    flags: &'a mut indexmap::IndexMap<String, Flag>,
    name: &str,
) -> (FlagId, &'a mut Flag) {
    let entry = flags.entry(fold_words(name));
    (FlagId::new(entry.index()), entry.or_insert_with(|| Flag { name: name.into(), ..Flag::default() }))
}

pub(super) fn owned(path: &[&str]) -> Vec<String> {
    path.iter().map(|&key| key.into()).collect()
}
