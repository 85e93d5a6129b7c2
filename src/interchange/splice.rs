//! Changes to a text that can be taken back.

use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// Makes splices that are in order and do not overlap. Also returns those that undo them.
pub(crate) fn splice(text: &str, splices: &[Splice]) -> (String, Vec<Splice>) {
    let mut result =
        String::with_capacity(text.len() + splices.iter().map(|splice| splice.text.len()).sum::<usize>());
    let mut inverse = Vec::with_capacity(splices.len());
    let mut done = 0;
    for Splice { range, text: new } in splices {
        result.push_str(&text[done..range.start]);
        inverse.push(Splice {
            range: result.len()..result.len() + new.len(),
            text: text[range.clone()].to_owned(),
        });
        result.push_str(new);
        done = range.end;
    }
    result.push_str(&text[done..]);
    (result, inverse)
}
