//! The sounds that the window lists, and how long each stays.

use std::time::{Duration, Instant};

use cavern_play::Turn;
use cues::Sfx;

use crate::sound_captions::{SoundCaption, Tone};

const LIFE: Duration = Duration::from_millis(2500);
const MOST_SHOWN: usize = 7;

/// Each sound with the time at which it leaves. The alarm of a battle has none: it stays for as
/// long as the blow can be answered, which depends on the blow, the covenants and the settings.
#[derive(Default)]
pub struct RecentSounds(Vec<(SoundCaption, Option<Instant>)>);

impl RecentSounds {
    /// `turn` is `None` outside a battle that is being played, as in a replay or the menu.
    pub fn hear(&mut self, cue: Sfx, turn: Option<Turn>, now: Instant) {
        let Some(caption) = SoundCaption::of(cue) else { return };
        let ends_alarm = matches!(cue, Sfx::Parry | Sfx::Hurt | Sfx::Dodge);
        self.0.retain(|(old, leaves)| {
            leaves.is_none_or(|at| at > now) && !(ends_alarm && old.tone == Tone::Alarm)
        });
        let leaves = (caption.tone != Tone::Alarm || turn.is_none()).then(|| now + LIFE);
        // A sound that goes on keeps its row, so that the list holds still enough to read.
        match self.0.iter_mut().find(|(old, _)| *old == caption) {
            Some(shown) => shown.1 = leaves,
            None => self.0.push((caption, leaves)),
        }
        if self.0.len() > MOST_SHOWN
            && let Some(oldest) = self.0.iter().position(|(_, leaves)| leaves.is_some())
        {
            self.0.remove(oldest);
        }
    }

    /// Takes the alarm down once the window has closed or the fight is paused.
    pub fn follow(&mut self, turn: Option<Turn>) {
        self.0.retain(|(_, leaves)| leaves.is_some() || turn == Some(Turn::Windup));
    }

    /// Left and right mean something else once the player has moved.
    pub fn without_sides(mut self) -> RecentSounds {
        self.0.retain(|(sound, _)| sound.side.is_none());
        self
    }

    pub fn shown(&self, now: Instant) -> Vec<SoundCaption> {
        let staying = self.0.iter().filter(|(_, leaves)| leaves.is_none_or(|at| at > now));
        staying.map(|(sound, _)| *sound).collect()
    }

    pub fn next_leaving(&self, now: Instant) -> Option<Instant> {
        self.0.iter().filter_map(|(_, leaves)| *leaves).filter(|at| *at > now).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_alarm(sounds: &RecentSounds, now: Instant) -> bool {
        sounds.shown(now).iter().any(|sound| sound.tone == Tone::Alarm)
    }

    #[test]
    fn the_alarm_stays_exactly_as_long_as_the_window_is_open() {
        use Sfx::*;
        let (now, open) = (Instant::now(), Some(Turn::Windup));
        for next in [Some(Turn::Wait), Some(Turn::Player), None] {
            let mut sounds = RecentSounds::default();
            for cue in [TelBug, Ok, Invalid, Busy, StepTurn, Heartbeat, Danger, Ward, Edge] {
                sounds.hear(cue, open, now);
                sounds.follow(open);
            }
            assert_eq!(sounds.shown(now).len(), MOST_SHOWN);
            assert!(has_alarm(&sounds, now + Duration::from_secs(600)));
            sounds.follow(next);
            assert!(!has_alarm(&sounds, now), "{next:?}");
        }
    }

    #[test]
    fn in_a_replay_the_alarm_stays_until_the_blow_falls() {
        let (now, mut sounds) = (Instant::now(), RecentSounds::default());
        sounds.hear(Sfx::TelBug, None, now);
        sounds.follow(None);
        assert!(has_alarm(&sounds, now) && !has_alarm(&sounds, now + LIFE));
        sounds.hear(Sfx::Parry, None, now);
        assert!(!has_alarm(&sounds, now));
    }
}
