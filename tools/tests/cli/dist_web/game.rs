//! A project with a page, and its site.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::support::{Run, SOUNDS, Sandbox};

pub const SITE: &str = "build/dist/web";
pub const TEXT: &str = "voice-manifest/text.yaml";
pub const SITE_ELEMENT: &str = "<script type=\"application/json\">";

const CARGO_TOML: &str = r#"
[package]
name = "tiny"
version = "1.2.3"
edition = "2024"

[lib]
crate-type = ["cdylib"]

[workspace.metadata.dist]
files = { "guide.html" = "guide.md", "CREDITS.txt" = "guide.md" }
web = { package = "tiny", page = "page", profile = "small" }
"#;

const SOUNDS_YAML: &str = "
schema: 1
banks:
  voice: { lufs: -18, true_peak: -1.5, sample_rate: 48000, codec: pcm }
  sfx: { lufs: -18, true_peak: -1.5, sample_rate: 48000, codec: pcm }
  music: { lufs: -18, true_peak: -1.5, sample_rate: 48000, codec: pcm }
profiles:
  small: { split: true }
";

pub fn game() -> Sandbox {
    let project = Sandbox::project();
    let index =
        format!("<a href=\"{{{{app}}}}\">{{{{preload}}}}{SITE_ELEMENT}{{{{site}}}}</script>");
    for (file, text) in [
        ("Cargo.toml", CARGO_TOML),
        ("Cargo.lock", "version = 4\n[[package]]\nname = \"tiny\"\nversion = \"1.2.3\"\n"),
        ("src/lib.rs", ""),
        ("stand-in.wasm", "the program"),
        ("guide.md", "# Guide\n"),
        (SOUNDS, SOUNDS_YAML),
        (TEXT, "schema: 1\nlabels:\n  - { id: name, text: { en: 'Tiny' } }\n"),
        ("page/index.html", &index),
        ("page/sw.js", "const site = \"{{site}}\";"),
        ("page/manifest.webmanifest", "{}"),
        ("page/.DS_Store", "litter"),
        ("page/app/main.js", "main"),
        ("page/app/a #1.css", "style"),
        ("page/app/types.d.ts", "types"),
        ("page/app/tsconfig.page.json", "{}"),
        ("page/app/threads/program.js", "program"),
        ("page/app/threads/worker.js", "worker"),
        ("page/app/threads/worklet.js", "worklet"),
    ] {
        project.write(file, text);
    }
    project
}

pub fn dist_command(project: &Sandbox, flags: &[&str]) -> Command {
    let mut command = project.command(&[&["dist"], flags].concat());
    command.env("CARGO", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/dist_web/cargo.sh"));
    command.env("REAL_CARGO", env!("CARGO"));
    command.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    command
}

pub fn dist(project: &Sandbox, flags: &[&str]) -> Run {
    dist_command(project, &[&["--web"], flags].concat()).output().unwrap().into()
}

/// What `index.html` tells the page.
pub fn description(project: &Sandbox) -> Value {
    let index = project.text(&format!("{SITE}/index.html"));
    let (_, element) = index.split_once(SITE_ELEMENT).unwrap();
    serde_json::from_str(element.split_once("</script").unwrap().0).unwrap()
}

/// Every file of the site, by its path there.
pub fn files(project: &Sandbox) -> BTreeMap<String, Vec<u8>> {
    fn under(folder: &Path, prefix: &str) -> Vec<(String, Vec<u8>)> {
        let entries = folder.read_dir().into_iter().flatten().map(Result::unwrap);
        let files = entries.flat_map(|entry| {
            let name = format!("{prefix}{}", entry.file_name().display());
            match entry.path() {
                path if path.is_dir() => under(&path, &format!("{name}/")),
                path => vec![(name, std::fs::read(path).unwrap())],
            }
        });
        files.collect()
    }
    under(&project.path(SITE), "").into_iter().collect()
}
