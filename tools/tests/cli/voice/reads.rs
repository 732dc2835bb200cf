//! A line's reads: which one an import selects, and `voice takes`, `select` and `trim`.

use serde_json::{Value, json};

use super::*;
use crate::signals::mono;
use crate::support::{Run, rules};

const KEY: &str = "en/female/tut_move";
const TAKE: &str = "raw-audio/voice/en/female/tut_move.wav";
const ONLY: &str = "--locale en --gender female";

/// Writes a delivery in which each name, less `tut_move`, has its own performance.
fn deliver(studio: &Sandbox, folder: &str, reads: &[(&str, u32)]) {
    for (suffix, voice) in reads {
        studio.write_wav(&format!("{folder}/{KEY}{suffix}.wav"), &speech(voice * 2, 0.3));
    }
}

/// The first 0.35 s of a read, between two silences.
pub(super) fn false_start() -> cavern_audio::Audio {
    let mut audio = speech(40, 0.3);
    audio.channels[0].drain(48 * 550..48 * 1300);
    audio
}

fn run(studio: &Sandbox, line: &str) -> Run {
    studio.run(&words(line)).exits(0)
}

fn listed(studio: &Sandbox) -> Vec<Value> {
    let document = studio.json(&words(&format!("voice takes tut_move {ONLY}")), 0);
    document["takes"].as_array().unwrap().clone()
}

/// One field of each read.
fn column(studio: &Sandbox, field: &str) -> Value {
    listed(studio).iter().map(|read| read[field].clone()).collect()
}

/// The delivered name of the selected read, less `tut_move`.
fn selected(studio: &Sandbox) -> String {
    let read = listed(studio).into_iter().find(|read| read["selected"] == true).unwrap();
    read["name"].as_str().unwrap().replace(KEY, "").replace(".wav", "")
}

#[test]
fn every_read_is_kept_and_numbered_in_the_order_filed() {
    let studio = studio();
    deliver(&studio, "in", &[("_take10", 1), ("_take2", 2), ("_take1", 3)]);
    run(&studio, "voice import in").says("kept as read 1").says("Keeping 2 other reads");
    deliver(&studio, "more", &[("", 4)]);
    run(&studio, "voice import more");
    assert_eq!(column(&studio, "number"), json!([1, 2, 3, 4]));
    assert_eq!(column(&studio, "selected"), json!([false, false, false, true]));
    let first = &listed(&studio)[0];
    for (field, value) in [("id", "tut_move"), ("locale", "en"), ("gender", "female")] {
        assert_eq!(first[field], value);
    }
    assert_eq!(first["seconds"], 1.6);
    for (number, file) in [(3, "in/_take10"), (1, "in/_take1"), (4, "more/"), (2, "in/_take2")] {
        run(&studio, &format!("voice select tut_move {number}"));
        assert!(
            studio.read(TAKE)
                == studio.read(&format!("{}.wav", file.replace('/', &format!("/{KEY}"))))
        );
    }
    assert_eq!(column(&studio, "number"), json!([1, 2, 3, 4]));
    assert_eq!(
        rules(&studio.json(&["check"], 1)).iter().filter(|rule| **rule != "missing-take").count(),
        0
    );
}

#[test]
fn studios_names_say_which_read_is_meant() {
    for (names, meant) in [
        ("_A|_B|_C", "_C"),
        ("_01a|_01b|_02a", "_02a"),
        ("_take2a|_take2b|_take 1c", "_take2b"),
        ("|_alt|_ALT2", ""),
        ("_take3|_PU", "_PU"),
        ("_PU|_PU2|_take9", "_PU2"),
        ("_take1_SELECT|_take2|_PU", "_take1_SELECT"),
        ("_A|_B-select|_C", "_B-select"),
        ("_take2|_补录", "_补录"),
    ] {
        let studio = studio();
        deliver(&studio, "in", &Vec::from_iter(names.split('|').zip(1..)));
        run(&studio, "voice import in");
        assert_eq!(selected(&studio), meant, "{names}");
        assert_eq!(listed(&studio).len(), names.split('|').count(), "{names}");
    }
}

#[test]
fn a_letter_is_no_read_where_it_could_be_a_missing_line() {
    let studio = studio();
    let line = "- id: tut_move_a\n  text: { zh: 甲。, en: First. }\n";
    studio.write(SCRIPT, format!("{LINES}{line}"));
    deliver(&studio, "in", &[("_A", 1), ("_B", 2)]);
    studio.run(&words("voice import in")).exits(1).says("no line has the ID `tut_move_b`");
    assert_eq!(having(&studio, "recorded"), ["en/female/tut_move_a"]);
}

#[test]
fn an_alternate_only_fills_a_gap_and_a_doubtful_read_not_even_that() {
    let studio = studio();
    studio.write_wav(&format!("split/doubtful/{KEY}_take1.wav"), &speech(2, 0.3));
    assert_eq!(rules(&studio.json(&words("voice import split"), 0)), ["doubtful-read"]);
    assert_eq!(statuses(&studio)[KEY], "missing");
    assert_eq!(column(&studio, "doubtful"), json!([true]));
    for (folder, voice) in [("first", 2), ("second", 3)] {
        deliver(&studio, folder, &[("_alt", voice)]);
        run(&studio, &format!("voice import {folder}"));
        assert_eq!(column(&studio, "selected")[1], true);
    }
    run(&studio, "voice select tut_move 1");
    assert!(studio.read(TAKE) == studio.read(&format!("split/doubtful/{KEY}_take1.wav")));
}

#[test]
fn a_corrected_split_lifts_the_doubt() {
    let studio = studio();
    deliver(&studio, "split", &[("_take1", 1)]);
    deliver(&studio, "split/doubtful", &[("_take2", 2)]);
    run(&studio, "voice import split");
    assert_eq!(column(&studio, "doubtful"), json!([false, true]));
    studio.remove("split/doubtful");
    deliver(&studio, "split", &[("_take2", 2)]);
    run(&studio, "voice import split");
    assert_eq!(column(&studio, "doubtful"), json!([false, false]));
    assert_eq!(selected(&studio), "_take2");
}

#[test]
fn a_false_start_gives_way_to_an_earlier_read() {
    let studio = studio();
    deliver(&studio, "in", &[("_take1", 1), ("_take2", 2)]);
    studio.write_wav(&format!("in/{KEY}_take3.wav"), &false_start());
    run(&studio, "voice import in").says("false-start");
    assert_eq!(selected(&studio), "_take2");
    assert_eq!(listed(&studio).len(), 3);
}

#[test]
fn no_suspect_read_displaces_an_approved_take() {
    let mut clipped = speech(8, 2.0);
    clipped.channels[0].iter_mut().for_each(|sample| *sample = sample.clamp(-0.5, 0.5));
    let another_line = speech(2 * 6, 0.3);
    for (rule, audio) in [
        ("false-start", false_start()),
        ("clipped-take", clipped),
        ("duplicate-take", another_line),
    ] {
        let studio = studio();
        deliver(&studio, "first", &[("", 1)]);
        studio.write_wav("first/en/female/st_floor_3.wav", &speech(2 * 6, 0.3));
        run(&studio, "voice import first");
        run(&studio, &format!("voice approve tut_move {ONLY}"));
        studio.write_wav(&format!("in/{KEY}_take9_SELECT.wav"), &audio);
        for _ in 0..2 {
            run(&studio, "voice import in")
                .says(rule)
                .says("kept-approved")
                .says("voice select tut_move 2");
            assert_eq!(column(&studio, "status"), json!(["approved", "recorded"]), "{rule}");
            assert!(studio.read(TAKE) == studio.read(&format!("first/{KEY}.wav")));
        }
    }
}

#[test]
fn an_import_says_why_a_take_stays_and_what_a_copy_leaves_behind() {
    let studio = studio();
    for (folder, voice, decision) in [("first", 1, "reject --note No."), ("second", 2, "approve")] {
        deliver(&studio, folder, &[("", voice)]);
        run(&studio, &format!("voice import {folder}"));
        run(&studio, &format!("voice {decision} tut_move {ONLY}"));
    }
    run(&studio, "voice import first").says("since this read was rejected");
    studio.write_wav(&format!("quieter/{KEY}.wav"), &speech(4, 0.1));
    run(&studio, "voice import quieter").says("copy of read 2, whose approval stays");
}

#[test]
fn each_read_keeps_its_verdict_and_note() {
    let studio = studio();
    deliver(&studio, "in", &[("_A", 1), ("_B", 2), ("_C", 3)]);
    run(&studio, "voice import in");
    run(&studio, &format!("voice reject tut_move {ONLY} --note Slower."));
    run(&studio, "voice select tut_move 1");
    run(&studio, &format!("voice approve tut_move {ONLY}"));
    studio.remove("build");
    for (number, status) in [(2, "recorded"), (1, "approved"), (3, "rejected")] {
        run(&studio, &format!("voice select tut_move {number}"));
        assert_eq!(statuses(&studio)[KEY], status);
        assert_eq!(column(&studio, "status"), json!(["approved", "recorded", "rejected"]));
    }
    run(&studio, "voice pickups --out pickups.csv");
    assert!(studio.text("pickups.csv").contains("Rejected: Slower."));
    run(&studio, &format!("voice approve tut_move {ONLY}"));
    run(&studio, "voice rename tut_move walk");
    run(&studio, "voice rename walk tut_move");
    assert_eq!(column(&studio, "note"), json!(["", "", "Slower."]));
    studio.edit(SCRIPT, "Swipe forward.", "Swipe back.");
    assert_eq!(column(&studio, "status"), json!(["stale", "stale", "stale"]));
}

#[test]
fn importing_again_leaves_a_directors_choice_until_there_is_news() {
    let studio = studio();
    deliver(&studio, "in", &[("_take1", 1), ("_take2", 2), ("_take3", 3)]);
    run(&studio, "voice import in");
    run(&studio, "voice select tut_move 1");
    let state = || ["raw-audio", "voice-manifest"].map(|folder| tree(&studio.path(folder)));
    let before = state();
    assert_eq!(rules(&studio.json(&words("voice import in"), 0)), [""; 0]);
    assert!(state() == before);

    deliver(&studio, "in", &[("_take4", 4)]);
    run(&studio, "voice import in");
    assert_eq!(selected(&studio), "_take4");
    studio.remove(&format!("in/{KEY}_take2.wav"));
    deliver(&studio, "in", &[("_take2_SELECT", 2)]);
    run(&studio, "voice import in");
    assert_eq!(selected(&studio), "_take2_SELECT");
    run(&studio, "voice select tut_move 3");
    run(&studio, "voice import in");
    assert_eq!((selected(&studio).as_str(), listed(&studio).len()), ("_take3", 4));
}

#[test]
fn a_broken_earlier_read_does_not_fail_the_import() {
    let studio = studio();
    deliver(&studio, "in", &[("_take2", 2)]);
    studio.write_wav(&format!("in/{KEY}_take1.wav"), &mono(1.0, |_| 0.0));
    run(&studio, "voice import in").says("warning[silent-audio]");
    assert_eq!(listed(&studio).len(), 1);
}

#[test]
fn takes_that_an_earlier_release_replaced_are_reads() {
    let studio = recorded();
    let entry = r#"{"origin":"recorded","wording":"Swipe forward.","text":"HASH","audio":"HASH","review":{"verdict":"rejected","note":"Flat."}}"#;
    studio.write_wav("old.wav", &speech(70, 0.3));
    let hash = cavern_project::Hash::of(studio.read("old.wav")).to_string();
    let kept = format!("raw-audio/replaced/{KEY}.{}", &hash[..12]);
    studio.write(&format!("{kept}.wav"), studio.read("old.wav"));
    studio.write(&format!("{kept}.json"), entry.replace("HASH", &hash));
    for selected in [json!([false, true]), json!([true, false])] {
        assert_eq!(column(&studio, "selected"), selected);
        assert_eq!(column(&studio, "note"), json!(["Flat.", ""]));
        run(&studio, "voice select tut_move 1");
    }
}

#[test]
fn select_asks_which_voice_and_names_the_reads_there_are() {
    let studio = recorded();
    record_all(&studio, "in", 1);
    run(&studio, "voice import in");
    studio.run(&words("voice select tut_move 1")).exits(2).says("--locale and --gender");
    studio.run(&words("voice select tut_mvoe 1")).exits(2).says("did you mean `tut_move`");
    studio
        .run(&words(&format!("voice select tut_move 3 {ONLY}")))
        .exits(1)
        .says("choose from 1, 2");
}

#[test]
fn a_file_that_is_not_audio_can_be_rejected_but_not_approved() {
    let studio = recorded();
    studio.write(TAKE, "not audio");
    studio.run(&words("voice approve tut_move")).exits(1).says("unreadable-audio").says(TAKE);
    assert_eq!(having(&studio, "approved").len(), 3);
    run(&studio, &format!("voice reject tut_move {ONLY} --note Broken."));
}

#[test]
fn in_and_out_points_shorten_the_cue_and_stay_with_their_read() {
    let studio = recorded();
    let built = || {
        run(&studio, "build");
        let explained = studio.json(&words("explain tut_move"), 0).to_string();
        let seconds =
            studio.json(&words(&format!("coverage {ONLY}")), 0)["takes"][0]["seconds"].clone();
        let bank = studio.bank("build/banks/voice-en-female.bank");
        let cue = bank.get("tut_move").unwrap().duration().as_secs_f64();
        assert!((cue - seconds.as_f64().unwrap()).abs() < 0.02, "{cue} {seconds}");
        ((cue * 2.0).round() / 2.0, explained.contains("\"cut\""))
    };
    let master = studio.read(TAKE);
    assert_eq!(built(), (1.0, false));
    run(&studio, &format!("voice trim tut_move {ONLY} --from 0.8"))
        .says("used from 0.8 s to 1.6 s");
    assert_eq!(built(), (0.5, true));
    assert!(studio.read(TAKE) == master);
    run(&studio, &format!("voice trim tut_move {ONLY} --to 1.5")).says("from 0.8 s to 1.5 s");

    deliver(&studio, "in", &[("", 50)]);
    run(&studio, "voice import in");
    assert_eq!(built(), (1.0, false));
    run(&studio, "voice select tut_move 1");
    assert_eq!(built(), (0.5, true));
    run(&studio, &format!("voice trim tut_move {ONLY} --whole"));
    assert_eq!(built(), (1.0, false));
    for (points, why) in [
        ("--from 1 --to 0.5", "too little"),
        ("--from 7", "too little"),
        ("--to 0.2", "silent"),
        ("--to NaN", "too little"),
    ] {
        studio.run(&words(&format!("voice trim tut_move {ONLY} {points}"))).exits(1).says(why);
    }
}

#[test]
fn points_follow_a_file_that_is_moved_by_hand_and_survive_a_merge() {
    let studio = recorded();
    run(&studio, &format!("voice approve tut_move {ONLY}"));
    run(&studio, &format!("voice trim tut_move {ONLY} --from 0.1"));
    let older = studio.text("voice-manifest/reads.lock");
    run(&studio, &format!("voice trim tut_move {ONLY} --from 0.8"));
    studio.write("voice-manifest/reads.lock", studio.text("voice-manifest/reads.lock") + &older);
    assert!(studio.text("voice-manifest/.gitattributes").contains("reads.lock merge=union"));
    std::fs::rename(studio.path(TAKE), studio.path(&TAKE.replace("female", "male"))).unwrap();
    for _ in 0..2 {
        let moved = studio.json(&words("voice takes tut_move --locale en --gender male"), 0);
        assert_eq!(moved["takes"][0]["trim"], json!({ "start": 0.8, "end": 1.6 }));
        run(&studio, "voice tidy");
    }
}

#[test]
fn what_is_known_of_reads_is_never_lost_in_silence() {
    let studio = studio();
    deliver(&studio, "in", &[("_A", 1), ("_B", 2)]);
    run(&studio, "voice import in");
    run(&studio, "voice trim tut_move --from 0.1");
    run(&studio, &format!("voice approve tut_move {ONLY}"));
    let before = listed(&studio);
    for file in [LOCK, "voice-manifest/reads.lock"] {
        studio.write(file, studio.text(file).replace('\n', "\r"));
    }
    assert_eq!(listed(&studio), before);
    let card = before[0]["file"].as_str().unwrap().replace(".wav", ".json");
    studio.write(&card, format!("<<<<<<< HEAD\n{}", studio.text(&card)));
    for line in ["voice takes tut_move", "voice select tut_move 1", "voice import in"] {
        studio.run(&words(line)).exits(1).says(&card).says("bad-lock");
    }
}

#[test]
fn a_select_that_was_killed_with_its_take_in_place_is_finished_by_the_next() {
    let studio = studio();
    deliver(&studio, "in", &[("_take1", 1), ("_take2", 2)]);
    run(&studio, "voice import in");
    let entry = |lock: &str| {
        let line = lock.lines().find_map(|line| line.strip_prefix(&format!("{KEY}: "))).unwrap();
        (line.to_owned(), serde_json::from_str::<Value>(line).unwrap())
    };
    let (_, old) = entry(&studio.text(LOCK));
    let select = format!("voice select tut_move 1 {ONLY}");
    run(&studio, &select);
    let finished = studio.text(LOCK);
    let (line, mut unfinished) = entry(&finished);
    unfinished["previous"] = old;
    studio.edit(LOCK, &line, &unfinished.to_string());
    run(&studio, &select);
    assert_eq!(studio.text(LOCK), finished);
}

#[test]
fn a_read_is_listed_with_its_faults_and_a_slip_of_the_hand_is_answered_in_plain_words() {
    let studio = studio();
    deliver(&studio, "in", &[("_take1", 1)]);
    let mut clipped = speech(4, 0.3);
    clipped.channels[0].iter_mut().for_each(|sample| *sample = sample.clamp(-0.05, 0.05));
    studio.write_wav(&format!("in/{KEY}_take2.wav"), &clipped);
    studio.run(&words(&format!("voice import in/{KEY}_take2.wav"))).exits(2).says("`voice split`");
    run(&studio, "voice import in");
    assert_eq!(column(&studio, "flags"), json!([[], ["clipped-take"]]));
    run(&studio, "voice trim tut_move --from 0:00.1 --to 1,4").says("from 0.1 s to 1.4 s");
    studio.run(&words("voice select tut_move take2")).exits(2).says("the read's number");
    studio.run(&words("export --out out --for unity")).exits(2).says("leave out --for");
    theatre().run(&words("coverage --actor Nobody")).exits(2).says("Actor A, Actor B");
}
