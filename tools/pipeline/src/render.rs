//! From a source to an encoded sound, and a measurement of what that decodes to.

use std::ops::Range;

use cavern_audio::{Audio, Limiter, db_to_gain};
use cavern_bank::{Patch, Sound};
use cavern_project::Side;
use serde::{Deserialize, Serialize};

use crate::inspect::{Finding, Inspected, inspect};
use crate::level::{TOLERANCE_LU, highest_peak};
use crate::plan::{Recipe, Source};

/// Room left under the ceiling for the peaks that lossy coding adds.
const VORBIS_OVERSHOOT_DB: f64 = 0.3;
const MOST_ENCODES: usize = 4;
const MOST_LIMITER_PASSES: usize = 8;
const LIMITER_PRECISION_DB: f64 = 0.1;
/// On each side of a loop's seam, lossy audio gives way to the source over this many frames.
const PATCH_FRAMES: usize = 256;

/// How loud something is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Levels {
    /// Loudness, by the measure of its bank.
    pub lufs: f64,
    /// In dBTP.
    pub true_peak: f64,
}

impl Levels {
    fn of(audio: &Audio, recipe: &Recipe) -> Self {
        let lufs = cavern_audio::loudness(audio, recipe.measure());
        Self { lufs, true_peak: cavern_audio::true_peak(audio) }
    }

    /// These levels after a gain.
    pub(crate) fn plus(self, db: f64) -> Self {
        Self { lufs: self.lufs + db, true_peak: self.true_peak + db }
    }
}

/// One thing done to a cue, before its gain is set.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Two equal channels became one.
    FoldToMono,
    /// A take on one channel of two became mono.
    Centre {
        /// The channel that was kept.
        from: Side,
    },
    /// Silence was cut.
    Trim {
        /// Seconds from the start.
        lead: f64,
        /// Seconds from the end.
        tail: f64,
    },
    /// The rate changed.
    Resample {
        /// The source's rate.
        from: u32,
        /// The bank's rate.
        to: u32,
    },
    /// Peaks were turned down.
    Limit {
        /// The deepest reduction in dB.
        reduction_db: f64,
        /// The most that was allowed.
        allowed_db: f64,
    },
    /// The audio was stored in 16 bits.
    Pcm,
    /// The audio was encoded.
    Vorbis {
        /// From −1 to 10.
        quality: f64,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    pub findings: Vec<Finding>,
    pub steps: Vec<Step>,
    /// After trimming and resampling, before any gain.
    pub measured: Levels,
    /// The gain that the sound has had so far.
    pub gain_db: f64,
    /// Of the sound as it decodes now.
    pub decoded: Levels,
}

pub(crate) struct Rendered {
    pub sound: Sound,
    pub record: Record,
}

pub(crate) fn render(source: &Source) -> Result<Rendered, Finding> {
    let recipe = &source.recipe;
    let Inspected { audio, loop_points, mut steps, findings } = prepare(inspect(source)?, recipe)?;
    let measured = Levels::of(&audio, recipe);
    // A limiter's gain would jump at a seam.
    let allowed_db = if loop_points.is_some() { 0.0 } else { recipe.limiter_db };
    let most_crest = highest_peak(recipe) - recipe.target;
    let mut crest = most_crest - recipe.vorbis_quality.map_or(0.0, |_| VORBIS_OVERSHOOT_DB);

    let mut encodes = 0;
    let (sound, decoded, gain_db, reduction_db) = loop {
        let Limited { mut audio, lufs, reduction_db } =
            limit(&audio, measured, crest, allowed_db, recipe);
        // The encoder judges what is audible by level, so it gets the audio near its final one.
        // PCM gets it untouched, which keeps a 16-bit source exact.
        let gain_db = recipe.vorbis_quality.map_or(0.0, |_| recipe.target - lufs);
        audio.amplify(db_to_gain(gain_db) as f32);
        let (sound, decoded) = encode(&audio, loop_points.clone(), recipe)?;
        encodes += 1;
        let shortfall = decoded.true_peak - decoded.lufs - most_crest;
        let spent = reduction_db + LIMITER_PRECISION_DB >= allowed_db;
        if shortfall <= TOLERANCE_LU || spent || encodes == MOST_ENCODES {
            break (sound, decoded, gain_db, reduction_db);
        }
        crest = crest.min(measured.true_peak - reduction_db - lufs) - shortfall;
    };
    steps.extend((reduction_db > 0.0).then_some(Step::Limit { reduction_db, allowed_db }));
    steps.push(recipe.vorbis_quality.map_or(Step::Pcm, |quality| Step::Vorbis { quality }));
    Ok(Rendered { sound, record: Record { findings, steps, measured, gain_db, decoded } })
}

/// Trims and resamples, which may leave nothing to hear.
pub(crate) fn prepare(mut cue: Inspected, recipe: &Recipe) -> Result<Inspected, Finding> {
    let (from, to, frames) = (cue.audio.sample_rate, recipe.sample_rate, cue.audio.frames());
    if recipe.trim_silence && cue.loop_points.is_none() {
        let kept = cavern_audio::trim_silence(&mut cue.audio);
        let [lead, tail] = [kept.start, frames - kept.end].map(|cut| cut as f64 / f64::from(from));
        cue.steps.extend((kept.len() < frames).then_some(Step::Trim { lead, tail }));
    }
    cue.steps.extend((from != to).then_some(Step::Resample { from, to }));
    let cue = match cue.loop_points {
        Some(points) => {
            let (audio, points) = cavern_audio::resample_loop(cue.audio, points, to);
            Inspected { audio, loop_points: Some(points), ..cue }
        }
        None => Inspected { audio: cavern_audio::resample(cue.audio, to), ..cue },
    };
    if cue.audio.is_silent() { Err(Finding::Silent) } else { Ok(cue) }
}

struct Limited {
    audio: Audio,
    lufs: f64,
    reduction_db: f64,
}

/// Limits as little as brings the peak within `crest` dB of the loudness. Limiting lowers the
/// loudness too, so the threshold is found in a few passes.
fn limit(audio: &Audio, levels: Levels, crest: f64, allowed_db: f64, recipe: &Recipe) -> Limited {
    let lowest = levels.true_peak - allowed_db;
    let mut limited = Limited { audio: audio.clone(), lufs: levels.lufs, reduction_db: 0.0 };
    let mut limiter = None;
    for _ in 0..MOST_LIMITER_PASSES {
        let threshold = lowest.max(limited.lufs + crest);
        if levels.true_peak - limited.reduction_db - threshold < LIMITER_PRECISION_DB {
            break;
        }
        let limiter = limiter.get_or_insert_with(|| Limiter::new(audio, db_to_gain(lowest) as f32));
        let (audio, reduction_db) = limiter.limit(db_to_gain(threshold) as f32);
        limited =
            Limited { lufs: cavern_audio::loudness(&audio, recipe.measure()), audio, reduction_db };
    }
    limited
}

/// Encodes, then measures what the game's own decoder makes of it.
fn encode(
    audio: &Audio,
    loop_points: Option<Range<usize>>,
    recipe: &Recipe,
) -> Result<(Sound, Levels), Finding> {
    let Audio { sample_rate, channels } = audio;
    let decode = |sound: &Sound| match sound.decode() {
        Ok(channels) => Ok(Audio { sample_rate: *sample_rate, channels }),
        Err(problem) => Err(Finding::Unencodable(problem.to_string())),
    };
    let mut sound = match recipe.vorbis_quality {
        None => Sound::pcm(*sample_rate, channels),
        Some(quality) => {
            let vorbis = cavern_audio::encode_vorbis(audio, quality as f32)
                .map_err(|error| Finding::Unencodable(error.to_string()))?;
            let with = |patches: &[Patch]| {
                Sound::vorbis(
                    *sample_rate,
                    channels.len(),
                    audio.frames(),
                    &vorbis.setup,
                    &vorbis.packets,
                    patches,
                )
            };
            match &loop_points {
                Some(points) => with(&seam_patches(audio, &decode(&with(&[]))?, points)),
                None => with(&[]),
            }
        }
    };
    sound.loop_points = loop_points.map(|points| points.start as u32..points.end as u32);
    let levels = Levels::of(&decode(&sound)?, recipe);
    if !(levels.lufs.is_finite() && levels.true_peak.is_finite()) {
        return Err(Finding::Silent);
    }
    Ok((sound, levels))
}

/// The codec's error differs at the loop's two ends, and the step between them would click. These
/// fade the error out toward each end, so that the seam is exactly the source's.
fn seam_patches(source: &Audio, decoded: &Audio, points: &Range<usize>) -> [Patch; 2] {
    let reach = PATCH_FRAMES.min(points.len() / 2).max(1);
    [points.start, points.end].map(|seam| {
        let frames = seam.saturating_sub(reach)..source.frames().min(seam + reach);
        let blend = |(exact, lossy): (&Vec<f32>, &Vec<f32>)| {
            let sample = |frame: usize| {
                let angle =
                    std::f32::consts::FRAC_PI_2 * frame.abs_diff(seam) as f32 / reach as f32;
                exact[frame] + (lossy[frame] - exact[frame]) * angle.sin().powi(2)
            };
            frames.clone().map(sample).collect()
        };
        let channels = source.channels.iter().zip(&decoded.channels).map(blend).collect();
        Patch { start: frames.start as u32, channels }
    })
}
