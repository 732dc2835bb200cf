//! The cache saves time and changes nothing else.

use std::fs::{self, File};
use std::time::Duration;

use crate::signals::speech;
use crate::support::{HELLO, MANIFEST, SCRIPT, SOUNDS, Sandbox, VOICE_BANK};

/// Builds, expects this many cues to be processed, and expects the bytes of a cold build.
#[track_caller]
fn rebuild(project: &Sandbox, processed: u64) {
    let build = project.json(&["build"], 0);
    let counts = [&build["processed"], &build["cached"]].map(|count| count.as_u64().unwrap());
    assert_eq!(counts, [processed, 2 - processed]);
    let cached = project.read(VOICE_BANK);
    project.remove("build");
    project.run(&["build"]).exits(0);
    project.write("cached.bank", &cached);
    let difference = || project.run(&["bank", "diff", "cached.bank", VOICE_BANK]).stdout;
    assert!(project.read(VOICE_BANK) == cached, "{}", difference());
}

#[test]
fn only_what_changed_is_processed() {
    let project = Sandbox::project();
    rebuild(&project, 2);
    rebuild(&project, 0);
    project.write_wav(HELLO, &speech(5, 0.2));
    rebuild(&project, 1);
    project.edit(SCRIPT, "Hello.", "Hello there.");
    rebuild(&project, 0);
    let voice = "{ lufs: -20, true_peak: -1.5, sample_rate: 24000, codec: vorbis }";
    project.write(SOUNDS, format!("schema: 1\nbanks:\n  voice: {voice}\n"));
    rebuild(&project, 2);
}

#[test]
fn a_swap_that_keeps_size_and_date_is_seen() {
    let project = Sandbox::project();
    // Until it is this old, a file is hashed each time and its date is not even looked at.
    std::thread::sleep(Duration::from_millis(3100));
    project.run(&["build"]).exits(0);
    let old = fs::metadata(project.path(HELLO)).unwrap();
    project.write_wav(HELLO, &speech(5, 0.2));
    let file = File::options().write(true).open(project.path(HELLO)).unwrap();
    file.set_modified(old.modified().unwrap()).unwrap();
    assert_eq!(file.metadata().unwrap().len(), old.len());
    std::thread::sleep(Duration::from_millis(3100));
    rebuild(&project, 1);
}

#[test]
fn a_damaged_cache_and_a_damaged_bank_mend_themselves() {
    let project = Sandbox::project();
    project.run(&["build"]).exits(0);
    let flip = |path: std::path::PathBuf| {
        let mut bytes = fs::read(&path).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        fs::write(path, bytes).unwrap();
    };
    flip(project.path(VOICE_BANK));
    rebuild(&project, 0);

    flip(project.path("build/cache/index"));
    fs::read_dir(project.path("build/cache/cues"))
        .unwrap()
        .for_each(|cue| flip(cue.unwrap().path()));
    rebuild(&project, 2);

    project.remove("build/cache");
    project.write("build/cache", "a file in the folder's place");
    rebuild(&project, 2);
}

#[test]
fn the_bank_of_a_dropped_voice_goes_with_it() {
    let project = Sandbox::project();
    project.edit(MANIFEST, "[female]", "[female, male]");
    project.run(&["build", "--allow-missing"]).exits(0);
    assert!(project.path("build/banks/voice-en-male.bank").exists());
    project.edit(MANIFEST, "[female, male]", "[female]");
    project.run(&["build"]).exits(0);
    assert!(!project.path("build/banks/voice-en-male.bank").exists());
}

#[test]
fn dropped_banks_go_without_the_cache_and_other_files_stay() {
    let project = Sandbox::project();
    project.edit(MANIFEST, "[female]", "[female, male]");
    project.run(&["build", "--allow-missing"]).exits(0);
    let copies = ["old.bank", "voice-en-female-old.bank", "voice-en-male copy.bank"];
    for name in copies {
        project.write(&format!("build/banks/{name}"), project.read(VOICE_BANK));
    }
    project.write("build/banks/voice-de-male.bank", "RIFF, from another tool");
    project.edit(MANIFEST, "[female, male]", "[female]");
    project.remove("build/cache");
    project.run(&["build"]).exits(0);
    let exists = |name: &str| project.path("build/banks").join(name).exists();
    assert!(!exists("voice-en-male.bank"));
    assert!(copies.into_iter().all(exists) && exists("voice-de-male.bank"));
}

#[test]
fn a_file_that_is_not_a_bank_is_not_replaced() {
    let project = Sandbox::project();
    project.write("build/banks/music.bank", "RIFF, from another tool");
    project.run(&["build"]).exits(1).says("build/banks/music.bank: error[would-overwrite]");
    assert_eq!(project.text("build/banks/music.bank"), "RIFF, from another tool");
    assert_eq!(fs::read_dir(project.path("build/banks")).unwrap().count(), 1);
}
