//! `build`: what the decoded banks hold.

use std::f64::consts::TAU;

use cavern_audio::{Audio, Loudness, encode_wav, loudness, seam_click, true_peak};
use cavern_bank::Sound;

use crate::signals::{mono, panned, speech, tone};
use crate::support::{GOODBYE, HELLO, MANIFEST, SCRIPT, SOUNDS, Sandbox, VOICE_BANK, rules};

const SFX_BANK: &str = "build/banks/sfx.bank";
const MUSIC_BANK: &str = "build/banks/music.bank";

fn heard(project: &Sandbox, bank: &str, id: &str) -> (Audio, Sound) {
    let sound = project.bank(bank).get(id).unwrap().sound.clone().unwrap();
    (Audio { sample_rate: sound.sample_rate(), channels: sound.decode().unwrap() }, sound)
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() <= tolerance, "{found} is not {wanted} ± {tolerance}");
}

fn with_voice_settings(project: &Sandbox, more: &str) {
    let voice = "lufs: -18, true_peak: -1.5, sample_rate: 24000, codec: vorbis";
    project.write(SOUNDS, format!("schema: 1\nbanks:\n  voice: {{ {voice}, {more} }}\n"));
}

/// Quiet speech with one plosive about 20 dB above its loudness.
fn peaky_speech() -> Audio {
    let mut audio = speech(1, 0.1);
    let burst = mono(0.002, |time| 0.45 * (TAU * 1000.0 * time).sin());
    audio.channels[0][38_400..][..burst.frames()].copy_from_slice(&burst.channels[0]);
    audio
}

#[test]
fn loud_and_quiet_takes_come_out_trimmed_resampled_and_level() {
    let project = Sandbox::project();
    let build = project.json(&["build"], 0);
    assert!(build["processed"] == 2 && rules(&build).is_empty(), "{build}");
    for id in ["hello", "goodbye"] {
        let (audio, _) = heard(&project, VOICE_BANK, id);
        assert_eq!(audio.sample_rate, 24_000);
        assert_near(audio.seconds(), 1.05, 0.05);
        assert_near(loudness(&audio, Loudness::Integrated), -18.0, 0.05);
    }
    let bank = project.bank(VOICE_BANK);
    assert_eq!(bank.get("hello").unwrap().caption, "Hello.");
    let ids = project.text("build/cues/src/lib.rs").replace('_', "");
    assert!(ids.contains(&format!("{:016x}", bank.id_hash())), "{ids}");
}

#[test]
fn each_take_goes_to_the_bank_of_its_own_voice() {
    let project = Sandbox::project();
    project.edit(MANIFEST, "[en]", "[en, fr]");
    project.edit(MANIFEST, "[female]", "[male, child, female]");
    project.edit(SCRIPT, "en: Hello.", "en: Hello.\n    fr: Bonjour.");
    project.run(&["build", "--allow-missing"]).exits(0);
    for (locale, caption) in [("fr", "Bonjour."), ("en", "Hello.")] {
        for gender in ["male", "child", "female"] {
            let file = format!("build/banks/voice-{locale}-{gender}.bank");
            let bank = project.bank(&file);
            let hello = bank.get("hello").unwrap();
            assert_eq!(hello.caption, caption);
            assert_eq!(hello.sound.is_some(), file == VOICE_BANK, "{file}");
        }
    }
}

#[test]
fn mono_dual_mono_and_one_channel_deliveries_come_out_alike() {
    let project = Sandbox::project();
    project.run(&["build"]).exits(0);
    let mono = project.read(VOICE_BANK);
    for (gains, warnings) in [([1.0, 1.0], vec![]), ([0.0, 1.0], vec!["one-channel-take"])] {
        project.write_wav(HELLO, &panned(&speech(1, 0.3), gains));
        assert_eq!(rules(&project.json(&["build"], 0)), warnings);
        assert!(project.read(VOICE_BANK) == mono);
    }
}

#[test]
fn the_ceiling_wins_and_the_shortfall_is_reported() {
    let project = Sandbox::project();
    project.write_wav(HELLO, &peaky_speech());
    let build = project.json(&["build"], 0);
    assert_eq!(rules(&build), ["under-target"]);
    assert_eq!(build["diagnostics"][0]["id"], "hello");
    let (audio, _) = heard(&project, VOICE_BANK, "hello");
    assert_near(true_peak(&audio), -1.6, 0.1);
    let shortfall = -18.0 - loudness(&audio, Loudness::Integrated);
    project.run(&["build"]).says(&format!("{shortfall:.1} LU under"));
}

#[test]
fn the_limiter_reaches_the_target_and_keeps_to_its_allowance() {
    let project = Sandbox::project();
    project.write_wav(HELLO, &peaky_speech());
    let lufs_with = |settings, warnings: &[&str]| {
        with_voice_settings(&project, settings);
        assert_eq!(rules(&project.json(&["build"], 0)), warnings);
        let (audio, _) = heard(&project, VOICE_BANK, "hello");
        assert!(true_peak(&audio) <= -1.5);
        loudness(&audio, Loudness::Integrated)
    };
    assert_near(lufs_with("limiter_db: 12", &[]), -18.0, 0.3);
    let gained = lufs_with("limiter_db: 1", &["under-target"]) - lufs_with("", &["under-target"]);
    assert_near(gained, 1.0, 0.4);
}

#[test]
fn effects_keep_their_sides_their_trims_and_their_groups_balance() {
    let project = Sandbox::project();
    let sounds = "  - { id: near, group: steps }\n  - { id: far, group: steps }\n  \
        - { id: wall, side: right, trim_db: -4 }\n";
    project.write(SOUNDS, format!("schema: 1\nbanks: {{}}\nsfx:\n{sounds}"));
    project.write_wav("raw-audio/sfx/near.wav", &tone(300.0, 0.15, 0.5));
    project.write_wav("raw-audio/sfx/far.wav", &tone(300.0, 0.15, 0.05));
    project.write_wav("raw-audio/sfx/wall.wav", &panned(&tone(900.0, 0.05, 0.1), [0.0, 1.0]));
    project.run(&["build"]).exits(0);
    for (id, lufs) in [("near", -18.0), ("far", -38.0), ("wall", -22.0)] {
        assert_near(loudness(&heard(&project, SFX_BANK, id).0, Loudness::Loudest100Ms), lufs, 0.05);
    }
    let (wall, _) = heard(&project, SFX_BANK, "wall");
    assert_eq!(wall.frames(), 2400);
    assert!(wall.channels[0].iter().all(|sample| *sample == 0.0));
}

fn with_music(wav: Vec<u8>) -> Sandbox {
    let project = Sandbox::project();
    let bank = "{ lufs: -20, true_peak: -1.5, sample_rate: 44100, codec: vorbis, quality: 0, \
        trim_silence: true }";
    let list = "music:\n  - { id: hum, loop: true }\n";
    project.write(SOUNDS, format!("schema: 1\nbanks:\n  music: {bank}\n{list}"));
    project.write("raw-audio/music/hum.wav", wav);
    project
}

#[test]
fn loops_stay_exact_and_clean_through_resampling_and_encoding() {
    let hum = mono(1.0, |time| 0.3 * (TAU * 220.0 * time).cos());
    for (marked, wanted) in [(None, 0..44_100), (Some(4800..43_200), 4410..39_690)] {
        let project = with_music(encode_wav(&hum, marked).unwrap());
        assert!(rules(&project.json(&["build"], 0)).is_empty());
        let (audio, sound) = heard(&project, MUSIC_BANK, "hum");
        assert_eq!((audio.frames(), sound.loop_points), (44_100, Some(wanted.clone())));
        assert_eq!(seam_click(&audio, wanted.start as usize..wanted.end as usize), None);
    }
}

#[test]
fn a_loop_keeps_its_silence() {
    let project = with_music(encode_wav(&speech(1, 0.3), None).unwrap());
    project.run(&["build"]).exits(0);
    assert_eq!(heard(&project, MUSIC_BANK, "hum").0.frames(), 70_560);
}

#[test]
fn a_click_at_the_seam_and_a_loop_outside_the_file_are_reported() {
    let cut_at_a_crest = tone(220.25, 1.0, 0.3);
    let project = with_music(encode_wav(&cut_at_a_crest, None).unwrap());
    assert_eq!(rules(&project.json(&["build"], 0)), ["loop-click"]);
    let project = with_music(encode_wav(&cut_at_a_crest, Some(100..90_000)).unwrap());
    assert_eq!(rules(&project.json(&["build"], 1)), ["bad-loop"]);
}

#[test]
fn a_bank_over_its_budget_fails_the_build() {
    let project = Sandbox::project();
    with_voice_settings(&project, "budget_mb: 0.001");
    project.run(&["build"]).exits(1).says("voice-en-female.bank is").says("over its budget");
    assert!(!project.path(VOICE_BANK).exists());
    with_voice_settings(&project, "budget_mb: 1");
    project.run(&["build"]).exits(0);
}

#[test]
fn a_missing_take_becomes_a_caption_only_when_allowed() {
    let project = Sandbox::project();
    project.remove(GOODBYE);
    project.run(&["build"]).exits(1).says("error[missing-take]");
    project.run(&["build", "--allow-missing"]).exits(0).says("warning[missing-take]");
    let bank = project.bank(VOICE_BANK);
    let cue = bank.get("goodbye").unwrap();
    assert_eq!((&*cue.caption, &cue.sound), ("Goodbye.", &None));
}
