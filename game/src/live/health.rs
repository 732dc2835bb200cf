//! Tells an audio device that has gone from one that only stumbled.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kira::backend::cpal::cpal::ErrorKind;

pub const CHECK_INTERVAL: Duration = Duration::from_millis(125);
/// A device that asks for nothing this long has gone, though it reported no error.
pub const STALL: Duration = Duration::from_secs(3);

/// A check that finds a dropout adds this much strain, and a clean one takes 1 away. So a dropout
/// every few seconds is borne, and more of them soon pass the limit.
const DROPOUT_STRAIN: u32 = 20;
const STRAIN_LIMIT: u32 = 100;

/// What a stream's callbacks have seen since the last check.
#[derive(Default)]
pub struct Health {
    played: AtomicBool,
    dropout: AtomicBool,
    faulted: AtomicBool,
    gone: AtomicBool,
}

impl Health {
    pub fn note_buffer(&self) {
        self.played.store(true, Ordering::Relaxed);
    }

    pub fn note_error(&self, kind: ErrorKind) {
        let flag = match kind {
            ErrorKind::RealtimeDenied => return,
            ErrorKind::Xrun => &self.dropout,
            ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => &self.gone,
            // macOS has moved the sound, as from unplugged headphones to the speakers.
            ErrorKind::DeviceChanged => &self.gone,
            // Through PulseAudio, a dropout can look like a dead server. Only the first recovers.
            _ => &self.faulted,
        };
        flag.store(true, Ordering::Relaxed);
    }
}

/// Finds the dropouts that WASAPI does not report. It asks for as much as its buffer has room for,
/// which at first is all of it. Asking for all of it again means that nothing was left to play.
#[derive(Default)]
pub struct DryBuffers {
    capacity: usize,
    /// Some drivers take the whole buffer every time, and then this tells nothing.
    has_asked_for_less: bool,
}

impl DryBuffers {
    pub fn has_run_dry(&mut self, asked_for: usize) -> bool {
        self.has_asked_for_less |= asked_for < self.capacity;
        self.capacity = self.capacity.max(asked_for);
        self.has_asked_for_less && asked_for == self.capacity
    }
}

#[derive(Debug, PartialEq)]
pub enum Ending {
    Lost,
    /// The buffer is too small for this machine.
    Crackling,
}

#[derive(Default)]
pub struct Watchdog {
    silent_for: Duration,
    strain: u32,
}

impl Watchdog {
    /// To be called every [`CHECK_INTERVAL`].
    pub fn check(&mut self, health: &Health) -> Option<Ending> {
        let Health { played, dropout, faulted, gone } = health;
        let [played, dropout, faulted, gone] =
            [played, dropout, faulted, gone].map(|flag| flag.swap(false, Ordering::Relaxed));
        self.silent_for = if played { Duration::ZERO } else { self.silent_for + CHECK_INTERVAL };
        if gone || self.silent_for > if faulted { CHECK_INTERVAL } else { STALL } {
            return Some(Ending::Lost);
        }
        self.strain =
            if dropout { self.strain + DROPOUT_STRAIN } else { self.strain.saturating_sub(1) };
        self.strain = self.strain.min(STRAIN_LIMIT);
        (self.strain == STRAIN_LIMIT).then_some(Ending::Crackling)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first ending, and its check, where `happens` says for each check whether the stream
    /// played and what went wrong.
    fn ending(happens: impl Fn(u32) -> (bool, Option<ErrorKind>)) -> Option<(u32, Ending)> {
        let (health, mut watchdog) = (Health::default(), Watchdog::default());
        (1..1000).find_map(|check| {
            let (played, error) = happens(check);
            played.then(|| health.note_buffer());
            error.into_iter().for_each(|kind| health.note_error(kind));
            Some((check, watchdog.check(&health)?))
        })
    }

    #[test]
    fn an_error_is_a_loss_only_if_nothing_plays_after_it() {
        assert_eq!(ending(|_| (true, Some(ErrorKind::BackendError))), None);
        assert_eq!(ending(|_| (false, Some(ErrorKind::BackendError))), Some((2, Ending::Lost)));
    }

    #[test]
    fn a_buffer_that_is_asked_for_whole_again_has_run_dry() {
        let dry = |asked: [usize; 5]| {
            let mut buffers = DryBuffers::default();
            asked.map(|frames| buffers.has_run_dry(frames))
        };
        assert_eq!(dry([1056, 480, 960, 1056, 480]), [false, false, false, true, false]);
        assert_eq!(dry([480; 5]), [false; 5]);
    }

    #[test]
    fn an_unplugged_changed_or_stalled_device_is_lost() {
        for kind in [ErrorKind::DeviceNotAvailable, ErrorKind::DeviceChanged] {
            assert_eq!(ending(|_| (true, Some(kind))), Some((1, Ending::Lost)));
        }
        assert_eq!(ending(|_| (false, None)), Some((25, Ending::Lost)));
    }

    #[test]
    fn only_frequent_dropouts_ask_for_a_larger_buffer() {
        let every = |checks| ending(|n| (true, (n % checks == 0).then_some(ErrorKind::Xrun)));
        assert_eq!(every(40), None);
        assert_eq!(every(4), Some((24, Ending::Crackling)));
    }
}
