//! Where a bank's encoded cues wait, since a bank may be larger than the memory allowed.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard};

use cavern_audio::Spool;
use cavern_bank::{Outline, Setups, Sound};

#[derive(Default)]
pub(crate) struct Shelf(Mutex<(Spool<u8>, Setups)>);

/// A sound whose audio is on a shelf.
pub(crate) struct Shelved {
    pub outline: Outline,
    place: Range<usize>,
}

impl Shelf {
    pub fn put(&self, sound: &Sound) -> io::Result<Shelved> {
        let (audio, setups) = &mut *self.lock();
        Ok(Shelved { outline: Outline::of(sound, setups), place: audio.append(sound.encoded())? })
    }

    pub fn get(&self, sound: &Shelved) -> io::Result<Sound> {
        Ok(sound.outline.fill(self.lock().0.read(sound.place.clone())?))
    }

    pub fn copy_to(&self, sound: &Shelved, out: &mut dyn Write) -> io::Result<()> {
        self.lock().0.copy_to(sound.place.clone(), out)
    }

    fn lock(&self) -> MutexGuard<'_, (Spool<u8>, Setups)> {
        self.0.lock().expect("no holder panics")
    }
}
