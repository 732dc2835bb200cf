//! What a recognizer is sent. It is never told what it should hear.

use std::error::Error;
use std::path::{Path, PathBuf};

use cavern_audio::Audio;
use cavern_project::Take;
use serde::Serialize;

use crate::measure;
use crate::trimmed::with_trimmed;

const SAMPLE_RATE: u32 = 16_000;

/// One job of the engine protocol.
#[derive(Serialize)]
pub(crate) struct Request<'a> {
    pub key: String,
    pub locale: &'a str,
    pub audio: PathBuf,
    pub seconds: f64,
    pub digits: bool,
    pub careful: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub alternatives: bool,
}

/// Writes `source` as a recognizer takes it, and gives its seconds.
pub(crate) fn write_audio(source: &Audio, file: &Path) -> Result<f64, Box<dyn Error>> {
    // A sum of the channels would cancel a take that is out of phase.
    let channels = vec![measure::loudest_channel(source).to_vec()];
    let mut mono = cavern_audio::resample(Audio { channels, ..*source }, SAMPLE_RATE);
    mono.amplify(0.7 / mono.sample_peak().max(0.01));
    std::fs::write(file, cavern_audio::encode_wav(&mono, None)?)?;
    Ok(mono.seconds())
}

/// The same, for the part of a take that is used.
pub(crate) fn write_take(take: &Take, file: &Path) -> Result<f64, String> {
    let source = &take.audio.ok_or("no file")?.path;
    let written = with_trimmed(source, take.trim(), |source| write_audio(source, file));
    written.map_err(|cause| cause.to_string())?.map_err(|cause| cause.to_string())
}
