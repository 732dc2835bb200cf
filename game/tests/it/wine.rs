//! Wine on a desktop of the test's own, with stand-ins for the other programs of Windows.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::desktop::{Desktop, serve};
use crate::support::Running;

const STAND_INS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/wine");

pub struct Wine {
    pub desktop: Desktop,
    /// A prefix is slow to make, so the tests share one in turn.
    _turn: File,
}

impl Drop for Wine {
    fn drop(&mut self) {
        // Ends what has been started in this prefix, and nothing else.
        for flag in ["--kill", "--wait"] {
            let _ = self.command("wineserver").arg(flag).status();
        }
    }
}

/// A Windows program, from the folder that `WINDOWS_PROGRAMS` names or else from Cargo's.
pub fn program(name: &str) -> PathBuf {
    let built =
        Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("x86_64-pc-windows-gnu/debug");
    let path = std::env::var_os("WINDOWS_PROGRAMS").map_or(built, PathBuf::from).join(name);
    assert!(path.exists(), "there is no {path:?}; build it as .ci/platforms does");
    path
}

impl Wine {
    /// With an audio device of so many channels.
    pub fn new(channels: u8) -> Wine {
        let turn = File::create(format!("{STAND_INS}.lock")).unwrap();
        turn.lock().unwrap();
        let build = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand-ins/build");
        assert!(Command::new(build).arg(STAND_INS).status().unwrap().success());
        let mut desktop = Desktop::new();
        desktop.start_sound_server_with(channels);
        desktop.home.write("said", "");
        Wine { desktop, _turn: turn }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.desktop.command(program);
        command
            .env("WINEPREFIX", format!("{STAND_INS}/prefix"))
            .env("WINEDEBUG", "-all")
            .env("LC_ALL", "C.UTF-8")
            .env("STAND_IN_LOG", "said");
        command
    }

    pub fn run(&self, program: impl AsRef<Path>, args: &[&str]) -> Command {
        let mut command = self.command("wine");
        command.arg(program.as_ref()).args(args);
        command
    }

    /// Starts `stand-ins/program.c` in a role, which it keeps until [`quit`].
    pub fn stand_in(&self, role: &[&str]) -> Running {
        let mut command = self.run(format!("{STAND_INS}/stand-in.exe"), role);
        let (stand_in, answer) = serve(command.stdin(Stdio::piped()));
        assert_eq!(answer, "ready", "{role:?}");
        stand_in
    }

    /// Starts the game as Explorer does.
    pub fn double_click(&self, flags: &str) -> Running {
        let line =
            format!("\"Z:{}\" --data-dir data {flags}", program("echo-cavern.exe").display());
        crate::desktop::spawn(
            &mut self.run(format!("{STAND_INS}/stand-in.exe"), &["explorer", &line]),
        )
    }

    /// The titles of the windows on the screen.
    pub fn windows(&self) -> String {
        self.desktop.xdotool("search --onlyvisible --name . getwindowname %@")
    }
}

pub fn quit(mut stand_in: Running) {
    drop(stand_in.0.stdin.take());
    stand_in.0.wait().unwrap();
}
