//! One cue's part of the page.

use std::io;
use std::ops::Range;
use std::sync::Mutex;

use base64::prelude::{BASE64_STANDARD, Engine};
use cavern_audio::{Recording, Spool, Tape};
use cavern_pipeline::{Details, Explanation, Levels};
use cavern_project::Diagnostic;

use super::clips::Clips;
use super::html::escape;
use super::outliers::Remarks;
use super::picture;
use crate::explain::{MEASURED_AFTER, source_levels, target};

/// Its text is in a spool, since a page may be larger than memory.
pub struct Article<'a> {
    heading: Range<usize>,
    pub remarks: Remarks<'a>,
    details: Range<usize>,
}

impl<'a> Article<'a> {
    pub fn new(
        cue: &Explanation<'a>,
        details: &Details,
        key: Option<&str>,
        clips: &Clips,
        text: &Mutex<Spool<u8>>,
    ) -> anyhow::Result<Self> {
        let source = Recording::open(&cue.file.path)?;
        let seconds = source.tape.seconds();
        let before = Figure::of(&source.tape, source_levels(cue, &source.tape)?, seconds)?;
        let before = before.html("Before", &clips.before(cue, source)?);
        let heard = cue.heard()?;
        let after = Figure::of(&heard, cue.result, seconds)?;
        let after = after.html("After", &clips.after(cue, heard)?);

        let [id, caption, file, bank] = [cue.id, cue.caption, &cue.file.file, cue.bank].map(escape);
        let steps = escape(&details.told_with(&cue.steps).join("; "));
        let target = escape(&target(cue, details).replace('`', ""));
        let held = format!(", held {:.1} LU under the target by the ceiling", cue.shortfall);
        let held = if cue.shortfall >= 0.05 { &held } else { "" };
        let key = key.map(|key| format!("Key {} <br>", escape(key))).unwrap_or_default();
        // The search reads these as text, in which only the spaces part the words.
        let heading = format!("<article><div><h2>{id}</h2> <p>{caption}</p> ");
        let rest = format!(
            "<small>{key}{file} in {bank} <br>{steps} <br>Target {target} <br>\
             Gain {:+.1} dB, from {} {MEASURED_AFTER}{held}</small></div> {before} {after}</article>\n",
            cue.gain_db, cue.measured
        );
        let mut text = text.lock().expect("no holder panics");
        let (heading, rest) = (text.append(heading.as_bytes())?, text.append(rest.as_bytes())?);
        Ok(Self { heading, remarks: Remarks::on(cue, details), details: rest })
    }

    pub fn write(&self, text: &Spool<u8>, out: &mut dyn io::Write) -> io::Result<()> {
        text.copy_to(self.heading.clone(), out)?;
        for note in &self.remarks.notes {
            write!(out, "<p class=note>{}</p> ", escape(note))?;
        }
        text.copy_to(self.details.clone(), out)
    }
}

/// A failure that has no diagnostic of its own came of reading the cue's source.
pub fn problem(error: anyhow::Error, cue: &Explanation) -> Diagnostic {
    error.downcast().unwrap_or_else(|error| {
        Diagnostic::error("unreadable-audio", error.to_string()).in_file(&cue.file.file)
    })
}

struct Figure {
    png: String,
    levels: Levels,
    seconds: f64,
    /// The time that the picture's width stands for.
    span: f64,
}

impl Figure {
    fn of(tape: &Tape, levels: Levels, span: f64) -> anyhow::Result<Self> {
        let png = BASE64_STANDARD.encode(picture::png(tape, span)?);
        Ok(Self { png, levels, seconds: tape.seconds(), span })
    }

    fn html(self, name: &str, clip: &str) -> String {
        let Self { png, levels, seconds, span } = self;
        let (width, height) = (picture::WIDTH, picture::HEIGHT);
        format!(
            "<figure data-span={span:.3}><img loading=lazy width={width} height={height} \
             alt=\"Waveform and spectrogram\" src=\"data:image/png;base64,{png}\"><figcaption>\
             <button data-clip=\"{clip}\" aria-pressed=false>{name}</button> {levels}, {seconds:.2} s\
             </figcaption></figure>"
        )
    }
}
