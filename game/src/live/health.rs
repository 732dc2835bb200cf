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
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => return,
            ErrorKind::Xrun => &self.dropout,
            ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => &self.gone,
            // Through PulseAudio, a dropout can look like a dead server. Only the first recovers.
            _ => &self.faulted,
        };
        flag.store(true, Ordering::Relaxed);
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
    fn an_unplugged_or_stalled_device_is_lost() {
        assert_eq!(
            ending(|_| (true, Some(ErrorKind::DeviceNotAvailable))),
            Some((1, Ending::Lost))
        );
        assert_eq!(ending(|_| (false, None)), Some((25, Ending::Lost)));
    }

    #[test]
    fn only_frequent_dropouts_ask_for_a_larger_buffer() {
        let every = |checks| ending(|n| (true, (n % checks == 0).then_some(ErrorKind::Xrun)));
        assert_eq!(every(40), None);
        assert_eq!(every(4), Some((24, Ending::Crackling)));
    }
}
