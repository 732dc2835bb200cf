//! Whatever befalls a command, the takes, the lock file and the script are whole and true.

use std::process::Stdio;
use std::time::{Duration, Instant};

use super::served::{Served, ask};
use super::*;
use crate::support::Run;

/// Every take is approved, and a new delivery of all of them waits in `in`.
fn approved() -> Sandbox {
    let studio = recorded();
    studio.run(&words("voice approve *")).exits(0);
    record_all(&studio, "in", 1);
    studio
}

/// Each take is the old one with its approval, or the new one without, and no old one is lost.
fn assert_old_or_new(studio: &Sandbox, old: &BTreeMap<PathBuf, Vec<u8>>) {
    let kept = tree(&studio.path("raw-audio/replaced"));
    for (key, status) in statuses(studio) {
        let file = format!("raw-audio/voice/{key}.wav");
        let (now, old) = (studio.read(&file), &old[&studio.path(&file)]);
        assert_eq!(status, if now == *old { "approved" } else { "recorded" });
        assert!(now == *old || now == studio.read(&format!("in/{key}.wav")));
        assert!(now == *old || kept.values().any(|bytes| bytes == old));
    }
}

#[test]
fn a_killed_import_leaves_each_take_old_or_new() {
    const KILLS: u32 = 16;
    let studio = approved();
    let (old, lock) = (tree(&studio.path("raw-audio/voice")), studio.read(LOCK));
    let import = words("voice import in");
    for kill in 0..KILLS {
        old.iter().for_each(|(path, bytes)| std::fs::write(path, bytes).unwrap());
        studio.write(LOCK, &lock);
        let mut child = studio.command(&import).stdout(Stdio::null()).spawn().unwrap();
        // Nearly all of an import is reading. The writing begins with this folder.
        let start = Instant::now();
        while !studio.path("raw-audio/replaced").exists() && start.elapsed().as_secs() < 60 {
            std::thread::sleep(Duration::from_micros(200));
        }
        std::thread::sleep(Duration::from_micros(500) * kill * kill);
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_old_or_new(&studio, &old);
        studio.run(&import).exits(0);
        assert_eq!(having(&studio, "recorded").len(), 12);
        studio.remove("raw-audio/replaced");
    }
}

#[test]
fn a_killed_review_keeps_every_decision_that_it_confirmed() {
    let studio = recorded();
    for kill in 0..8 {
        let server = Served::review(&studio);
        let note = format!("round {kill}");
        let (host, decisions) = (server.host.clone(), server.decisions("rejected", &note));
        let deciding = std::thread::spawn(move || {
            let saved =
                |body: &&String| matches!(ask(&host, "POST /verdict", &[], body), Ok((200, _)));
            decisions.iter().take_while(saved).count()
        });
        std::thread::sleep(Duration::from_millis(5 + 11 * kill));
        drop(server);
        let confirmed = deciding.join().unwrap();
        let lock = std::fs::read_to_string(studio.path(LOCK)).unwrap_or_default();
        assert!((confirmed..=confirmed + 1).contains(&lock.matches(&note).count()));
        assert_eq!(statuses(&studio).len(), 12);
    }
}

/// A limit on the size of files fails a write part way, as a full disk does, and needs no mount.
#[cfg(unix)]
#[test]
fn a_full_disk_changes_nothing() {
    let studio = approved();
    let cramped = |line: &str| {
        let mut shell = std::process::Command::new("sh");
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {line}");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_cavern-tools")]).current_dir(studio.root());
        shell
    };
    studio.write("edit.csv", format!("id,en\ntut_move,{}", "Go on. ".repeat(200)));
    let state = || ["raw-audio", "voice-manifest"].map(|folder| tree(&studio.path(folder)));
    let before = state();
    for line in
        ["voice import in", "voice reject tut_move --note No.", "voice import-script edit.csv"]
    {
        Run::from(cramped(line).output().unwrap()).exits(1).says("cannot-write");
    }
    let server = Served::start(cramped("voice review"), "127.0.0.1:");
    let (status, why) = server.ask("POST /verdict", &[], &server.decisions("rejected", "No.")[0]);
    assert!(status == 500 && String::from_utf8(why).unwrap().contains("takes.lock"));
    assert!(state() == before);
}

#[test]
fn commands_at_the_same_time_lose_nothing() {
    let studio = recorded();
    studio.write("a.csv", "id,direction,en\ntut_move,Warm.,Swipe forward.\n");
    studio.write("b.csv", "id,direction,en\ntut_parry_tap,Brisk.,Tap to parry.\n");
    let approve = |key: String| {
        let [locale, gender, id] = key.split('/').collect::<Vec<_>>()[..] else { panic!("{key}") };
        format!("voice approve {id} --locale {locale} --gender {gender}")
    };
    let edits = ["a", "b"].map(|sheet| format!("voice import-script {sheet}.csv"));
    let start = |line: String| studio.command(&words(&line)).stdout(Stdio::null()).spawn().unwrap();
    let running: Vec<_> =
        statuses(&studio).into_keys().map(approve).chain(edits).map(start).collect();
    for mut child in running {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(having(&studio, "approved").len(), 12);
    assert!(["Warm.", "Brisk."].iter().all(|direction| studio.text(SCRIPT).contains(direction)));
}

#[test]
fn a_closed_pipe_stops_no_work() {
    let studio = approved();
    for line in
        ["coverage", "coverage --format csv", "codegen", "voice suspects", "voice import in"]
    {
        let closed = std::io::pipe().unwrap().1;
        let run = Run::from(studio.command(&words(line)).stdout(closed).output().unwrap());
        assert_eq!(run.exits(0).stderr, "");
    }
    assert_eq!(having(&studio, "recorded").len(), 12);
}

/// The limit on file size is met in the second pack. Its signal kills, unless it is ignored.
#[cfg(unix)]
#[test]
fn a_sheet_changes_both_of_two_packs_or_neither_and_leaves_no_drafts() {
    let studio = recorded();
    studio.edit(MANIFEST, "  core: {}\n", "  core: {}\n  more: {}\n");
    let more = "- id: more\n  category: hint\n  text: { zh: 更多。, en: More. }\n";
    studio.write("voice-manifest/lines/more.yaml", "# A long comment.\n".repeat(2000) + more);
    studio.write("edit.csv", "id,en\ntut_move,Go on.\nmore,Less.\n");
    let before = tree(&studio.path("voice-manifest"));
    for (signal, status) in [("trap '' XFSZ", Some(1)), ("ulimit -c 0", None)] {
        let mut shell = std::process::Command::new("sh");
        let script = format!("{signal}; ulimit -f 16; exec \"$0\" voice import-script edit.csv");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_cavern-tools")]).current_dir(studio.root());
        assert_eq!(shell.output().unwrap().status.code(), status);
        assert_eq!(tree(&studio.path("voice-manifest")) == before, status.is_some());
        studio.run(&["coverage"]).exits(0);
        assert!(tree(&studio.path("voice-manifest")) == before);
    }
    studio.run(&words("voice import-script edit.csv")).exits(0).says("Made 2 changes");
}
