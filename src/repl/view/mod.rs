//! How a conversation stands, as data, for a front end that has buttons as well as a prompt.

mod board;

pub(crate) use board::Board;

use super::edit::EditView;
use super::play::PlayView;
use crate::text::Line;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum View {
    Play(Box<PlayView>),
    Edit(Box<EditView>),
}

/// A [`Line`] as it is sent.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Line"))]
pub(crate) struct LineView<'a> {
    /// Each has a role and a text.
    spans: Vec<(String, &'a str)>,
    is_row: bool,
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spans = self.spans().iter().map(|span| (format!("{:?}", span.role).to_lowercase(), &*span.text));
        LineView { spans: spans.collect(), is_row: self.hang().is_none() }.serialize(serializer)
    }
}
