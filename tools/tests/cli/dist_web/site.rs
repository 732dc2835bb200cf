//! What the site holds.

use std::collections::BTreeSet;
use std::io::read_to_string;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::game::{SITE, TEXT, description, dist, dist_command, files, game};
use crate::signals::speech;
use crate::support::{GOODBYE, HELLO, Run, Sandbox};

#[test]
fn the_page_is_told_of_every_file_with_its_size_and_hash() {
    let project = game();
    dist(&project, &[]).exits(0).says("Wrote build/dist/web, ");
    let (mut site, files) = (description(&project), files(&project));
    let app = format!("app-{}/", site["version"].as_str().unwrap());
    assert_eq!(site["app"], app);
    assert_eq!(site["locales"], json!(["en"]));

    let fetch = |file: &Value| {
        let bytes = &files[&*percent_decode_str(file["url"].as_str().unwrap()).decode_utf8_lossy()];
        let integrity = format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
        assert_eq!((&file["bytes"], &file["integrity"]), (&json!(bytes.len()), &json!(integrity)));
        &bytes[..]
    };
    let unpack = |file| read_to_string(GzDecoder::new(fetch(file))).unwrap();
    assert_eq!(unpack(&site["program"]), "the program");
    assert_eq!(unpack(&site["catalog"]), project.text("build/banks/small/catalog.json"));
    let banks = site["banks"].as_array().unwrap();
    for bank in banks {
        let name = bank["name"].as_str().unwrap();
        assert!(fetch(bank) == project.read(&format!("build/banks/small/{name}")));
    }
    assert_eq!((&banks[0]["locale"], &banks[0]["gender"]), (&json!("en"), &json!("female")));

    let shell = site["shell"].as_array().unwrap();
    assert!(shell.iter().all(|file| !fetch(file).is_empty()));
    let urls = shell.iter().map(|file| file["url"].as_str().unwrap().replace(&app, "app/"));
    assert_eq!(
        urls.collect::<Vec<_>>().join(" "),
        "app/a%20%231.css app/main.js app/threads/program.js app/threads/worker.js \
         app/threads/worklet.js manifest.webmanifest app/program.bin app/catalog.bin guide.html"
    );
    let others = [".cavern-made", "CREDITS.txt", "THIRD-PARTY-LICENSES.txt", "index.html", "sw.js"];
    assert!(others.iter().all(|name| files.contains_key(*name)));
    assert_eq!(files.len(), shell.len() + banks.len() + others.len());

    let link = |file| format!("<link rel=\"modulepreload\" href=\"{app}{file}\">");
    let head =
        format!("<a href=\"{app}\">{}\n{}<script", link("main.js"), link("threads/program.js"));
    assert!(files["index.html"].starts_with(head.as_bytes()));
    let labels = site.as_object_mut().unwrap().remove("labels");
    assert_eq!(labels, Some(json!({ "en": { "name": "Tiny" } })));
    assert_eq!(project.text(&format!("{SITE}/sw.js")), format!("const site = {site};"));
}

#[test]
fn a_label_stays_text() {
    let (project, label) = (game(), "</script><!-- {{app}} {{site}} {{preload}} \"\\ 回声");
    project.edit(TEXT, "Tiny", label);
    dist(&project, &[]).exits(0);
    assert_eq!(description(&project)["labels"]["en"]["name"], label);
    assert!(!project.text(&format!("{SITE}/index.html")).contains("<!--"));
}

#[test]
fn the_same_inputs_give_the_same_bytes_and_any_change_a_new_version() {
    let (project, twin) = (game(), game());
    dist(&project, &[]).exits(0);
    dist(&twin, &[]).exits(0);
    assert!(files(&project) == files(&twin));

    let banks = description(&project)["banks"].clone();
    let mut versions = BTreeSet::from([description(&project)["version"].to_string()]);
    let mut gives_a_new_version = || {
        dist(&project, &[]).exits(0);
        versions.insert(description(&project)["version"].to_string())
    };
    for (file, old, new) in [
        ("page/index.html", "<a", "<p><a"),
        ("page/sw.js", "const", "let"),
        ("page/manifest.webmanifest", "{}", "{ }"),
        ("page/app/main.js", "main", "other"),
        ("stand-in.wasm", "the", "another"),
        ("guide.md", "Guide", "Manual"),
        (TEXT, "Tiny", "Small"),
    ] {
        project.edit(file, old, new);
        assert!(gives_a_new_version(), "{file}");
        assert_eq!(description(&project)["banks"], banks);
    }
    project.write_wav(HELLO, &speech(5, 0.2));
    assert!(gives_a_new_version());
    assert_ne!(description(&project)["banks"][0]["url"], banks[0]["url"]);
}

#[test]
fn cargo_gets_the_web_profile_if_there_is_one_and_keeps_the_users_flags() {
    let project = game();
    let asked_for = |words: &[&str]| {
        let asked = project.text("asked.txt");
        assert!(words.iter().all(|word| asked.contains(word)), "{asked}");
    };
    let remapped =
        format!("--remap-path-prefix={}=.", project.root().canonicalize().unwrap().display());
    project.write(".cargo/config.toml", "build.rustflags = \"--cfg=configured\"");
    dist(&project, &[]).exits(0);
    asked_for(&[
        "--target wasm32-unknown-unknown --profile release",
        "--cfg=configured",
        &remapped,
    ]);

    project.edit("Cargo.toml", "[lib]", "[profile.web]\ninherits = \"release\"\n[lib]");
    let run = dist_command(&project, &["--web"]).env("RUSTFLAGS", "--cfg=exported").output();
    Run::from(run.unwrap()).exits(0);
    asked_for(&["--profile web", "--cfg=exported", &remapped]);
}

#[test]
fn a_missing_target_is_named_with_its_fix() {
    let (project, no_targets) = (game(), Sandbox::empty());
    let sysroot = format!("--sysroot={}", no_targets.root().display());
    let run = project.command(&["dist", "--web"]).env("CARGO_ENCODED_RUSTFLAGS", sysroot).output();
    Run::from(run.unwrap()).exits(1).says("run `rustup target add wasm32-unknown-unknown`");
}

#[test]
fn a_wrong_recipe_or_page_is_named_and_nothing_ships() {
    Sandbox::project().run(&["dist", "--web"]).exits(2).says("[workspace.metadata.dist.web]");
    let project = game();
    for (file, old, new, status, message) in [
        ("Cargo.toml", "web = {", "# {", 2, "[workspace.metadata.dist.web]"),
        ("Cargo.toml", "package = \"tiny\"", "package = \"tony\"", 1, "no package `tony`"),
        ("Cargo.toml", "cdylib", "rlib", 1, "builds no cdylib"),
        ("Cargo.toml", "\"page\"", "\"../page\"", 1, "without `..`"),
        ("Cargo.toml", "\"page\"", "\"leaf\"", 1, "there is no leaf/index.html"),
        ("Cargo.toml", "\"small\"", "\"large\"", 2, "no profile `large`"),
        ("Cargo.toml", "guide.html", "index.html", 1, "two files named index.html"),
        ("page/sw.js", "{{site}}", "site", 1, "page/sw.js has no"),
    ] {
        let original = project.read(file);
        project.edit(file, old, new);
        dist(&project, &[]).exits(status).says(message);
        project.write(file, original);
    }
    project.run(&["dist"]).exits(2).says("`program`");
    dist(&project, &["--target", "x86_64-pc-windows-gnu"]).exits(2).says("cannot be used with");
    dist(&project, &["--port", "0"]).exits(2).says("--serve");
    dist(&project, &["--release"]).exits(1).says("unapproved-take");
    project.remove(GOODBYE);
    dist(&project, &["--json"]).exits(1).says("\"missing-take\"");
    assert!(!project.path("build/dist").exists());
}
