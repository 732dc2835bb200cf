//! Telling a take in which nobody speaks.

use std::io;

use crate::Tape;
use crate::trim::window_powers;

const WINDOW_SECONDS: f64 = 0.05;
/// The shortest word fills this many windows. A click does not.
const WORD_WINDOWS: usize = 3;
/// Speech, however quiet, rises further than this over the quietest fifth of its take.
const STEADY_DB: f64 = 12.0;
/// Anything louder, in dBFS, was meant: a hum, a held vowel or a test tone.
const LOUDEST_ROOM_DB: f64 = -38.0;

impl Tape {
    /// Its level in dBFS, if it holds nothing but quiet, steady noise.
    pub fn room_tone(&self) -> io::Result<Option<f64>> {
        let mut powers = window_powers(self, WINDOW_SECONDS)?;
        // Digital silence is an editor's padding, and says nothing of the room.
        powers.retain(|power| *power > 0.0);
        powers.sort_by(f64::total_cmp);
        let Some(loud) = powers.len().checked_sub(WORD_WINDOWS) else { return Ok(None) };
        let db = |index: usize| 10.0 * (powers[index] / self.channel_count() as f64).log10();
        let steady = db(loud) - db(powers.len() / 5) < STEADY_DB;
        Ok((steady && db(loud) < LOUDEST_ROOM_DB).then(|| db(powers.len() / 2)))
    }
}
