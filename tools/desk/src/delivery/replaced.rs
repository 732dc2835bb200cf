//! `raw-audio/replaced`: every take that an import has replaced, and what was known of it.

use std::fs;

use cavern_project::{Diagnostic, Hash, LockEntry, Project, Take, Verdict, files, layout};

use crate::verdicts;

const ENTRY_LIMIT_MB: u64 = 1;

fn stem(take: &Take, audio: Hash) -> String {
    format!("{}/{}.{}", layout::REPLACED, take.key(), &audio.to_string()[..12])
}

/// Copies the take's file there, and says where. A take with no file needs no note.
pub(super) fn set_aside(
    project: &Project,
    take: &Take,
    dry_run: bool,
) -> Result<Option<String>, Diagnostic> {
    let write = |file: &str, bytes: &[u8]| match dry_run {
        true => Ok(()),
        false => files::write_atomic(&project.root.join(file), bytes)
            .map_err(|error| files::write_error(file, &error)),
    };
    let mut kept = Vec::new();
    for audio in project.files_at(&take.key().stem()) {
        let bytes =
            fs::read(&audio.path).map_err(|error| files::read_error(&audio.file, &error))?;
        let extension = audio.path.extension().unwrap_or_default().to_string_lossy();
        let file = format!("{}.{extension}", stem(take, Hash::of(&bytes)));
        write(&file, &bytes)?;
        kept.push(file);
    }
    if let Some(entry) = verdicts::entry_of(take) {
        let json = serde_json::to_vec(&entry).expect("an entry is plain data");
        write(&format!("{}.json", stem(take, entry.audio)), &json)?;
    }
    Ok((!kept.is_empty()).then(|| format!("old take kept as {}", kept.join(", "))))
}

/// The entry that this audio had when it was replaced, less any approval.
///
/// With it, a recording of old words is still stale when an old delivery brings it back.
pub(super) fn entry(project: &Project, take: &Take, audio: Hash) -> Option<LockEntry> {
    let path = project.root.join(format!("{}.json", stem(take, audio)));
    let entry: LockEntry =
        serde_json::from_slice(&files::read_limited(&path, ENTRY_LIMIT_MB).ok()?).ok()?;
    let review = entry.review.filter(|review| review.verdict == Verdict::Rejected);
    (entry.audio == audio).then_some(LockEntry { review, ..entry })
}
