//! Cutting a session's recording into a delivery. The recording itself is only read.

mod folder;
mod labels;
mod lists;
mod marked;
mod markers;
mod piece;
mod reads;
mod scope;
mod spoken;
mod twins;

use std::path::{Path, PathBuf};

use cavern_audio::SessionFile;
use cavern_project::{Diagnostic, Project, files};
use serde::Serialize;

pub use markers::MarkerSource;
pub use piece::{Kind, Piece, clock};

use crate::decision::unreadable;
use crate::{BatchProgress, Engine, Error, Result, Selection};
use folder::Folder;
use marked::Marked;
use markers::MarkerReader;
use reads::{Recognizer, Stretches};
use scope::Scope;

/// How to split a session.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SplitOptions {
    /// The takes that the session may hold, in one locale.
    pub selection: Selection,
    /// Where its markers are.
    pub markers: MarkerSource,
    /// The frame rate of markers that are in timecode or frames.
    pub fps: Option<f64>,
    /// Whether to replace files that a split did not make, or that have been edited.
    pub overwrite: bool,
}

/// What became of a session.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SplitReport {
    /// Its length.
    pub seconds: f64,
    /// The locale of its reads, where their labels name none.
    pub locale: String,
    /// Whether that is only the first of several that it might be.
    pub assumed_locale: bool,
    /// The file whose markers were used.
    pub markers: Option<String>,
    /// The pieces as labels, in the delivery.
    pub labels: String,
    /// The pieces as a sheet, in the delivery.
    pub sheet: String,
    /// In the order recorded.
    pub pieces: Vec<Piece>,
    /// The IDs of the chosen lines that have no read.
    pub unread: Vec<String>,
    /// Each doubtful read, and what else needs a look.
    pub diagnostics: Vec<Diagnostic>,
}

/// Writes the reads of the recording `file` to the folder `out`, as `voice import` takes them.
///
/// `engine` runs only for speech that no marker names. `listening` counts what it is to hear, and
/// `writing` the files.
pub fn split(
    project: &Project,
    file: &Path,
    out: &Path,
    options: &SplitOptions,
    engine: &Engine,
    [listening, writing]: [&dyn BatchProgress; 2],
) -> Result<SplitReport> {
    let scope = Scope::new(project, &options.selection)?;
    let name = file.display().to_string();
    let session = SessionFile::open(file).map_err(|error| unreadable(&error).in_file(&name))?;
    let seconds = session.frames() as f64 / f64::from(session.sample_rate());
    let identity = folder::identity(&session).map_err(|error| files::read_error(&name, &error))?;

    let mut diagnostics = Vec::new();
    let markers =
        MarkerReader { project, session: &session, fps: options.fps, warnings: &mut diagnostics }
            .find(file, &options.markers)?;
    let marker_file = markers.as_ref().map(|markers| &markers.file);
    let inputs = Vec::from_iter([file].into_iter().chain(marker_file.map(PathBuf::as_path)));
    let folder = Folder::open(out, project, &inputs, identity, options.overwrite)?;

    let mut recognizer = Recognizer::new(&scope, &session, &name, identity, engine, listening);
    let mut pieces = match &markers {
        None => reads::find(Stretches::Whole(seconds), &mut recognizer, &scope)?,
        Some(markers) => {
            let marked = marked::cut(markers, seconds, &scope)?;
            with_unnamed(marked, &mut recognizer, &scope, &mut diagnostics)?
        }
    };
    diagnostics.append(&mut recognizer.failures);
    pieces.sort_by(|a, b| a.start.total_cmp(&b.start));
    if pieces.is_empty() {
        let problem = Diagnostic::error("no-reads", "nobody speaks in it, or between its markers");
        return Err(problem.in_file(name).with_fix("check that it is the right file").into());
    }
    let frames = |piece: &Piece| piece::frames(&(piece.start..piece.end), &session).len();
    if let Some(piece) = pieces.iter().find(|piece| !session.fits_a_wav(frames(piece))) {
        let (start, end) = (clock(piece.start), clock(piece.end));
        let message = format!("the piece from {start} to {end} is over a WAV's limit of 4 GB");
        let problem = Diagnostic::error("over-limit", message).in_file(name);
        return Err(problem.with_fix("end it sooner, with a region or another marker").into());
    }
    folder.name(&mut pieces);
    folder.write(&pieces, &session, project, writing)?;

    diagnostics.extend(pieces.iter().filter_map(|piece| doubt(piece, out)));
    if pieces.iter().all(|piece| piece.take.is_none()) {
        let message = format!("it has no read of a chosen line in `{}`", scope.locale);
        let problem = Diagnostic::error("no-reads", message).in_file(&name);
        diagnostics.push(problem.with_fix("check --locale and the other filters"));
    } else if folder.holds_session() {
        let message = "the session is in the delivery's folder, where an import would refuse it";
        let warning = Diagnostic::warning("session-in-delivery", message).in_file(&name);
        diagnostics.push(warning.with_fix("move it out before `voice import`"));
    }
    Ok(SplitReport {
        seconds,
        locale: scope.locale.into(),
        assumed_locale: scope.assumes_locale
            && pieces.iter().any(|piece| rests_on_locale(piece, &scope)),
        markers: marker_file.map(|file| file.display().to_string()),
        labels: folder.labels(),
        sheet: folder.sheet(),
        unread: scope.unread(&pieces),
        pieces,
        diagnostics,
    })
}

/// The marked pieces, and what the recognizer finds under the markers that have no names. Where
/// others do name lines, those are delivered even if there is no recognizer.
fn with_unnamed(
    Marked { mut pieces, unnamed, warnings }: Marked,
    recognizer: &mut Recognizer,
    scope: &Scope,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Vec<Piece>> {
    diagnostics.extend(warnings);
    if unnamed.is_empty() {
        return Ok(pieces);
    }
    match reads::find(Stretches::Marked(&unnamed), recognizer, scope) {
        Ok(found) => pieces.extend(found),
        Err(Error::Content(problems)) if pieces.iter().any(|piece| piece.take.is_some()) => {
            diagnostics.extend(problems.into_iter().map(|problem| problem.error_if(false)));
            let why = "its marker has no name, and the recognizer failed";
            pieces.extend(unnamed.into_iter().map(|span| Piece::new(span, Kind::Unknown, why)));
        }
        Err(error) => return Err(error),
    }
    Ok(pieces)
}

fn rests_on_locale(piece: &Piece, scope: &Scope) -> bool {
    let is_named = |label: &String| label.contains(&format!("{}/", scope.locale));
    let is_in_it = piece.take.as_ref().is_some_and(|take| take.locale == scope.locale);
    piece.heard.is_some() || is_in_it && !piece.label.as_ref().is_some_and(is_named)
}

fn doubt(piece: &Piece, out: &Path) -> Option<Diagnostic> {
    let take = piece.take.as_ref().filter(|_| piece.kind == Kind::Doubtful)?;
    let heard = piece.heard.as_ref().map(|heard| format!(", heard as \"{heard}\""));
    let (time, heard) = (clock(piece.start), heard.unwrap_or_default());
    let message = format!("at {time}{heard}: {}", piece.why);
    let warning = Diagnostic::warning("doubtful-read", message).with_id(&take.id);
    Some(warning.in_file(out.join(&piece.file).display().to_string()))
}
