//! One version at a time, and nothing lost that the tool did not make.

use std::fs;
use std::process::Stdio;
use std::time::Instant;

use super::game::{SITE, dist, dist_command, files, game};
use crate::support::Sandbox;

const PREVIOUS: &str = "build/dist/.cavern-previous-web";
const OTHERS: [(&str, &str); 4] = [
    ("CNAME", "example.org"),
    (".nojekyll", ""),
    (".git/HEAD", "ref"),
    ("banks/notes.txt", "mine"),
];

fn published() -> Sandbox {
    let project = game();
    dist(&project, &[]).exits(0);
    OTHERS.iter().for_each(|(name, text)| project.write(&format!("{SITE}/{name}"), text));
    project
}

fn assert_tidy(project: &Sandbox) {
    for (name, text) in OTHERS {
        assert_eq!(project.text(&format!("{SITE}/{name}")), text);
    }
    assert_eq!(project.path("build/dist").read_dir().unwrap().count(), 1);
}

#[test]
fn the_earlier_version_goes_and_other_peoples_files_stay() {
    let (project, fresh) = (published(), game());
    for project in [&project, &fresh] {
        project.remove("page/manifest.webmanifest");
        dist(project, &[]).exits(0);
    }
    assert_tidy(&project);
    let mut ours = files(&project);
    ours.retain(|name, _| OTHERS.iter().all(|other| other.0 != name));
    assert!(ours == files(&fresh));
}

#[test]
fn an_edited_or_foreign_file_is_replaced_only_when_asked() {
    let project = published();
    project.write("page/icon.svg", "ours");
    for name in ["index.html", "icon.svg"] {
        project.write(&format!("{SITE}/{name}"), "theirs");
        let before = files(&project);
        dist(&project, &[]).exits(1).says("would-overwrite").says(name);
        assert!(files(&project) == before);
    }
    dist(&project, &["--overwrite"]).exits(0);
    assert_eq!(files(&project)["icon.svg"], b"ours");
    assert_tidy(&project);
}

#[test]
fn a_link_to_the_folder_stays_a_link() {
    let project = published();
    fs::rename(project.path(SITE), project.path("public")).unwrap();
    std::os::unix::fs::symlink("../../public", project.path(SITE)).unwrap();
    project.write("page/icon.svg", "new");
    dist(&project, &[]).exits(0);
    assert_eq!(project.text("public/icon.svg"), "new");
    assert_tidy(&project);
}

#[test]
fn an_exchange_that_was_cut_short_is_finished_by_the_next() {
    let project = published();
    fs::rename(project.path(SITE), project.path(PREVIOUS)).unwrap();
    dist(&project, &[]).exits(0);
    assert_tidy(&project);

    // After the second rename, and someone has since written a CNAME again.
    fs::rename(project.path(SITE), project.path(PREVIOUS)).unwrap();
    project.write(&format!("{SITE}/CNAME"), "newer");
    dist(&project, &["--overwrite"]).exits(1).says(".cavern-previous-web/CNAME");
    project.remove(&format!("{SITE}/CNAME"));
    dist(&project, &[]).exits(0);
    assert_tidy(&project);
}

#[test]
fn a_kill_never_leaves_a_mix_of_versions() {
    const KILLS: u32 = 10;
    let project = published();
    let ours = || {
        let mut files = files(&project);
        files.retain(|name, _| OTHERS.iter().all(|other| other.0 != name));
        files
    };
    let mut whole_run = Default::default();
    let versions = ["even", "odd"].map(|program| {
        project.write("stand-in.wasm", program);
        let start = Instant::now();
        dist(&project, &[]).exits(0);
        whole_run = start.elapsed();
        (program, ours())
    });
    for (kill, (program, new)) in (0..KILLS).zip(versions.iter().cycle()) {
        project.write("stand-in.wasm", program);
        let mut run = dist_command(&project, &["--web"]).stdout(Stdio::null()).spawn().unwrap();
        // The writing comes last.
        std::thread::sleep(whole_run * (KILLS + kill) / (2 * KILLS));
        run.kill().and_then(|()| run.wait()).unwrap();
        let left = ours();
        assert!(left.is_empty() || versions.iter().any(|(_, files)| *files == left));
        dist(&project, &[]).exits(0);
        assert!(ours() == *new);
        assert_tidy(&project);
    }
}
