//! Which room each box of a map means. To save a long line, a box may stand for another, which it names
//! as its `referenceRoom`.

use super::xml::attribute;
use crate::interchange::ReadError;
use foldhash::HashMap;
use petgraph::unionfind::UnionFind;
use roxmltree::Node;

pub(super) struct Boxes<'a, 'i> {
    /// The boxes that are rooms in their own right, in the order of the file.
    pub rooms: Vec<Node<'a, 'i>>,
    /// The others, each with the place of its room among those.
    pub stand_ins: Vec<(Node<'a, 'i>, usize)>,
    /// For the id of any box, the place of its room.
    pub places: HashMap<i64, usize>,
}

impl<'a, 'i> Boxes<'a, 'i> {
    pub fn sort_out(text: &str, boxes: &[Node<'a, 'i>]) -> Result<Self, ReadError> {
        let indices = indices_by_id(text, boxes)?;
        let mut groups = UnionFind::new(boxes.len());
        let mut is_stand_in = vec![false; boxes.len()];
        for (index, &node) in boxes.iter().enumerate() {
            let target = attribute(node, "referenceRoom").parse().ok().and_then(|id| indices.get(&id));
            // A reference that would close a ring is passed over, so each group is left with one real room.
            is_stand_in[index] = target.is_some_and(|&target| groups.union(index, target));
        }
        let groups = groups.into_labeling();
        let (stand_ins, rooms): (Vec<_>, Vec<_>) = (0..boxes.len()).partition(|&index| is_stand_in[index]);
        let place_of_group: HashMap<_, _> = rooms.iter().map(|&index| groups[index]).zip(0..).collect();
        let place = |index: usize| place_of_group[&groups[index]];
        Ok(Self {
            rooms: rooms.iter().map(|&index| boxes[index]).collect(),
            stand_ins: stand_ins.iter().map(|&index| (boxes[index], place(index))).collect(),
            places: indices.into_iter().map(|(id, index)| (id, place(index))).collect(),
        })
    }
}

fn indices_by_id(text: &str, boxes: &[Node]) -> Result<HashMap<i64, usize>, ReadError> {
    let mut indices = HashMap::default();
    for (index, &node) in boxes.iter().enumerate() {
        let error = |message| {
            ReadError::new(text, node.range().start, message, "give each room a whole number of its own")
        };
        let id = attribute(node, "id").parse().map_err(|_| error("this room has no id".to_owned()))?;
        if let Some(first) = indices.insert(id, index) {
            let error = error(format!("two rooms have the id {id}"));
            return Err(error.also(text, boxes[first].range().start, "the first of them"));
        }
    }
    Ok(indices)
}
