//! What an author can ask while trying a world: `flags`, `why`, and `rule`.

use super::Play;
use super::commands::COMMANDS;
use super::moving::spoken_direction;
use crate::game::{Action, Event, Game, Hitch};
use crate::repl::command::{Outcome, Refusal, Turn, refuse};
use crate::repl::reply::Switch;
use crate::repl::words::Words;
use crate::text::english::the;
use crate::text::{Line, Role};
use crate::world::rules::{Lexicon, Part, Phrase, Quantity, Test, Thing, Trigger, words};
use crate::world::{Direction, RuleId, World};
use serde::Serialize;

const HELP: &str = "While trying the world: `flags` shows the flags and counters, `why` says which rule took your last command and why others did not, and `rule` makes that command a rule for this room.";

/// The last line that was typed as a player, and how many actions had been played before it.
pub(super) struct LastLine {
    /// Its last command.
    text: String,
    actions_before: usize,
}

/// What the page shows an author beside the game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TrialView {
    /// Each flag and counter, with its value in words.
    values: Vec<(String, String)>,
    /// The last line, as a rule's phrase.
    phrase: Option<String>,
}

impl Play {
    /// Whether the line was one of the author's commands. Any other is remembered, to be asked about.
    pub(super) fn hear_author(&mut self, turn: &mut Turn) -> bool {
        if !self.is_trial || turn.words.rest().is_empty() || turn.words.rest().starts_with('#') {
            return false;
        }
        let (line, mut rest) = (turn.words.rest(), turn.words);
        let is_the_worlds_own = !rules_worded_like(self.world(), line).is_empty();
        let outcome = match line.to_lowercase().trim_end_matches('?') {
            "flags" | "counters" if !is_the_worlds_own => self.show_flags(turn),
            "why" | "why not" if !is_the_worlds_own => self.explain_last_line(turn),
            _ if is_the_worlds_own => return self.remember(line),
            _ if rest.skip("rule") => self.make_rule(rest.rest(), turn),
            _ if rest.skip_any(&["why not", "why"]) => {
                rest.skip("rule");
                self.explain_rule(rest.rest(), turn)
            }
            _ => return self.remember(line),
        };
        if let Err(Refusal(lines)) = outcome {
            turn.reply.lines.extend(lines);
        }
        true
    }

    /// After a line has been played: points out the author's commands where they would help.
    pub(super) fn advise_author(&self, turn: &mut Turn) {
        let Some(last) = self.last_line.as_ref().filter(|_| turn.host.is_interactive) else { return };
        let mut typed = Words::new(&last.text);
        let is_standard = spoken_direction(typed.first()).is_some()
            || COMMANDS.take(&mut typed).is_some_and(|(_, command)| !command.usage.is_empty());
        if last.text.eq_ignore_ascii_case("help") {
            turn.remark(HELP);
        } else if last.actions_before == self.game().actions().len() && !is_standard {
            let has_rules = !rules_worded_like(self.world(), &last.text).is_empty();
            turn.remark(if has_rules {
                "(`why` says why no rule fired.)"
            } else {
                "(`rule` makes that a rule for this room.)"
            });
        }
    }

    pub(super) fn trial_view(&self) -> Option<TrialView> {
        let phrase = self.last_line.as_ref().map(|last| as_a_phrase(self.game(), &last.text));
        self.is_trial.then(|| TrialView { values: values(self.game()), phrase })
    }

    fn remember(&mut self, line: &str) -> bool {
        let actions_before = self.game().actions().len();
        // A comma or an "and" may belong to a phrase, so only a full stop or a semicolon parts commands here.
        let text =
            line.trim_end_matches(['.', ';']).rsplit(['.', ';']).next().unwrap_or(line).trim().to_owned();
        self.last_line = Some(LastLine { text, actions_before });
        false
    }

    fn show_flags(&self, turn: &mut Turn) -> Outcome {
        let values = values(self.game());
        if values.is_empty() {
            return refuse("This world has no flags or counters.");
        }
        let line = |(name, value)| Line::plain(name).and(Role::Aside, ": ").and(Role::Item, value);
        turn.reply.lines.extend(values.into_iter().map(line));
        Ok(())
    }

    fn make_rule(&self, parts: &str, turn: &mut Turn) -> Outcome {
        let Some(last) = &self.last_line else {
            return refuse(
                "First type what a player would, such as `pull lever`. Then `rule` makes a rule of it.",
            );
        };
        let phrase = as_a_phrase(self.game(), &last.text);
        turn.reply.switch = Some(Switch::MakeRule { phrase, parts: parts.to_owned() });
        Ok(())
    }

    fn explain_last_line(&self, turn: &mut Turn) -> Outcome {
        let Some(last) = &self.last_line else {
            return refuse("Type a command first, or name a rule, as in `why 3`.");
        };
        let mut game = self.game().clone();
        let actions = game.rewind(last.actions_before.min(self.game().actions().len()));
        let mut accounts = Vec::new();
        for action in actions {
            let (before, events) = (game.clone(), game.act(action));
            accounts.extend(account_of(&before, action, &events));
        }
        // A command that was refused has left no action, and has changed nothing.
        let way = last.text.split_whitespace().last().and_then(spoken_direction);
        let mut rules = rules_worded_like(self.world(), &last.text);
        rules.extend(way.iter().flat_map(|&way| self.world().rules().naming(Trigger::Go(way))));
        for rule in rules {
            if accounts.iter().all(|(told, _)| *told != rule) {
                accounts.push((rule, prospect(self.game(), rule)));
            }
        }
        let lock = way.and_then(|way| shut_lock(self.game(), way));
        let lines: Vec<_> = accounts.into_iter().map(|(_, line)| line).chain(lock).collect();
        if lines.is_empty() {
            return refuse("No rule has the words of your last command. `rule` makes one.");
        }
        turn.reply.lines.extend(lines);
        Ok(())
    }

    fn explain_rule(&self, typed: &str, turn: &mut Turn) -> Outcome {
        let world = self.world();
        let is_meant = |&rule: &RuleId| {
            let name = world.written(rule).name.as_deref();
            typed == (rule.index() + 1).to_string() || name.is_some_and(|name| words(name) == words(typed))
        };
        let mut rules = Vec::from_iter(world.rules().iter().map(|(rule, _)| rule).find(is_meant));
        if rules.is_empty() {
            rules = rules_worded_like(world, typed);
        }
        if rules.is_empty() {
            return refuse(
                "There is no such rule. Give its number, its name or its phrase, or say just `why`.",
            );
        }
        turn.reply.lines.extend(rules.into_iter().map(|rule| prospect(self.game(), rule)));
        Ok(())
    }
}

fn values(game: &Game) -> Vec<(String, String)> {
    let (world, state) = (game.world(), game.state());
    let flags = world.rules().flags().map(|(id, flag)| {
        (flag.name.clone(), if state.flags.contains(&id) { "set" } else { "clear" }.to_owned())
    });
    let counters = world.counters().map(|id| {
        let (name, counter) = world.counter(id);
        (name.to_owned(), format!("{} of {}", state.amount(world, Quantity::Counter(id)), counter.max))
    });
    flags.chain(counters).collect()
}

/// What became of each rule for an action, and of any other that fired.
fn account_of(before: &Game, action: Action, events: &[Event]) -> Vec<(RuleId, Line)> {
    let (world, trigger) = (before.world(), action.trigger());
    let candidates = trigger.map(|trigger| world.rules().candidates(trigger)).unwrap_or_default();
    let mut lines = Vec::new();
    let mut taker = None;
    for &rule in &candidates {
        let why_not = match (before.state().hitch(world, rule, trigger), taker) {
            _ if events.contains(&Event::Fired(rule)) => {
                taker = Some(rule);
                lines.push((rule, about(world, rule, "fired")));
                continue;
            }
            (Some(hitch), _) => in_words(before, hitch),
            (None, Some(taker)) => format!("rule {} comes first, and took the command", taker.index() + 1),
            (None, None) if events.contains(&Event::Rolled(rule, false)) => {
                "its chance did not come up".into()
            }
            (None, None) => "it was waiting for the standard command, which took no turn".into(),
        };
        lines.push((rule, about(world, rule, &format!("did not fire: {why_not}"))));
    }
    let automatic = world.rules().automatic.iter().filter(|&&rule| events.contains(&Event::Fired(rule)));
    lines.extend(automatic.map(|&rule| (rule, about(world, rule, "fired"))));
    lines
}

/// A condition of an exit's lock that does not hold.
fn shut_lock(game: &Game, way: Direction) -> Option<Line> {
    let world = game.world();
    let conditions = &world.rules().gate(world.lock(game.room(), way)?)?.conditions;
    let &unmet = conditions.iter().find(|&&condition| !game.state().satisfies(world, condition))?;
    Some(Line::plain(format!("The way {way} from here is locked: {}.", in_words(game, Hitch::Unmet(unmet)))))
}

/// Whether a rule would fire now, on whichever of its phrases comes nearest.
fn prospect(game: &Game, rule: RuleId) -> Line {
    let (world, state) = (game.world(), game.state());
    let mut triggers: Vec<_> =
        world.rules()[rule].phrases.iter().map(|phrase| Some(phrase.trigger)).collect();
    if triggers.is_empty() {
        triggers.push(None);
    }
    let why_not = |trigger: Option<Trigger>| {
        let first = trigger.and_then(|trigger| state.rule_for(world, Action::of(trigger)));
        let rival = first.filter(|&first| first != rule && !world.rules()[first].is_left_to_chance());
        let rival =
            rival.map(|rival| format!("rule {} comes first, and would take the command", rival.index() + 1));
        state.hitch(world, rule, trigger).map(|hitch| in_words(game, hitch)).or(rival)
    };
    let verdict = match triggers.into_iter().map(why_not).collect::<Option<Vec<_>>>() {
        Some(reasons) => format!("would not fire now: {}", reasons[0]),
        None if world.rules()[rule].is_left_to_chance() => "would fire now, if its chance came up".into(),
        None => "would fire now".into(),
    };
    about(world, rule, &verdict)
}

fn about(world: &World, rule: RuleId, verdict: &str) -> Line {
    let written = world.written(rule);
    let title =
        written.name.as_ref().or(written.phrases().first()).map_or("after every turn", String::as_str);
    Line::new(Role::Heading, format!("Rule {}", rule.index() + 1))
        .then(format!(" ({title}) {verdict}."))
        .hanging(2)
}

fn in_words(game: &Game, hitch: Hitch) -> String {
    let world = game.world();
    match hitch {
        Hitch::Spent => "it fires only once, and has done so".into(),
        Hitch::NoChance => "its chance is 0".into(),
        Hitch::OutOfSight(thing) if game.is_dark() => {
            format!("{} cannot be seen in the dark", the(thing.name(world)))
        }
        Hitch::OutOfSight(thing) => format!("{} is not in sight", the(thing.name(world))),
        Hitch::Unmet(condition) => {
            let amount = match condition.test {
                Test::Compare(quantity, ..) => {
                    format!(", and that is at {}", game.state().amount(world, quantity))
                }
                _ => String::new(),
            };
            format!("it needs \"{}\"{amount}", world.spell(condition))
        }
    }
}

/// The rules with a phrase whose own words are all in the line, with a word for each of its things.
fn rules_worded_like(world: &World, line: &str) -> Vec<RuleId> {
    let typed = world.rules().verbs.plain_words(line);
    let is_typed = |part: &Part| match part {
        Part::Word(word) => typed.contains(word),
        Part::Thing(thing) => words_for(world, *thing).iter().any(|word| typed.contains(word)),
    };
    let fits = |phrase: &Phrase| {
        let begins_alike = match phrase.parts.first() {
            Some(Part::Word(verb)) => typed.first() == Some(verb),
            _ => true,
        };
        begins_alike && phrase.parts.iter().all(is_typed)
    };
    world.rules().iter().filter(|(_, rule)| rule.phrases.iter().any(fits)).map(|(rule, _)| rule).collect()
}

fn words_for(world: &World, thing: Thing) -> Vec<String> {
    [thing.name(world)].into_iter().chain(thing.other_words(world)).flat_map(words).collect()
}

/// The line, with brackets round each run of words that names one thing in sight.
fn as_a_phrase(game: &Game, line: &str) -> String {
    const LONGEST_NAME: usize = 6;
    let (world, room) = (game.world(), game.room());
    let scenery = (0..world.room_extras(room).scenery.len()).map(|index| Thing::Scenery(room, index));
    let things = world.items_and_treasures().map(Thing::Item).chain(scenery);
    let things = things.chain(
        world.obstacles().chain(world.patrols().iter().map(|patrol| patrol.obstacle)).map(Thing::Obstacle),
    );
    let in_sight: Vec<_> = things.filter(|&thing| game.state().can_see(world, thing)).collect();
    let lexicon = Lexicon::new(world);

    let line = line.replace(['[', ']'], "");
    let typed: Vec<_> = line.trim_end_matches(['.', '!', '?']).split_whitespace().collect();
    let bracket = |run: &[&str]| {
        let (run, ends) = (run.join(" "), [run[0], run[run.len() - 1]]);
        let fits = |&&thing: &&Thing| words(&run).iter().all(|word| words_for(world, thing).contains(word));
        let is_a_name = !words(&run).is_empty() && !ends.into_iter().any(is_a_joining_word);
        // An obstacle's long description comes last, as it does in a rule.
        let &thing = in_sight.iter().find(fits).filter(|_| is_a_name)?;
        let name = if lexicon.thing(&run) == Ok(thing) { &run } else { thing.name(world) };
        Some(format!("[{name}]"))
    };
    let mut phrase = Vec::from_iter(typed.first().map(|&verb| verb.to_owned()));
    let mut rest = typed.get(1..).unwrap_or_default();
    while let Some(&word) = rest.first() {
        let named = (1..=rest.len().min(LONGEST_NAME))
            .rev()
            .find_map(|length| Some((length, bracket(&rest[..length])?)));
        let (length, text) = named.unwrap_or((1, word.to_owned()));
        phrase.push(text);
        rest = &rest[length..];
    }
    phrase.join(" ")
}

fn is_a_joining_word(word: &str) -> bool {
    const ALL: &str =
        "a an the some to on onto in into at with from of for about under over up down off out and is it";
    ALL.split(' ').any(|other| word.eq_ignore_ascii_case(other))
}
