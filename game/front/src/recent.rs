//! What has just been heard, for those who see.

use std::time::Duration;

use cavern_play::{Dir, Landmark, Locale, Output, Pos, RunView, ScreenName, Side, View, side_of};
use cues::Sfx;
use cues::facts::Tone;

use crate::recent_sounds::{MOST_SHOWN, RecentSounds};

type Place = (ScreenName, Option<(u8, Pos, Dir)>);

/// The last few sounds, and whether the caption is still true. Times count from any fixed moment.
#[derive(Default)]
#[non_exhaustive]
pub struct Recent {
    place: Option<Place>,
    sounds: RecentSounds,
    landmarks: Vec<Landmark>,
    caption_holds: bool,
}

impl Recent {
    /// Takes in the game's view, and the outputs that led to it.
    pub fn follow<'a>(
        &mut self,
        view: &View,
        outputs: impl IntoIterator<Item = &'a Output>,
        now: Duration,
    ) {
        let run = view.run.as_ref();
        let place = Some((view.screen, run.map(|run| (run.floor, run.pos, run.face))));
        if std::mem::replace(&mut self.place, place) != place {
            self.sounds.forget_sides();
            self.caption_holds = false;
        }
        let cry = run.and_then(|run| run.parry).map(|parry| parry.cry);
        for output in outputs {
            self.caption_holds |= matches!(output, Output::Speak(_));
            match *output {
                Output::Sfx { cue, .. } => self.sounds.hear(cue, None, cry, now),
                Output::SfxFrom { cue, side, .. } => self.sounds.hear(cue, Some(side), cry, now),
                Output::Landmarks(ref landmarks) => self.landmarks.clone_from(landmarks),
                _ => {}
            }
        }
        self.sounds.follow(cry);
    }

    /// Whether the player is still where the caption was spoken. If not, it may no longer be true.
    pub fn caption_holds(&self) -> bool {
        self.caption_holds
    }

    /// The sounds to list, oldest first.
    pub fn sounds(&self, now: Duration) -> Vec<Sfx> {
        self.sounds.shown(now)
    }

    /// That list in words, each with its tone. The landmarks in earshot follow, where there is room.
    pub fn captions(&self, locale: Locale, now: Duration) -> Vec<(String, Option<Tone>)> {
        let sounds = self.sounds.rows(now).map(|row| (row.caption(locale), row.cue.tone()));
        let landmark = |it: &Landmark| (locale.landmark_caption(*it), Some(Tone::Plain));
        sounds.chain(self.landmarks.iter().map(landmark)).take(MOST_SHOWN).collect()
    }

    /// When one next leaves that list.
    pub fn next_leaving(&self, now: Duration) -> Option<Duration> {
        self.sounds.next_leaving(now)
    }

    /// The sides on which a monster has been heard, or is being fought.
    pub fn threats(&self, run: &RunView, now: Duration) -> Vec<Side> {
        self.sides(Tone::Threat, now).chain(run.foe).collect()
    }

    /// The sides on which loot has been heard.
    pub fn loot(&self, now: Duration) -> Vec<Side> {
        self.sides(Tone::Good, now).collect()
    }

    fn sides(&self, tone: Tone, now: Duration) -> impl Iterator<Item = Side> {
        self.sounds(now).into_iter().filter(move |cue| cue.tone() == Some(tone)).filter_map(side_of)
    }
}
