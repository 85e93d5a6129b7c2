//! How a conversation stands, as data, for a front end that has buttons as well as a prompt.

mod board;

pub(crate) use board::Board;

use super::edit::EditView;
use super::play::PlayView;
use crate::text::Line;
use serde::ser::{Serialize, SerializeStruct, Serializer};

#[derive(serde::Serialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
pub(crate) enum View {
    Play(Box<PlayView>),
    Edit(Box<EditView>),
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let spans = self.spans().iter().map(|span| (format!("{:?}", span.role).to_lowercase(), &span.text));
        let mut line = serializer.serialize_struct("Line", 2)?;
        line.serialize_field("spans", &spans.collect::<Vec<_>>())?;
        line.serialize_field("is_row", &self.hang().is_none())?;
        line.end()
    }
}
