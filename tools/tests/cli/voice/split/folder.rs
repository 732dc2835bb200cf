//! What a split may do to the folder that it writes.

use super::*;

#[test]
fn corrected_labels_replace_the_cuts_and_the_folder_imports() {
    let booth = booth();
    booth.write("s.txt", "0\t1\tslate\n1\t3\ttut_move\n4\t6\ttut_move\n7\t9\tdoubtful: tut_move\n");
    booth.write("d/notes.txt", "mine");
    split(&booth, "");
    booth.run(&words("voice import d --dry-run")).exits(0);
    booth.edit("d/s.labels.txt", "doubtful: en/male/tut_move", "en/male/st_floor_3");
    let labels = booth.read("d/s.labels.txt");
    booth.run(&words(SPLIT)).exits(1).says("would-overwrite").says("--markers");

    booth.run(&words("voice split s.wav --out d --markers d/s.labels.txt")).exits(0);
    assert!(!booth.path("d/doubtful").exists());
    assert_eq!((booth.read("d/s.labels.txt"), booth.text("d/notes.txt")), (labels, "mine".into()));
    booth.run(&words("voice import d")).exits(0);
    assert_eq!(having(&booth, "recorded"), ["en/male/st_floor_3", "en/male/tut_move"]);
}

#[test]
fn other_peoples_files_and_edited_cuts_are_kept() {
    let booth = booth();
    booth.write("s.txt", "1\t3\ttut_move\n4\t6\tst_floor_3\n");
    booth.write("d/en/male/tut_move_take1.wav", "mine");
    let before = tree(&booth.path("d"));
    booth.run(&words(SPLIT)).exits(1).says("did not make");
    assert_eq!(tree(&booth.path("d")), before);

    split(&booth, " --overwrite");
    booth.write("d/en/male/st_floor_3_take1.wav", "cleaned up");
    booth.write("s.txt", "1\t3\ttut_move\n");
    booth.run(&words(SPLIT)).exits(1).says("has been edited");
    assert_eq!(booth.text("d/en/male/st_floor_3_take1.wav"), "cleaned up");
    booth.run(&words("voice split s.wav --out raw-audio/voice/en")).exits(2).says("masters");
}

#[test]
fn sessions_of_one_name_share_a_folder() {
    let booth = booth();
    booth.write("s.txt", "0\t1\ttut_move\n1\t1.5\ttalk\n");
    split(&booth, "");
    let first = tree(&booth.path("d"));
    booth.write_wav("s.wav", &speech(1, 0.3));
    for _ in 0..2 {
        let expected = ["0 1 en/male/tut_move_take2.wav", "1 1.5 unused/s-2.0002.talk.wav"];
        assert_eq!(cuts(&split(&booth, "")), expected);
    }
    let both = tree(&booth.path("d"));
    assert!(first.iter().all(|(file, bytes)| both.get(file) == Some(bytes)));
}

#[test]
fn a_list_that_a_full_disk_cut_short_is_no_obstacle() {
    let booth = booth();
    booth.write("s.txt", "1\t3\ttut_move\n");
    split(&booth, "");
    let whole = tree(&booth.path("d"));
    let is_list = |path: &&PathBuf| path.to_string_lossy().contains(".cavern-split-");
    let (list, hash) = (whole.keys().find(is_list).unwrap(), "0".repeat(32));
    for torn in [&b""[..], b"en", b"en/male", b"unused/\xe5\x9b"] {
        std::fs::write(list, [&whole[list], hash.as_bytes(), b" ", torn].concat()).unwrap();
        booth.write("s.txt", "1\t4\ttut_move\n");
        split(&booth, "");
        booth.write("s.txt", "1\t3\ttut_move\n");
        split(&booth, "");
        assert!(tree(&booth.path("d")) == whole);
    }
}

#[test]
fn regions_cannot_copy_a_session_without_end() {
    let booth = booth();
    let regions =
        |count| String::from_iter((0..count).map(|n| format!("0.0{n:02}\t10\ttut_move\n")));
    booth.write("s.txt", regions(11));
    booth.run(&words(SPLIT)).exits(1).says("s.txt").says("limit of 10 times");
    assert!(!booth.path("d").exists());
    booth.write("s.txt", regions(10));
    assert_eq!(cuts(&split(&booth, "")).len(), 10);
}

/// The session is a sparse file, which takes no room.
#[cfg(unix)]
#[test]
fn a_piece_too_long_for_a_wav_is_refused_before_any_is_written() {
    const BYTES: u64 = 5 << 30;
    let booth = studio();
    let sizes = [BYTES + 72, BYTES, BYTES / 4].map(u64::to_le_bytes).concat();
    let format = [0x2_0001, 48_000, 192_000, 0x10_0004].map(u32::to_le_bytes).concat();
    let header: [&[u8]; 5] = [
        b"RF64\xff\xff\xff\xffWAVEds64\x1c\0\0\0",
        &sizes,
        b"\0\0\0\0fmt \x10\0\0\0",
        &format,
        b"data\xff\xff\xff\xff",
    ];
    booth.write("s.wav", header.concat());
    let session = std::fs::File::options().write(true).open(booth.path("s.wav")).unwrap();
    session.set_len(BYTES + 80).unwrap();
    booth.write("s.txt", "1\t3\ttut_move\n4\t4\tst_floor_3\n");
    booth.run(&words(SPLIT)).exits(1).says("s.wav").says("limit of 4 GB");
    assert!(!booth.path("d").exists());
}
