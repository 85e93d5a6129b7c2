//! The teacher's command, made to work from another folder.

use std::path::Path;

/// In `java -cp bin Game` or `./game`, a word that names something here gets its full path.
/// A command that uses the shell's own syntax is left as it is.
pub(super) fn with_full_paths(command: &str) -> String {
    if command.contains(|c| ";&|<>()$`'\"\\\n".contains(c)) {
        return command.to_owned();
    }
    let (mut words, mut previous) = (Vec::new(), None::<&str>);
    for word in command.split_whitespace() {
        let path = Path::new(word);
        let is_path = match previous {
            _ if word.contains('/') => path.exists(),
            // The shell looks for a bare command on its own path.
            None => false,
            // A class or a module may well share its name with a folder.
            Some(previous) => {
                path.is_file() || (path.is_dir() && previous.starts_with('-') && previous != "-m")
            }
        };
        let full = std::path::absolute(path).ok().filter(|_| is_path && word != "gameData");
        words.push(
            full.map_or(word.to_owned(), |full| {
                format!("'{}'", full.to_string_lossy().replace('\'', r"'\''"))
            }),
        );
        previous = Some(word);
    }
    words.join(" ")
}
