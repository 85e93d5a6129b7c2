//! The JSON Schema of the model. It holds each value to its bounds; how the parts fit together is left to `check`.

use super::Model;
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;

pub(crate) fn schema() -> String {
    let settings = SchemaSettings::draft2020_12().with_transform(RecursiveTransform(bounds_for_format));
    format!("{:#}\n", settings.into_generator().into_root_schema_for::<Model>().as_value())
}

/// schemars names an integer's type in a format of its own, which a strict validator refuses.
fn bounds_for_format(schema: &mut Schema) {
    let (least, most): (i64, i64) = match schema.get("format").and_then(|format| format.as_str()) {
        Some("int32") => (i32::MIN.into(), i32::MAX.into()),
        Some("uint32") => (0, u32::MAX.into()),
        _ => return,
    };
    let keywords = schema.ensure_object();
    keywords.remove("format");
    keywords.entry("minimum").or_insert(least.into());
    keywords.entry("maximum").or_insert(most.into());
}
