//! A home folder of the test's own, and a `headless` game to talk to.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use cavern_audio::Audio;
use serde_json::Value;
use tempfile::TempDir;

/// Starts floor 1 of one known cave.
pub const FIRST_FLOOR: [&str; 3] = ["--seed", "42", "--skip-tutorial"];

pub struct Home(TempDir);

impl Home {
    /// Its name has a space and Chinese in it, so every test tries such paths.
    pub fn new() -> Home {
        Home(TempDir::with_prefix("回声 cavern ").unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap().flatten();
        let mut names: Vec<_> = entries.map(|e| e.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A JSON file, or null while there is none.
    pub fn json(&self, name: &str) -> Value {
        fs::read(self.path(name)).map_or(Value::Null, |json| serde_json::from_slice(&json).unwrap())
    }

    pub fn wav(&self, name: &str) -> Audio {
        cavern_audio::decode_file(&self.path(name)).unwrap().audio
    }

    /// A program that finds no display, audio device or bus, whatever the machine has.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.0.path())
            .env_clear()
            .envs(std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "SYSTEMROOT"))
            .env("HOME", self.0.path())
            .env("ALSA_CONFIG_PATH", "/dev/null")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .stdin(Stdio::null());
        command
    }

    pub fn game(&self, args: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_echo-cavern"));
        command.args(args);
        command
    }

    /// Runs a command that must succeed, and returns what it printed.
    pub fn run(&self, args: &[&str]) -> String {
        let Output { status, stdout, stderr } = self.game(args).output().unwrap();
        assert!(status.success(), "{args:?}: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// Runs a command that must be refused, and returns the reason.
    pub fn refusal(&self, args: &[&str]) -> String {
        let Output { status, stderr, .. } = self.game(args).output().unwrap();
        let reason = String::from_utf8(stderr).unwrap();
        assert_eq!(status.code(), Some(1), "{args:?}: {reason}");
        reason
    }

    /// Starts `headless` with `data` as its data folder.
    pub fn headless(&self, args: &[&str]) -> Script {
        Script::start(self.game(&["headless", "--data-dir", "data"]).args(args))
    }

    /// Starts `headless`, and enters [`FIRST_FLOOR`] or the saved run.
    pub fn explorer(&self, args: &[&str]) -> Script {
        let mut game = self.headless(&[&FIRST_FLOOR, args].concat());
        game.send("tap");
        game.wait_for_quiet();
        game
    }
}

/// Ends a process when the test does.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Script {
    pub process: Running,
    answers: BufReader<ChildStdout>,
    /// Every sound so far.
    pub sounds: Vec<Value>,
}

impl Script {
    pub fn start(command: &mut Command) -> Script {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Script { process: Running(child), answers, sounds: Vec::new() }
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.process.0.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    /// The next answer, or `None` once the game has gone.
    pub fn answer(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        let answer: Value = serde_json::from_str(line.strip_suffix('\n')?).unwrap();
        self.sounds.extend(answer["sounds"].as_array().unwrap().iter().cloned());
        Some(answer)
    }

    pub fn send(&mut self, command: &str) -> Value {
        self.write(format!("{command}\n"));
        self.answer().expect("the game answers")
    }

    pub fn state(&mut self) -> Value {
        self.send("state")["state"].take()
    }

    pub fn wait_for_quiet(&mut self) {
        while self.state()["speaking"] == true {
            self.send("wait 500");
        }
    }

    /// When each sound began whose cue starts with `prefix`.
    pub fn times(&self, prefix: &str) -> Vec<u64> {
        let matches = |sound: &&Value| sound["cue"].as_str().unwrap().starts_with(prefix);
        self.sounds.iter().filter(matches).map(|sound| sound["t"].as_u64().unwrap()).collect()
    }

    /// How often a line has been said, once all that is queued has had its turn.
    pub fn said(&mut self, line: &str) -> usize {
        self.wait_for_quiet();
        self.times(line).len()
    }

    /// Goes from the open menu to the speech settings, whose second item is the voice.
    pub fn change_voice(&mut self) {
        let items = (0..20).find(|_| {
            self.send("right");
            self.said("set_speech") > 0
        });
        items.expect("the menu has speech settings");
        ["tap", "right", "tap"].into_iter().for_each(|gesture| _ = self.send(gesture));
    }

    /// Ends the input, and returns what the game wrote to standard error.
    pub fn quit(mut self) -> String {
        drop(self.process.0.stdin.take());
        let errors = std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap();
        assert!(self.process.0.wait().unwrap().success(), "{errors}");
        errors
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
