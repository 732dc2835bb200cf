//! `takes.lock`, and the statuses that follow from it.

use cavern_project::files::WriteGuard;
use cavern_project::{CheckOptions, Hash, Sent, Status, TakeKey, layout};

use crate::support::*;

const VERSION_1: &str = include_str!("fixtures/takes-v1.lock");

/// `tut_move` is approved. `tut_parry_tap` is synthetic, and rejected.
fn locked() -> Folder {
    let folder = Folder::new();
    folder.write(LOCK, VERSION_1);
    folder
}

fn statuses(folder: &Folder) -> Vec<Status> {
    folder.load().takes().map(|take| take.status()).collect()
}

fn release(folder: &Folder, allow_scratch: bool) -> Vec<String> {
    let found =
        folder.load().check(CheckOptions { release: true, allow_scratch, allow_missing: false });
    assert!(found.iter().all(|problem| problem.is_error()));
    found.into_iter().map(|problem| problem.rule.into()).collect()
}

#[test]
fn version_1_opens_and_is_written_back_as_it_was() {
    let folder = locked();
    assert_eq!(statuses(&folder), [Status::Approved, Status::Rejected]);
    let root = folder.0.path();
    folder.load().lock.write(root, &WriteGuard::acquire(root).unwrap()).unwrap();
    assert_eq!(String::from_utf8(folder.read(LOCK)).unwrap(), VERSION_1);
    folder.write(LOCK, format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")));
    assert_eq!(statuses(&folder), [Status::Approved, Status::Rejected]);
}

#[test]
fn new_words_make_a_take_stale_and_new_punctuation_does_not() {
    let folder = locked();
    folder.edit(SCRIPT, "朝前，滑一下。", "朝前 滑一下！");
    assert_eq!(statuses(&folder)[0], Status::Approved);
    folder.edit(SCRIPT, "朝前", "朝后");
    assert_eq!(statuses(&folder)[0], Status::Stale);
    folder.reports(&["warning[stale-take]", "朝前，滑一下。", "朝后"]);
    assert_eq!(release(&folder, true)[0], "stale-take");
}

#[test]
fn new_audio_withdraws_an_approval() {
    let folder = locked();
    folder.write(&format!("{TAKES}/tut_move.wav"), "another reading");
    assert_eq!(statuses(&folder)[0], Status::Recorded);
    assert_eq!(release(&folder, true)[0], "unapproved-take");
}

#[test]
fn a_release_takes_scratch_only_when_allowed_and_a_rejection_never() {
    let folder = locked();
    assert_eq!(folder.check(), []);
    assert_eq!(release(&folder, true), ["rejected-take"]);
    folder.edit(LOCK, r#","review":{"verdict":"rejected","note":"Slower."}"#, "");
    assert_eq!(release(&folder, false), ["unapproved-take", "scratch-take"]);
    assert_eq!(release(&folder, true), [""; 0]);
}

#[test]
fn a_take_that_was_about_to_be_replaced_keeps_its_entry() {
    let folder = locked();
    let mut project = folder.load();
    let entry = project.lock.entries.values_mut().next().unwrap();
    entry.previous = Some(Box::new(entry.clone()));
    (entry.audio, entry.review) = (Hash::of("never arrived"), None);
    assert_eq!(project.takes().next().unwrap().status(), Status::Approved);
}

#[test]
fn a_damaged_or_newer_lock_is_refused_by_line() {
    for (old, new, expected) in [
        ("schema: 1", "schema: 2", ["takes.lock:2: error[bad-lock]", "upgrade"]),
        ("\"origin\"", "\"orig", ["takes.lock:4: error[bad-lock]", "damaged"]),
        ("\nzh/", "\n<<<<<<< ours\nzh/", ["takes.lock:4: error[bad-lock]", "merge conflict"]),
        ("tut_parry_tap", "tut_move", ["takes.lock:6: error[bad-lock]", "two entries"]),
    ] {
        let folder = locked();
        folder.edit(LOCK, old, new);
        folder.reports(&expected);
    }
}

#[test]
fn a_take_is_stale_exactly_when_the_words_would_be_said_differently() {
    let differ = [
        ("We'll go.", "Well, go."),
        ("I’d like it.", "ID like it."),
        ("Take 1.5 litres.", "Take 1-5 litres."),
        ("1,500 gold", "1, 500 gold"),
        ("At 1:30.", "At 1.30."),
        ("Add .5 more.", "Add 5 more."),
        ("It is –5 outside.", "It is 5 outside."),
        ("走1.5步。", "走1、5步。"),
    ];
    let same = [
        ("We'll go.", "WE’LL go!"),
        ("Take 1-5 litres.", "Take 1–5 litres"),
        ("Floor 1. 5 left.", "Floor 1, 5 left."),
        ("第1，5层。", "第1、5层。"),
        ("Caf\u{e9} ouvert.", "Cafe\u{301} ouvert."),
        ("\u{d55c}\u{ad6d}", "\u{1112}\u{1161}\u{11ab}\u{1100}\u{116e}\u{11a8}"),
        ("\u{304c}\u{3051}", "\u{304b}\u{3099}\u{3051}"),
    ];
    for (pairs, status) in [(&differ[..], Status::Stale), (&same[..], Status::Approved)] {
        for (was, now) in pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            let folder = locked();
            folder.edit(LOCK, "朝前，滑一下。", was);
            folder.edit(SCRIPT, "朝前，滑一下。", &format!("\"{now}\""));
            assert_eq!(statuses(&folder)[0], status, "{was} to {now}");
        }
    }
}

#[test]
fn an_entry_of_version_1_keeps_its_status_where_the_hash_of_its_words_has_changed() {
    let folder = locked();
    folder.edit(LOCK, "朝前，滑一下。", "We'll go 1.5 steps.");
    let version_1 = Hash::of("well go 1 5 steps").to_string();
    folder.edit(LOCK, "b401739d66b6001040d60826a905493e", &version_1);
    folder.edit(SCRIPT, "朝前，滑一下。", "We'll go, 1.5 steps!");
    assert_eq!(statuses(&folder)[0], Status::Approved);
    folder.edit(SCRIPT, "We'll", "Well,");
    assert_eq!(statuses(&folder)[0], Status::Stale);
}

#[test]
fn version_1_of_the_sent_words_opens_and_a_newer_one_is_refused() {
    let folder = Folder::new();
    folder.write(layout::SENT, include_str!("fixtures/sent-v1.lock"));
    let sent = Sent::read(folder.0.path()).unwrap();
    let key = TakeKey::new("zh", "female", "tut_move");
    let asked = sent.asked(&key).unwrap();
    assert_eq!(asked.waiting, ["向前，滑一下。", "朝前，滑一下。"]);
    assert_eq!(asked.answered.as_deref(), Some("往前。"));
    assert_eq!(folder.load().line_sent_as("tut_step").unwrap().id, "tut_move");
    folder.edit(layout::SENT, "schema: 1", "schema: 2");
    let refusal = Sent::read(folder.0.path()).unwrap_err().to_string();
    assert!(refusal.contains("sent.lock:2") && refusal.contains("upgrade"), "{refusal}");
}
