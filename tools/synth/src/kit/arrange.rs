//! Putting sounds together in time.

use super::{Random, Sound};

/// Sums layers of (start, level in dB, sound).
pub fn mix(layers: impl IntoIterator<Item = (f32, f32, Sound)>) -> Sound {
    let mut sum = Sound::default();
    for (at, db, sound) in layers {
        sum.lay(at, &sound.level(db));
    }
    sum
}

/// Evenly spaced sounds, each `step_db` louder than the last. `make` is given 0, 1, 2 and so on.
pub fn series(count: u16, gap: f32, step_db: f32, make: impl Fn(f32) -> Sound) -> Sound {
    mix((0..count).map(f32::from).map(|i| (i * gap, i * step_db, make(i))))
}

/// Sounds at uneven times and levels over `secs`, the first at once. `make` is given a size from
/// 1 to 2.
pub fn scatter(count: u16, secs: f32, make: impl Fn(f32) -> Sound) -> Sound {
    let count = f32::from(count);
    let mut random = Random::from(&[count, secs]);
    mix((0..count as u16).map(f32::from).map(|i| {
        let stray = i.min(1.0);
        let at = (i + stray * random.between(-0.45, 0.45)) * secs / count;
        (at, stray * random.between(-8.0, 0.0), make(random.between(0.0, 1.0).exp2()))
    }))
}

/// The pitch of a note written like `A4`, `Bb2` or `C#5`.
///
/// # Panics
/// On any other spelling, which is a mistake in a recipe.
pub fn note(name: &str) -> f32 {
    let (letters, octave) = name.split_at(name.len() - 1);
    let natural = "C D EF G A B".find(&letters[..1]).expect("a note starts with A to G");
    let accidental = match &letters[1..] {
        "" => 0.0,
        "#" => 1.0,
        "b" => -1.0,
        other => panic!("`{other}` in `{name}` is neither # nor b"),
    };
    let octave: f32 = octave.parse().expect("a note ends with its octave");
    440.0 * ((natural as f32 + accidental - 9.0) / 12.0 + octave - 4.0).exp2()
}

/// Plays a score with one word for each `step`: a note, a chord such as `D4+A4`, `-` to hold or
/// `.` to rest. Bar lines (`|`) are for the reader. The instrument is given a pitch and a length.
pub fn tune(score: &str, step: f32, instrument: impl Fn(f32, f32) -> Sound) -> Sound {
    let words: Vec<&str> = score.split_whitespace().filter(|word| *word != "|").collect();
    let mut touch = Random::from(&[step, words.len() as f32]);
    let mut layers = Vec::new();
    for (i, word) in words.iter().enumerate().filter(|(_, word)| !matches!(**word, "-" | ".")) {
        let steps = 1 + words[i + 1..].iter().take_while(|next| **next == "-").count();
        for name in word.split('+') {
            let sound = instrument(note(name), steps as f32 * step);
            layers.push((i as f32 * step, touch.between(-2.0, 0.0), sound));
        }
    }
    mix(layers)
}
