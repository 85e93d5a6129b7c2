//! Changes what a file holds and nothing else about it: not its owner, its permissions or its links.

use super::real_path::real_path;
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;

/// Makes the file if there is none. After a failure it holds what it held before.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The crate would replace a symbolic link itself, rather than the file that it leads to.
    let open_new = || AtomicWriteFile::open(real_path(path));
    let metadata = match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return commit(open_new()?, bytes),
        metadata => metadata?,
    };
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // A device or a pipe is only written to.
    if !metadata.is_file() {
        return fs::write(path, bytes);
    }
    // A rename needs only the folder's permission, so this is what asks for the file's.
    let mut old = File::options().read(true).write(true).open(path)?;
    match open_new().ok().filter(|new| can_stand_in(new, &old)) {
        Some(new) => commit(new, bytes),
        None => write_in_place(&mut old, bytes),
    }
}

fn commit(mut new: AtomicWriteFile, bytes: &[u8]) -> io::Result<()> {
    new.write_all(bytes)?;
    new.commit()
}

/// Only root can give a new file to another owner, and none takes over hard links or an access control list.
#[cfg(unix)]
fn can_stand_in(new: &File, old: &File) -> bool {
    use std::collections::BTreeMap;
    use std::os::unix::fs::MetadataExt;
    use xattr::FileExt;

    let traits = |file: &File| {
        let metadata = file.metadata().ok()?;
        let names = file.list_xattr().into_iter().flatten();
        let attributes: BTreeMap<_, _> =
            names.map(|name| (name.clone(), file.get_xattr(name).ok())).collect();
        Some((metadata.uid(), metadata.gid(), metadata.mode(), metadata.nlink(), attributes))
    };
    traits(new) == traits(old)
}

#[cfg(not(unix))]
fn can_stand_in(_new: &File, _old: &File) -> bool {
    true
}

/// The file is cut only at the end, so that even a full disk has room to put the old bytes back.
fn write_in_place(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let mut before = Vec::new();
    file.read_to_end(&mut before)?;
    let mut fill = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    fill(bytes).inspect_err(|_| _ = fill(&before))
}
