//! Goes on past a mismatch, so that one reading finds every misspelt key.

use super::error::MOST_ERRORS;
use super::mismatch::{Due, Mismatch, Problem};
use super::room_names::NamedReferences;
use super::tree::{Node, Value};
use crate::text::nearest;
use std::ops::Range;

pub(crate) struct Mended<T> {
    pub mismatches: Vec<Mismatch>,
    /// What was probably meant, if each mismatch had a likely cure. It serves only to find further faults.
    pub meant: Option<T>,
    pub named: NamedReferences,
}

#[derive(Clone, Copy, PartialEq)]
enum Cure {
    Respell(&'static str),
    PutInAList,
    Remove,
}

impl Node {
    /// Gives named rooms their numbers, and cures one mismatch after another, until the node can be `read`.
    /// `named` has any names that have been resolved in it already.
    pub fn mend<T>(
        mut self,
        mut named: NamedReferences,
        read: impl Fn(&Self) -> Result<T, Mismatch>,
    ) -> Mended<T> {
        let (mut mismatches, mut meant, mut is_whole) = (Vec::new(), None, true);
        for _ in 0..MOST_ERRORS {
            // Each time, since a key that has been respelled may turn out to hold a name.
            named.resolve(&mut self);
            let mismatch = match read(&self) {
                Ok(value) => {
                    meant = (is_whole && named.are_all_resolved()).then_some(value);
                    break;
                }
                Err(mismatch) => mismatch,
            };
            let applied = self.cure(&mismatch.span(), cure_for(&mismatch.problem));
            // A key may be missing only because it was removed here.
            if is_whole || !matches!(mismatch.problem, Problem::MissingKey(_)) {
                mismatches.push(mismatch);
            }
            let Some(applied) = applied else { break };
            is_whole &= applied != Cure::Remove;
        }
        mismatches.extend(named.mismatches().take(MOST_ERRORS));
        Mended { mismatches, meant, named }
    }

    /// Applies a cure to the innermost entry with this span, or removes one that it does not suit. Returns which.
    fn cure(&mut self, span: &Range<usize>, cure: Cure) -> Option<Cure> {
        match &mut self.value {
            Value::List(entries) => {
                if let Some(applied) = entries.iter_mut().find_map(|entry| entry.cure(span, cure)) {
                    return Some(applied);
                }
                entries.remove(entries.iter().position(|entry| entry.span == *span)?);
            }
            Value::Table(entries) => {
                if let Some(applied) = entries.iter_mut().find_map(|(_, value)| value.cure(span, cure)) {
                    return Some(applied);
                }
                let index =
                    entries.iter().position(|(key, value)| key.span == *span || value.span == *span)?;
                let is_taken =
                    matches!(cure, Cure::Respell(new) if entries.iter().any(|(key, _)| key.is_text(new)));
                let (key, value) = &mut entries[index];
                match (cure, &value.value) {
                    (Cure::Respell(new), _) if key.span == *span && !is_taken => {
                        key.value = Value::Text(new.into())
                    }
                    (Cure::PutInAList, Value::Text(text)) => {
                        value.value =
                            Value::List(vec![Node { span: 0..0, value: Value::Text(text.clone()) }]);
                    }
                    _ => {
                        entries.remove(index);
                        return Some(Cure::Remove);
                    }
                }
                return Some(cure);
            }
            _ => return None,
        }
        Some(Cure::Remove)
    }
}

fn cure_for(problem: &Problem) -> Cure {
    match problem {
        Problem::UnknownKey { key, known } => {
            nearest(&key.to_lowercase(), known.iter().map(|&key| (key, key)))
                .map_or(Cure::Remove, Cure::Respell)
        }
        Problem::WrongKind { due: Due::List, .. } => Cure::PutInAList,
        _ => Cure::Remove,
    }
}
