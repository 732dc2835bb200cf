//! The sounds that are listed, and how long each stays.

use std::time::Duration;

use cavern_play::Locale;
use cues::Sfx;

const LIFE: Duration = Duration::from_millis(2500);
const MOST_SHOWN: usize = 7;

/// Each sound with the time at which it leaves. The cry of a blow has none: it stays for as long as
/// the view has that blow open to a parry.
#[derive(Default)]
pub struct RecentSounds(Vec<(Sfx, Option<Duration>)>);

impl RecentSounds {
    /// `cry` is the sound of the blow that can be answered now, if there is one.
    pub fn hear(&mut self, cue: Sfx, cry: Option<Sfx>, now: Duration) {
        self.0.retain(|(_, leaves)| leaves.is_none_or(|at| at > now));
        let heard = (cue, (cry != Some(cue)).then(|| now + LIFE));
        // A sound that goes on keeps its row, so that the list holds still enough to read.
        match self.0.iter_mut().find(|(old, _)| look_alike(*old, cue)) {
            Some(shown) => *shown = heard,
            None => self.0.push(heard),
        }
        if self.0.len() > MOST_SHOWN
            && let Some(oldest) = self.0.iter().position(|(_, leaves)| leaves.is_some())
        {
            self.0.remove(oldest);
        }
    }

    /// Takes a cry down once its blow has fallen or the fight is paused.
    pub fn follow(&mut self, cry: Option<Sfx>) {
        self.0.retain(|(cue, leaves)| leaves.is_some() || cry == Some(*cue));
    }

    /// Left and right mean something else once the player has moved.
    pub fn forget_sides(&mut self) {
        self.0.retain(|(cue, _)| cue.side().is_none());
    }

    pub fn shown(&self, now: Duration) -> Vec<Sfx> {
        let staying = self.0.iter().filter(|(_, leaves)| leaves.is_none_or(|at| at > now));
        staying.map(|(cue, _)| *cue).collect()
    }

    pub fn next_leaving(&self, now: Duration) -> Option<Duration> {
        self.0.iter().filter_map(|(_, leaves)| *leaves).filter(|at| *at > now).min()
    }
}

/// Several cues share a caption, as all the relics do.
fn look_alike(one: Sfx, other: Sfx) -> bool {
    Locale::ALL.iter().all(|locale| locale.sound_caption(one) == locale.sound_caption(other))
}

#[cfg(test)]
mod tests {
    use cues::Sfx::*;

    use super::*;

    #[test]
    fn a_cry_stays_exactly_as_long_as_its_blow_can_be_answered() {
        let (now, mut sounds) = (Duration::ZERO, RecentSounds::default());
        for cue in [TelBug, Ok, Invalid, Busy, StepTurn, Heartbeat, Danger, Ward, Edge] {
            sounds.hear(cue, Some(TelBug), now);
            sounds.follow(Some(TelBug));
        }
        assert_eq!(sounds.shown(now).len(), MOST_SHOWN);
        assert_eq!(sounds.shown(now + Duration::from_secs(600)), [TelBug]);
        sounds.follow(None);
        assert!(!sounds.shown(now).contains(&TelBug));
    }

    #[test]
    fn a_cry_that_the_menu_plays_leaves_like_any_sound() {
        let (now, mut sounds) = (Duration::ZERO, RecentSounds::default());
        sounds.hear(TelBug, None, now);
        sounds.follow(None);
        assert_eq!([now, now + LIFE].map(|at| sounds.shown(at)), [vec![TelBug], vec![]]);
    }

    #[test]
    fn sounds_with_one_caption_share_a_row() {
        let (now, mut sounds) = (Duration::ZERO, RecentSounds::default());
        for cue in [RelicWarDrum, GlintL, RelicSandbag, GlintR] {
            sounds.hear(cue, None, now);
        }
        assert_eq!(sounds.shown(now), [RelicSandbag, GlintL, GlintR]);
    }
}
