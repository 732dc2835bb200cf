//! The rules that need the audio decoded.

use std::collections::BTreeMap;
use std::ops::Range;

use cavern_audio::{Balance, LoopMark, Recording, Tape};
use cavern_project::{Hash, Side};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::cache::Key;
use crate::finding::{Failure, Finding, LATE_START_MS, name};
use crate::plan::{BankKind, Recipe, Source};
use crate::step::Step;
use crate::treatment::Treatment;

/// Unrelated channels lose 3 dB in mono. Twice that needs a correlation of −0.5.
const OUT_OF_PHASE_DB: f64 = 6.0;

/// A source that has passed the rules, with the channels that the bank will hold, but for the
/// silent one of a sided effect in mono.
pub(crate) struct Inspected {
    pub tape: Tape,
    pub loop_points: Option<Range<usize>>,
    pub steps: Vec<Step>,
    pub treatments: Vec<Treatment>,
    /// Warnings.
    pub findings: Vec<Finding>,
}

/// What a check needs of a source, which is little enough to keep for every one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Inspection {
    pub findings: Vec<Finding>,
    /// How long it is in its bank. Only a take with no error is sure to have this.
    pub frames: Option<usize>,
}

impl Inspection {
    fn of(source: &Source) -> Self {
        let recipe = &source.recipe;
        let look = || {
            let (mut cue, mut frames) = (inspect(source)?, None);
            if recipe.kind == BankKind::Voice {
                cue.trim(recipe)?;
                frames = Some(cue.tape.frames_at(recipe.sample_rate));
            }
            Ok(Self { findings: cue.findings, frames })
        };
        look().unwrap_or_else(|error| Self { findings: vec![error], frames: None })
    }
}

/// By a source's key.
pub(crate) type Inspections = BTreeMap<Key, Inspection>;

/// Inspects those of `sources` that are not `known`, and adds them.
pub(crate) fn unknown<'s>(sources: impl Iterator<Item = &'s Source<'s>>, known: &mut Inspections) {
    let unknown = sources.filter(|source| !known.contains_key(&source.key));
    let unknown: BTreeMap<_, _> = unknown.map(|source| (source.key, source)).collect();
    known.par_extend(unknown.into_par_iter().map(|(key, source)| (key, Inspection::of(source))));
}

pub(crate) fn inspect(source: &Source) -> Result<Inspected, Finding> {
    apply_rules(decode(source)?, &source.recipe)
}

pub(crate) fn apply_rules(recording: Recording, recipe: &Recipe) -> Result<Inspected, Finding> {
    let Recording { mut tape, loop_mark, padded, .. } = recording;
    let mut treatments = Vec::new();
    if let Some(cut) = recipe.cut {
        tape.cut(cut.seconds())?;
        treatments.push(Treatment::Cut { start: cut.start, end: cut.end });
    }
    if tape.is_silent()? {
        return Err(Finding::Silent);
    }
    let resampled = tape.seconds() * f64::from(recipe.sample_rate);
    let channels = tape.channel_count().max(recipe.side.map_or(1, |_| 2));
    if resampled as usize * channels > cavern_audio::MAX_SAMPLES {
        return Err(Finding::TooLong);
    }
    let (steps, findings) = Default::default();
    let mut cue = Inspected { tape, loop_points: None, steps, treatments, findings };
    cue.settle_loop(recipe, loop_mark, padded)?;
    cue.findings.extend(cue.tape.remove_offset()?.map(Finding::Offset));
    cue.settle_channels(recipe)?;
    if recipe.kind == BankKind::Voice {
        cue.findings.extend(cue.tape.room_tone()?.map(Finding::RoomTone));
    }
    if let Some(points) = cue.loop_points.clone() {
        cue.findings.extend(cue.tape.seam_click(points)?.map(Finding::LoopClick));
    } else if recipe.kind == BankKind::Sfx && !recipe.trim_silence {
        let late = cue.tape.sample_rate() as usize * LATE_START_MS / 1000;
        let opening = cue.tape.read(0..late.min(cue.tape.frames()))?;
        cue.findings.extend(opening.is_silent().then_some(Finding::LateStart));
    }
    Ok(cue)
}

fn decode(source: &Source) -> Result<Recording, Finding> {
    let recording = Recording::open(&source.file.path);
    // The result is cached under the earlier hash, so it must come from those very bytes.
    if source.file.hash() != Hash::of_file(&source.file.path).ok() {
        return Err(Finding::Unavailable(Failure {
            problem: "the file changed while it was read".into(),
            fix: "try again when it is written".into(),
        }));
    }
    Ok(recording?)
}

impl Inspected {
    /// Cuts the silence at its ends, if the recipe says so.
    pub fn trim(&mut self, recipe: &Recipe) -> Result<(), Finding> {
        if recipe.trim_silence && self.loop_points.is_none() {
            let (rate, frames) = (f64::from(self.tape.sample_rate()), self.tape.frames());
            let kept = self.tape.trim_silence()?;
            let [lead, tail] = [kept.start, frames - kept.end].map(|cut| cut as f64 / rate);
            self.steps.extend((kept.len() < frames).then_some(Step::Trim { lead, tail }));
        }
        Ok(())
    }

    fn settle_loop(
        &mut self,
        recipe: &Recipe,
        mark: Option<LoopMark>,
        padded: bool,
    ) -> Result<(), Finding> {
        let (frames, asked) = (self.tape.frames(), recipe.looped == Some(true));
        match mark.filter(|_| recipe.looped != Some(false)) {
            Some(LoopMark::Forward(points)) => {
                // Some editors write the frame after the loop, where the format asks for its last.
                if points.start >= points.end.min(frames) || points.end > frames + 1 {
                    return Err(Finding::BadLoop { points, frames });
                }
                self.loop_points = Some(points.start..points.end.min(frames));
            }
            Some(LoopMark::Idle(why)) if asked => {
                self.findings.push(Finding::IgnoredLoop(why.into()))
            }
            Some(LoopMark::Unplayable(why)) => self.findings.push(Finding::IgnoredLoop(why.into())),
            _ => {}
        }
        self.loop_points = self.loop_points.take().or(asked.then_some(0..frames));
        let takes_in_an_end = |points: &Range<usize>| points.start == 0 || points.end == frames;
        if padded && self.loop_points.as_ref().is_some_and(takes_in_an_end) {
            self.findings.push(Finding::LoopGap);
        }
        Ok(())
    }

    fn settle_channels(&mut self, recipe: &Recipe) -> Result<(), Finding> {
        let balance = self.tape.balance()?;
        let only = match balance {
            Balance::Surround => return Err(Finding::TooManyChannels(self.tape.channel_count())),
            Balance::LeftOnly => Some(Side::Left),
            Balance::RightOnly => Some(Side::Right),
            Balance::Mono | Balance::DualMono | Balance::Stereo => None,
        };
        match (recipe.side, only) {
            (Some(wanted), _) if only != Some(wanted) && balance != Balance::Mono => {
                let found = match only {
                    Some(side) => format!("it is on the {}", name(side)),
                    None => "the channels are less than 30 dB apart".into(),
                };
                return Err(Finding::WrongSide { wanted, found });
            }
            (None, Some(side)) if recipe.kind == BankKind::Voice => {
                self.tape.keep_channel(usize::from(side == Side::Right));
                self.steps.push(Step::Centre { from: side });
                self.findings.push(Finding::OneChannel(side));
            }
            (None, None) if balance == Balance::DualMono => {
                self.tape.keep_channel(0);
                self.steps.push(Step::FoldToMono);
            }
            (None, None) => {
                let loss = Some(self.tape.mono_loss_db()?).filter(|db| *db >= OUT_OF_PHASE_DB);
                self.findings.extend(loss.map(Finding::OutOfPhase));
            }
            _ => {}
        }
        Ok(())
    }
}
