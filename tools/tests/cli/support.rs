//! A project in a temporary folder, and the program run on it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use cavern_audio::Audio;
use cavern_bank::Bank;
use serde_json::Value;

use crate::signals;

pub const MANIFEST: &str = "voice-manifest/manifest.yaml";
pub const SCRIPT: &str = "voice-manifest/lines/core.yaml";
pub const SOUNDS: &str = "raw-audio/sounds.yaml";
pub const HELLO: &str = "raw-audio/voice/en/female/hello.wav";
pub const GOODBYE: &str = "raw-audio/voice/en/female/goodbye.wav";
pub const VOICE_BANK: &str = "build/banks/voice-en-female.bank";

/// A folder whose path has a space and Chinese in it, as users' do.
pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn empty() -> Self {
        Self(tempfile::Builder::new().prefix("回声 cavern ").tempdir().unwrap())
    }

    /// A project with no problems: the lines `hello` and `goodbye`, recorded for `en` and `female`.
    pub fn project() -> Self {
        let sandbox = Self::empty();
        sandbox
            .write(MANIFEST, "schema: 1\nlocales: [en]\ngenders: [female]\npacks:\n  core: {}\n");
        sandbox.write(SCRIPT, line("hello", "Hello.") + &line("goodbye", "Goodbye."));
        sandbox.write_wav(HELLO, &signals::speech(1, 0.3));
        sandbox.write_wav(GOODBYE, &signals::speech(2, 0.05));
        sandbox
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
    }

    pub fn write_wav(&self, file: &str, audio: &Audio) {
        self.write(file, cavern_audio::encode_wav(audio, None).unwrap());
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    pub fn text(&self, file: &str) -> String {
        String::from_utf8(self.read(file)).unwrap()
    }

    /// Replaces `old`, which must be there, in a text file.
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.text(file);
        assert!(text.contains(old), "{file} has no {old:?}");
        self.write(file, text.replace(old, new));
    }

    pub fn remove(&self, file: &str) {
        let path = self.path(file);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
    }

    pub fn bank(&self, file: &str) -> Bank {
        Bank::open(&self.path(file)).unwrap()
    }

    /// The program, to be run in this folder.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cavern-tools"));
        command.args(args).current_dir(self.root());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.command(args).output().unwrap().into()
    }

    /// Runs with `--json`, expects this exit status, and gives the document.
    pub fn json(&self, args: &[&str], status: i32) -> Value {
        serde_json::from_str(&self.run(&[args, &["--json"]].concat()).exits(status).stdout).unwrap()
    }
}

/// One line of an English script.
pub fn line(id: &str, text: &str) -> String {
    format!("- id: {id}\n  category: content\n  text:\n    en: {text}\n")
}

/// The rule of each diagnostic in a `--json` document.
pub fn rules(document: &Value) -> Vec<&str> {
    let diagnostics = document["diagnostics"].as_array().unwrap();
    diagnostics.iter().map(|found| found["rule"].as_str().unwrap()).collect()
}

/// What a command printed, and how it ended.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let Output { status, stdout, stderr } = output;
        Self { status: status.code(), stdout: text(stdout), stderr: text(stderr) }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Expects `text` on stdout or stderr.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let Self { stdout, stderr, .. } = &self;
        assert!(stdout.contains(text) || stderr.contains(text), "no {text:?} in {stdout}{stderr}");
        self
    }
}
