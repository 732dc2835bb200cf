//! The sounds that are listed, and how long each stays.

use std::time::Duration;

use cavern_play::{Locale, Side};
use cues::Sfx;

const LIFE: Duration = Duration::from_millis(2500);
pub const MOST_SHOWN: usize = 7;

#[derive(Clone, Copy)]
pub struct Row {
    pub cue: Sfx,
    /// The side that a monster's call was given. Other cues have their own, or none.
    pub from: Option<Side>,
    /// `None` for the cry of a blow, which stays for as long as the view has that blow open to a
    /// parry.
    leaves: Option<Duration>,
}

impl Row {
    fn stays(self, now: Duration) -> bool {
        self.leaves.is_none_or(|at| at > now)
    }

    pub fn caption(self, locale: Locale) -> String {
        locale.sound_caption_from(self.cue, self.from)
    }

    /// Several cues share a caption, as all the relics do.
    fn looks_like(self, other: Row) -> bool {
        Locale::ALL.iter().all(|locale| self.caption(*locale) == other.caption(*locale))
    }
}

#[derive(Default)]
pub struct RecentSounds(Vec<Row>);

impl RecentSounds {
    /// `cry` is the sound of the blow that can be answered now, if there is one.
    pub fn hear(&mut self, cue: Sfx, from: Option<Side>, cry: Option<Sfx>, now: Duration) {
        self.0.retain(|row| row.stays(now));
        let heard = Row { cue, from, leaves: (cry != Some(cue)).then(|| now + LIFE) };
        // A sound that goes on keeps its row, so that the list holds still enough to read.
        match self.0.iter_mut().find(|row| row.looks_like(heard)) {
            Some(shown) => *shown = heard,
            None => self.0.push(heard),
        }
        if self.0.len() > MOST_SHOWN {
            // A call gives way first, since its footstep has told the side.
            let call = self.0.iter().rposition(|row| row.from.is_some());
            let oldest = self.0.iter().position(|row| row.leaves.is_some());
            call.or(oldest).map(|index| self.0.remove(index));
        }
    }

    /// Takes a cry down once its blow has fallen or the fight is paused.
    pub fn follow(&mut self, cry: Option<Sfx>) {
        self.0.retain(|row| row.leaves.is_some() || cry == Some(row.cue));
    }

    /// Left and right mean something else once the player has moved.
    pub fn forget_sides(&mut self) {
        self.0.retain(|row| row.cue.side().is_none() && row.from.is_none());
    }

    pub fn rows(&self, now: Duration) -> impl Iterator<Item = Row> {
        self.0.iter().copied().filter(move |row| row.stays(now))
    }

    pub fn shown(&self, now: Duration) -> Vec<Sfx> {
        self.rows(now).map(|row| row.cue).collect()
    }

    pub fn next_leaving(&self, now: Duration) -> Option<Duration> {
        self.0.iter().filter_map(|row| row.leaves).filter(|at| *at > now).min()
    }
}

#[cfg(test)]
mod tests {
    use cues::Sfx::*;

    use super::*;

    #[test]
    fn a_cry_stays_exactly_as_long_as_its_blow_can_be_answered() {
        let (now, mut sounds) = (Duration::ZERO, RecentSounds::default());
        for cue in [TelBug, Ok, Invalid, Busy, StepTurn, Heartbeat, Danger, Ward, Edge] {
            sounds.hear(cue, None, Some(TelBug), now);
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
        sounds.hear(TelBug, None, None, now);
        sounds.follow(None);
        assert_eq!([now, now + LIFE].map(|at| sounds.shown(at)), [vec![TelBug], vec![]]);
    }

    #[test]
    fn sounds_with_one_caption_share_a_row() {
        let (now, mut sounds) = (Duration::ZERO, RecentSounds::default());
        for cue in [RelicWarDrum, GlintL, RelicSandbag, GlintR] {
            sounds.hear(cue, None, None, now);
        }
        assert_eq!(sounds.shown(now), [RelicSandbag, GlintL, GlintR]);
    }

    #[test]
    fn a_call_has_its_side_and_never_pushes_another_sound_out() {
        let (now, mut sounds) = (Duration::ZERO, RecentSounds::default());
        sounds.hear(CallRat, Some(Side::Left), None, now);
        assert_eq!(sounds.rows(now).next().unwrap().caption(Locale::En), "Cave rat left");
        let others = [Pulse, Echo1, MatStone, SideWallL, SideWallR, GlintC, MobStepSmallL];
        others.into_iter().for_each(|cue| sounds.hear(cue, None, None, now));
        sounds.hear(CallBat, Some(Side::Right), None, now);
        assert_eq!(sounds.shown(now), others);
    }
}
