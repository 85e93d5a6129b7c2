//! Results as JUnit XML.

use super::{Tested, starting_world};
use crate::cli::failure::Failure;
use crate::cli::source::Source;
use crate::cli::{disk, limit};
use crate::script::Transcript;
use crate::text::xml_text;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) fn report(all: &[Tested]) -> String {
    let counts = format!(
        r#"tests="{}" failures="{}" errors="0" time="{:.3}""#,
        all.len(),
        all.iter().filter(|tested| tested.fault.is_some()).count(),
        all.iter().map(|tested| tested.time).sum::<Duration>().as_secs_f64()
    );
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n  <testsuite name=\"wend\" {counts}>\n"
    );
    for Tested { file, fault, time } in all {
        xml += &format!(
            r#"    <testcase classname="wend" name="{}" time="{:.3}""#,
            xml_text(file),
            time.as_secs_f64()
        );
        xml += &match fault {
            None => "/>\n".into(),
            Some(fault) => {
                let message = xml_text(&format!("{file}:{}: {}", fault.line, fault.message));
                let detail: String =
                    fault.detail.iter().map(|line| xml_text(&line.to_string()) + "\n").collect();
                format!(">\n      <failure message=\"{message}\">{detail}</failure>\n    </testcase>\n")
            }
        };
    }
    xml + "  </testsuite>\n</testsuites>\n"
}

/// CI writes its report again and again, so one of our own may be replaced without being asked.
/// A script or its world may not be, even with `force`.
pub(super) fn ensure_free<'a>(
    report: &Path,
    scripts: impl Iterator<Item = &'a PathBuf>,
    force: bool,
) -> Result<(), Failure> {
    if is_report(report) {
        return Ok(());
    }
    disk::ensure_free(report, force)?;
    if !report.is_file() {
        return Ok(());
    }
    for path in scripts {
        let mut inputs = vec![Source::File(path.clone())];
        if let Some(script) = limit::read_file(path).ok().and_then(|bytes| Transcript::read(&bytes).ok()) {
            inputs.push(Source::beside(path, &script.header.world));
            inputs.extend(starting_world(path, &script.header));
        }
        if inputs.iter().any(|input| input.is_at(report)) {
            let report = report.display();
            return Err(Failure::unusable(format!(
                "{report} is one of the scripts or their worlds; name another file for the report"
            )));
        }
    }
    Ok(())
}

fn is_report(file: &Path) -> bool {
    file.is_file()
        && std::fs::read_to_string(file).is_ok_and(|text| {
            text.lines().nth(2).is_some_and(|line| line.starts_with(r#"  <testsuite name="wend" "#))
        })
}
