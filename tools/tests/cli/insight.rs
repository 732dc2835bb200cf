//! `measure`, `explain` and `build --report`.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::signals::{panned, speech, tone};
use crate::support::{GOODBYE, HELLO, SCRIPT, SOUNDS, Sandbox};

const REPORT: &str = "build/reports/audio.html";

#[test]
fn measure_goes_on_past_an_unreadable_file() {
    let folder = Sandbox::empty();
    folder.write_wav("tone.wav", &tone(1000.0, 1.0, 0.1));
    let files = folder.json(&["measure", "absent.wav", "tone.wav"], 1);
    assert!(files[0]["error"].is_string() && files[0]["lufs"].is_null());
    let fields = ["frames", "sample_rate", "channels", "lufs"].map(|field| &files[1][field]);
    assert_eq!(json!(fields), json!([48_000, 48_000, 1, -23.0]));
}

#[test]
fn explain_accounts_for_the_whole_gain() {
    let project = Sandbox::project();
    let cue = &project.json(&["explain", "goodbye"], 0)["cues"][0];
    let sum = cue["measured"]["lufs"].as_f64().unwrap() + cue["gain_db"].as_f64().unwrap();
    // The gain also makes up for the few tenths that the codec loses.
    assert!((sum + 18.0).abs() < 0.5, "{cue}");
    project
        .run(&["explain", "goodbye"])
        .says(GOODBYE)
        .says("trimmed 0.2")
        .says("resampled from 48000 to 24000 Hz")
        .says("result    -18.0 LUFS");
    project.run(&["explain", "godbye"]).exits(2).says("`goodbye`");
    project.remove(GOODBYE);
    project.run(&["explain", "goodbye"]).exits(1).says("no audio yet");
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
