//! Finding a session's markers: in a file that is named, in one beside it, or in the WAV itself.

mod audacity;
mod mark;
mod reaper;
mod time;

use std::path::{Path, PathBuf};

use cavern_audio::{Marker, SessionFile};
use cavern_project::{Diagnostic, Project, files};

pub(super) use mark::Mark;
use mark::{MAX_MARKS, bad_markers};

use super::piece::clock;
use crate::sheet::text_of;

const LIMIT_MB: u64 = 16;
const EXTENSIONS: [&str; 4] = ["txt", "csv", "TXT", "CSV"];
/// Rounding may put a marker this far past the end.
const SLACK_SECONDS: f64 = 0.1;

/// Where to look for markers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum MarkerSource {
    /// A file beside the session under the same name, or else the session's own cue points.
    #[default]
    Any,
    /// Audacity's labels or Reaper's CSV.
    File(PathBuf),
    /// Nowhere.
    None,
}

/// A session's markers in order, all within its audio.
pub(super) struct Markers {
    pub file: PathBuf,
    pub marks: Vec<Mark>,
}

impl Markers {
    fn of(file: &Path, marks: Vec<Mark>) -> Result<Option<Self>, Diagnostic> {
        if marks.len() > MAX_MARKS {
            let message = format!("it has over {MAX_MARKS} markers");
            let problem = bad_markers(message, "check that it is the right file");
            return Err(problem.in_file(file.display().to_string()));
        }
        Ok((!marks.is_empty()).then(|| Self { file: file.into(), marks }))
    }
}

pub(super) struct MarkerReader<'a> {
    pub project: &'a Project,
    pub session: &'a SessionFile,
    /// Of timecode.
    pub fps: Option<f64>,
    pub warnings: &'a mut Vec<Diagnostic>,
}

impl MarkerReader<'_> {
    pub fn find(
        &mut self,
        session: &Path,
        source: &MarkerSource,
    ) -> Result<Option<Markers>, Diagnostic> {
        let found = match source {
            MarkerSource::None => None,
            MarkerSource::Any => match self.beside(session)? {
                None => self.cues(session)?,
                found => found,
            },
            MarkerSource::File(file) => Some(self.read(file)?.ok_or_else(|| {
                let fix = "export labels from Audacity, or regions and markers from Reaper as CSV";
                bad_markers("it has no markers", fix).in_file(file.display().to_string())
            })?),
        };
        found.map(|markers| self.within_audio(markers)).transpose()
    }

    fn beside(&mut self, session: &Path) -> Result<Option<Markers>, Diagnostic> {
        let names = EXTENSIONS.iter().flat_map(|extension| {
            [session.with_extension(extension), session.with_added_extension(extension)]
        });
        let mut found: Option<Markers> = None;
        let mut seen = Vec::new();
        for file in names.filter(|file| file.is_file()) {
            // Some file systems answer to both cases.
            let name = file.as_os_str().to_ascii_lowercase();
            if seen.contains(&name) {
                continue;
            }
            seen.push(name);
            match (self.read(&file)?, &found) {
                (None, _) => self.warn(&file, None, "it has no markers, so it is not used".into()),
                (Some(_), Some(first)) => {
                    let message = format!("{} has markers too", first.file.display());
                    let problem = bad_markers(message, "choose one with --markers");
                    return Err(problem.in_file(file.display().to_string()));
                }
                (markers, None) => found = markers,
            }
        }
        Ok(found)
    }

    fn cues(&self, session: &Path) -> Result<Option<Markers>, Diagnostic> {
        let cues = self.session.markers();
        if cues.iter().map(|cue| cue.name.len() as u64).sum::<u64>() > LIMIT_MB << 20 {
            let message = format!("its markers' names are over the limit of {LIMIT_MB} MB");
            let problem = bad_markers(message, "give others with --markers, or pass --no-markers");
            return Err(problem.in_file(session.display().to_string()));
        }
        // The names together tell their encoding better than each alone.
        let names = Vec::from_iter(cues.iter().map(|cue| &cue.name[..])).join(&b'\x1f');
        let names = text_of(&names, self.project);
        let mut names = names.iter().flat_map(|names| names.split('\x1f'));
        let rate = f64::from(self.session.sample_rate());
        let mark = |Marker { frames, name, .. }: &Marker| Mark {
            seconds: frames.start as f64 / rate..frames.end as f64 / rate,
            name: names.next().unwrap_or(&String::from_utf8_lossy(name)).trim().into(),
            line: None,
        };
        let marks: Vec<_> = cues.iter().map(mark).collect();
        Markers::of(session, marks)
    }

    /// `None` for a file of something else, such as notes.
    fn read(&mut self, file: &Path) -> Result<Option<Markers>, Diagnostic> {
        let name = file.display().to_string();
        let bytes = files::read_limited(file, LIMIT_MB);
        let bytes = bytes.map_err(|error| files::read_error(&name, &error))?;
        let unclear = || bad_markers("the text's encoding is unclear", "save it as UTF-8");
        let text = text_of(&bytes, self.project).ok_or_else(|| unclear().in_file(&name))?;
        let timeline = time::Timeline {
            sample_rate: self.session.sample_rate().into(),
            seconds: self.seconds(),
            fps: self.fps,
        };
        let mut warnings = Vec::new();
        let marks = match reaper::read(&text, &timeline, &mut warnings) {
            Ok(marks) if marks.is_empty() => audacity::read(&text),
            marks => marks,
        };
        self.warnings.extend(warnings.into_iter().map(|warning| warning.in_file(&name)));
        Markers::of(file, marks.map_err(|problem| problem.in_file(&name))?)
    }

    fn within_audio(
        &mut self,
        Markers { file, mut marks }: Markers,
    ) -> Result<Markers, Diagnostic> {
        let length = self.seconds();
        marks.sort_by(|a, b| a.seconds.start.total_cmp(&b.seconds.start));
        let past = |what: &str, time: f64| {
            format!("{what} at {}, after the session's end at {}", clock(time), clock(length))
        };
        if marks[0].seconds.start >= length {
            let fix = "export markers that count from the session's start, or pass --no-markers";
            let problem = bad_markers(past("the markers begin", marks[0].seconds.start), fix);
            return Err(problem.in_file(file.display().to_string()));
        }
        let mut outside = marks.iter().filter(|mark| mark.seconds.end > length + SLACK_SECONDS);
        if let Some(first) = outside.next() {
            let what = match outside.count() {
                0 => "a marker ends".into(),
                more => format!("{} markers end too late, the first", more + 1),
            };
            self.warn(&file, first.line, past(&what, first.seconds.end));
        }
        marks.retain(|mark| mark.seconds.start < length);
        for Mark { seconds, .. } in &mut marks {
            *seconds = seconds.start.max(0.0)..seconds.end.clamp(0.0, length);
        }
        Ok(Markers { file, marks })
    }

    fn seconds(&self) -> f64 {
        self.session.frames() as f64 / f64::from(self.session.sample_rate())
    }

    fn warn(&mut self, file: &Path, line: Option<u32>, message: String) {
        let warning = bad_markers(message, "check that it belongs to this session").error_if(false);
        self.warnings.push(Diagnostic { line, ..warning.in_file(file.display().to_string()) });
    }
}
