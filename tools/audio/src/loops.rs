use std::ops::Range;

use crate::{Audio, gain_to_db};

/// How much of the loop, on each side of the seam, shows what is normal there.
const CONTEXT_SECONDS: f64 = 0.05;
/// A click bends the wave this many times more sharply than anything near it.
const STANDS_OUT: f32 = 2.0;
/// A bend below −60 dBFS is not reported.
const AUDIBLE: f32 = 0.001;

/// The size in dBFS of the click heard when `points` repeats, if there is one.
///
/// A click is a bend in the wave (its second difference) well beyond any in the 50 ms around it,
/// so noise, and a loop that starts on a drum, do not count.
pub fn seam_click(audio: &Audio, points: Range<usize>) -> Option<f64> {
    let context = audio.frames_in(CONTEXT_SECONDS).min(points.len());
    if context < 3 {
        return None;
    }
    let sharpest = |samples: &[f32]| {
        samples.windows(3).map(|x| (x[0] - 2.0 * x[1] + x[2]).abs()).fold(0.0, f32::max)
    };
    let clicks = audio.channels.iter().filter_map(|channel| {
        let before = &channel[points.end - context..points.end];
        let after = &channel[points.start..points.start + context];
        let seam = sharpest(&[before[context - 2], before[context - 1], after[0], after[1]]);
        (seam > AUDIBLE && seam > STANDS_OUT * sharpest(before).max(sharpest(after)))
            .then_some(seam)
    });
    clicks.reduce(f32::max).map(|click| gain_to_db(click.into()))
}
