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
