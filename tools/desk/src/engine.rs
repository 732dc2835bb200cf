//! Speech engines: programs that read a batch of jobs and answer each, as JSON lines.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use cavern_project::files::DraftFolder;
use cavern_project::{Diagnostic, Take, files, layout};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const MAX_ANSWER_BYTES: u64 = 1 << 20;

macro_rules! scripts {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../engines/", $name)))),*] };
}

const KOKORO: [(&str, &str); 10] = scripts![
    "kokoro_accents.py",
    "kokoro_carrier.py",
    "kokoro_engine.py",
    "kokoro_graph.py",
    "kokoro_model.py",
    "kokoro_phonemes.py",
    "kokoro_plan.py",
    "kokoro_say.py",
    "kokoro_tones.py",
    "mandarin_words.py"
];
const TONES: [(&str, &str); 5] = scripts![
    "tones_engine.py",
    "tones_pitch.py",
    "tones_readings.py",
    "tones_shapes.py",
    "tones_spans.py"
];
/// The built-in recognizer's files by name, with those that other engines import too.
pub(crate) const WHISPER: [(&str, &str); 5] = scripts![
    "protocol.py",
    "take_audio.py",
    "whisper_engine.py",
    "whisper_model.py",
    "whisper_tokens.py"
];

/// The program that speaks or transcribes.
#[derive(Clone, Debug)]
pub struct Engine {
    /// The user's own engine. Without one, `python` runs the built-in engine.
    pub program: Option<OsString>,
    /// The interpreter for the built-in engines.
    pub python: OsString,
    /// Passed on to the engine.
    pub arguments: Vec<OsString>,
}

/// An engine's answer to one job.
#[derive(Deserialize)]
pub(crate) struct Answer {
    pub key: String,
    pub error: Option<String>,
    pub voice: Option<String>,
    pub heard: Option<String>,
    /// Whether a second hearing would be no better.
    pub careful: Option<bool>,
    /// Other transcripts that are nearly as likely.
    pub alternatives: Option<Vec<String>>,
}

/// A running engine. Dropping it ends the process.
pub(crate) struct RunningEngine {
    child: Child,
    output: BufReader<ChildStdout>,
}

/// A folder for the files that an engine reads and writes.
pub(crate) fn workspace(root: &Path) -> Result<DraftFolder, Diagnostic> {
    let make = || {
        let cache = std::path::absolute(root.join(layout::CACHE))?;
        std::fs::create_dir_all(&cache)?;
        DraftFolder::new_in(&cache)
    };
    make().map_err(|error| files::write_error(layout::CACHE, &error))
}

/// A take's `say`, which has the engine's own markup, or else its words without any.
pub(crate) fn say<'a>(take: &Take<'a>) -> Cow<'a, str> {
    match take.line.spoken_in(take.locale) {
        say if say == take.text() => take.speech(),
        say => say.into(),
    }
}

impl Engine {
    pub(crate) fn start(
        &self,
        built_in: &str,
        workspace: &Path,
        jobs: &[impl Serialize],
    ) -> Result<RunningEngine, Diagnostic> {
        let program = self.program.as_ref().unwrap_or(&self.python);
        let mut command = Command::new(program);
        let mut prepare = || {
            if self.program.is_none() {
                for (name, source) in KOKORO.into_iter().chain(TONES).chain(WHISPER) {
                    std::fs::write(workspace.join(name), source)?;
                }
                command.arg(workspace.join(built_in));
            }
            // A file, where a pipe would block an engine that answers before it has read all.
            let mut input = tempfile::tempfile_in(workspace)?;
            for job in jobs {
                input.write_all((serde_json::to_string(job)? + "\n").as_bytes())?;
            }
            input.rewind().map(|()| input)
        };
        let input = prepare().map_err(|error| files::write_error(layout::CACHE, &error))?;
        let child = command.args(&self.arguments).stdin(input).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| {
            failed(format!("cannot start {}: {error}", program.display()))
                .with_fix("name Python with --python, or another engine with --engine")
        })?;
        let output = BufReader::new(child.stdout.take().expect("stdout is piped"));
        Ok(RunningEngine { child, output })
    }
}

impl RunningEngine {
    /// The next answer, or `None` once the engine has exited with success.
    pub fn next(&mut self) -> Result<Option<Answer>, Diagnostic> {
        self.next_as()
    }

    /// The same, for an engine whose answers have another form.
    pub fn next_as<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Diagnostic> {
        let mut line = String::new();
        while line.trim().is_empty() {
            line.clear();
            let read = self.output.by_ref().take(MAX_ANSWER_BYTES).read_line(&mut line);
            if read.map_err(|error| failed(format!("cannot read the engine: {error}")))? == 0 {
                return self.ended().map(|()| None);
            }
        }
        serde_json::from_str(&line).map(Some).map_err(|error| {
            let start: String = line.trim().chars().take(80).collect();
            failed(format!("the engine printed {start:?}, which is no answer: {error}"))
                .with_fix("make it print one JSON object a line, and its messages on stderr")
        })
    }

    fn ended(&mut self) -> Result<(), Diagnostic> {
        match self.child.wait() {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(failed(format!("the engine stopped ({status})"))
                .with_fix("mend what it printed above and run again; finished work is kept")),
            Err(error) => Err(failed(format!("cannot wait for the engine: {error}"))),
        }
    }
}

impl Drop for RunningEngine {
    fn drop(&mut self) {
        // Both fail only if it has already gone.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub(crate) fn failed(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("engine-failed", message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_module_of_the_built_in_engines_is_in_the_program() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../engines")).unwrap();
        let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let built_in: Vec<_> = KOKORO.into_iter().chain(TONES).chain(WHISPER).collect();
        let is_missing = |name: &String| built_in.iter().all(|(known, _)| known != name);
        let missing: Vec<_> =
            names.filter(|name| name.ends_with(".py")).filter(is_missing).collect();
        assert_eq!(missing, ["wav2vec2_engine.py"]);
    }
}
