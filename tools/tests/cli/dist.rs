//! `dist`, on a game of one line. `.ci/dist` packs and plays the real one.

use std::io::Cursor;
use std::process::Command;

use crate::support::{GOODBYE, Run, Sandbox};

const CARGO_TOML: &str = r#"
[package]
name = "tiny"
version = "1.2.3"
edition = "2024"

[dependencies]
codec = { path = "codec" }

[workspace]
exclude = ["codec"]

[workspace.metadata.dist]
program = "tiny"
files = { "guide.zh.html" = "guide.md", "notes.md" = "guide.md" }
"#;

fn game() -> Sandbox {
    let project = Sandbox::project();
    project.write("Cargo.toml", CARGO_TOML);
    project.write("src/main.rs", r#"fn main() { print!("playing") }"#);
    project.write("guide.md", "# 玩法\n\n[Notes](notes.md) and [the code](../src/main.rs).\n");
    let codec = "[package]\nname = \"codec\"\nversion = \"0.5.0\"\nlicense = \"MPL-2.0\"\n";
    project.write("codec/Cargo.toml", codec);
    project.write("codec/src/lib.rs", "");
    project.write("codec/vendor/COPYING", "Keep this notice.");
    let mut cargo = Command::new(env!("CARGO"));
    let lock = cargo.args(["generate-lockfile", "--offline"]).current_dir(project.root()).output();
    Run::from(lock.unwrap()).exits(0);
    project
}

#[test]
fn the_archive_unpacks_to_a_game_with_its_guide_and_its_libraries_licences() {
    let (project, elsewhere) = (game(), Sandbox::empty());
    let made = project.json(&["dist"], 0);
    let file = made["archive"].as_str().unwrap();
    let archive = project.read(file);
    if cfg!(windows) {
        zip::ZipArchive::new(Cursor::new(&archive)).unwrap().extract(elsewhere.root()).unwrap();
    } else {
        // If this process wrote the program, another test's child could inherit the open file, and
        // the program could not be run.
        let mut tar = Command::new("tar");
        tar.arg("-xzf").arg(project.path(file)).current_dir(elsewhere.root());
        Run::from(tar.output().unwrap()).exits(0);
    }

    let folder = std::fs::read_dir(elsewhere.root()).unwrap().next().unwrap().unwrap().file_name();
    let unpacked = |name: &str| format!("{}/{name}", folder.display());
    assert!(unpacked("").starts_with("tiny-1.2.3-"));
    assert_eq!(
        Command::new(elsewhere.path(&unpacked("tiny"))).output().unwrap().stdout,
        b"playing"
    );
    let guide = elsewhere.text(&unpacked("guide.zh.html"));
    assert!(guide.contains("<html lang=\"zh\">") && guide.contains("\">玩法</h1>"));
    assert!(guide.contains("<p><a href=\"notes.md\">Notes</a> and the code.</p>"), "{guide}");
    let licences = elsewhere.text(&unpacked("THIRD-PARTY-LICENSES.txt"));
    assert!(licences.contains("codec 0.5.0: MPL-2.0") && licences.contains("Keep this notice."));

    project.run(&["dist"]).exits(0);
    assert!(project.read(file) == archive);
    project.write(file, [&archive[..], b"A signature."].concat());
    project.run(&["dist"]).exits(1).says("would-overwrite");
    project.run(&["dist", "--overwrite"]).exits(0);
}

#[test]
fn another_program_gets_an_archive_of_its_own_whatever_state_the_takes_are_in() {
    let project = game();
    project.write("src/bin/editor.rs", "fn main() {}");
    project.run(&["dist", "--program", "editor"]).exits(2).says("dist.others.editor]");
    let files = "[workspace.metadata.dist.others.editor]\n\"editing.html\" = \"guide.md\"\n";
    project.write("Cargo.toml", format!("{CARGO_TOML}{files}"));
    project.remove(GOODBYE);
    project.run(&["dist", "--program", "edit"]).exits(2).says("it lists: editor");
    let made = project.json(&["dist", "--program", "editor"], 0);
    assert!(made["archive"].as_str().unwrap().starts_with("build/dist/editor-1.2.3-"));
    let program = format!("editor{}", std::env::consts::EXE_SUFFIX);
    assert_eq!(
        made["files"],
        serde_json::json!(["editing.html", "THIRD-PARTY-LICENSES.txt", program])
    );
    project.edit("Cargo.toml", "\"editing.html\"", "\"../editing.html\"");
    project.run(&["dist", "--program", "editor"]).exits(1).says("without `..`");
}

#[test]
fn nothing_ships_with_a_missing_take_or_a_file_from_outside() {
    Sandbox::project().run(&["dist"]).exits(2).says("[workspace.metadata.dist]");
    let project = game();
    project.run(&["dist", "--release"]).exits(1).says("unapproved-take");
    project.edit("Cargo.toml", "\"notes.md\"", "\"../notes.md\"");
    project.run(&["dist"]).exits(1).says("without `..`");
    project.remove(GOODBYE);
    project.run(&["dist"]).exits(1).says("missing-take");
    assert!(!project.path("build/dist").exists());
}
