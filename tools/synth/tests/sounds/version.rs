//! The two forms in which each sound is measured: its source file, and what a browser decodes.

use std::collections::HashMap;
use std::fs::File;
use std::sync::LazyLock;

use crate::clip::Clip;
use crate::project::{self, list};

#[derive(Clone, Copy, Debug)]
pub enum Version {
    /// The file in `raw-audio`.
    Source,
    /// The cue of the `web` banks, brought back to the level of its source.
    Web,
}

impl Version {
    pub const ALL: [Self; 2] = [Self::Source, Self::Web];

    pub fn effect(self, id: &str) -> Clip {
        match self {
            Self::Source => effect_file(id),
            Self::Web => WEB[&("sfx.bank".into(), id.into())].clone(),
        }
    }

    /// The effects that match any of the space-separated patterns, in which `*` is a wildcard.
    pub fn effects(self, patterns: &str) -> Vec<Clip> {
        let listed = list().sfx;
        let matching = |pattern: &str| {
            let ids = listed.iter().map(|entry| &entry.id);
            let ids = ids.filter(|id| cavern_project::words::matches_pattern(pattern, id));
            let clips: Vec<_> = ids.map(|id| self.effect(id)).collect();
            assert!(!clips.is_empty(), "no effect matches {pattern}");
            clips
        };
        patterns.split_whitespace().flat_map(matching).collect()
    }

    /// Every piece of music, and the ambience.
    pub fn loops(self) -> Vec<&'static Clip> {
        static FILES: LazyLock<Vec<Clip>> =
            LazyLock::new(|| list().music.iter().map(|entry| music_file(&entry.id)).collect());
        let web = |file: &Clip| &WEB[&("music.bank".into(), file.id.clone())];
        match self {
            Self::Source => FILES.iter().collect(),
            Self::Web => FILES.iter().map(web).collect(),
        }
    }
}

/// By bank and ID.
static WEB: LazyLock<HashMap<(String, String), Clip>> = LazyLock::new(|| {
    let (mut project, folder) = (project::open(), tempfile::tempdir().unwrap());
    // The voices are not measured here, and take the longest to encode.
    project.lines.clear();
    let pipeline = project::web_pipeline(&project, folder.path());
    let (clips, errors) = pipeline.explain_each(None, &(), |cue| {
        assert_eq!(cue.sound.sample_rate(), 48_000, "the rate of {}", cue.id);
        let gain = 10f32.powf(cue.gain_db as f32 / 20.0);
        let mut channels = cue.sound.decode().unwrap();
        channels.iter_mut().flatten().for_each(|sample| *sample /= gain);
        ((cue.bank.into(), cue.id.into()), Clip::new(cue.id, channels))
    });
    assert_eq!(errors, []);
    clips.into_iter().collect()
});

fn effect_file(id: &str) -> Clip {
    let path = project::root().join(format!("raw-audio/sfx/{id}.wav"));
    let reader =
        hound::WavReader::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let spec = reader.spec();
    assert_eq!((spec.sample_rate, spec.bits_per_sample), (48_000, 16), "the format of {id}");
    let mut channels = vec![Vec::new(); spec.channels.into()];
    for (i, sample) in reader.into_samples::<i16>().enumerate() {
        channels[i % usize::from(spec.channels)].push(f32::from(sample.unwrap()) / 32_768.0);
    }
    Clip::new(id, channels)
}

fn music_file(id: &str) -> Clip {
    let file = File::open(project::root().join(format!("raw-audio/music/{id}.ogg"))).unwrap();
    let mut decoder = vorbis_rs::VorbisDecoder::<File>::new(file).unwrap();
    assert_eq!(decoder.sampling_frequency().get(), 48_000, "the rate of {id}");
    let mut channels = vec![Vec::new(); decoder.channels().get().into()];
    while let Some(block) = decoder.decode_audio_block().unwrap() {
        for (channel, samples) in channels.iter_mut().zip(block.samples()) {
            channel.extend_from_slice(samples);
        }
    }
    Clip::new(id, channels)
}
