//! Where a bank's encoded cues wait, since a bank may be larger than the memory allowed.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard};

use cavern_audio::Spool;
use cavern_bank::{Outline, Setups, Sound};

#[derive(Default)]
pub(crate) struct SoundStore(Mutex<(Spool<u8>, Setups)>);

/// A sound whose audio is in a [`SoundStore`].
pub(crate) struct StoredSound {
    pub outline: Outline,
    place: Range<usize>,
}

impl SoundStore {
    pub fn put(&self, sound: &Sound) -> io::Result<StoredSound> {
        let (audio, setups) = &mut *self.lock();
        Ok(StoredSound {
            outline: Outline::of(sound, setups),
            place: audio.append(sound.encoded())?,
        })
    }

    pub fn get(&self, sound: &StoredSound) -> io::Result<Sound> {
        Ok(sound.outline.fill(self.lock().0.read(sound.place.clone())?))
    }

    pub fn copy_to(&self, sound: &StoredSound, out: &mut dyn Write) -> io::Result<()> {
        self.lock().0.copy_to(sound.place.clone(), out)
    }

    fn lock(&self) -> MutexGuard<'_, (Spool<u8>, Setups)> {
        self.0.lock().expect("no holder panics")
    }
}
