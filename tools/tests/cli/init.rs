//! `init`.

use crate::support::{MANIFEST, Sandbox};

#[test]
fn a_new_project_builds_without_a_warning_and_is_not_fit_for_release() {
    let folder = Sandbox::empty();
    folder.run(&["init", "新 game"]).exits(0);
    let run = |args: &[&str]| folder.run(&[args, &["--project", "新 game"]].concat());
    run(&["build"]).exits(0).says("6 processed, 0 cached; 0 errors, 0 warnings");
    run(&["check", "--release"]).exits(1).says("scratch-take");
    assert!(folder.text("新 game/raw-audio/sounds.yaml").contains("limiter_db: 6"));
}

#[test]
fn init_overwrites_nothing() {
    let project = Sandbox::project();
    let manifest = project.text(MANIFEST);
    project.run(&["init"]).exits(2).says("voice-manifest is in use");
    assert_eq!(project.text(MANIFEST), manifest);

    let folder = Sandbox::empty();
    folder.write("build/.gitignore", "*.o\n");
    folder.run(&["init"]).exits(0);
    assert_eq!(folder.text("build/.gitignore"), "*.o\n");
}

#[test]
fn an_empty_project_checks_and_builds() {
    let folder = Sandbox::empty();
    folder
        .run(&["init", ".", "--empty", "--locales", "en, no,es", "--text-only", "es,pt-BR"])
        .exits(0);
    folder.run(&["check", "--release"]).exits(0).says("0 errors, 0 warnings");
    folder.run(&["build"]).exits(0).says("0 errors, 0 warnings");
    let project = cavern_project::Project::open(folder.root()).unwrap();
    assert_eq!(project.manifest.locales, ["en", "no", "es", "pt-BR"]);
    assert_eq!(Vec::from_iter(project.voiced_locales()), ["en", "no"]);
    assert_eq!(Vec::from_iter(project.manifest.packs.iter().map(|pack| &pack.name)), ["core"]);
    assert!(project.lines.is_empty() && project.manifest.genders.is_empty());
    assert!(project.sounds.sfx.is_empty() && project.sounds.music.is_empty());
}

#[test]
fn an_empty_project_needs_locales_that_a_manifest_can_hold() {
    let folder = Sandbox::empty();
    for (flags, cause) in [
        (&["--empty"][..], "--locales"),
        (&["--locales", "en"], "--empty"),
        (&["--empty", "--locales", ","], "from 1 to 64"),
        (&["--empty", "--locales", "en,../de"], "`../de` cannot name a locale"),
        (&["--empty", "--locales", "pt-BR,pt_br"], "`pt_br` is given twice"),
    ] {
        folder.run(&[&["init"], flags].concat()).exits(2).says(cause);
        assert_eq!(folder.root().read_dir().unwrap().count(), 0);
    }
}

/// A limit on the size of files fails a write as a full disk does. Its signal kills, unless ignored.
#[cfg(unix)]
#[test]
fn an_init_that_was_killed_or_starved_can_be_run_again() {
    for signal in ["trap '' XFSZ", "ulimit -c 0"] {
        let folder = Sandbox::empty();
        let mut shell = std::process::Command::new("sh");
        let script = format!("{signal}; ulimit -f 1; exec \"$0\" init");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_cavern-tools")]).current_dir(folder.root());
        assert!(!shell.output().unwrap().status.success());
        folder.run(&["init"]).exits(0);
        folder.run(&["check"]).exits(0).says("0 errors, 0 warnings");
        assert_eq!(folder.root().read_dir().unwrap().count(), 3);
    }
}

#[test]
fn init_finishes_its_own_files_and_joins_no_others() {
    let folder = Sandbox::empty();
    let init = ["init", "--empty", "--locales", "en"];
    folder.run(&init).exits(0);
    folder.remove(MANIFEST);
    folder.write("voice-manifest/.cavern-draft-killed", "sch");
    folder.run(&init).exits(0);
    folder.run(&["check"]).exits(0);

    folder.remove(MANIFEST);
    for file in ["raw-audio/sounds.yaml", "voice-manifest/lines/mine.yaml"] {
        folder.write(file, "# mine");
        folder.run(&init).exits(2).says("is in use");
        assert!(!folder.path(MANIFEST).exists());
        folder.remove(file);
    }
}
