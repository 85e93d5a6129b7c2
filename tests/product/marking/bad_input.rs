//! Hand-ins that are too large, too deep or damaged, and names that are more than names.

use super::class::{STARTER, zipped};
use super::{column, rows};
use crate::harness::Sandbox;

fn nested(depth: usize) -> Vec<u8> {
    (1..depth).fold(zipped(&[("gameData", STARTER)]), |inner, _| zipped(&[("inner.zip", inner)]))
}

/// A zip of one file, with a field of that file's entry in the directory changed.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    zip[entry + offset..][..value.len()].copy_from_slice(value);
    zip
}

#[test]
fn a_zip_that_cannot_be_read_costs_only_its_own_student() {
    let (flags, method, checksum, size) = (8, 10, 16, 24);
    let sandbox = Sandbox::new();
    let mut lzma = with_field(nested(1), method, &[14]);
    // The file's own header says it again.
    lzma[method - 2] = 14;
    let hand_ins = [
        ("a.zip", nested(3), "null"),
        ("b.zip", nested(4), "only 3 deep"),
        ("c.zip", nested(1)[..200].to_vec(), "damaged"),
        ("d.zip", with_field(nested(1), checksum, &[0; 4]), "damaged"),
        ("e.zip", with_field(nested(1), flags, &[1]), "password"),
        ("f.zip", lzma, "Deflate"),
        ("g.zip", with_field(nested(1), size, &(1u32 << 30).to_le_bytes()), "larger than 64 MiB"),
    ];
    sandbox.write("class.zip", zipped(&hand_ins.each_ref().map(|(name, bytes, _)| (name, bytes))));
    let reasons = column(&sandbox.run("grade class.zip --json").exits(1), "reason");
    assert_eq!(reasons.len(), hand_ins.len());
    for (reason, (name, _, cause)) in reasons.iter().zip(hand_ins) {
        assert!(reason.contains(cause), "{name}: {reason}");
    }
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 1, "nothing is unpacked");
}

#[test]
fn zips_of_zips_are_given_up_on_but_the_world_beside_them_is_marked() {
    let wide =
        |inner: &[u8]| zipped(&Vec::from_iter((0..150).map(|number| (format!("{number}.zip"), inner))));
    let sandbox = Sandbox::new();
    sandbox.write("class/a/all.zip", wide(&wide(b"")));
    sandbox.write("class/a/world.txt", STARTER);
    sandbox.run("grade class").exits(0).prints("more than 20000 files");
}

#[test]
fn a_name_cannot_lead_a_page_out_of_its_folder_or_become_markup_or_a_formula() {
    let names =
        ["../../up", "/root", r"..\..\back", "C:", "<script>x", "=1+1", "a;@b", "\x1b[2J", "A", "a", "<>"];
    let mut files = Vec::from(names.map(|name| (format!("{name}/<img src=x>;=2"), STARTER)));
    files.push((format!("{}/x", "é".repeat(300)), STARTER));
    let sandbox = Sandbox::new();
    sandbox.write("class.zip", zipped(&files));
    sandbox.run("grade class.zip --feedback deep/down/pages").exits(0).lacks("\x1b");

    let written = walkdir::WalkDir::new(sandbox.path("")).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = Vec::from_iter(written.filter(|path| path.is_file() && !path.ends_with("class.zip")));
    assert_eq!(pages.len(), files.len());
    for path in pages {
        assert_eq!(path.parent().unwrap(), sandbox.path("deep/down/pages"));
        let page = std::fs::read_to_string(path).unwrap();
        assert!(!page.contains("<script") && !page.contains("<img"), "{page}");
    }
    let csv = sandbox.run("grade class.zip --csv").lacks("\x1b").prints("\n'=1+1,").out;
    for cell in csv.split([',', ';', '\n']) {
        assert!(!cell.trim_start_matches('"').starts_with(['=', '+', '-', '@']), "{cell}");
    }
    assert_eq!(rows(&sandbox.run("grade class.zip --json").lacks("\x1b")).len(), files.len());
}

#[cfg(unix)]
#[test]
fn a_link_in_a_hand_in_is_not_followed() {
    let sandbox = Sandbox::with_world(STARTER);
    sandbox.write("class/a/notes.txt", "");
    sandbox.write("elsewhere/gameData", STARTER);
    std::os::unix::fs::symlink("../../world.txt", sandbox.path("class/a/gameData")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", sandbox.path("class/b")).unwrap();
    let run = sandbox.run("grade class --json").prints("a/gameData was not read: it is a link");
    assert_eq!(column(&run, "result"), ["no-world", "passed"]);
}
