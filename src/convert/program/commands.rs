//! What a player can type, and which of an author's rules it sets off.

use super::code::{Coder, Lines};
use super::record::{Field, Language, Record, Slot};
use crate::lower::Condition;
use crate::text::english::the;
use crate::world::RuleId;
use crate::world::rules::{
    Part, Phrase, Segment, Test, Thing, Trigger, Vocabulary, WordId, segments, stem, verbs, words,
};
use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};
use std::cmp::Reverse;

const STANDARD_VERBS: [&[&str]; 8] = [
    verbs::GO,
    verbs::TAKE,
    verbs::DROP,
    verbs::EXAMINE,
    verbs::USE,
    verbs::WAIT,
    verbs::LOOK,
    verbs::INVENTORY,
];

/// The ways to say each verb, by its usual words.
type Synonyms = HashMap<Vec<String>, IndexSet<String>>;

impl<L: Language> Coder<'_, L> {
    pub fn commands(&self) -> Vec<Record> {
        let (rules, mut records) = (self.world.rules(), Vec::new());
        for (id, rule) in rules.iter().filter(|(_, rule)| !rule.phrases.is_empty()) {
            let mut record = Record::new("Rule", rule_id(id), None);
            record.add_flag("is_after", rule.is_after);
            record.add_routine("fire", "", self.statements(&self.game.firing(id)));
            records.push(record);
        }
        for trigger in rules.triggers() {
            if let Some(id) = command_id(trigger) {
                let mut record = Record::new("Command", id, None);
                record.add_routine("choose", "", self.choice_or_none(trigger));
                records.push(record);
            }
        }
        records.extend(match &rules.vocabulary {
            Some(vocabulary) => self.two_words(vocabulary),
            None => self.phrases().into_iter().chain(self.standard_synonyms()).collect(),
        });
        records
    }

    /// Returns the rule that a command sets off, or 0.
    pub fn choice_or_none(&self, trigger: Trigger) -> Lines {
        let returning =
            |(rule, applies)| (applies, vec![format!("return {};", self.language.reference(&rule_id(rule)))]);
        self.first_of(
            self.game.choices(trigger).map(returning).chain([(Condition::TRUE, vec!["return 0;".into()])]),
        )
    }

    pub fn choice_for_going(&self) -> Lines {
        let is_caught = |way| !self.world.rules().candidates(Trigger::Go(way)).is_empty();
        let choice = |way| is_caught(way).then(|| self.choice_or_none(Trigger::Go(way)));
        let mut lines = self.by_way(choice);
        // Inform warns of a parameter that is never used.
        lines.push(if lines.is_empty() { "return way && 0;" } else { "return 0;" }.into());
        lines
    }

    fn phrases(&self) -> Vec<Record> {
        let (rules, synonyms) = (self.world.rules(), self.synonyms());
        let mut records = IndexMap::new();
        for (id, rule) in rules.iter() {
            let mut offered = IndexSet::new();
            for phrase in &rule.phrases {
                let Some(command) = command_id(phrase.trigger) else { continue };
                let number = records.len() + 1;
                let (record, offers) =
                    records.entry((phrase.trigger, &phrase.spelling)).or_insert_with(|| {
                        let mut record = Record::new("Phrase", format!("phrase_{number}"), None);
                        record.add("means", Field::Expression(self.language.reference(&command)));
                        record.add("spelling", Field::Spelling(phrase.spelling.clone()));
                        record.add("wording", Field::Pattern(self.pattern(phrase, &synonyms)));
                        (record, Vec::new())
                    });
                // Of a rule's many wordings, the first for each set of things is enough.
                let things = Vec::from_iter(phrase.things());
                let is_bare_variant =
                    things.is_empty() && rule.phrases.iter().any(|it| it.things().next().is_some());
                if self.may_be_offered(phrase) && !is_bare_variant && offered.insert(things) {
                    if offers.is_empty() {
                        record.add("label", Field::Name(self.label(phrase)));
                    }
                    offers.push(self.bears_here(id));
                }
            }
        }
        let finish = |(mut record, offers): (Record, Vec<_>)| {
            if !offers.is_empty() {
                record.add_routine("is_offered", "", self.returning(&Condition::any(offers)));
            }
            record
        };
        records.into_values().map(finish).collect()
    }

    /// Each thing offers `examine` for itself.
    fn may_be_offered(&self, phrase: &Phrase) -> bool {
        L::HAS_LINKS
            && !self.world.is_secret(phrase)
            && !matches!(&phrase.parts[..], [Part::Word(verb), Part::Thing(_)] if verb == "examine")
    }

    /// A phrase is offered whether or not it would work yet, but only in its rule's rooms.
    fn bears_here(&self, rule: RuleId) -> Condition {
        let mut conditions = self.world.rules()[rule].conditions.clone();
        conditions.retain(|condition| matches!(condition.test, Test::PlayerIn(_)));
        self.game.all_hold(&conditions, None)
    }

    /// The author's words, with each item as a player sees it called.
    fn label(&self, phrase: &Phrase) -> String {
        let (mut label, mut things) = (String::new(), phrase.things());
        for segment in segments(&phrase.written).unwrap_or_default() {
            match segment {
                Segment::Literal(text) => label += text,
                Segment::Bracketed(name) => {
                    let name = if let Some(Thing::Item(item)) = things.next() {
                        self.world.shown_name(item)
                    } else {
                        name
                    };
                    let article = ["the ", "a ", "an "]
                        .into_iter()
                        .find(|article| label.ends_with(&format!(" {article}")));
                    label.truncate(label.len() - article.map_or(0, str::len));
                    label += &the(name);
                }
            }
        }
        label
    }

    fn synonyms(&self) -> Synonyms {
        let authors = self.world.extras().verbs.iter().flat_map(|(verb, others)| others.iter().chain([verb]));
        let mut synonyms = Synonyms::default();
        for verb in STANDARD_VERBS.into_iter().flatten().copied().chain(authors.map(String::as_str)) {
            synonyms
                .entry(self.world.rules().verbs.plain_words(verb))
                .or_default()
                .insert(words(verb).join(" "));
        }
        synonyms.remove(&Vec::new());
        synonyms
    }

    /// The author's own words for the standard verbs.
    fn standard_synonyms(&self) -> Vec<Record> {
        let (mut synonyms, mut records) = (self.synonyms(), Vec::new());
        for standard in STANDARD_VERBS {
            let mut ways = Vec::from_iter(synonyms.remove(&words(standard[0])).unwrap_or_default());
            ways.retain(|way| !standard.contains(&way.as_str()));
            ways.sort_by_key(|way| Reverse(way.len()));
            if !ways.is_empty() {
                let mut record = Record::new("Synonym", format!("synonyms_of_{}", standard[0]), None);
                record.add("wording", Field::Pattern(vec![Slot::Words(ways)]));
                record.add("usual_verb", Field::Verb(standard[0]));
                records.push(record);
            }
        }
        records
    }

    fn pattern(&self, phrase: &Phrase, synonyms: &Synonyms) -> Vec<Slot> {
        let word = |part: &Part| if let Part::Word(word) = part { Some(word.clone()) } else { None };
        let opening = Vec::from_iter(phrase.parts.iter().map_while(word));
        let verb =
            (1..=opening.len()).rev().find_map(|length| Some((length, synonyms.get(&opening[..length])?)));
        let mut slots = Vec::new();
        if let Some((length, others)) = verb {
            let mut ways = Vec::from_iter(others | &IndexSet::from([opening[..length].join(" ")]));
            ways.sort_by_key(|way| Reverse(way.len()));
            slots.push(Slot::Words(ways));
        }
        for part in &phrase.parts[verb.map_or(0, |(length, _)| length)..] {
            slots.push(match part {
                Part::Word(word) => Slot::Words(vec![word.clone()]),
                Part::Thing(thing) => Slot::Thing(self.thing(*thing)),
            });
        }
        slots
    }

    fn two_words(&self, vocabulary: &Vocabulary) -> Vec<Record> {
        let (extras, mut records) = (self.world.extras(), Vec::new());
        let letters = extras.letters.unwrap_or(0) as usize;
        let stems = |spellings: &[String],
                     synonyms: &IndexMap<_, Vec<String>>,
                     find: &dyn Fn(&str) -> Option<WordId>| {
            let mut stems = vec![IndexSet::new(); spellings.len()];
            for word in spellings.iter().chain(synonyms.values().flatten()) {
                if let Some(id) = find(word) {
                    stems[id.index()].insert(stem(word, letters));
                }
            }
            stems
        };
        let nouns = stems(vocabulary.nouns.spellings(), &extras.nouns, &|word| vocabulary.nouns.find(word));
        let mut verb_stems =
            stems(vocabulary.verbs.spellings(), &extras.verbs, &|word| vocabulary.verbs.find(word));
        // The short forms of the standard verbs stand for the game's own.
        for (short, meanings) in
            [("x", ["examine", "look"]), ("l", ["look"; 2]), ("i", ["inventory"; 2]), ("take", ["get"; 2])]
        {
            let meaning = meanings.into_iter().find_map(|verb| vocabulary.verbs.find(verb));
            if let (None, Some(verb)) = (vocabulary.verbs.find(short), meaning) {
                verb_stems[verb.index()].insert(stem(short, letters));
            }
        }

        for (index, stems) in nouns.into_iter().enumerate() {
            let mut record = Record::new("KnownNoun", noun_id(WordId::new(index)), None);
            record.add("stems", Field::Stems(stems.into_iter().collect()));
            if let Some(way) = vocabulary.direction(vocabulary.nouns.spelling(WordId::new(index))) {
                record.add("heading", Field::Expression(self.language.direction(way)));
            }
            records.push(record);
        }
        for (index, stems) in verb_stems.into_iter().enumerate() {
            let mut record = Record::new("KnownVerb", format!("verb_{}", index + 1), None);
            record.add("stems", Field::Stems(stems.into_iter().collect()));
            record.add_routine("obey", "", self.obeying(vocabulary, WordId::new(index)));
            records.push(record);
        }
        records
    }

    /// As `State::action_in_two_words` has it.
    fn obeying(&self, vocabulary: &Vocabulary, verb: WordId) -> Lines {
        let is_noun = |noun| format!("TypedNoun() == {}", self.language.reference(&noun_id(noun)));
        let is_named = |trigger| !self.world.rules().naming(trigger).is_empty();
        let saying = |noun| {
            let trigger = vocabulary.phrase(verb, noun).map(Trigger::Phrase).filter(|&it| is_named(it))?;
            Some(format!("return DoCommand({});", self.language.reference(&command_id(trigger)?)))
        };
        let mut lines = Vec::new();
        let mut add = |test: String, then: String| lines.extend(self.branch(&test, vec![then], Vec::new()));
        for noun in (0..vocabulary.nouns.spellings().len()).map(WordId::new) {
            if verb == vocabulary.go
                && let Some(way) = vocabulary.direction(vocabulary.nouns.spelling(noun))
            {
                add(is_noun(noun), format!("return DoGo({});", self.language.direction(way)));
            }
            for (handling, place, routine) in
                [(vocabulary.take, "Here()", "DoTake"), (vocabulary.drop, "CARRIED", "DoDrop")]
            {
                for item in (verb == handling).then(|| vocabulary.items_called(noun)).into_iter().flatten() {
                    let item = self.item(item);
                    add(
                        format!("{} && PlaceOf({item}) == {place}", is_noun(noun)),
                        format!("return {routine}({item});"),
                    );
                }
            }
            if let Some(saying) = saying(Some(noun)) {
                add(is_noun(noun), saying);
            }
        }
        // Where the game has nothing to say to a look, the library does. The turn passes all the same.
        let is = |word| vocabulary.verbs.find(word) == Some(verb);
        lines.push(match saying(None) {
            Some(saying) => saying,
            None if is("inventory") => "WantInventory(); return DoWait();".into(),
            None if is("look") => "WantRoom(); return DoWait();".into(),
            None => "return DoCommand(0);".into(),
        });
        lines
    }
}

fn rule_id(rule: RuleId) -> String {
    format!("rule_{}", rule.index() + 1)
}

fn noun_id(noun: WordId) -> String {
    format!("noun_{}", noun.index() + 1)
}

/// `None` for a standard command.
fn command_id(trigger: Trigger) -> Option<String> {
    if let Trigger::Phrase(phrase) = trigger { Some(format!("command_{}", phrase.index() + 1)) } else { None }
}
