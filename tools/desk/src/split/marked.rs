//! From markers to pieces, and to the stretches that a recognizer has to name.

use std::ops::Range;

use cavern_project::Diagnostic;

use super::labels::{self, Label, Meaning};
use super::markers::{Mark, Markers};
use super::piece::{Kind, Piece, clock};
use super::scope::Scope;
use super::twins;
use crate::Result;

/// Markers closer than this, in seconds, are at one place.
const SAME_PLACE: f64 = 0.02;
/// Each region is copied or heard, so regions that lie over each other could fill any disk.
const MAX_COVERINGS: f64 = 10.0;

#[derive(Default)]
pub(super) struct Marked {
    pub pieces: Vec<Piece>,
    pub unnamed: Vec<Range<f64>>,
    pub warnings: Vec<Diagnostic>,
}

pub(super) fn cut(markers: &Markers, seconds: f64, scope: &Scope) -> Result<Marked> {
    let labels = labels::read(markers.marks.iter().map(|mark| mark.name.as_str()), scope);
    let has_names = labels.iter().any(Label::names_a_line);
    let marks = without_remarks(markers.marks.iter().zip(&labels).collect());
    let mut marked = Marked::default();
    // Points with no names part the session, and the first part has none at its start.
    if !has_names && marks[0].0.seconds.is_empty() && marks[0].0.seconds.start > SAME_PLACE {
        marked.unnamed.push(0.0..marks[0].0.seconds.start);
    }
    let mut previous_line = None;
    for (index, (mark, label)) in marks.iter().enumerate() {
        let mut span = mark.seconds.clone();
        if span.is_empty() {
            span.end = marks.get(index + 1).map_or(seconds, |(next, _)| next.seconds.start);
        }
        let piece = |kind, why: &str| Piece {
            label: Some(mark.name.clone()),
            ..Piece::new(span.clone(), kind, why)
        };
        let read = match label.is_doubtful {
            true => piece(Kind::Doubtful, "its label says that it is doubtful"),
            false => piece(Kind::Read, "its label names the line"),
        };
        let piece = match &label.meaning {
            _ if span.end - span.start < SAME_PLACE => {
                if label.names_a_line() {
                    let message = "has no audio before the next marker";
                    marked.warnings.push(warning(markers, mark, message, "move or delete it"));
                }
                continue;
            }
            Meaning::Named(line) => {
                let read = Piece { suffix: line.suffix, ..read };
                scope.assign(read, &line.id, line.locale.as_deref(), line.gender.as_deref())?
            }
            Meaning::Words(lines) => by_words(read, lines, previous_line.as_deref(), scope)?,
            Meaning::Aside(kind) => piece(*kind, "its label says so"),
            Meaning::Unknown(problem) if has_names || problem.rule != "unknown-id" => {
                let fix =
                    "name it by a line's ID, key or words, or `slate`, `false start` or `talk`";
                let message = format!("is set aside: {}", problem.message);
                marked.warnings.push(warning(markers, mark, &message, fix));
                piece(Kind::Unknown, &problem.message)
            }
            Meaning::Unknown(_) | Meaning::Unnamed => {
                marked.unnamed.push(span);
                continue;
            }
        };
        previous_line = piece.take.as_ref().map(|take| take.id.clone()).or(previous_line);
        marked.pieces.push(piece);
    }
    let lengths = marked.pieces.iter().map(|piece| piece.end - piece.start);
    let total: f64 = lengths.chain(marked.unnamed.iter().map(|span| span.end - span.start)).sum();
    if total > seconds * MAX_COVERINGS {
        let message = format!(
            "its regions overlap, and add up to more than the limit of {MAX_COVERINGS} times the session's length"
        );
        let problem = Diagnostic::error("bad-markers", message)
            .with_fix("check that each region ends where its read does");
        return Err(problem.in_file(markers.file.display().to_string()).into());
    }
    Ok(marked)
}

/// Leaves out what only comments on the cuts: a region around markers that name lines, such as a
/// scene, and a point within a line's region or at the place of another marker.
fn without_remarks<'a>(marks: Vec<(&'a Mark, &'a Label)>) -> Vec<(&'a Mark, &'a Label)> {
    let named = marks.iter().filter(|(_, label)| label.names_a_line());
    let named_starts: Vec<_> = named.map(|(mark, _)| mark.seconds.start).collect();
    let named_before = |time: f64| named_starts.partition_point(|start| *start < time - SAME_PLACE);
    let (mut kept, mut covered_until): (Vec<(&Mark, &Label)>, _) = (Vec::new(), 0.0_f64);
    for &(mark, label) in &marks {
        let Range { start, end } = mark.seconds;
        let is_repeat = kept
            .last()
            .is_some_and(|(last, _)| last.seconds == mark.seconds && last.name == mark.name);
        let is_remark = match label.meaning {
            _ if label.names_a_line() => false,
            _ if mark.seconds.is_empty() => {
                start < covered_until - SAME_PLACE
                    || named_before(start) < named_before(start + 2.0 * SAME_PLACE)
            }
            Meaning::Aside(_) => false,
            _ => named_before(start) < named_before(start.midpoint(end)),
        };
        if !is_remark && !is_repeat {
            covered_until = covered_until.max(end);
            kept.push((mark, label));
        }
    }
    kept
}

fn by_words(read: Piece, lines: &[usize], previous: Option<&str>, scope: &Scope) -> Result<Piece> {
    let script = &scope.project.lines;
    let chosen: Vec<_> = lines.iter().copied().filter(|&line| scope.has(&script[line])).collect();
    let line = match chosen[..] {
        [] => lines[0],
        [only] => only,
        _ => {
            let before = script.iter().position(|line| Some(line.id.as_str()) == previous);
            twins::likeliest(&chosen, before, None)
        }
    };
    let read = match twins::doubt(scope.project, line, &chosen) {
        Some(why) => Piece { kind: Kind::Doubtful, why, ..read },
        None => read,
    };
    scope.assign(read, &script[line].id, None, None)
}

fn warning(markers: &Markers, mark: &Mark, message: &str, fix: &str) -> Diagnostic {
    let message = format!("\"{}\" at {} {message}", mark.name, clock(mark.seconds.start));
    let warning = Diagnostic::warning("unused-marker", message).with_fix(fix);
    Diagnostic { line: mark.line, ..warning.in_file(markers.file.display().to_string()) }
}
