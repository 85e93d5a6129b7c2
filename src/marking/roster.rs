//! Whose each file is, told from the names that Moodle, Canvas and GitHub Classroom give them.

use crate::world::name::fold_words;
use foldhash::HashMap;
use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

/// Every pair of students is compared.
pub(crate) const MOST_STUDENTS: usize = 2000;

/// A file or folder, by its path within the class.
pub(crate) struct Entry {
    pub parts: Vec<String>,
    pub is_folder: bool,
}

impl Entry {
    pub fn path(&self) -> String {
        self.parts.join("/")
    }
}

pub(crate) struct Student {
    /// No other student has the same.
    pub name: String,
    /// Indices of entries, in the order of their paths.
    pub files: Vec<usize>,
}

/// What the name of a top-level folder or file says.
#[derive(PartialEq, Eq, Hash)]
struct Owner {
    name: String,
    /// The name that is used if another student has the first too.
    full_name: String,
}

/// Left by version control, a desktop or an office suite.
pub(crate) fn is_clutter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && moodle_owner(name).is_none();
    is_hidden || name.starts_with("~$") || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// In the order of their names. A student whose folder is empty is among them.
pub(crate) fn students(entries: &[Entry]) -> Vec<Student> {
    let depth = class_depth(entries);
    let tops = names_at(entries, depth);
    let is_canvas = is_from_canvas(tops.keys().copied());
    let mut files_by_owner: IndexMap<Owner, Vec<usize>> = IndexMap::new();
    for (index, entry) in entries.iter().enumerate() {
        let Some((&top, &is_folder)) = name_at(entry, depth).and_then(|top| tops.get_key_value(top)) else {
            continue;
        };
        let owner = moodle_owner(top).or_else(|| Some(canvas_owner(top).filter(|_| is_canvas)?.0));
        let files = files_by_owner.entry(owner.unwrap_or_else(|| plain_owner(top, is_folder))).or_default();
        if !entry.is_folder && !entry.parts.iter().any(|part| is_clutter(part)) {
            files.push(index);
        }
    }
    let mut namesakes: HashMap<String, usize> = HashMap::default();
    for owner in files_by_owner.keys() {
        *namesakes.entry(fold_words(&owner.name)).or_default() += 1;
    }
    let mut students = Vec::new();
    for (Owner { name, full_name }, mut files) in files_by_owner {
        files.sort_by_key(|&index| &entries[index].parts);
        // A Mac writes an accent apart from its letter.
        let name = if namesakes[&fold_words(&name)] > 1 { full_name } else { name.nfc().collect() };
        students.push(Student { name, files });
    }
    students.sort_by_cached_key(|student| (fold_words(&student.name), student.name.clone()));
    students
}

/// The entry's part at this depth, unless that or one above it is clutter.
fn name_at(entry: &Entry, depth: usize) -> Option<&str> {
    let parts = entry.parts.get(..=depth)?;
    (!parts.iter().any(|part| is_clutter(part))).then(|| &*parts[depth])
}

/// Each with whether it is a folder.
fn names_at(entries: &[Entry], depth: usize) -> IndexMap<&str, bool> {
    let name = |entry| Some((name_at(entry, depth)?, entry.is_folder || entry.parts.len() > depth + 1));
    entries.iter().filter_map(name).collect()
}

/// Zipping a class's folder puts that folder round the students. It must not be taken for one of them.
fn class_depth(entries: &[Entry]) -> usize {
    const DEEPEST: usize = 3;
    const FEW_FILES: usize = 3;
    for depth in 0..=DEEPEST {
        let names = names_at(entries, depth);
        let exported =
            names.keys().filter(|name| moodle_owner(name).is_some() || canvas_owner(name).is_some());
        if exported.count() * 2 > names.len() {
            return depth;
        }
        if depth > 0 && names.keys().any(|name| is_part_of_a_project(name)) {
            break;
        }
        let bundles = names.iter().filter(|&(name, &is_folder)| is_folder || name.ends_with(".zip")).count();
        if bundles > 1 || names.len() > FEW_FILES {
            return depth;
        }
        if names.len() > 1 {
            break;
        }
    }
    0
}

fn is_part_of_a_project(name: &str) -> bool {
    let name = name.to_lowercase();
    let (stem, ending) = name.split_once('.').unwrap_or((&name, ""));
    ["src", "bin", "gamedata", "world"].contains(&stem) || ending == "java"
}

/// `NAME_ID_assignsubmission_file`, and the same for online text, as a folder or at the start of a file's name.
fn moodle_owner(top: &str) -> Option<Owner> {
    let (name, id) = top.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    is_number(id).then(|| numbered_owner(name, id))
}

/// `NAME_ID_UPLOAD_FILE` or `NAME_ID_text.html`, with `_LATE` after the name if it was. Also gives the upload.
fn canvas_owner(top: &str) -> Option<(Owner, &str)> {
    let parts = Vec::from_iter(top.split('_'));
    let is_upload = |at: usize| match &parts[at..] {
        ["text.html" | "link.html"] => true,
        rest => rest.len() > 1 && is_number(rest[0]),
    };
    let id = (1..parts.len()).find(|&at| is_number(parts[at]) && is_upload(at + 1))?;
    let name = &parts[..id];
    let name = name.strip_suffix(&["LATE"]).or(name.strip_suffix(&["late"])).unwrap_or(name);
    Some((numbered_owner(&name.join("_"), parts[id]), parts[id + 1]))
}

/// Canvas numbers each upload. Names such as `hw_3_2026_NAME`, which all begin alike, are not its work.
fn is_from_canvas<'a>(tops: impl Iterator<Item = &'a str>) -> bool {
    let uploads = Vec::from_iter(tops.filter_map(canvas_owner));
    uploads.len() == 1 || uploads.iter().any(|upload| *upload != uploads[0])
}

fn numbered_owner(name: &str, id: &str) -> Owner {
    let name = if name.trim().is_empty() { id } else { name };
    Owner { name: name.to_owned(), full_name: format!("{name} ({id})") }
}

fn plain_owner(top: &str, is_folder: bool) -> Owner {
    let is_ending = |ending: &str| ending.len() <= 4 || ending == "trizbort";
    let name = match top.rsplit_once('.') {
        Some((stem, ending)) if !is_folder && is_ending(ending) => stem,
        _ => top,
    };
    Owner { name: name.to_owned(), full_name: top.to_owned() }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::{Entry, students};

    /// Each student's name and number of files.
    fn roster(paths: &[&str]) -> String {
        let entry = |path: &&str| Entry {
            parts: path.split_terminator('/').map(str::to_owned).collect(),
            is_folder: path.ends_with('/'),
        };
        let students = students(&Vec::from_iter(paths.iter().map(entry)));
        Vec::from_iter(students.iter().map(|student| format!("{}: {}", student.name, student.files.len())))
            .join(", ")
    }

    #[test]
    fn moodle_is_read_with_folders_and_without() {
        let paths = [
            "Student B_12_assignsubmission_file_/gameData",
            "Student B_12_assignsubmission_onlinetext_/onlinetext.html",
            "Student A_11_assignsubmission_file_game_data.txt",
            "Student A_13_assignsubmission_file/gameData",
            ". Student_14_assignsubmission_file/gameData",
        ];
        assert_eq!(roster(&paths), ". Student: 1, Student A (11): 1, Student A (13): 1, Student B: 2");
    }

    #[test]
    fn canvas_files_are_gathered_by_student() {
        let paths = [
            "studenta_11_901_gameData",
            "studenta_11_902_Game.java",
            "studentb_LATE_12_903_world_2_1_final.txt",
            "studentc_13_text.html",
        ];
        assert_eq!(roster(&paths), "studenta: 2, studentb: 1, studentc: 1");
        assert_eq!(roster(&["hw_3_2026_a.txt", "hw_3_2026_b.txt"]), "hw_3_2026_a: 1, hw_3_2026_b: 1");
    }

    #[test]
    fn any_other_folder_or_file_is_a_student() {
        let paths = ["a.txt", "a.docx", "b.zip", "c.d/", "e/.git/HEAD", ".DS_Store", "__MACOSX/b/._x"];
        assert_eq!(roster(&paths), "a.docx: 1, a.txt: 1, b: 1, c.d: 0, e: 0");
    }

    #[test]
    fn a_folder_round_the_class_is_no_student_but_a_class_may_have_only_one() {
        assert_eq!(roster(&["class/", "class/a/x", "class/b/x", "__MACOSX/class/._a"]), "a: 1, b: 1");
        assert_eq!(roster(&["term/class/a_1_assignsubmission_file/x"]), "a: 1");
        assert_eq!(roster(&["a/src/gameData", "a/bin/gameData"]), "a: 2");
        assert_eq!(roster(&["a/cave.txt", "a/notes.txt"]), "a: 2");
    }
}
