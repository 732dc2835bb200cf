//! `bank list`, `verify`, `diff` and `extract`.

use serde_json::json;

use crate::signals::speech;
use crate::support::{GOODBYE, HELLO, SCRIPT, Sandbox, VOICE_BANK};

#[test]
fn extracted_cues_measure_as_they_are_listed() {
    let project = Sandbox::project();
    project.run(&["build"]).exits(0);
    project.run(&["bank", "list", VOICE_BANK]).exits(0).says("vorbis 24000 mono   Hello.");
    let listed = &project.json(&["bank", "list", VOICE_BANK], 0)["cues"][1];
    project.run(&["bank", "extract", VOICE_BANK, "--out", "导出 wav"]).exits(0).says("2 files");

    let measured = &project.json(&["measure", "导出 wav/hello.wav"], 0)[0];
    assert_eq!(measured["frames"], listed["frames"]);
    // `measure` hears a mono file in one speaker, and the bank in two.
    let difference = listed["lufs"].as_f64().unwrap() - measured["lufs"].as_f64().unwrap();
    assert!((difference - 3.01).abs() < 0.05, "{difference}");
    project.run(&["bank", "extract", VOICE_BANK, "../hello", "--out", "."]).exits(2);
}

#[test]
fn a_damaged_bank_is_refused_by_name() {
    let project = Sandbox::project();
    project.run(&["build"]).exits(0);
    project.run(&["bank", "verify", VOICE_BANK]).exits(0).says("ok, 2 cues");
    let mut bytes = project.read(VOICE_BANK);
    *bytes.last_mut().unwrap() ^= 1;
    project.write("bad.bank", bytes);
    for command in ["verify", "list"] {
        project.run(&["bank", command, "bad.bank"]).exits(1).says("bad.bank").says("`hello`");
    }
    project.run(&["bank", "list", HELLO]).exits(1).says("not a bank");
}

#[test]
fn diff_shows_what_was_added_removed_and_changed() {
    let project = Sandbox::project();
    project.run(&["build"]).exits(0);
    project.write("old.bank", project.read(VOICE_BANK));
    project.edit(SCRIPT, "goodbye", "farewell");
    std::fs::rename(project.path(GOODBYE), project.path(&GOODBYE.replace("goodbye", "farewell")))
        .unwrap();
    project.write_wav(HELLO, &speech(1, 0.3).slice(0..38_400));
    project.run(&["build"]).exits(0);

    let args = ["bank", "diff", "old.bank", VOICE_BANK];
    let diff = project.json(&args, 0);
    let ids = ["added", "removed", "changed"].map(|list| diff[list][0]["id"].clone());
    assert_eq!(json!(ids), json!(["farewell", "goodbye", "hello"]));
    project.run(&args).says("~ hello: -18.0 -> -18.0 LUFS, 1.0").says("1 added, 1 removed");
    project.run(&["bank", "diff", "old.bank", "old.bank"]).says("0 changed, 2 unchanged");
}
