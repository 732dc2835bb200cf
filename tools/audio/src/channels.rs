use std::io;

use crate::audio::energy;
use crate::signal::{IN_MEMORY, Signal, blocks};
use crate::{Audio, Tape};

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
    balance_of(audio).expect(IN_MEMORY)
}

impl Tape {
    /// As [`balance`].
    pub fn balance(&self) -> io::Result<Balance> {
        balance_of(self)
    }

    /// The decibels that two channels lose when they are mixed to one, up to 100.
    ///
    /// Equal channels lose 0, unrelated ones 3, and only those that oppose each other lose more.
    pub fn mono_loss_db(&self) -> io::Result<f64> {
        if self.channel_count() != 2 {
            return Ok(0.0);
        }
        let Energies { left, right, difference } = Energies::of(self)?;
        let kept = 1.0 - difference / (2.0 * (left + right)).max(f64::MIN_POSITIVE);
        Ok(-10.0 * kept.max(1e-10).log10())
    }
}

#[derive(Default)]
struct Energies {
    left: f64,
    right: f64,
    difference: f64,
}

impl Energies {
    fn of(stereo: &dyn Signal) -> io::Result<Self> {
        let mut sums = Self::default();
        for block in blocks(stereo) {
            let channels = block?.channels;
            let (left, right) = (&channels[0], &channels[1]);
            sums.left += energy(left);
            sums.right += energy(right);
            let squares = left.iter().zip(right).map(|(l, r)| f64::from(l - r).powi(2));
            sums.difference += squares.sum::<f64>();
        }
        Ok(sums)
    }
}

fn balance_of(signal: &dyn Signal) -> io::Result<Balance> {
    let Energies { left, right, difference } = match signal.channel_count() {
        0 | 1 => return Ok(Balance::Mono),
        2 => Energies::of(signal)?,
        _ => return Ok(Balance::Surround),
    };
    Ok(if difference <= SAME * left {
        Balance::DualMono
    } else if right <= EMPTY * left {
        Balance::LeftOnly
    } else if left <= EMPTY * right {
        Balance::RightOnly
    } else {
        Balance::Stereo
    })
}
