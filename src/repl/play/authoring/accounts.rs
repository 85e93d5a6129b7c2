//! Why a rule fired, or did not, in words.

use crate::game::{Action, Event, Game, Hitch};
use crate::text::english::the;
use crate::text::{Line, Role};
use crate::world::rules::{Test, Trigger};
use crate::world::{Direction, RuleId, World};

/// What became of each rule for an action, and of any other that fired.
pub(super) fn account_of(before: &Game, action: Action, events: &[Event]) -> Vec<(RuleId, Line)> {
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
pub(super) fn shut_lock(game: &Game, way: Direction) -> Option<Line> {
    let world = game.world();
    let conditions = &world.rules().gate(world.lock(game.room(), way)?)?.conditions;
    let &unmet = conditions.iter().find(|&&condition| !game.state().satisfies(world, condition))?;
    Some(Line::plain(format!("The way {way} from here is locked: {}.", in_words(game, Hitch::Unmet(unmet)))))
}

/// Whether a rule would fire now, on whichever of its phrases comes nearest.
pub(super) fn prospect(game: &Game, rule: RuleId) -> Line {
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
        Hitch::HasExit => "there is an exit that way".into(),
        Hitch::NoChance => "its chance is 0".into(),
        Hitch::OutOfSight(thing) if game.is_dark() => {
            format!("{} cannot be seen in the dark", the(thing.name(world)))
        }
        Hitch::OutOfSight(thing) => format!("{} is not in sight", the(thing.name(world))),
        Hitch::Unmet(condition) => {
            let amount = match condition.test {
                Test::Compare(quantity, ..) => {
                    format!(", and that is at {}", game.state().shown_amount(world, quantity))
                }
                _ => String::new(),
            };
            format!("it needs \"{}\"{amount}", world.spell(condition))
        }
    }
}
