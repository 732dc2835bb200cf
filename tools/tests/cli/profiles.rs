//! `build --profile`: other settings for the same cues, in banks split by pack.

use std::fs;

use serde_json::{Value, json};

use crate::signals::{speech, tone};
use crate::support::{HELLO, MANIFEST, SCRIPT, SOUNDS, Sandbox, VOICE_BANK, line, rules};

const WEB: [&str; 3] = ["build", "--profile", "web"];
const FOLDER: &str = "build/banks/web";
const CATALOG: &str = "build/banks/web/catalog.json";

const PROFILED: &str = "\
schema: 1
banks:
  voice: { lufs: -20, true_peak: -1.5, sample_rate: 24000, codec: vorbis }
sfx:
  - { id: step_near, group: steps }
  - { id: step_far, group: steps }
  - { id: ok }
music:
  - { id: theme, loop: true }
profiles:
  web:
    voice: { quality: 1 }
    sfx: { codec: vorbis, quality: 6 }
    split: true
    packs:
      - { name: first, voice: [hel*], sfx: [ok, step_*] }
      - { name: extra }
      - { name: later, sfx: [step_far, o*], music: [theme] }
";

/// The manifest has the packs `core` (`hello`, `goodbye`) and `extra` (`bonus`).
fn profiled() -> Sandbox {
    let project = Sandbox::project();
    project.edit(MANIFEST, "  core: {}\n", "  core: {}\n  extra: {}\n");
    project.write("voice-manifest/lines/extra.yaml", line("bonus", "A bonus."));
    project.write_wav("raw-audio/voice/en/female/bonus.wav", &speech(3, 0.2));
    for (id, peak) in [("step_near", 0.5), ("step_far", 0.05), ("ok", 0.3)] {
        project.write_wav(&format!("raw-audio/sfx/{id}.wav"), &tone(500.0, 0.2001, peak));
    }
    project.write_wav("raw-audio/music/theme.wav", &tone(200.0, 1.0, 0.2));
    project.write(SOUNDS, PROFILED);
    project
}

fn in_folder(name: &str) -> String {
    format!("{FOLDER}/{name}")
}

fn catalog(project: &Sandbox) -> Value {
    serde_json::from_slice(&project.read(CATALOG)).unwrap()
}

/// Each bank of the catalog, as its file and then its IDs.
fn contents(project: &Sandbox) -> Vec<String> {
    let describe = |bank: &Value| {
        let ids = bank["cues"].as_array().unwrap().iter().map(|cue| &cue["id"]);
        let words = [&bank["file"]].into_iter().chain(ids).map(|word| word.as_str().unwrap());
        words.collect::<Vec<_>>().join(" ")
    };
    catalog(project)["banks"].as_array().unwrap().iter().map(describe).collect()
}

/// The name and the bytes of every file in the profile's folder.
fn files(project: &Sandbox) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(project.path(FOLDER)).unwrap().map(Result::unwrap);
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())
    };
    let mut files: Vec<_> = entries.map(read).collect();
    files.sort();
    files
}

fn written(build: &Value) -> usize {
    build["banks"].as_array().unwrap().iter().filter(|bank| bank["written"] == true).count()
}

#[test]
fn packs_claim_cues_and_are_listed_in_the_order_of_loading() {
    let project = profiled();
    project.write_wav("raw-audio/sfx/bell.wav", &tone(900.0, 0.2, 0.3));
    project.edit(SOUNDS, "  - { id: ok }\n", "  - { id: ok }\n  - { id: bell }\n");
    project.run(&WEB).exits(0).says("build/banks/web/sfx.first.bank");
    let expected = [
        "voice-en-female.first.bank hello",
        "sfx.first.bank step_near ok",
        "voice-en-female.extra.bank bonus",
        "sfx.later.bank step_far",
        "music.later.bank theme",
        "voice-en-female.core.bank goodbye",
        "sfx.main.bank bell",
    ];
    assert_eq!(contents(&project), expected);
    assert_eq!(files(&project).iter().filter(|(name, _)| name.ends_with(".bank")).count(), 7);
    assert!(!project.path(VOICE_BANK).exists());
    project.run(&["bank", "verify", &in_folder("sfx.first.bank")]).exits(0);
}

#[test]
fn the_catalog_says_what_the_banks_hold() {
    let project = profiled();
    project.remove(HELLO);
    project.run(&[&WEB[..], &["--allow-missing"]].concat()).exits(0);
    let catalog = catalog(&project);
    let first = project.bank(&in_folder("voice-en-female.first.bank"));
    let start = format!(
        r#"{{"schema":1,"profile":"web","id_hash":"{:016x}","banks":[{{"file":"voice-en-female.first.bank","kind":"voice","locale":"en","gender":"female","pack":"first","bytes":{},"cues":[{{"id":"hello","ms":390,"caption":"Hello."}}]}},{{"file":"sfx.first.bank","kind":"sfx","pack":"first","#,
        first.id_hash(),
        catalog["banks"][0]["bytes"]
    );
    assert!(project.text(CATALOG).starts_with(&start), "{}", project.text(CATALOG));
    assert_eq!(catalog["banks"][1]["cues"][1], json!({ "id": "ok", "ms": 201 }));
    for entry in catalog["banks"].as_array().unwrap() {
        let file = in_folder(entry["file"].as_str().unwrap());
        let (bank, cues) = (project.bank(&file), entry["cues"].as_array().unwrap());
        assert_eq!(
            (&entry["bytes"], cues.len()),
            (&json!(project.read(&file).len()), bank.cues().len())
        );
        for cue in cues {
            let length = bank.get(cue["id"].as_str().unwrap()).unwrap().duration();
            assert_eq!(cue["ms"], length.as_micros().div_ceil(1000) as u64);
        }
    }
}

#[test]
fn splitting_changes_no_cue_even_where_it_divides_a_group() {
    let project = profiled();
    project.run(&WEB).exits(0);
    let cue = |file, id| project.bank(&in_folder(file)).get(id).unwrap().clone();
    let split = [cue("sfx.first.bank", "step_near"), cue("sfx.later.bank", "step_far")];
    let hello = cue("voice-en-female.first.bank", "hello").sound.unwrap();
    assert!((hello.lufs + 20.0).abs() < 0.1, "the target comes from `banks`");
    let [near, far] = split.clone().map(|cue| cue.sound.unwrap());
    assert!((near.lufs - far.lufs - 20.0).abs() < 0.5);
    assert_eq!(near.codec(), cavern_bank::Codec::Vorbis);

    project.edit(SOUNDS, "split: true", "split: false");
    assert_eq!(rules(&project.json(&WEB, 0)), ["unused-packs"]);
    assert!([cue("sfx.bank", "step_near"), cue("sfx.bank", "step_far")] == split);
    let whole = [
        "voice-en-female.bank hello goodbye bonus",
        "sfx.bank step_near step_far ok",
        "music.bank theme",
    ];
    assert_eq!(contents(&project), whole);
    assert!(!project.path(&in_folder("sfx.first.bank")).exists());
}

#[test]
fn a_profile_and_the_default_banks_leave_each_other_alone() {
    let project = profiled();
    project.write(SOUNDS, PROFILED.split("profiles:").next().unwrap());
    project.run(&["build"]).exits(0);
    let default = project.read(VOICE_BANK);
    project.write(SOUNDS, format!("{PROFILED}  tiny:\n    voice: {{ quality: -1 }}\n"));

    let builds = [&WEB[..], &["build", "--profile", "tiny"], &["build"]];
    let processed = builds.map(|build| project.json(build, 0)["processed"].clone());
    assert_eq!(processed, [6, 3, 0]);
    let before = files(&project);
    for build in builds.map(|build| project.json(build, 0)) {
        assert_eq!((&build["processed"], written(&build)), (&json!(0), 0));
    }
    assert!(project.read(VOICE_BANK) == default);

    project.remove("build");
    project.run(&WEB).exits(0);
    assert!(files(&project) == before, "a cached build is a cold one");
}

#[test]
fn a_full_cache_keeps_the_cues_of_every_profile() {
    let project = profiled();
    project.run(&WEB).exits(0);
    // Newer than the profile's cues, and as large as all the room for cues that are not in use.
    let spare = fs::File::create(project.path("build/cache/cues/spare")).unwrap();
    spare.set_len(128 << 20).unwrap();
    project.run(&["build"]).exits(0);
    project.remove(FOLDER);
    assert_eq!(project.json(&WEB, 0)["processed"], 0);
}

#[test]
fn a_pack_that_has_gone_loses_its_files_and_other_files_stay() {
    let project = profiled();
    project.run(&WEB).exits(0);
    project.write(&in_folder("sfx.kept.bank"), project.read(&in_folder("sfx.later.bank")));
    project.write(&in_folder("music.later.bank"), "edited");
    project.remove("build/cache");
    project.edit(SOUNDS, "name: later", "name: last");
    project.run(&WEB).exits(0);
    let exists = |name| project.path(&in_folder(name)).exists();
    let names = ["sfx.last.bank", "sfx.kept.bank", "music.later.bank", "sfx.later.bank"];
    assert_eq!(names.map(exists), [true, true, true, false]);
}

#[test]
fn a_catalog_or_a_bank_that_the_tool_did_not_make_is_kept() {
    let project = profiled();
    project.write(CATALOG, "{}");
    let refused = project.json(&WEB, 1);
    assert_eq!(
        (rules(&refused), &refused["diagnostics"][0]["file"]),
        (vec!["would-overwrite"], &json!(CATALOG))
    );
    assert_eq!(files(&project), [("catalog.json".into(), b"{}".into())]);

    let forced = [&WEB[..], &["--overwrite"]].concat();
    project.run(&forced).exits(0);
    project.edit(CATALOG, "Hello.", "Hi.");
    project.run(&WEB).exits(1).says("has been edited");
    project.remove(CATALOG);
    project.run(&WEB).exits(0);
    assert_eq!(catalog(&project)["profile"], "web");

    project.write(&in_folder("sfx.first.bank"), "another tool's bank");
    assert_eq!(rules(&project.json(&forced, 1)), ["would-overwrite"]);
}

#[test]
fn a_build_that_was_killed_before_its_catalog_is_finished_by_the_next() {
    let project = profiled();
    project.run(&WEB).exits(0);
    let ledger = in_folder(".cavern-made");
    let (old, listed) = (files(&project), project.text(&ledger));
    project.edit(SOUNDS, "name: later", "name: last");
    project.run(&WEB).exits(0);
    let finished = files(&project);

    // The new banks are in place, and the old catalog and the old pack are still there.
    let both = listed + &project.text(&ledger);
    old.iter().for_each(|(name, bytes)| project.write(&in_folder(name), bytes));
    project.write(&ledger, both);
    project.run(&WEB).exits(0);
    assert!(files(&project) == finished);
}

#[test]
fn a_budget_holds_for_the_sum_of_the_parts_and_a_failure_changes_nothing() {
    let project = profiled();
    project.run(&WEB).exits(0);
    let before = files(&project);
    let parts = before.iter().filter(|(name, _)| name.starts_with("sfx."));
    let bytes: usize = parts.map(|(_, bytes)| bytes.len()).sum();
    let budget = format!("quality: 6, budget_mb: {}", (bytes - 1) as f64 / 1e6);
    project.edit(SOUNDS, "quality: 6", &budget);
    project.edit(SCRIPT, "Hello.", "Hi.");
    project.run(&WEB).exits(1).says("sfx.bank, in its 2 parts, is");
    assert!(files(&project) == before);
    project.run(&["build"]).exits(0);
}

#[test]
fn an_unknown_profile_is_wrong_usage_unless_the_file_is_broken() {
    let project = profiled();
    project.run(&["build", "--profile", "../web"]).exits(2).says("its profiles are web");
    project.edit(SOUNDS, "split: true", "split: [true");
    assert_eq!(rules(&project.json(&WEB, 1)), ["bad-yaml"]);
    Sandbox::project().run(&WEB).exits(2).says("it has none");
}

#[test]
fn each_mistake_is_reported_with_its_line_and_a_fix() {
    let project = profiled();
    for (old, new, rule, at, fix) in [
        ("[hel*]", "[helo]", "unknown-line", 16, "`hello`"),
        ("step_*]", "stop_*]", "unknown-sfx", 16, "remove it"),
        ("[theme]", "[them]", "unknown-music", 18, "`theme`"),
        ("name: extra", "name: extras", "unknown-pack", 17, "`extra`"),
        ("name: later", "name: first", "duplicate-name", 18, "rename one"),
        ("name: later", "name: Core", "duplicate-name", 18, "`core`"),
        ("name: later", "name: ../later", "bad-value", 18, "letters"),
        ("name: later, ", "", "missing-field", 18, "`name:`"),
        ("  web:", "  a.b:\n  web:", "bad-value", 11, "letters"),
        ("  web:", "  aux:\n  web:", "bad-value", 11, "another name"),
        ("  web:", "  WEB:\n  web:", "duplicate-name", 12, "rename one"),
        ("quality: 1", "quality: 11", "bad-value", 12, "-1 to 10"),
        ("quality: 1", "qualty: 1", "unknown-field", 12, "`quality`"),
    ] {
        project.write(SOUNDS, PROFILED.replace(old, new));
        for command in [&["check"][..], &WEB] {
            let report = project.json(command, 1);
            let found = &report["diagnostics"][0];
            assert_eq!(rules(&report), [rule], "{new}");
            assert_eq!((&found["file"], &found["line"]), (&json!(SOUNDS), &json!(at)), "{new}");
            assert!(found["fix"].as_str().unwrap().contains(fix), "{found}");
        }
    }
    assert!(!project.path(FOLDER).exists());
}

#[test]
fn a_renamed_line_stays_in_its_pack_or_is_warned_of() {
    let project = profiled();
    project.edit(SOUNDS, "[hel*]", "[goodbye, hel*, bonus]");
    project.edit(SOUNDS, "name: later", "name: goodbye");
    let expected = project.text(SOUNDS).replace("[goodbye", "[farewell");
    assert!(rules(&project.json(&["voice", "rename", "goodbye", "farewell"], 0)).is_empty());
    assert_eq!(project.text(SOUNDS), expected);
    assert_eq!(rules(&project.json(&["voice", "rename", "hello", "hi"], 0)), ["moved-line"]);
}

#[test]
fn the_schema_knows_profiles() {
    let project = Sandbox::project();
    project.run(&["schemas", "--out", "schemas"]).exits(0);
    let schema: Value = serde_json::from_str(&project.text("schemas/sounds.schema.json")).unwrap();
    let settings = |bank: &Value| bank["properties"]["voice"]["properties"].clone();
    let profile = &schema["properties"]["profiles"]["additionalProperties"];
    assert_eq!(settings(profile), settings(&schema["properties"]["banks"]));
    assert_eq!(profile["properties"]["packs"]["items"]["required"], json!(["name"]));
}
