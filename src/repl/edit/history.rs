//! Undo and redo.

use super::Edit;
use crate::editor::Editor;
use crate::repl::command::{Outcome, Turn, how_many, refuse};
use crate::text::Line;

impl Edit {
    pub(super) fn undo(&mut self, turn: &mut Turn) -> Outcome {
        self.revise(Editor::undo, "Undone", turn)
    }

    pub(super) fn redo(&mut self, turn: &mut Turn) -> Outcome {
        self.revise(Editor::redo, "Redone", turn)
    }

    fn revise(&mut self, step: fn(&mut Editor) -> Option<String>, done: &str, turn: &mut Turn) -> Outcome {
        let times = how_many(turn)?;
        if !turn.words.rest().is_empty() {
            return refuse("Give one command to a line.");
        }
        let before = self.editor.report().clone();
        let labels: Vec<_> = (0..times).map_while(|_| step(&mut self.editor)).collect();
        if labels.is_empty() {
            return refuse(format!("There is nothing to {}.", turn.verb));
        }
        turn.reply.lines.extend(labels.iter().map(|label| Line::plain(format!("{done}: {label}"))));
        self.tell_changes(&before, turn);
        Ok(())
    }
}
