//! The two forms in which each sound is measured: its source file, and what a browser decodes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use cavern_audio::{decode_file, resample};
use cavern_bank::{Sound, variation_id};
use cavern_resample::Resampler;

use crate::clip::{Clip, RATE};
use crate::project::{self, list, matching};

#[derive(Clone, Copy, Debug)]
pub enum Version {
    /// The file in `raw-audio`.
    Source,
    /// The cue of the `web` banks, brought back to the level of its source.
    Web,
}

impl Version {
    pub const ALL: [Self; 2] = [Self::Source, Self::Web];

    /// An effect's variations, or its one clip.
    pub fn variations(self, id: &str) -> Vec<Clip> {
        let clip = |(i, path): (usize, PathBuf)| {
            let id = variation_id(id, i + 1).into_owned();
            match self {
                Self::Source => source(&id, &path),
                Self::Web => WEB[&("sfx.bank".into(), id)].clone(),
            }
        };
        project::effect_files(id).into_iter().enumerate().map(clip).collect()
    }

    /// Every variation of the effects that match the patterns of [`matching`].
    pub fn effects(self, patterns: &str) -> Vec<Clip> {
        matching(&list().sfx, patterns).iter().flat_map(|id| self.variations(id)).collect()
    }

    /// The music, ambiences and landmarks that match the patterns.
    pub fn loops(self, patterns: &str) -> Vec<&'static Clip> {
        static FILES: LazyLock<Vec<Clip>> = LazyLock::new(|| {
            list().music.iter().map(|it| source(&it.id, &project::music_file(&it.id))).collect()
        });
        let clip = |id: String| match self {
            Self::Source => FILES.iter().find(|file| file.id == id).unwrap(),
            Self::Web => &WEB[&("music.bank".into(), id)],
        };
        matching(&list().music, patterns).into_iter().map(clip).collect()
    }
}

/// A cue as the mixer plays it: at the mixer's rate, and if it loops, with its ends joined.
pub fn decode(sound: &Sound) -> Vec<Vec<f32>> {
    let (channels, rate) = (sound.decode().unwrap(), sound.sample_rate() as usize);
    let lead = if sound.loop_points.is_some() { rate / 10 } else { 0 };
    let around = |it: &Vec<f32>| [&it[it.len() - lead..], it, &it[..lead]].concat();
    let mut resampler = Resampler::new(sound.sample_rate(), RATE as u32, channels.len());
    let mut played = vec![Vec::new(); channels.len()];
    resampler.process(&channels.iter().map(around).collect::<Vec<_>>(), &mut played);
    resampler.finish(&mut played);
    let lead = lead * RATE as usize / rate;
    played.iter().map(|it| it[lead..it.len() - lead].to_vec()).collect()
}

/// By bank and ID.
static WEB: LazyLock<HashMap<(String, String), Clip>> = LazyLock::new(|| {
    let (project, folder) = (project::without_voices(), tempfile::tempdir().unwrap());
    let pipeline = project::web_pipeline(&project, folder.path());
    let (clips, errors) = pipeline.explain_each(None, &(), |cue| {
        let gain = 10f32.powf(cue.gain_db as f32 / 20.0);
        let mut channels = decode(&cue.sound);
        channels.iter_mut().flatten().for_each(|sample| *sample /= gain);
        ((cue.bank.into(), cue.id.into()), Clip::new(cue.id, channels))
    });
    assert_eq!(errors, []);
    clips.into_iter().collect()
});

/// At the mixer's rate, whatever an engineer has saved it as.
fn source(id: &str, path: &Path) -> Clip {
    let file = decode_file(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut channels = resample(file.audio, RATE as u32).channels;
    channels.dedup();
    Clip::new(id, channels)
}
