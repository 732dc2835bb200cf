//! Synthesizes Echo Cavern's effects and music as ordinary source files for `raw-audio`.

mod effects;
mod encode;
mod kit;
mod music;

use std::io;
use std::path::PathBuf;

use effects::{Effect, Place};

/// One file that the synthesizer can make.
pub struct Recipe {
    id: String,
    source: Source,
}

enum Source {
    /// With the number of its variation, counted from 0.
    Effect(&'static Effect, Place, usize),
    Music(music::Piece),
}

/// Every recipe: the effects, then the music.
pub fn recipes() -> Vec<Recipe> {
    let effects = effects::TABLES.into_iter().flatten().flat_map(|effect| {
        effect.places.iter().flat_map(move |&place| {
            (0..effect.variations()).map(move |variation| Recipe {
                id: effect.id(place),
                source: Source::Effect(effect, place, variation),
            })
        })
    });
    let music =
        music::PIECES.map(|(id, piece)| Recipe { id: id.into(), source: Source::Music(piece) });
    effects.chain(music).collect()
}

impl Recipe {
    /// Its ID in `sounds.yaml`, which the variations of an effect share.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Where the file belongs, relative to `raw-audio`.
    pub fn path(&self) -> PathBuf {
        match self.source {
            Source::Effect(effect, _, variation) if effect.variations() > 1 => {
                PathBuf::from("sfx").join(&self.id).join(format!("{}.wav", variation + 1))
            }
            Source::Effect(..) => PathBuf::from("sfx").join(format!("{}.wav", self.id)),
            Source::Music(_) => PathBuf::from("music").join(format!("{}.ogg", self.id)),
        }
    }

    /// The bytes of the file, the same on every call.
    pub fn render(&self) -> io::Result<Vec<u8>> {
        match self.source {
            Source::Effect(effect, place, variation) => {
                encode::wav(effect.render(place, variation)).map_err(io::Error::other)
            }
            Source::Music(piece) => encode::ogg(piece()).map_err(io::Error::other),
        }
    }
}
