use crate::Audio;
use crate::audio::energy;

/// Channels that differ by less than this share of their energy (−50 dB) are one signal.
const SAME: f64 = 1e-5;
/// A channel with less than this share of the other's energy (−30 dB) is empty.
const EMPTY: f64 = 1e-3;

/// Where a sound's energy lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Balance {
    /// One channel.
    Mono,
    /// Two channels that hold the same signal.
    DualMono,
    /// The right channel is at least 30 dB below the left.
    LeftOnly,
    /// The left channel is at least 30 dB below the right.
    RightOnly,
    /// Two different channels.
    Stereo,
    /// More than two channels.
    Surround,
}

/// Finds where the energy of `audio` lies.
pub fn balance(audio: &Audio) -> Balance {
    let (left, right) = match &audio.channels[..] {
        [] | [_] => return Balance::Mono,
        [left, right] => (left, right),
        _ => return Balance::Surround,
    };
    let difference: f64 = left.iter().zip(right).map(|(l, r)| f64::from(l - r).powi(2)).sum();
    let (left, right) = (energy(left), energy(right));
    if difference <= SAME * left {
        Balance::DualMono
    } else if right <= EMPTY * left {
        Balance::LeftOnly
    } else if left <= EMPTY * right {
        Balance::RightOnly
    } else {
        Balance::Stereo
    }
}
