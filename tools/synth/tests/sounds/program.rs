//! The synthesizer itself.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use cavern_project::outputs::Ledger;

use crate::project::{effect_files, list, music_file, root};

fn synth(folder: &Path, ids: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_cavern-synth")).arg(folder).args(ids).output().unwrap()
}

#[test]
fn there_is_one_recipe_for_each_file_of_each_listed_sound() {
    let list = list();
    let raw_audio = root().join("raw-audio");
    let effects = list.sfx.iter().flat_map(|entry| effect_files(&entry.id));
    let files = effects.chain(list.music.iter().map(|entry| music_file(&entry.id)));
    // A recording may have taken a sound's place, in a format of its own.
    let stem = |file: &Path| file.strip_prefix(&raw_audio).unwrap_or(file).with_extension("");
    let mut listed: Vec<_> = files.map(|file| stem(&file)).collect();
    let mut made: Vec<_> = cavern_synth::recipes().iter().map(|it| stem(&it.path())).collect();
    listed.sort();
    made.sort();
    assert_eq!(made, listed);
}

#[test]
fn it_writes_only_the_named_sounds_and_the_same_bytes_each_time() {
    let folder = tempfile::Builder::new().prefix("原始 audio").tempdir().unwrap();
    for outcome in ["wrote", "unchanged"] {
        let output = synth(folder.path(), &["step_water", "glint_l"]);
        assert!(output.status.success());
        assert_eq!(String::from_utf8_lossy(&output.stdout).matches(outcome).count(), 4);
    }
    assert_eq!(fs::read_dir(folder.path().join("sfx")).unwrap().count(), 2);
    assert_eq!(
        hound::WavReader::open(folder.path().join("sfx/glint_l.wav")).unwrap().spec().channels,
        2
    );
}

#[test]
fn a_wrong_id_or_folder_is_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let outputs = [
        synth(folder.path(), &["pulse", "../typo"]),
        synth(&folder.path().join("typo"), &["pulse"]),
    ];
    for output in outputs {
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("typo"));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_failed_write_names_the_file_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("sfx/pulse.wav")).unwrap();
    let output = synth(folder.path(), &["pulse"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("pulse.wav"));
    assert_eq!(fs::read_dir(folder.path().join("sfx")).unwrap().count(), 1);
}

#[test]
fn a_recording_that_took_a_sound_s_place_is_kept_unless_told() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sfx/glint_l.wav");
    assert!(synth(folder.path(), &["glint_l"]).status.success());
    fs::write(&file, "a recording").unwrap();
    let refused = synth(folder.path(), &["glint_l"]);
    assert!(String::from_utf8_lossy(&refused.stderr).contains("would-overwrite"));
    assert!(!refused.status.success() && fs::read(&file).unwrap() == b"a recording");
    assert!(synth(folder.path(), &["glint_l", "--overwrite"]).status.success());
    assert!(fs::read(&file).unwrap().starts_with(b"RIFF"));
}

#[test]
fn recordings_in_place_of_variations_are_kept_unless_told() {
    for name in ["sfx/step_worn.flac", "sfx/step_worn/2.wav", "sfx/step_worn/gravel.wav"] {
        let folder = tempfile::tempdir().unwrap();
        let [file, notes, first] = [name, "sfx/step_worn/notes.txt", "sfx/step_worn/1.wav"]
            .map(|name| folder.path().join(name));
        fs::create_dir_all(notes.parent().unwrap()).unwrap();
        fs::write(&file, "a recording").unwrap();
        fs::write(&notes, "not audio").unwrap();
        let refused = synth(folder.path(), &["step_worn"]);
        assert!(String::from_utf8_lossy(&refused.stderr).contains("would-overwrite"));
        assert!(!refused.status.success() && fs::read(&file).unwrap() == b"a recording");
        assert!(!first.exists(), "beside {name}");
        assert!(synth(folder.path(), &["step_worn", "--overwrite"]).status.success());
        assert!(first.exists() && notes.exists());
        assert_ne!(fs::read(&file).unwrap_or_default(), b"a recording");
    }
}

#[test]
fn its_own_files_go_when_a_sound_gains_or_loses_variations() {
    let folder = tempfile::tempdir().unwrap();
    let (ledger, stale) =
        (Ledger::open(folder.path()), ["sfx/step_worn.wav", "sfx/step_worn/9.wav", "sfx/ok/1.wav"]);
    stale.iter().for_each(|name| ledger.write(name, b"an older recipe").unwrap());
    assert!(synth(folder.path(), &["step_worn", "ok"]).status.success());
    assert!(stale.iter().chain(&["sfx/ok"]).all(|name| !folder.path().join(name).exists()));
    assert_eq!(
        Ledger::open(folder.path()).names(),
        ["sfx/ok.wav", "sfx/step_worn/1.wav", "sfx/step_worn/2.wav", "sfx/step_worn/3.wav"]
    );
}
