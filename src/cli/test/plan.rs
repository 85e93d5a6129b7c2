//! `wend test --plan`.

use crate::cli::disk;
use crate::cli::failure::{Failure, Status};
use crate::cli::options::Options;
use crate::cli::recording::header;
use crate::cli::screen::Screen;
use crate::cli::source::Source;
use crate::cli::walk::files_under;
use crate::repl::Mode;
use crate::script::{TestPlan, plan};
use crate::text::english::count;
use crate::text::{Line, Role};
use std::path::Path;

pub(super) fn run(world: &Path, folder: &Path, force: bool, options: &Options) -> Result<Status, Failure> {
    let source = Source::named(world);
    if matches!(source, Source::StandardInput) {
        return Err(Failure::unusable(
            "scripts name their world's file, so it cannot come from standard input",
        ));
    }
    let (document, bytes) = source.load_with_bytes(options)?;
    disk::create_folder(folder)?;
    let files = plan(
        &header(&source, folder, Mode::Play, options),
        &bytes,
        &document.world,
        &mut options.allowance().budget(),
    );
    let TestPlan { files, left_out } =
        files.map_err(|why| Failure::faulty(format!("{} gets no plan: {why}", source.name())))?;
    files.iter().try_for_each(|(name, _)| source.ensure_apart(&folder.join(name)))?;
    files.iter().try_for_each(|(name, _)| disk::ensure_free(&folder.join(name), force))?;
    files.iter().try_for_each(|(name, text)| disk::create_quickly(&folder.join(name), text.as_bytes()))?;
    let document = files.last().map_or("", |(name, _)| name);
    let mut lines = vec![Line::plain(format!(
        "Wrote {} and {document} in {}.",
        count(files.len() - 1, "script"),
        folder.display()
    ))];
    lines.extend(left_out.map(|left_out| Line::new(Role::Warning, left_out)));
    let scripts = files_under(folder, super::is_script).count();
    if let Some(others @ 1..) = (scripts + 1).checked_sub(files.len()) {
        lines.push(Line::new(
            Role::Warning,
            format!(
                "The folder also has {}, from elsewhere or from an older plan.",
                count(others, "other script")
            ),
        ));
    }
    Screen::output(options).show(&lines)?;
    Ok(Status::Fine)
}
