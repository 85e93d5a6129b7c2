//! A class's files, in a folder or in a zip.

use crate::cli::failure::{Failure, cause};
use crate::cli::real_path::real_path;
use crate::marking::roster::{Entry, MOST_STUDENTS, Student, is_clutter, students};
use crate::marking::{Archive, Quota};
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub(super) struct Class {
    entries: Vec<Entry>,
    store: Store,
}

enum Store {
    /// Each entry's path, or why it is not to be read.
    Folder(Vec<Result<PathBuf, String>>),
    Zip(Archive<BufReader<File>>),
}

impl Class {
    /// `not_hand_ins` may lie among the students' folders.
    pub fn open(path: &Path, not_hand_ins: &[&PathBuf]) -> Result<(Self, Vec<Student>), Failure> {
        let name = path.display();
        let opened = if path.is_dir() { Self::of_folder(path, not_hand_ins) } else { Self::of_zip(path) };
        let class =
            opened.map_err(|error| Failure::unusable(format!("cannot open {name}: {}", cause(&error))))?;
        let students = students(&class.entries);
        match students.len() {
            0 => Err(Failure::unusable(format!(
                "{name} is empty; it should hold a folder or file for each student"
            ))),
            1..=MOST_STUDENTS => Ok((class, students)),
            many => Err(Failure::unusable(format!(
                "{name} holds {many} hand-ins, and wend grades at most {MOST_STUDENTS} at once"
            ))),
        }
    }

    pub fn path_of(&self, entry: usize) -> String {
        self.entries[entry].path()
    }

    pub fn read(&mut self, entry: usize, quota: &mut Quota) -> Result<Vec<u8>, String> {
        match &mut self.store {
            Store::Folder(paths) => File::open(paths[entry].as_ref()?)
                .and_then(|file| quota.read(&file, file.metadata()?.len()))
                .map_err(|error| cause(&error)),
            Store::Zip(archive) => archive.read(entry, quota),
        }
    }

    fn of_zip(path: &Path) -> io::Result<Self> {
        let mut mark = Vec::new();
        if path.metadata()?.is_file() {
            File::open(path)?.take(2).read_to_end(&mut mark)?;
        }
        if mark != b"PK" {
            return Err(io::Error::other(
                "it is neither a folder nor a zip; wend check judges a single world",
            ));
        }
        let archive = Archive::open(BufReader::new(File::open(path)?)).map_err(io::Error::other)?;
        Ok(Self { entries: archive.entries(), store: Store::Zip(archive) })
    }

    fn of_folder(folder: &Path, not_hand_ins: &[&PathBuf]) -> io::Result<Self> {
        let (mut entries, mut paths) = (Vec::new(), Vec::new());
        for top in fs::read_dir(folder)? {
            let top = top?.path();
            if is_output(&top) || not_hand_ins.iter().any(|other| real_path(other) == real_path(&top)) {
                continue;
            }
            // A link at the top is the teacher's. One further down could lead to any file of theirs.
            let walk = WalkDir::new(&top).follow_links(false).into_iter();
            for found in walk.filter_entry(|found| !is_clutter(&found.file_name().to_string_lossy())) {
                let path =
                    found.as_ref().map_or_else(|error| error.path().unwrap_or(&top), |found| found.path());
                let parts = path.strip_prefix(folder).unwrap_or(path).iter();
                let parts = parts.map(|part| part.to_string_lossy().into_owned()).collect();
                let file = match &found {
                    Err(error) => Err(error.io_error().map_or(error.to_string(), cause)),
                    Ok(found) if found.depth() > 0 && found.path_is_symlink() => {
                        Err("it is a link, and those in a hand-in are not followed".into())
                    }
                    Ok(_) if path.is_file() || path.is_dir() => Ok(path.to_owned()),
                    Ok(_) => Err("it is not an ordinary file".into()),
                };
                entries.push(Entry { parts, is_folder: file.is_ok() && path.is_dir() });
                paths.push(file);
            }
        }
        Ok(Self { entries, store: Store::Folder(paths) })
    }
}

/// In `wend grade . --csv > marks.csv` the shell has made the file already.
fn is_output(path: &Path) -> bool {
    path.is_file()
        && Handle::stdout().is_ok_and(|output| Handle::from_path(path).is_ok_and(|own| own == output))
}
