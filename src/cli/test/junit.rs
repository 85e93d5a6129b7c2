//! Results as JUnit XML.

use super::Tested;
use crate::text::xml_text;

pub(super) fn report(all: &[Tested]) -> String {
    let counts = format!(
        r#"tests="{}" failures="{}" errors="0""#,
        all.len(),
        all.iter().filter(|tested| tested.fault.is_some()).count()
    );
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n  <testsuite name=\"wend\" {counts}>\n"
    );
    for Tested { file, fault } in all {
        xml += &format!(r#"    <testcase classname="wend" name="{}""#, xml_text(file));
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

pub(super) fn is_report(file: &std::path::Path) -> bool {
    file.is_file()
        && std::fs::read_to_string(file).is_ok_and(|text| {
            text.lines().nth(2).is_some_and(|line| line.starts_with(r#"  <testsuite name="wend" "#))
        })
}
