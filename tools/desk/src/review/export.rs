//! A copy of the page that needs no server and saves nothing.

use std::collections::HashMap;
use std::path::Path;

use cavern_project::{Diagnostic, Project, Take, files};
use rayon::prelude::*;

use super::data::Data;
use super::{ASSETS, page};
use crate::{Error, Result};

const VORBIS_QUALITY: f32 = 6.0;

/// Writes `index.html` and the audio of `takes` into `out`, and returns how many takes had any.
///
/// The folder must be new, empty, or an earlier copy.
pub fn export(project: &Project, takes: &[Take], out: &Path) -> Result<usize> {
    let occupied = out.read_dir().is_ok_and(|mut entries| entries.next().is_some());
    if occupied && !out.join(ASSETS[0].0).exists() {
        return Err(Error::Usage(format!(
            "{} holds other files; name a new folder",
            out.display()
        )));
    }
    let write = |name: &str, bytes: &[u8]| {
        let path = out.join(name);
        let write = || {
            std::fs::create_dir_all(path.parent().unwrap_or(out))?;
            std::fs::write(&path, bytes)
        };
        write().map_err(|error| files::write_error(path.display().to_string(), &error))
    };
    ASSETS.iter().try_for_each(|(name, _, text)| write(name, text.as_bytes()))?;
    let copy = |take: &Take| {
        let (key, bytes) = (take.key(), as_ogg(&take.audio?.path)?);
        let url = format!("audio/{key}.ogg");
        Some(write(&url, &bytes).map(|()| (key, url)))
    };
    let urls: std::result::Result<HashMap<_, _>, Diagnostic> =
        takes.par_iter().filter_map(copy).collect();
    let urls = urls?;
    let data = Data::new(project, takes, false, |take| urls.get(&take.key()).cloned());
    write("index.html", page(&data).as_bytes())?;
    Ok(urls.len())
}

/// Nothing for a file that does not decode, which the page flags.
fn as_ogg(path: &Path) -> Option<Vec<u8>> {
    let bytes = cavern_audio::read_file(path).ok()?;
    let audio = cavern_audio::decode(&bytes).ok()?.audio;
    if bytes.starts_with(b"OggS") {
        return Some(bytes);
    }
    let rate = audio.sample_rate.min(48_000);
    cavern_audio::encode_ogg(&cavern_audio::resample(audio, rate), VORBIS_QUALITY).ok()
}
