//! The folder of audio that the page plays. A file is named by what it holds, so a later report
//! writes only what has changed.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use cavern_audio::{Recording, Tape, is_plain_vorbis};
use cavern_pipeline::Explanation;
use cavern_project::outputs::Ledger;
use cavern_project::{Diagnostic, Hash, files};

use crate::overwrite::Overwrite;

/// Beside the page.
const FOLDER: &str = "audio";
/// Browsers play these rates. Any other is resampled.
const RATES: std::ops::RangeInclusive<u32> = 8_000..=96_000;
const OTHER_RATE: u32 = 48_000;
/// Compressing a longer cue would keep the report waiting on one thread.
const LONGEST_FLAC_SECONDS: f64 = 300.0;
const COPY_LIMIT_MB: u64 = 32;

pub struct Clips {
    folder: PathBuf,
    ledger: Ledger,
    overwrite: Overwrite,
    used: Mutex<HashSet<String>>,
}

impl Clips {
    pub fn beside(page: &Path, overwrite: Overwrite) -> Self {
        let folder = page.with_file_name(FOLDER);
        Self { ledger: Ledger::open(&folder), folder, overwrite, used: Mutex::default() }
    }

    /// The address of a cue's whole source.
    pub fn before(&self, cue: &Explanation, source: Recording) -> Result<String, Diagnostic> {
        let content = format!("{:?}", cue.file.hash());
        match plain_vorbis(&cue.file.path, &source) {
            Some(bytes) => self.keep(&content, "ogg", |file| file.write_all(&bytes)),
            None => self.keep_samples(&content, source.tape),
        }
    }

    /// The address of what the bank decodes to, which is `heard`.
    pub fn after(&self, cue: &Explanation, heard: Tape) -> Result<String, Diagnostic> {
        let sound = &cue.sound;
        let form = (sound.sample_rate(), sound.channels(), sound.frames(), sound.gain);
        let content = format!("{} {form:?}", Hash::of(sound.encoded()));
        self.keep_samples(&content, heard)
    }

    fn keep_samples(&self, content: &str, tape: Tape) -> Result<String, Diagnostic> {
        let rate = Some(tape.sample_rate()).filter(|rate| RATES.contains(rate));
        let is_long = tape.seconds() > LONGEST_FLAC_SECONDS;
        self.keep(content, if is_long { "wav" } else { "flac" }, |file| {
            let (tape, _) = tape.resample(None, rate.unwrap_or(OTHER_RATE))?;
            if is_long { tape.write_wav(file) } else { tape.write_flac(file) }
        })
    }

    fn keep(
        &self,
        content: &str,
        extension: &str,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<String, Diagnostic> {
        let hash = Hash::of(format!("{content} {}", env!("CARGO_PKG_VERSION")));
        let name = format!("{hash}.{extension}");
        let is_new = self.used.lock().expect("no holder panics").insert(name.clone());
        if is_new && !self.ledger.is_untouched(&name) {
            self.overwrite.or_check(|| self.ledger.may_replace(&name))?;
            self.ledger.write_with(&name, fill)?;
        }
        Ok(format!("{FOLDER}/{name}"))
    }

    /// Removes what only earlier reports played.
    pub fn tidy(self) -> Result<(), Diagnostic> {
        let used = self.used.into_inner().expect("no holder panics");
        for name in self.ledger.names() {
            let is_gone = || !self.folder.join(&name).exists();
            if !used.contains(&name) && (self.ledger.is_untouched(&name) || is_gone()) {
                self.ledger.remove(&name)?;
            }
        }
        self.ledger.save()
    }
}

/// The file's bytes if browsers play it as it is, in a fraction of FLAC's size.
fn plain_vorbis(path: &Path, source: &Recording) -> Option<Vec<u8>> {
    if !source.format.starts_with("Ogg") || !RATES.contains(&source.tape.sample_rate()) {
        return None;
    }
    let bytes = files::read_limited(path, COPY_LIMIT_MB).ok()?;
    is_plain_vorbis(&bytes, source.tape.frames()).then_some(bytes)
}
