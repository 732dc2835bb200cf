//! `voice scratch` and `voice listen`, with shell scripts for engines.

use super::*;
use crate::support::{Run, rules};

/// Runs `body` for each job, with `$key` and `$out` set, and logs the jobs.
pub(super) fn with_engine(studio: &Sandbox, command: &str, body: &str) -> Run {
    let field =
        |name| format!("$(printf %s \"$job\" | sed 's/.*\"{name}\":\"\\([^\"]*\\)\".*/\\1/')");
    let (key, out) = (field("key"), field("out"));
    studio.write("jobs", "");
    studio.write(
        "engine.sh",
        format!("while read -r job; do echo \"$job\" >> jobs; key={key}; out={out}\n{body}\ndone"),
    );
    studio.run(&[&words(command)[..], &["--engine", "sh", "--", "engine.sh"]].concat())
}

const SPEAK: &str = r#"cp voice.wav "$out"; echo "{\"key\":\"$key\",\"voice\":\"v1\"}""#;

#[test]
fn scratch_resumes_follows_the_script_and_spares_recordings() {
    let studio = studio();
    studio.write_wav("voice.wav", &speech(1, 0.3));
    studio.write_wav("in/female/tut_move.wav", &speech(2, 0.3));
    studio.run(&words("voice import in")).exits(0);
    let dies = format!("[ $key = zh/male/tut_parry_tap ] && exit 3; {SPEAK}");
    with_engine(&studio, "voice scratch", &dies).exits(1).says("engine-failed").says("Made 4 ");
    with_engine(&studio, "voice scratch", SPEAK).exits(0).says("Made 7 ");
    assert_eq!(having(&studio, "scratch").len(), 11);
    assert!(studio.read("raw-audio/voice/en/male/tut_move.ogg").starts_with(b"OggS"));

    studio.edit(SCRIPT, "朝前", "向前");
    studio.edit(SCRIPT, "  direction", "  say: { en: Swipe for word. }\n  direction");
    with_engine(&studio, "voice scratch", SPEAK).exits(0).says("Made 3 ");
    assert!(studio.text("jobs").contains(r#""say":"Swipe for word.""#));
    studio.edit(MANIFEST, "packs", "scratch_voices: { en: { male: v2 } }\npacks");
    with_engine(&studio, "voice scratch", SPEAK).exits(0).says("Made 3 ");
    with_engine(&studio, "voice scratch", SPEAK).exits(0).says("Made 0 ");
    with_engine(&studio, "voice scratch --again", SPEAK).exits(0).says("Made 11 ");
    assert_eq!(having(&studio, "stale"), ["zh/female/tut_move"]);
}

#[test]
fn a_recording_that_arrives_while_the_engine_speaks_is_spared() {
    let studio = studio();
    studio.write_wav("voice.wav", &speech(1, 0.3));
    let body = format!(
        "mkdir -p raw-audio/voice/${{key%/*}}; cp voice.wav raw-audio/voice/$key.wav; {SPEAK}"
    );
    with_engine(&studio, "voice scratch tut_move", &body).exits(0).says("Made 0 ");
    assert_eq!(having(&studio, "recorded").len(), 4);
}

#[test]
fn an_engine_that_misbehaves_is_reported() {
    let studio = studio();
    for (body, cause) in [
        ("echo Loading", "\"Loading\", which is no answer"),
        (":", "the engine skipped it"),
        (r#"echo "{\"key\":\"$key\",\"error\":\"no such voice\"}""#, "no such voice"),
        (r#"echo "{\"key\":\"$key\"}""#, "cannot read the file"),
    ] {
        with_engine(&studio, "voice scratch", body).exits(1).says(cause);
    }
    studio.run(&words("voice scratch --python no-such-python")).exits(1).says("--python");
    assert_eq!(having(&studio, "missing").len(), 12);
}

#[test]
fn listening_flags_other_words_and_fails_on_retired_or_key_ones() {
    let studio = recorded();
    studio.edit(MANIFEST, "packs", "key_words: { zh: [前] }\npacks");
    let body = r#"case $key in
        */female/tut_move) heard=潮前划一下;; */male/tut_move) heard=朝后滑一下;;
        */female/tut_parry_tap) heard=雙擊格擋;; */male/tut_parry_tap) heard=點一下格擋;;
        */female/*) heard=第四层;; *) heard=第三层;; esac
        echo "{\"key\":\"$key\",\"heard\":\"$heard\"}""#;
    let command = "voice listen --locale zh";
    let report = with_engine(&studio, &format!("{command} --json"), body).exits(1).stdout;
    let report = serde_json::from_str(&report).unwrap();
    assert_eq!(rules(&report), ["misheard-key-word", "retired-wording", "misheard-take"]);
    let jobs = studio.text("jobs");
    assert_eq!((jobs.lines().count(), jobs.matches("\"careful\":true").count()), (9, 3));
    assert!(!jobs.contains("滑"), "the engine is not told the script");
    with_engine(&studio, command, body).exits(1).says("zh: 5 of 26 words or syllables");
    assert_eq!(studio.text("jobs"), "", "transcripts are kept");
}

#[test]
fn a_hearing_that_was_careful_already_is_not_repeated() {
    let studio = recorded();
    let body = r#"echo "{\"key\":\"$key\",\"heard\":\"Wombat\",\"careful\":true}""#;
    with_engine(&studio, "voice listen tut_move --locale en", body).says("2 warnings");
    assert_eq!(studio.text("jobs").lines().count(), 2);
}

#[test]
fn listening_names_what_is_left_from_the_booth() {
    let studio = recorded();
    let body = r#"case $key in
        */female/tut_move) heard="Take 2. Swipe forward.";;
        */male/tut_move) heard="Swipe forward. Swipe forward!";;
        */female/*) heard="Tap to, tap to parry.";; *) heard="Tap to parry";; esac
        echo "{\"key\":\"$key\",\"heard\":\"$heard\"}""#;
    let command = "voice listen tut_* --locale en --json";
    let report = serde_json::from_str(&with_engine(&studio, command, body).stdout).unwrap();
    let named = ["slate", "double-read", "false-start"].map(|rule| ["misheard-take", rule]);
    assert_eq!(rules(&report), named.concat());
}

#[test]
fn transcripts_last_only_as_long_as_their_engine() {
    let studio = recorded();
    let body = r#". ./more.sh; echo "{\"key\":\"$key\",\"heard\":\"$heard\"}""#;
    let listen =
        |body: &str| with_engine(&studio, "voice listen tut_move --locale en", body).exits(0);
    let page_shows = |heard: &str| {
        studio.run(&words("voice review --export page")).exits(0);
        tree(&studio.path("page"))
            .values()
            .any(|file| String::from_utf8_lossy(file).contains(heard))
    };
    studio.write("more.sh", "heard=Wombat");
    listen(body).says("Wombat");
    assert!(page_shows("Wombat"));

    studio.write("more.sh", "heard=Numbat");
    assert!(!page_shows("Wombat"), "a script that the engine loads has changed");
    listen(body).says("Numbat");
    assert!(page_shows("Numbat"));
    listen(&body.replace("$heard", "Quokka")).says("Quokka");
}

#[test]
fn an_engine_is_known_by_its_program_and_its_model() {
    use std::os::unix::fs::PermissionsExt;
    let studio = recorded();
    let install = |word: &str| {
        let answer =
            format!(r#"s/.*"key":\("[^"]*"\).*/{{"key":\1,"heard":"{word} '$(cat model/*)'"}}/"#);
        studio.write("bin/hear", format!("#!/bin/sh\nexec sed '{answer}'\n"));
        std::fs::set_permissions(studio.path("bin/hear"), PermissionsExt::from_mode(0o755))
            .unwrap();
    };
    let listen = || studio.run(&words("voice listen tut_move --engine bin/hear -- --model=model"));
    studio.write("model/weights", "small");
    install("first");
    listen().says("first small");
    install("second");
    listen().says("second small");
    studio.write("model/weights", "large");
    listen().says("second large");
}

#[test]
fn an_engine_is_told_the_speaker_and_no_markup() {
    let theatre = theatre();
    theatre.write_wav("voice.wav", &speech(1, 0.3));
    theatre.edit(SCRIPT, "en: Stay.", "en: '[wave]Stay[/wave].'");
    theatre.edit(MANIFEST, "packs", "scratch_voices: { en: { old_man: v2 } }\npacks");
    with_engine(&theatre, "voice scratch stay --locale en", SPEAK).exits(0).says("Made 1 ");
    let job: serde_json::Value = serde_json::from_str(&theatre.text("jobs")).unwrap();
    let fields = ["speaker", "text", "say", "voice"].map(|field| &job[field]);
    assert_eq!(fields, ["old_man", "Stay.", "Stay.", "v2"]);
    assert_eq!(job["part"], 2);
    with_engine(&theatre, "voice scratch", SPEAK).exits(0).says("Made 7 ");
}

#[test]
fn a_glossary_spares_the_takes_that_only_spell_a_name_otherwise() {
    let theatre = theatre();
    record_all(&theatre, "raw-audio/voice", 0);
    let body = r#"case $key in en/*) heard="Ask Isolde";; *) heard="Frag Martin";; esac
        echo "{\"key\":\"$key\",\"heard\":\"$heard\"}""#;
    let listen = || with_engine(&theatre, "voice listen wait", body).exits(0);
    listen().says("2 warnings").says("glossary");
    theatre.edit(MANIFEST, "packs", "glossary:\n  - word: Ysolde\npacks");
    listen().says("1 warning").says("Frag Martin");
    theatre.edit(MANIFEST, "word: Ysolde", "{ word: Ysolde, locale: de, heard_as: [Martin] }");
    listen().says("1 warning").says("Ask Isolde");
}
