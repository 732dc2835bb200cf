//! The files in a delivery.

use std::fs;
use std::path::{Path, PathBuf};

use cavern_project::{Diagnostic, files, has_audio_extension};

const MAX_FILES: usize = 200_000;
const MAX_DEPTH: usize = 32;

/// A file, and its path from the delivery's folder, written with `/`.
pub(super) struct DeliveredFile {
    pub path: PathBuf,
    pub name: String,
    pub kind: FileKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FileKind {
    Audio,
    /// It could lead anywhere, so it is not followed.
    Link,
    /// Notes, hidden files, and what editors leave behind.
    Other,
}

/// Every file below `folder`, by name.
pub(super) fn scan(folder: &Path) -> Result<Vec<DeliveredFile>, Diagnostic> {
    let mut found = Vec::new();
    let mut waiting = vec![(folder.to_path_buf(), String::new(), 0)];
    let mut seen = 0;
    while let Some((path, prefix, depth)) = waiting.pop() {
        let unreadable = |error| files::read_error(path.display().to_string(), &error);
        for entry in fs::read_dir(&path).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let (path, own) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            let (name, kind) = (format!("{prefix}{own}"), entry.file_type().map_err(unreadable)?);
            seen += 1;
            if seen > MAX_FILES || depth > MAX_DEPTH {
                let message =
                    format!("a delivery may have {MAX_FILES} files, {MAX_DEPTH} folders deep");
                let problem = Diagnostic::error("over-limit", message);
                return Err(problem
                    .in_file(folder.display().to_string())
                    .with_fix("name a smaller folder"));
            }
            let kind = if own.starts_with('.') || own == "__MACOSX" {
                FileKind::Other
            } else if kind.is_dir() {
                waiting.push((path, name + "/", depth + 1));
                continue;
            } else if kind.is_symlink() {
                FileKind::Link
            } else if kind.is_file() && has_audio_extension(&path) {
                FileKind::Audio
            } else {
                FileKind::Other
            };
            found.push(DeliveredFile { path, name, kind });
        }
    }
    found.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(found)
}
