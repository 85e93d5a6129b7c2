//! trizbort.io, a mapper for the browser, saves a JSON of its own. wend can only tell it from a world.

use crate::interchange::ReadError;
use foldhash::HashMap;
use serde::de::IgnoredAny;

/// `None` unless the text is such a map.
pub(in crate::convert) fn online_map_error(text: &str) -> Option<ReadError> {
    let keys: HashMap<String, IgnoredAny> = serde_json::from_str(text).ok()?;
    let is_map =
        keys.contains_key("elements") && ["settings", "startRoom"].iter().any(|&key| keys.contains_key(key));
    is_map.then(|| {
        ReadError::new(
            text,
            0,
            "this is a map in trizbort.io's own JSON, which wend cannot read",
            "wend reads the XML that the desktop Trizbort saves, in a file that ends in .trizbort",
        )
    })
}
