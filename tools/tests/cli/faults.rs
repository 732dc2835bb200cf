//! Whatever befalls `build`, the banks are whole.

use std::process::Stdio;
use std::time::Instant;

use crate::signals::speech;
use crate::support::{GOODBYE, HELLO, Run, Sandbox, VOICE_BANK};

fn built() -> (Sandbox, Vec<u8>) {
    let project = Sandbox::project();
    project.run(&["build"]).exits(0);
    let bank = project.read(VOICE_BANK);
    (project, bank)
}

#[test]
fn a_failed_build_leaves_the_last_good_banks() {
    let (project, good) = built();
    project.write_wav(GOODBYE, &speech(5, 0.2));
    project.write(HELLO, "RIFF");
    project.run(&["build"]).exits(1).says("the banks are as they were");
    assert!(project.read(VOICE_BANK) == good);
}

#[test]
fn a_killed_build_leaves_the_old_bank_or_the_new() {
    const KILLS: u32 = 24;
    let (project, old) = built();
    project.write_wav(HELLO, &speech(5, 0.2));
    let start = Instant::now();
    project.run(&["build"]).exits(0);
    let (new, whole_build) = (project.read(VOICE_BANK), start.elapsed());
    for kill in 0..KILLS {
        project.write(VOICE_BANK, &old);
        project.remove("build/cache");
        let mut build = project.command(&["build"]).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(whole_build * 2 * kill / KILLS);
        build.kill().and_then(|()| build.wait()).unwrap();
        assert!([&old, &new].contains(&&project.read(VOICE_BANK)));
        project.run(&["build"]).exits(0);
        assert!(project.read(VOICE_BANK) == new);
    }
}

/// A limit on the size of files fails a write part way, as a full disk does, and needs no mount.
#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_leaves_the_banks_and_no_litter() {
    let (project, good) = built();
    project.write_wav(HELLO, &speech(5, 0.2));
    let mut shell = std::process::Command::new("sh");
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" build";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_cavern-tools")]).current_dir(project.root());
    Run::from(shell.output().unwrap()).exits(1).says(VOICE_BANK).says("cannot-write");
    assert!(project.read(VOICE_BANK) == good);
    assert_eq!(std::fs::read_dir(project.path("build/banks")).unwrap().count(), 3);
    project.run(&["build"]).exits(0);
    assert!(project.read(VOICE_BANK) != good);
}

#[test]
fn builds_at_the_same_time_agree() {
    let (project, good) = built();
    project.remove("build");
    let start = || project.command(&["build"]).stdout(Stdio::null()).spawn().unwrap();
    for mut build in [start(), start(), start()] {
        assert!(build.wait().unwrap().success());
    }
    assert!(project.read(VOICE_BANK) == good);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (project, _) = built();
    let commands: [&[&str]; 6] = [
        &["check"],
        &["build", "--json"],
        &["explain", "hello"],
        &["measure", HELLO],
        &["bank", "list", VOICE_BANK],
        &["completions", "bash"],
    ];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(project.command(args).stdout(writer).output().unwrap()).exits(0);
        assert_eq!(run.stderr, "");
    }
}
