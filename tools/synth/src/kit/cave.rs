//! The one room that every sound is heard in: a diffuser, then a feedback delay network.

use super::sound::SIXTY_DB;
use super::{RATE, Sound, frames};

/// Paths between the walls, in samples. Primes, so that their repeats never line up.
const PATHS: [usize; 8] = [887, 1153, 1429, 1777, 2131, 2549, 2971, 3461];
const DIFFUSERS: [usize; 4] = [113, 197, 337, 521];
/// The share of treble that survives each bounce off the rock.
const HARDNESS: f32 = 0.62;

/// What the cave gives back to the left and right ears, dying by 60 dB in `ring` seconds.
pub fn cave(source: &Sound, ring: f32) -> [Sound; 2] {
    let input = source.clone().lasting(source.secs() + ring).high(140.0).low(7000.0);
    let input = DIFFUSERS.into_iter().fold(input, diffuse);
    let mut lines = PATHS.map(|length| vec![0.0; length]);
    let losses = PATHS.map(|length| (-SIXTY_DB * length as f32 / (ring * RATE)).exp());
    let mut walls = [0.0f32; 8];
    let mut ears = [(); 2].map(|()| Sound(Vec::with_capacity(frames(input.secs()))));
    for (i, x) in input.0.iter().enumerate() {
        for (wall, line) in walls.iter_mut().zip(&lines) {
            *wall += HARDNESS * (line[i % line.len()] - *wall);
        }
        ears[0].0.push(0.5 * (walls[0] - walls[3] + walls[4] - walls[7]));
        ears[1].0.push(0.5 * (walls[1] - walls[2] + walls[5] - walls[6]));
        // A Householder reflection feeds every path from all the others and loses no energy.
        let shared = walls.iter().sum::<f32>() / 4.0;
        for (path, line) in lines.iter_mut().enumerate() {
            let sign = if path % 3 == 0 { -1.0 } else { 1.0 };
            line[i % PATHS[path]] = sign * x + losses[path] * (walls[(path + 1) % 8] - shared);
        }
    }
    ears
}

/// An all-pass filter, which smears a click as rough rock does.
fn diffuse(sound: Sound, length: usize) -> Sound {
    let mut line = vec![0.0; length];
    let mut at = 0;
    sound.map(|_, x| {
        let out = line[at] - 0.62 * x;
        line[at] = x + 0.62 * out + 1e-20;
        at = (at + 1) % length;
        out
    })
}
