//! The desktop's save and settings, as the browser keeps them.

use std::collections::BTreeMap;

use cavern_front::{BACKUP, Found, Record, SAVE, SETTINGS, is_ahead, recover};
use cavern_play::{Content, Notice, Save, Settings, StoredError};
use serde::Serialize;

/// The last run's replay. A browser has little room, so earlier ones are not kept.
const REPLAY: &str = "replay.json";

/// The text of each file, by its name.
pub type Files = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct File {
    name: String,
    text: String,
    /// Whether saving counts as working without it.
    is_optional: bool,
}

pub struct Loaded {
    pub save: Save,
    pub settings: Settings,
    pub notices: Vec<Notice>,
    pub writer: Writer,
}

/// Turns records into files, and never loses a file that this game could not read.
pub struct Writer {
    /// Copies of what the next write would destroy. They go first in it.
    set_aside: Vec<File>,
    /// Files that a newer version wrote.
    spared: Vec<&'static str>,
}

pub fn load(files: &Files, content: &Content) -> Loaded {
    let mut writer = Writer { set_aside: Vec::new(), spared: Vec::new() };
    let parse = |bytes: &[u8]| Save::parse(bytes, content);
    let (main, backup) = (writer.read(files, SAVE, parse), writer.read(files, BACKUP, parse));
    if let (Found::Whole(save), Found::Whole(backup)) = (&main, &backup)
        && is_ahead(backup, save)
    {
        writer.set_aside.extend(copy_of(files, BACKUP, "kept"));
    }
    let (save, save_notice) = recover(main, backup);
    if save_notice == Some(Notice::SaveNewer) {
        writer.spared.extend([SAVE, BACKUP]);
    }
    let (settings, settings_notice) = writer.read(files, SETTINGS, Settings::parse).or_defaults();
    let notices = save_notice.into_iter().chain(settings_notice).collect();
    Loaded { save, settings, notices, writer }
}

/// A copy under an unused name such as `save.json.damaged-1`, unless there is one already.
fn copy_of(files: &Files, name: &str, label: &str) -> Option<File> {
    let text = files.get(name)?;
    let mut names = (1..).map(|number| format!("{name}.{label}-{number}"));
    let free = names.find(|name| files.get(name).is_none_or(|other| other == text))?;
    (!files.contains_key(&free)).then(|| File {
        name: free,
        text: text.clone(),
        is_optional: false,
    })
}

/// The files that hold a record.
pub fn of_record(record: &Record) -> Vec<File> {
    let (names, text) = match record {
        Record::Save(save) => (&[SAVE, BACKUP][..], save.to_json()),
        Record::Settings(settings) => (&[SETTINGS][..], settings.to_json()),
        Record::Replay(replay) => (&[REPLAY][..], replay.to_json()),
        _ => unreachable!("every kind of record has its file"),
    };
    let is_optional = matches!(record, Record::Replay(_));
    names
        .iter()
        .map(|name| File { name: (*name).into(), text: text.clone(), is_optional })
        .collect()
}

impl Writer {
    fn read<T>(
        &mut self,
        files: &Files,
        name: &'static str,
        parse: impl Fn(&[u8]) -> Result<T, StoredError>,
    ) -> Found<T> {
        match files.get(name).map(|text| parse(text.as_bytes())) {
            None => Found::Absent,
            Some(Ok(value)) => Found::Whole(value),
            Some(Err(StoredError::Newer)) => {
                self.spared.push(name);
                Found::Newer
            }
            Some(Err(StoredError::Damaged(_))) => {
                self.set_aside.extend(copy_of(files, name, "damaged"));
                Found::Damaged
            }
        }
    }

    /// What to write, in order. The page keeps what the browser refuses, and tries it again.
    pub fn files_for(&mut self, records: &[Record]) -> Vec<File> {
        let mut files: Vec<_> = records.iter().flat_map(of_record).collect();
        files.retain(|file| !self.spared.contains(&&*file.name));
        if !files.is_empty() {
            files.splice(..0, self.set_aside.drain(..));
        }
        files
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLASSIC: &str = include_str!("../../play/tests/stored/save-1-classic.json");
    const NEWER: &str = r#"{"schema": 99}"#;

    fn loaded(files: &[(&str, &str)]) -> Loaded {
        let files = files.iter().map(|(name, text)| (name.to_string(), text.to_string()));
        load(&files.collect(), &Content::builtin())
    }

    fn written(loaded: &mut Loaded) -> Vec<String> {
        let records =
            [Record::Save(Box::new(loaded.save.clone())), Record::Settings(Settings::default())];
        loaded.writer.files_for(&records).into_iter().map(|file| file.name).collect()
    }

    #[test]
    fn a_damaged_save_is_kept_aside_and_its_backup_is_played() {
        let mut loaded = loaded(&[(SAVE, "{"), (BACKUP, CLASSIC), ("save.json.damaged-1", "[")]);
        assert_eq!(loaded.notices, [Notice::SaveRestored]);
        assert!(loaded.save.run.is_some());
        assert_eq!(written(&mut loaded), ["save.json.damaged-2", SAVE, BACKUP, SETTINGS]);
        assert_eq!(written(&mut loaded), [SAVE, BACKUP, SETTINGS]);
    }

    #[test]
    fn the_same_damage_is_kept_only_once() {
        let mut loaded = loaded(&[(SETTINGS, "{"), ("settings.json.damaged-1", "{")]);
        assert_eq!(loaded.notices, [Notice::SettingsReset]);
        assert_eq!(written(&mut loaded), [SAVE, BACKUP, SETTINGS]);
    }

    #[test]
    fn files_of_a_newer_version_are_never_written_over() {
        assert_eq!(written(&mut loaded(&[(SAVE, NEWER), (BACKUP, CLASSIC)])), [SETTINGS]);
        assert_eq!(written(&mut loaded(&[(SAVE, CLASSIC), (BACKUP, NEWER)])), [SAVE, SETTINGS]);
        assert_eq!(written(&mut loaded(&[(SETTINGS, NEWER)])), [SAVE, BACKUP]);
    }

    #[test]
    fn a_backup_with_more_progress_is_kept() {
        let mut loaded = loaded(&[(SAVE, &Save::default().to_json()), (BACKUP, CLASSIC)]);
        assert_eq!(written(&mut loaded)[0], "save.json.bak.kept-1");
    }
}
