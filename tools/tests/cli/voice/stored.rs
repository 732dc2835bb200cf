//! Projects as releases left them, in `tests/stored`. They are never made again.

use serde_json::{Value, json};

use super::*;

fn stored(name: &str) -> Sandbox {
    copy_of(&Path::new("tests/stored").join(name), &[""])
}

/// These fields of every read.
fn reads(project: &Sandbox, fields: &str) -> Value {
    let listed = project.json(&["voice", "takes", "*"], 0);
    let row = |read: &Value| Value::from_iter(fields.split(' ').map(|field| read[field].clone()));
    listed["takes"].as_array().unwrap().iter().map(row).collect()
}

/// Whether `new` says all that `old` does. It may have more fields, and other measurements.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old || new.is_number() && old.is_number(),
    }
}

#[test]
fn a_project_of_the_first_release_opens_with_its_verdicts_its_sheet_and_its_banks() {
    let project = stored("genders");
    assert_eq!(
        reads(&project, "id selected status note"),
        json!([
            ["hello", false, "recorded", ""],
            ["hello", true, "approved", ""],
            ["halt", true, "rejected", "Louder."],
        ])
    );
    project.run(&words("voice import-script script.csv")).exits(0).says("nothing to change");
    project.run(&words("bank verify banks/voice-en-female.bank banks/sfx.bank")).exits(0);
    project.run(&["build"]).exits(0);
    for bank in ["banks/voice-en-female.bank", "build/banks/voice-en-female.bank"] {
        assert_eq!(project.bank(bank).get("halt").unwrap().caption, "Halt.");
    }
}

#[test]
fn a_project_with_a_cast_opens_with_each_of_its_lock_files() {
    let project = stored("cast");
    assert_eq!(
        reads(&project, "key status name trim note"),
        json!([
            ["HELLO", "recorded", "hello_take1.ogg", null, ""],
            ["HELLO", "approved", "hello_take2.ogg", { "start": 0.1, "end": 0.8 }, "Warmer."],
            ["HALT", "stale", null, null, ""],
        ])
    );
    project.run(&["check"]).exits(0).says("stale-translation");
    project.run(&words("voice import-script script.csv")).exits(0).says("nothing to change");
    project.run(&words("voice import-script table.csv")).exits(0).says("edited-line");
    let sent = cavern_project::Sent::read(project.root()).unwrap();
    let halt = cavern_project::TakeKey::parse("en/guard/halt").unwrap();
    assert_eq!(sent.asked(&halt).unwrap().waiting, ["Stop."]);
}

#[test]
fn an_export_and_a_catalog_are_written_again_with_all_that_they_had() {
    let project = stored("cast");
    let document = |file: &str| serde_json::from_slice::<Value>(&project.read(file)).unwrap();
    let (index, catalog) = (document("export/index.json"), document("banks/catalog.json"));
    project.run(&words("export --out export --format ogg")).exits(0).says("0 removed");
    project.run(&words("build --profile small")).exits(0);
    assert!(keeps(&document("export/index.json"), &index));
    assert!(keeps(&document("build/banks/small/catalog.json"), &catalog));
    assert!(!keeps(&index, &catalog));
}
