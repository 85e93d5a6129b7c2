//! `wend lsp`. That a real editor gets on with it is tested in `tests/peers`.

mod editor;
mod findings;
mod names;
mod positions;

const STARTER: &str = include_str!("../../../worlds/starter.txt");
const NAMED: &str = include_str!("../../samples/named-rooms.toml");
const RULES: [(&str, &str); 3] = [
    ("a.txt", include_str!("../../samples/with-rules.txt")),
    ("a.toml", include_str!("../../samples/with-rules.toml")),
    ("a.json", include_str!("../../samples/with-rules.json")),
];

fn each(list: &serde_json::Value) -> impl Iterator<Item = &serde_json::Value> {
    list.as_array().unwrap_or_else(|| panic!("{list} is no list")).iter()
}
