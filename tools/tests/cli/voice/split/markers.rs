//! Cutting at cue points, Audacity's labels and Reaper's lists.

use super::*;
use crate::support::rules;

const TWO_TAKES: [&str; 2] =
    ["1.5 3.2 en/male/tut_move_take1.wav", "4 10 en/male/st_floor_3_take1.wav"];

fn chunk(name: &str, body: &[u8]) -> Vec<u8> {
    [name.as_bytes(), &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
}

fn numbers(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// A region with a label, and a point with only a note.
fn cue_chunks() -> Vec<u8> {
    let data = u32::from_le_bytes(*b"data");
    let cues = numbers(&[2, 9, 0, data, 0, 0, 4 * RATE, 7, 0, data, 0, 0, RATE * 3 / 2]);
    let list = [
        b"adtl".into(),
        chunk("labl", b"\x07\0\0\0tut_move\0"),
        chunk("ltxt", &numbers(&[7, RATE * 17 / 10, 0, 0, 0])),
        chunk("note", b"\x09\0\0\0Floor 3\0"),
    ];
    [chunk("cue ", &cues), chunk("LIST", &list.concat())].concat()
}

#[test]
fn cues_cut_a_stereo_broadcast_wav_sample_for_sample() {
    let booth = studio();
    let audio = Vec::from_iter((0..10 * RATE * 6).map(|byte| (byte % 251) as u8));
    let format = chunk("fmt ", &numbers(&[0x2_0001, RATE, RATE * 6, 0x18_0006]));
    let sizes = chunk("ds64", &numbers(&[0, 0, audio.len() as u32, 0, 0, 0, 0]));
    let riff = [
        b"RIFF\0\0\0\0WAVE".into(),
        chunk("bext", &[0; 603]),
        format.clone(),
        chunk("data", &audio),
    ];
    let rf64 = [b"RF64\xff\xff\xff\xffWAVE", &sizes[..], &format, b"data\xff\xff\xff\xff", &audio];
    for start in [riff.concat(), rf64.concat()] {
        let session = [start, cue_chunks()].concat();
        booth.write("s.wav", &session);
        assert_eq!(cuts(&split(&booth, "")), TWO_TAKES);
        let cut = booth.read("d/en/male/tut_move_take1.wav");
        assert_eq!(cut[12..36], format);
        assert!(cut[44..] == audio[72_000 * 6..153_600 * 6]);
        assert!(booth.read("s.wav") == session);
    }

    let mut marker = numbers(&[1, 2 * RATE, 0, 0, 0, 0, 0]);
    marker.extend(b"tut_move");
    marker.resize(2 * 320, 0);
    booth.write("s.wav", [rf64.concat(), chunk("r64m", &marker)].concat());
    assert_eq!(cuts(&split(&booth, "")), ["2 10 en/male/tut_move_take1.wav"]);
}

#[test]
fn a_flac_keeps_its_samples_and_a_session_may_be_over_an_hour() {
    let booth = booth();
    let whole = cavern_audio::Recording::open(&booth.path("s.wav")).unwrap().tape;
    let flac = whole.encode_file(cavern_audio::FileFormat::Flac, 1.0, None);
    booth.write("t.flac", flac.unwrap().unwrap());
    booth.write("t.txt", "1\t2\ttut_move\n");
    booth.run(&words("voice split t.flac --out d --gender male")).exits(0).says("using zh");
    assert!(
        booth.read("d/zh/male/tut_move_take1.wav")[44..] == booth.read("s.wav")[96_044..192_044]
    );

    let format = chunk("fmt ", &numbers(&[0x1_0001, 4000, 4000, 0x8_0001]));
    booth.write(
        "s.wav",
        [b"RIFF\0\0\0\0WAVE".into(), format, chunk("data", &vec![9; 4000 * 3700])].concat(),
    );
    booth.write("s.txt", "3690\t3695\ttut_move\n");
    assert_eq!(cuts(&split(&booth, "")), ["3690 3695 en/male/tut_move_take1.wav"]);
}

#[test]
fn lists_are_read_in_every_unit_and_as_people_save_them() {
    let booth = booth();
    let reaper = |[start, end, length, point]: [&str; 4]| {
        format!(
            "#,Name,Start,End,Length\nR1,tut_move,{start},{end},{length}\nM1,\"Floor, three\",{point},,\n"
        )
    };
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let texts = [
        reaper(["0:01.500", "0:03.200", "0:01.700", "0:04.000"]),
        reaper(["0:00:01.500", "0:00:03.200", "", "0:00:04.000"]),
        reaper(["1.500", "", "1.700", "4.000"]),
        reaper(["72000", "153600", "81600", "192000"]),
        reaper(["00:00:01:25", "00:00:03:10", "00:00:01:35", "00:00:04:00"]),
        "Day one\r\n\r\n#;Name;Start;End;Color\r\nM1;st_floor_3;4,0;;\r\nR1;tut_move;1,5;3,2;FF0000\r\n".into(),
        "R1 \"tut_move\"\t1.5\t3.2\n".replace(' ', "\t") + "M1\tst_floor_3\t4.0\n",
        "1.500000\t3.200000\ttut_move\n\\\t100.0\t900.0\n4.000000\t4.000000\tst_floor_3\n".into(),
        "\u{feff}4,000000\t4,000000\t\"Floor three.\"\r\n\r\n1,500000\t3,200000\ttut_move \r\n".into(),
        "# Day one\n1.5   3.2   tut_move\n4;4;st_floor_3\n".into(),
    ];
    for bytes in texts.iter().map(|text| text.clone().into_bytes()).chain([utf_16(&texts[8])]) {
        booth.write("marks", &bytes);
        let report = split(&booth, " --markers marks");
        assert_eq!(cuts(&report), TWO_TAKES, "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(rules(&report), [""; 0]);
    }
    booth.write("s.csv", reaper(["75", "160", "85", "200"]));
    assert_eq!(cuts(&split(&booth, " --fps 50")), TWO_TAKES);
    booth.write("s.csv", reaper(["00:00:01:15", "00:00:03:06", "", "00:00:04:00"]));
    booth.write("s.txt", "10 lines, read twice\n");
    let report = split(&booth, "");
    assert_eq!(
        (cuts(&report), rules(&report)),
        (TWO_TAKES.map(String::from).into(), vec!["bad-markers"; 2])
    );
}

#[test]
fn bad_markers_are_refused_with_their_line_and_nothing_is_written() {
    let booth = booth();
    for (text, message) in [
        (
            "#,Name,Start,End\nR1,tut_move,1.1.00,2.3.50\n",
            "m:2: error[bad-markers]: `1.1.00` is in measures",
        ),
        ("#,Name,Start,End\nR1,tut_move,soon,2.0\n", "`soon` is not a time"),
        ("#,Name,Start,End\nR1,tut_move,75,160\n", "pass --fps"),
        ("1.0\t2.0\ttut_move\n3.0\t4.o\ttut_move\n", "m:2: error[bad-markers]"),
        ("n/a\t2.0\ttut_move\n3.0\t4.0\ttut_move\n", "m:1: error[bad-markers]"),
        ("2.0\t1.0\ttut_move\n", "ends before it starts"),
        ("3600.0\t3602.0\ttut_move\n", "after the session's end at 0:10.0"),
        ("Notes\n", "it has no markers"),
    ] {
        booth.write("m", text);
        booth.run(&words(&format!("{SPLIT} --markers m"))).exits(1).says(message);
    }
    booth.write("s.txt", "1.0\t2.0\ttut_move\n");
    booth
        .run(&words("voice split s.wav --out d"))
        .exits(2)
        .says("--gender female or --gender male");
    booth.run(&words("voice split s.txt --out d")).exits(1).says("s.txt: error[unreadable-audio]");
    booth.write("s.csv", "#,Name,Start\nM1,tut_move,1.0\n");
    booth.run(&words(SPLIT)).exits(1).says("choose one with --markers");
    assert!(!booth.path("d").exists());
}

#[test]
fn labels_name_lines_in_many_ways_and_the_rest_is_set_aside() {
    let booth = booth();
    let labels = [
        "Slate tut_move",
        "tut_move_take7",
        "tut_move false start",
        "TUT MOVE 2 select",
        "swipe forward (take 3)",
        "tut_mvoe",
        "tut_parry",
        "talk",
        "zh/female/tut_move",
        "doubtful: st_floor_3",
    ];
    let rows = labels.iter().zip(0..).map(|(name, at)| format!("{at}.0\t{at}.9\t{name}\n"));
    booth.write("s.txt", rows.collect::<String>() + "0.0\t9.0\tScene one\n1.5\t1.5\tnice\n");
    let report = split(&booth, "");
    let expected = [
        "0 0.9 unused/s.0001.slate.wav",
        "1 1.9 en/male/tut_move_take1.wav",
        "2 2.9 unused/s.0003.false-start.wav",
        "3 3.9 en/male/tut_move_take2_SELECT.wav",
        "4 4.9 en/male/tut_move_take3.wav",
        "5 5.9 unused/s.0006.unknown.wav",
        "6 6.9 unused/s.0007.unknown.wav",
        "7 7.9 unused/s.0008.talk.wav",
        "8 8.9 unused/s.0009.other-line.wav",
        "9 9.9 doubtful/en/male/st_floor_3_take1.wav",
    ];
    assert_eq!(cuts(&report), expected);
    assert_eq!(rules(&report), ["unused-marker", "unused-marker", "doubtful-read"]);
    assert_eq!(report["unread"], serde_json::json!(["tut_parry_tap"]));
    booth.run(&words(SPLIT)).exits(0).says("did you mean `tut_move`?").says("No read of 1 line");
    assert!(
        booth
            .text("d/s.pieces.csv")
            .contains("0:01.0,0:01.9,read,en/male/tut_move_take1.wav,Swipe forward.")
    );
    assert_eq!(cuts(&split(&booth, " --markers d/s.labels.txt")), expected);
}

#[test]
fn a_casts_labels_go_by_key_to_each_lines_speaker() {
    let theatre = theatre();
    theatre.write("s.wav", booth().read("s.wav"));
    theatre.write("s.txt", "1\t2\tline:0a1b2c\n3\t4\tact1/Gate/Answer_t2\n5\t6\tBleib!\n");
    let split = |flags: &[&str]| {
        cuts(&theatre.json(&[&words("voice split s.wav --out d --locale de"), flags].concat(), 0))
    };
    let all = [
        "1 2 de/guard/halt_take1.wav",
        "3 4 de/dutch/answer_take1.wav",
        "5 6 de/old_man/stay_take1.wav",
    ];
    assert_eq!(split(&[]), all);
    assert_eq!(split(&["--actor", "Actor B"])[..2], [all[0], "3 4 unused/s.0002.other-line.wav"]);
}

#[test]
fn the_names_of_cues_have_the_limit_of_a_list() {
    const CUES: u32 = 4200;
    let booth = booth();
    let points = (0..CUES).flat_map(|id| numbers(&[id, RATE, 0, 0, 0, RATE]));
    let cues = Vec::from_iter(numbers(&[CUES]).into_iter().chain(points));
    let name = |id| chunk("labl", &[&numbers(&[id])[..], &[b'a'; 4000]].concat());
    let list = Vec::from_iter((*b"adtl").into_iter().chain((0..CUES).flat_map(name)));
    booth
        .write("s.wav", [booth.read("s.wav"), chunk("cue ", &cues), chunk("LIST", &list)].concat());
    booth.run(&words(SPLIT)).exits(1).says("s.wav").says("limit of 16 MB");
}

#[test]
fn only_the_start_of_an_endless_name_is_read() {
    let booth = booth();
    booth.write("s.txt", format!("1\t2\ttut_move\n3\t4\t{}", "回".repeat(100_000)));
    assert_eq!(split(&booth, "")["pieces"][1]["label"], "回".repeat(4096 / 3));
}
