//! A status follows the audio and the words that were asked for, whatever the file's bytes.

use cavern_audio::Audio;

use super::*;
use crate::signals::panned;
use crate::support::rules;

const KEY: &str = "en/female/tut_move";
const TAKE: &str = "raw-audio/voice/en/female/tut_move.wav";
const ONLY: &str = "tut_move --locale en --gender female";

fn run(studio: &Sandbox, line: &str) -> crate::support::Run {
    studio.run(&words(line)).exits(0)
}

fn decoded(studio: &Sandbox, file: &str) -> Audio {
    cavern_audio::decode(&studio.read(file)).unwrap().audio
}

fn wav_24_bit_with_tags(audio: &Audio) -> Vec<u8> {
    let chunk = |id: &[u8], body: &[u8]| [id, &(body.len() as u32).to_le_bytes(), body].concat();
    let rate = audio.sample_rate;
    let format = [[1, 0, 1, 0], rate.to_le_bytes(), (rate * 3).to_le_bytes(), [3, 0, 24, 0]];
    let sample = |x: &f32| ((x * 8_388_608.0) as i32).to_le_bytes().into_iter().take(3);
    let data: Vec<_> = audio.channels[0].iter().flat_map(sample).collect();
    let tags = chunk(b"LIST", &[&b"INFO"[..], &chunk(b"IART", b"Studio\0\0")].concat());
    chunk(
        b"RIFF",
        &[b"WAVE".into(), chunk(b"fmt ", &format.concat()), tags, chunk(b"data", &data)].concat(),
    )
}

/// The same samples in other bytes.
fn lossless_copies(audio: &Audio) -> [Vec<u8>; 2] {
    [
        wav_24_bit_with_tags(audio),
        cavern_audio::encode_wav(&panned(audio, [1.0, 1.0]), None).unwrap(),
    ]
}

/// The same performance in other samples.
fn altered_copies(audio: &Audio) -> [Vec<u8>; 2] {
    let mut padded = cavern_audio::resample(audio.clone(), 44_100);
    padded.channels[0].splice(0..0, [0.0; 9_001]);
    padded.amplify(-0.4);
    [
        cavern_audio::encode_ogg(audio, 2.0).unwrap(),
        cavern_audio::encode_wav(&padded, None).unwrap(),
    ]
}

fn deliver(studio: &Sandbox, bytes: impl AsRef<[u8]>) -> serde_json::Value {
    studio.write(&format!("in/{KEY}.wav"), bytes);
    studio.json(&words("voice import in"), 0)
}

fn deliver_reading(studio: &Sandbox, voice: u32) -> serde_json::Value {
    deliver(studio, cavern_audio::encode_wav(&speech(voice, 0.3), None).unwrap())
}

#[test]
fn a_rejected_or_stale_performance_stays_so_in_any_form() {
    for status in ["rejected", "stale"] {
        let studio = recorded();
        run(&studio, &format!("voice reject {ONLY} --note Slower."));
        if status == "stale" {
            studio.edit(SCRIPT, "Swipe forward.", "Swipe back.");
        }
        let audio = decoded(&studio, TAKE);
        for copy in lossless_copies(&audio).into_iter().chain(altered_copies(&audio)) {
            assert!(rules(&deliver(&studio, &copy)).contains(&"same-performance"));
            assert_eq!(having(&studio, status), [KEY]);
            run(&studio, "voice pickups --out pickups.csv");
            assert!(studio.text("pickups.csv").contains("Rejected: Slower."));
        }
        deliver_reading(&studio, 61);
        assert_eq!(statuses(&studio)[KEY], "recorded");
        let mut quieter = audio.clone();
        quieter.amplify(0.5);
        let [_, come_back] = altered_copies(&quieter);
        studio.write(&format!("in/{KEY}.wav"), come_back);
        run(&studio, "voice import in").says("old-take");
        assert_eq!(having(&studio, status), [KEY]);
    }
}

#[test]
fn an_approval_survives_a_lossless_copy_and_no_other() {
    let studio = recorded();
    run(&studio, &format!("voice approve {ONLY}"));
    let audio = decoded(&studio, TAKE);
    for copy in lossless_copies(&audio) {
        deliver(&studio, copy);
        assert_eq!(having(&studio, "approved"), [KEY]);
    }
    deliver(&studio, &altered_copies(&audio)[0]);
    assert_eq!(statuses(&studio)[KEY], "recorded");
}

#[test]
fn a_take_converted_where_it_lies_keeps_its_status_without_the_cache() {
    let studio = recorded();
    run(&studio, "voice approve *");
    let audio = decoded(&studio, TAKE);
    studio.remove(TAKE);
    studio.write(&TAKE.replace(".wav", ".bwf"), wav_24_bit_with_tags(&audio));
    studio.remove("build");
    run(&studio, "check --release");
    run(&studio, &format!("voice reject {ONLY} --note Slower."));
    assert_eq!(having(&studio, "rejected"), [KEY]);
    studio.write(&TAKE.replace(".wav", ".bwf"), &altered_copies(&audio)[1]);
    assert_eq!(statuses(&studio)[KEY], "recorded");
}

#[test]
fn an_entry_of_version_1_survives_a_conversion_once_the_project_has_been_opened() {
    let studio = recorded();
    run(&studio, "voice approve *");
    let mut lock = studio.text(LOCK);
    while let Some(at) = lock.find(",\"samples\":") {
        lock.replace_range(at..at + 45, "");
    }
    studio.write(LOCK, lock);
    studio.remove("build");
    run(&studio, "coverage");
    studio.write(TAKE, wav_24_bit_with_tags(&decoded(&studio, TAKE)));
    assert_eq!(rules(&studio.json(&words("check --release"), 0)), ["converted-take"]);
    run(&studio, "voice tidy").says("1 take moved or converted");
    studio.remove("build");
    assert_eq!(rules(&studio.json(&words("check --release"), 0)), [""; 0]);
    assert_eq!(studio.text(LOCK).matches("\"samples\"").count(), 12);
}

#[test]
#[ignore = "needs ffmpeg"]
fn flac_keeps_an_approval_and_mp3_a_rejection() {
    for (decision, format, status) in
        [("approve", "flac", "approved"), ("reject --note No.", "mp3", "rejected")]
    {
        let studio = recorded();
        run(&studio, &format!("voice {decision} {ONLY}"));
        std::fs::create_dir_all(studio.path("in/en/female")).unwrap();
        let mut ffmpeg = std::process::Command::new("ffmpeg");
        ffmpeg.args(["-v", "error", "-i", TAKE, &format!("in/{KEY}.{format}")]);
        assert!(ffmpeg.current_dir(studio.root()).status().unwrap().success());
        run(&studio, "voice import in").says("Filed 1 take");
        assert_eq!(having(&studio, status), [KEY]);
    }
}

#[test]
fn a_recording_has_the_words_that_its_sheet_asked_for() {
    let studio = studio();
    run(&studio, "voice script --out script.xlsx");
    studio.edit(SCRIPT, "Swipe forward.", "Swipe back.");
    studio.remove("build");
    for reading in [1, 3] {
        assert_eq!(rules(&deliver_reading(&studio, reading)), ["stale-take"]);
        assert_eq!(having(&studio, "stale"), [KEY]);
    }
    run(&studio, "voice pickups --out pickups.csv");
    assert!(studio.text("pickups.csv").contains("It was: Swipe forward."));
    assert_eq!(rules(&deliver_reading(&studio, 5)), ["two-wordings"]);
    assert_eq!(rules(&deliver_reading(&studio, 9)), [""; 0]);
    assert_eq!(having(&studio, "recorded"), [KEY]);

    // The sheet has been answered, so this may be a late reading of it or one of the new words.
    studio.edit(SCRIPT, "Swipe back.", "Swipe left.");
    assert_eq!(rules(&deliver_reading(&studio, 7)), ["two-wordings"]);
    assert_eq!(having(&studio, "recorded"), [KEY]);
}

#[test]
fn two_sheets_with_different_words_are_a_warning() {
    let studio = studio();
    run(&studio, "voice script --out monday.csv");
    studio.edit(SCRIPT, "Swipe forward.", "Swipe back.");
    run(&studio, "voice script --out tuesday.csv");
    assert_eq!(rules(&deliver_reading(&studio, 1)), ["two-wordings"]);
    assert_eq!(having(&studio, "recorded"), [KEY]);
}

#[test]
fn a_file_that_the_build_would_refuse_replaces_nothing() {
    let studio = recorded();
    let (take, voice) = (studio.read(TAKE), speech(40, 0.3));
    let surround = Audio { channels: vec![voice.channels[0].clone(); 4], ..voice.clone() };
    studio.write_wav(&format!("in/{KEY}.wav"), &surround);
    assert_eq!(rules(&studio.json(&words("voice import in"), 1)), ["too-many-channels"]);
    assert!(studio.read(TAKE) == take);

    studio.write_wav(&format!("in/{KEY}.wav"), &panned(&voice, [1.0, 0.0]));
    let warnings = studio.json(&words("voice import in"), 0);
    assert_eq!(rules(&warnings), ["one-channel-take"]);
    assert_eq!(rules(&studio.json(&["build"], 0)), rules(&warnings));
}

#[test]
fn a_project_that_cannot_be_written_still_gives_out_its_script() {
    let studio = studio();
    studio.write("build", "A file, where the folder would go.");
    run(&studio, "voice script --out script.csv").says("Wrote 12 takes").says("are not noted");
}

#[test]
fn a_sheet_saved_in_another_unicode_form_changes_nothing() {
    let studio = recorded();
    studio.edit(SCRIPT, "Swipe forward.", "Caf\u{e9}.\n  say:\n    en: Caffay.");
    run(&studio, "voice script --out script.csv");
    studio.edit("script.csv", "\u{e9}", "e\u{301}");
    studio.write("typed.csv", "id,en\ntut_move,Cafe\u{301}.\n");
    for sheet in ["script", "typed"] {
        run(&studio, &format!("voice import-script {sheet}.csv")).says("nothing to change");
    }
}

#[test]
fn a_take_whose_file_was_deleted_has_its_status_when_it_is_sent_again() {
    for replaced_meanwhile in [false, true] {
        let studio = recorded();
        run(&studio, &format!("voice reject {ONLY} --note Slower."));
        let copy = wav_24_bit_with_tags(&decoded(&studio, TAKE));
        studio.remove(TAKE);
        if replaced_meanwhile {
            deliver_reading(&studio, 61);
        }
        deliver(&studio, copy);
        assert_eq!(having(&studio, "rejected"), [KEY]);
    }
}

#[test]
fn a_mistaken_import_is_undone_by_sending_the_approved_take_again() {
    let studio = recorded();
    run(&studio, &format!("voice approve {ONLY}"));
    let (approved, audio) = (studio.read(TAKE), decoded(&studio, TAKE));
    for mistake in [&altered_copies(&audio)[0], &wav_24_bit_with_tags(&speech(61, 0.3))] {
        deliver(&studio, mistake);
        assert_eq!(statuses(&studio)[KEY], "recorded");
        deliver(&studio, &approved);
        assert_eq!(having(&studio, "approved"), [KEY]);
    }
    deliver(&studio, &altered_copies(&audio)[0]);
    run(&studio, &format!("voice reject {ONLY} --note Slower."));
    deliver(&studio, &approved);
    assert_eq!(having(&studio, "rejected"), [KEY]);
}

#[test]
fn a_language_s_folder_just_above_the_delivery_counts() {
    let studio = recorded();
    for (folder, status, result) in [
        ("DEU/female", 1, "says de"),
        ("Polish/Day 1", 1, "says pl"),
        ("English/Day 1", 0, "-> en/"),
    ] {
        studio.write_wav(&format!("{folder}/tut_move_F.wav"), &speech(61, 0.3));
        studio.run(&["voice", "import", folder]).exits(status).says(result);
    }
    studio.write_wav("in/female/not approved/tut_move_take3.wav", &speech(63, 0.3));
    run(&studio, "voice import in").says("1 passed over");
}
