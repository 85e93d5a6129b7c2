//! Indexes the rooms, obstacles and treasures of a TOML or JSON file.

use super::tree::{Indexer, text_under};
use super::{Label, Part, Role, Symbol};
use crate::interchange::Node;

impl Indexer<'_> {
    pub(super) fn model(&mut self, root: &Node) {
        root.numbered_rooms().for_each(|(number, room)| self.listed_room(number, room));
        for list in ["obstacles", "treasures"] {
            for entry in root.get(list).into_iter().flat_map(Node::entries) {
                let Some((node, description)) = text_under(entry, "description") else { continue };
                let (range, extent) = (self.range(node), self.extent(entry));
                if list == "obstacles" {
                    self.index.add_obstacle(range, Role::Definition, description);
                    self.index.parts.push(Part::obstacle(description, extent));
                } else {
                    self.index.add_item(range, Role::Definition, description);
                    self.index.parts.push(Part::treasure(description, extent));
                }
            }
        }
    }

    /// It is defined by its name, or else its number, or else its description.
    fn listed_room(&mut self, number: i32, room: &Node) {
        let defining = ["name", "number", "description"].into_iter().find(|key| room.get(key).is_some());
        let role = |key, otherwise| if defining == Some(key) { Role::Definition } else { otherwise };
        if let Some((node, description)) = text_under(room, "description") {
            let role = role("description", Role::Description);
            self.index.add_named(self.range(node), Symbol::Room(number), role, description);
        }
        self.room(number, room, Role::Definition);
        let extent = self.extent(room);
        match room.get("number") {
            Some(node) => {
                self.index.add(self.range(node), Symbol::Room(number), role("number", Role::Reference))
            }
            None => {
                let after_brackets = self.text[extent.clone()]
                    .find("]]")
                    .filter(|_| self.text[extent.clone()].starts_with("[["));
                let offset = extent.start + after_brackets.map_or(1, |at| at + 2).min(extent.len());
                let offset = self.text.floor_char_boundary(offset);
                self.index.labels.push(Label { offset, purpose: Some(format!("room {number}")), room: None });
            }
        }
        let within = self.items(room.get("items"));
        self.index.parts.push(Part { within, ..Part::room(number, extent) });
    }
}
