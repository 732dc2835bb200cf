//! The rules that need the audio decoded.

use std::ops::Range;

use cavern_audio::{Audio, Balance, DecodeError, Decoded};
use cavern_project::{Diagnostic, Hash, Side};
use serde::{Deserialize, Serialize};

use crate::plan::{Kind, Recipe, Source};
use crate::render::Step;

/// A problem with a source. It names no file, so that it holds for any file of this content.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// The file could not be read just now, or changed while it was.
    Unavailable(String),
    Undecodable(String),
    Unencodable(String),
    Silent,
    TooManyChannels(usize),
    /// At the bank's rate.
    TooLong,
    WrongSide {
        wanted: Side,
        found: String,
    },
    BadLoop {
        points: Range<usize>,
        frames: usize,
    },
    OneChannel(Side),
    LoopClick(f64),
}

impl Finding {
    /// Whether the same content might fare better next time, so that this must not be cached.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Unavailable(_) | Self::Unencodable(_))
    }

    pub fn diagnostic(&self, source: &Source) -> Diagnostic {
        self.unplaced().in_file(&source.file.file).with_id(source.id)
    }

    /// The diagnostic, with no file and no ID.
    pub fn unplaced(&self) -> Diagnostic {
        let (error, warning) = (Diagnostic::error, Diagnostic::warning);
        let (diagnostic, fix) = match self {
            Self::Unavailable(problem) | Self::Undecodable(problem) => {
                let (cause, fix) =
                    problem.rsplit_once("; ").unwrap_or((problem, "check that you may read it"));
                (error("unreadable-audio", cause.to_owned()), fix)
            }
            Self::Unencodable(cause) => (
                error("cannot-encode", cause.clone()),
                "give the bank a usual `sample_rate` in sounds.yaml, or `codec: pcm`",
            ),
            Self::Silent => (
                error("silent-audio", "the file is silent: nothing in it reaches -60 dBFS".into()),
                "export it again, and check that the track is not muted",
            ),
            Self::TooManyChannels(count) => (
                error(
                    "too-many-channels",
                    format!("the file has {count} channels, and a bank holds one or two"),
                ),
                "export it as mono or stereo",
            ),
            Self::TooLong => (
                error("over-limit", "at its bank's rate it is over 268 million samples".into()),
                "split it, or lower the bank's `sample_rate` in sounds.yaml",
            ),
            Self::WrongSide { wanted, found } => (
                error(
                    "wrong-side",
                    format!("it must sound on the {} alone, but {found}", name(*wanted)),
                ),
                "export it in stereo with the other channel silent, or change its `side` in sounds.yaml",
            ),
            Self::BadLoop { points: Range { start, end }, frames } => (
                error(
                    "bad-loop",
                    format!("its loop, frames {start} to {end}, is not inside its {frames} frames"),
                ),
                "set the loop again in an editor, or remove it",
            ),
            Self::OneChannel(side) => (
                warning(
                    "one-channel-take",
                    format!(
                        "the take is on the {} channel only, and is centred in the bank",
                        name(*side)
                    ),
                ),
                "export it as mono",
            ),
            Self::LoopClick(db) => (
                warning("loop-click", format!("the loop clicks at its seam, at {db:.0} dBFS")),
                "crossfade its end into its start, or move the loop points",
            ),
        };
        diagnostic.with_fix(fix)
    }
}

pub(crate) fn name(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
    }
}

/// A source that has passed the rules, with its channels as the bank will hold them.
pub(crate) struct Inspected {
    pub audio: Audio,
    pub loop_points: Option<Range<usize>>,
    pub steps: Vec<Step>,
    /// Warnings.
    pub findings: Vec<Finding>,
}

pub(crate) fn inspect(source: &Source) -> Result<Inspected, Finding> {
    apply_rules(decode(source)?, &source.recipe)
}

pub(crate) fn apply_rules(decoded: Decoded, recipe: &Recipe) -> Result<Inspected, Finding> {
    let Decoded { audio, loop_points, .. } = decoded;
    if audio.is_silent() {
        return Err(Finding::Silent);
    }
    let resampled = audio.seconds() * f64::from(recipe.sample_rate);
    if resampled as usize * audio.channels.len() > cavern_audio::MAX_SAMPLES {
        return Err(Finding::TooLong);
    }
    let loop_points = find_loop(recipe, loop_points, audio.frames())?;
    let mut ready = Inspected { audio, loop_points, steps: Vec::new(), findings: Vec::new() };
    ready.settle_channels(recipe)?;
    let click =
        ready.loop_points.clone().and_then(|points| cavern_audio::seam_click(&ready.audio, points));
    ready.findings.extend(click.map(Finding::LoopClick));
    Ok(ready)
}

fn decode(source: &Source) -> Result<Decoded, Finding> {
    let finding = |error: DecodeError| match error {
        DecodeError::Io(_) => Finding::Unavailable(error.to_string()),
        _ => Finding::Undecodable(error.to_string()),
    };
    let bytes = cavern_audio::read_file(&source.file.path).map_err(finding)?;
    // The result is cached under the earlier hash, so it must come from those very bytes.
    if source.file.hash() != Some(Hash::of(&bytes)) {
        let problem = "the file changed while it was read; try again when it is written";
        return Err(Finding::Unavailable(problem.into()));
    }
    cavern_audio::decode(&bytes).map_err(finding)
}

fn find_loop(
    recipe: &Recipe,
    marked: Option<Range<usize>>,
    frames: usize,
) -> Result<Option<Range<usize>>, Finding> {
    match marked.filter(|_| recipe.kind != Kind::Voice) {
        None => Ok(recipe.looped.then_some(0..frames)),
        // Some editors write the frame after the loop, where the format asks for its last.
        Some(points) if points.start < points.end.min(frames) && points.end <= frames + 1 => {
            Ok(Some(points.start..points.end.min(frames)))
        }
        Some(points) => Err(Finding::BadLoop { points, frames }),
    }
}

impl Inspected {
    fn settle_channels(&mut self, recipe: &Recipe) -> Result<(), Finding> {
        let balance = cavern_audio::balance(&self.audio);
        let channels = &mut self.audio.channels;
        let only = match balance {
            Balance::Surround => return Err(Finding::TooManyChannels(channels.len())),
            Balance::LeftOnly => Some(Side::Left),
            Balance::RightOnly => Some(Side::Right),
            Balance::Mono | Balance::DualMono | Balance::Stereo => None,
        };
        match (recipe.side, only) {
            (Some(wanted), _) if only != Some(wanted) => {
                let found = match only {
                    Some(side) => format!("it is on the {}", name(side)),
                    None if balance == Balance::Mono => "the file is mono".into(),
                    None => "the channels are less than 30 dB apart".into(),
                };
                return Err(Finding::WrongSide { wanted, found });
            }
            (None, Some(side)) if recipe.kind == Kind::Voice => {
                channels.remove(usize::from(side == Side::Left));
                self.steps.push(Step::Centre { from: side });
                self.findings.push(Finding::OneChannel(side));
            }
            (None, None) if balance == Balance::DualMono => {
                channels.truncate(1);
                self.steps.push(Step::FoldToMono);
            }
            _ => {}
        }
        Ok(())
    }
}
