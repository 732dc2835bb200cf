//! `build --report`.

use base64::prelude::{BASE64_STANDARD, Engine};
use cavern_audio::{Audio, decode_file, encode_ogg, resample};

use crate::signals::{panned, speech, tone, whistling};
use crate::support::{GOODBYE, HELLO, SCRIPT, SOUNDS, Sandbox, VOICE_BANK, line};

const REPORT: &str = "build/reports/audio.html";
const CLIPS: &str = "build/reports/audio";

fn article(project: &Sandbox, id: &str) -> String {
    let page = project.text(REPORT);
    page.lines().find(|line| line.starts_with(&format!("<article><div><h2>{id}<"))).unwrap().into()
}

/// The files that a cue's two buttons play.
fn clips(project: &Sandbox, id: &str) -> [String; 2] {
    let article = article(project, id);
    let names = article.split("data-clip=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0);
    names.map(|name| format!("build/reports/{name}")).collect::<Vec<_>>().try_into().unwrap()
}

fn heard(project: &Sandbox, file: &str) -> Audio {
    decode_file(&project.path(file)).unwrap().audio
}

#[test]
fn before_is_the_source_and_after_is_what_the_bank_decodes_to() {
    let project = Sandbox::project();
    project.remove(HELLO);
    let ogg = encode_ogg(&speech(1, 0.3), 3.0).unwrap();
    project.write(&HELLO.replace(".wav", ".ogg"), &ogg);
    project.run(&["build", "--report"]).exits(0);

    let [before, after] = clips(&project, "goodbye");
    assert_eq!(heard(&project, &before).channels, heard(&project, GOODBYE).channels);
    let banked = project.bank(VOICE_BANK).get("goodbye").unwrap().sound.clone().unwrap();
    let banked = banked.decode().unwrap().concat();
    let played = heard(&project, &after).channels.concat();
    assert_eq!(played.len(), banked.len());
    assert!(played.iter().zip(banked).all(|(a, b)| (a - b).abs() <= 1.0 / 32_768.0));
    assert_eq!(project.read(&clips(&project, "hello")[0]), ogg);

    project.write(&HELLO.replace(".wav", ".ogg"), ogg.repeat(2));
    project.write_wav(GOODBYE, &resample(speech(2, 0.05), 384_000));
    project.run(&["build", "--report"]).exits(0);
    let rate = heard(&project, &clips(&project, "goodbye")[0]).sample_rate;
    assert_eq!(rate, 48_000, "browsers refuse the source's");
    assert!(clips(&project, "hello")[0].ends_with(".flac"), "browsers stumble on joined files");
}

#[test]
fn a_later_report_keeps_the_audio_that_it_needs_and_what_is_not_its_own() {
    let project = Sandbox::project();
    project.run(&["build"]).exits(0);
    assert!(!project.path("build/reports").exists());
    project.run(&["build", "--report"]).exits(0);
    let ([kept, _], [old, edited]) = (clips(&project, "hello"), clips(&project, "goodbye"));
    let written = || project.path(&kept).metadata().unwrap().modified().unwrap();
    let (first, notes) = (written(), format!("{CLIPS}/notes.txt"));
    project.write(&notes, "Mine.");
    project.write(&edited, "Mine too.");
    project.run(&["build", "--report"]).exits(1).says("would-overwrite");

    project.write_wav(GOODBYE, &speech(3, 0.3));
    project.run(&["build", "--report"]).exits(0);
    assert_eq!(written(), first);
    let are_there = [old, edited, notes].map(|file| project.path(&file).exists());
    assert_eq!(are_there, [false, true, true]);
}

#[test]
fn before_has_the_figures_of_the_source_and_a_gain_has_its_reasons() {
    let project = Sandbox::project();
    project.write_wav(GOODBYE, &whistling());
    project.edit(SCRIPT, "id: goodbye\n", "id: goodbye\n  trim_db: -3\n");
    project.run(&["build", "--report"]).exits(0);
    let article = article(&project, "goodbye");
    let before = article.split_once("Before</button>").unwrap().1.split_once('<').unwrap().0;
    assert!(before.ends_with("-1.0 dBTP, 1.00 s"), "{before}");
    assert!(article.contains("Target -21.0 LUFS (trim_db -3.0) under -1.5 dBTP"));
    assert!(article.contains("-20.0 dBTP after any trimming"));
}

#[test]
fn stale_duplicate_and_missing_takes_are_shown() {
    let project = Sandbox::project();
    project.run(&["voice", "approve", "hello"]).exits(0);
    let script = [("hello", "Hi."), ("goodbye", "Goodbye."), ("copy", "Bye."), ("absent", "No.")];
    project.write(SCRIPT, script.map(|(id, text)| line(id, text)).concat());
    project.write(&GOODBYE.replace("goodbye", "copy"), project.read(GOODBYE));
    project.run(&["build", "--report", "--allow-missing"]).exits(0);
    assert!(article(&project, "hello").contains("stale-take: the line has changed"));
    assert!(article(&project, "copy").contains("duplicate-take: the audio is the same as"));
    let page = project.text(REPORT);
    assert!(page.contains("`absent` has no en female take"));
    assert!(page.contains("Warnings: 1 duplicate-take, 1 missing-take, 1 stale-take."));
}

#[test]
fn a_report_says_when_a_later_build_has_left_it_behind() {
    let project = Sandbox::project();
    let notices = || {
        let page = project.text(REPORT);
        ["failed with 1 error", "were built again"].map(|notice| page.matches(notice).count())
    };
    let take = project.read(HELLO);
    project.remove(HELLO);
    project.run(&["build", "--report"]).exits(1);
    assert_eq!(notices(), [1, 0]);
    assert!(project.text(REPORT).contains("`hello` has no en female take"));

    project.write(HELLO, &take);
    project.write(SOUNDS, "schema: 1\nbanks: {}\nprofiles:\n  small: { voice: { quality: 1 } }\n");
    project.run(&["build", "--report"]).exits(0);
    let current = project.text(REPORT);
    assert!(current.contains(" GMT</time>") && notices() == [0, 0]);
    project.run(&["build"]).exits(0);
    project.run(&["build", "--profile", "small"]).exits(0);
    assert!(project.text(REPORT) == current, "its banks have not changed");

    project.write(HELLO, "not audio");
    for command in [&["build"][..], &["build", "--report"]] {
        project.run(command).exits(1);
        assert_eq!(notices(), [1, 0]);
        assert!(article(&project, "goodbye").contains("After"));
    }
    project.write_wav(HELLO, &speech(5, 0.3));
    project.run(&["build"]).exits(0);
    assert_eq!(notices(), [0, 1]);

    let edited = project.text(REPORT).replace("Goodbye.", "Too quiet?");
    project.write(REPORT, &edited);
    project.remove(HELLO);
    project.run(&["build"]).exits(1);
    assert!(project.text(REPORT) == edited);
}

#[test]
fn the_report_puts_outliers_first_and_keeps_text_as_text() {
    let project = Sandbox::project();
    project.edit(SCRIPT, "Hello.", "\"<script>alert(1)</script> {summary}\"");
    project.write_wav(HELLO, &speech(1, 0.05));
    project.write_wav(GOODBYE, &panned(&speech(2, 0.05), [1.0, 0.0]));
    project.run(&["build", "--report"]).exits(0).says(REPORT);

    let page = project.text(REPORT);
    assert!(page.contains("2 cues, with 1 outlier first"));
    assert!(page.find("one-channel-take").unwrap() < page.find("<h2>hello").unwrap());
    assert!(page.contains("&lt;script&gt;alert(1)&lt;/script&gt; {summary}"));
    assert!(!page.contains("http"));
}

#[test]
fn the_report_draws_a_tone_at_its_frequency() {
    let project = Sandbox::project();
    project.write(SOUNDS, "schema: 1\nbanks: {}\nsfx:\n  - id: beep\n");
    project.write_wav("raw-audio/sfx/beep.wav", &tone(6000.0, 0.5, 0.01));
    project.run(&["build", "--report"]).exits(0);

    let page = project.text(REPORT);
    let pictures = page.split_once("<h2>beep").unwrap().1.split("base64,").skip(1);
    let brightest = |picture: &str| {
        let file = BASE64_STANDARD.decode(picture.split_once('"').unwrap().0).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let row_len = reader.next_frame(&mut pixels).unwrap().line_size;
        let from_bottom = pixels.chunks(row_len).rev().take(63);
        from_bottom.map(|row| row[row_len / 2] >> 4).zip(0..).max().unwrap()
    };
    let [(before, row), (after, same_row)] = pictures.map(brightest).collect::<Vec<_>>()[..2]
    else {
        unreachable!()
    };
    // 6 kHz is 50/63 of the way from 60 Hz to 20 kHz.
    assert!((49..=50).contains(&row) && (49..=50).contains(&same_row) && after > before);
}
