//! Makes a rule by asking for it a clause at a time.

use super::rules::ON_A_LINE;
use super::{Edit, rule_text};
use crate::repl::command::{Outcome, Refusal, Turn};
use crate::text::Line;
use crate::world::rules::RuleExtras;

struct Step {
    /// Empty where the answer brings its own keys.
    key: &'static str,
    advice: &'static str,
    /// It is asked again until the answer is empty.
    is_a_list: bool,
}

const STEPS: [Step; 5] = [
    Step {
        key: "on",
        advice: "What does the player type? Put things in brackets: `pull [lever]`. With no phrase, it is tried after every turn. An empty line moves on.",
        is_a_list: true,
    },
    Step {
        key: "if",
        advice: "What must hold? Such as `a key is carried`, `not gate open`, or `here` for this room.",
        is_a_list: true,
    },
    Step { key: "say", advice: "What is the player told?", is_a_list: false },
    Step {
        key: "do",
        advice: "What changes? Such as `set gate open`, `move a key to here` or `win`.",
        is_a_list: true,
    },
    Step {
        key: "",
        advice: "Anything more? Such as `once | points 5`. `help rules` lists the keys.",
        is_a_list: false,
    },
];

impl Edit {
    /// Begins with the phrase, unless the rule has one.
    pub(super) fn ask_for_rule(&mut self, rule: RuleExtras, turn: &mut Turn) -> Outcome {
        self.begin_step(usize::from(rule.on.is_some()), rule, turn)
    }

    /// The author has typed a phrase while trying the world, and wants it to be a rule for this room.
    pub fn rule_from_trial(&mut self, here: i32, phrase: &str, turn: &mut Turn) {
        self.editor.here = here;
        self.label = format!("rule on {phrase}");
        turn.remark("Back in the editor. When the rule is made, `play here` tries it.");
        self.carry_out(turn, |edit, turn| {
            let (start, rest) = (rule_text::part("on", phrase) + " | here", turn.words.take_rest());
            if !rest.is_empty() {
                return edit.write_rule(&format!("{start} | {rest}"), turn);
            }
            let mut rule = RuleExtras::default();
            rule_text::amend(&mut rule, &start, &edit.player_is_here()?)?;
            edit.vet(&rule)?;
            turn.say(Line::plain(format!("So far: {}", rule_text::spell(&rule))));
            edit.ask_for_rule(rule, turn)
        });
    }

    fn begin_step(&mut self, step: usize, rule: RuleExtras, turn: &mut Turn) -> Outcome {
        let Some(Step { advice, .. }) = STEPS.get(step) else {
            return self.write_rule(&rule_text::spell(&rule), turn);
        };
        self.ask_step(step, rule, "", turn)?;
        turn.remark(advice);
        Ok(())
    }

    fn ask_step(&mut self, step: usize, rule: RuleExtras, initial: &str, turn: &mut Turn) -> Outcome {
        let Step { key, is_a_list, .. } = STEPS[step];
        // An author who breaks off, say to make an item that the rule needs, can take it up again.
        let so_far = rule_text::spell(&rule);
        self.unfinished_rule = Some(so_far.clone()).filter(|text| !text.is_empty());
        let prompt = match key {
            "" => "more: ".into(),
            key if rule_text::values(&rule, key).is_empty() => format!("{key}: "),
            "on" => "or on: ".into(),
            key => format!("and {key}: "),
        };
        let on_answer = move |edit: &mut Self, answer: &str, turn: &mut Turn| {
            if answer.is_empty() {
                return edit.begin_step(step + 1, rule, turn);
            }
            let part = match (key, answer) {
                ("", _) | ("if", "here") => answer.to_owned(),
                _ => rule_text::part(key, answer),
            };
            let (text, mut longer) = (format!("{so_far} | {part}"), RuleExtras::default());
            match rule_text::amend(&mut longer, &text, &edit.player_is_here()?)
                .and_then(|()| edit.vet(&longer))
            {
                Ok(()) if is_a_list => edit.ask_step(step, longer, "", turn),
                Ok(()) => edit.begin_step(step + 1, longer, turn),
                Err(Refusal(lines)) => {
                    turn.reply.lines.extend(lines);
                    turn.remark("Mend it, or press Ctrl-C and come back to it with `rule`.");
                    edit.ask_step(step, rule, answer, turn)?;
                    edit.unfinished_rule = Some(text.trim_start_matches(" | ").to_owned());
                    Ok(())
                }
            }
        };
        self.ask_with_words(turn, &prompt, initial, ON_A_LINE, Box::new(on_answer))
    }
}
