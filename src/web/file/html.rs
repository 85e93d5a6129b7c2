//! Folds the page, the engine and a publication into one HTML file.

use super::publication::Publication;
use crate::web::assets;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::{Compression, write::GzEncoder};
use std::collections::BTreeMap;
use std::path::Path;

const ENGINE: &[u8] = include_bytes!("engine.wasm.gz");
const NOTICES: &str = include_str!("notices.txt");

/// The browser itself then refuses anything that is not in the file.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; \
    script-src-attr 'none'; style-src 'unsafe-inline'; img-src data:; connect-src data:; worker-src blob:; \
    base-uri 'none'; form-action 'none'";

pub(crate) fn html(publication: &Publication) -> String {
    let page = assets::text("index.html");
    let (top, rest) = page.split_once("<title>").expect("the page has a title");
    let (_, body) = rest.split_once("</head>").expect("the page has a head");
    let title = as_text(if publication.has_editor { "wend" } else { &publication.name });
    let style = assets::text("style/all.css").replace("contours.svg", &picture("style/contours.svg"));
    format!(
        r#"{top}<meta http-equiv="Content-Security-Policy" content="{POLICY}" />
    <title>{title}</title>
    <link rel="icon" href="{icon}" />
    <style>{style}</style>
    <script type="application/json" id="publication">{publication}</script>
    <script type="text/plain" id="licences">{NOTICES}</script>
    <script type="text/plain" id="worker">{worker}</script>
    <script type="text/plain" id="engine">{engine}</script>
    <script type="text/plain" id="modules">{modules}</script>
    <script>{unpack}</script>
  </head>{body}"#,
        icon = picture("icon.svg"),
        publication = publication.to_script(),
        worker = assets::text("file/worker.js"),
        engine = BASE64_STANDARD.encode(ENGINE),
        modules = BASE64_STANDARD.encode(packed_modules(publication.has_editor)),
        unpack = assets::text("file/unpack.js"),
    )
}

fn as_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

fn picture(name: &str) -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(assets::text(name)))
}

/// Each module's source by its name, as gzipped JSON.
fn packed_modules(has_editor: bool) -> Vec<u8> {
    let mut modules = BTreeMap::new();
    for (path, source) in assets::modules() {
        if has_editor || !path.starts_with("edit") {
            modules.insert(mapped_name(path), with_mapped_imports(source, path));
        }
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    serde_json::to_writer(&mut packer, &modules).expect("it is plain data");
    packer.finish().expect("memory can be written to")
}

/// A module in a data URL lies in no folder, so it must import the others by their names in an import map.
fn with_mapped_imports(source: &str, importer: &Path) -> String {
    let mapped = |quoted: &str| match quoted.starts_with('.') && quoted.ends_with(".js") {
        true => mapped_name(&importer.with_file_name(quoted)),
        false => quoted.to_owned(),
    };
    source.split('"').map(mapped).collect::<Vec<_>>().join("\"")
}

fn mapped_name(path: &Path) -> String {
    let mut names = vec!["wend".into()];
    for name in path {
        match name.to_string_lossy() {
            name if name == "." => {}
            name if name == ".." => _ = names.pop(),
            name => names.push(name),
        }
    }
    names.join("/")
}
