//! Effects that are waiting for their moment, and the limit of two in the foreground.

use cavern_rules::Side;
use cues::Sfx;
use cues::facts::Layer;

use super::echo::{EchoPart, EchoView};
use crate::output::{Output, SoundId, Timeline};
use crate::time::Millis;

const MAX_FOREGROUND: usize = 2;

/// Effects that are called off together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// Never called off.
    None,
    /// What comes back from a pulse.
    Echo,
    /// Monsters, loot and the beacon, as heard from where the player stood.
    Surroundings,
    /// The foe's growls and wind-up.
    Threat,
    /// What the menu, the tutorial or the end of a run plays while it talks.
    Sample,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effect {
    pub cue: Sfx,
    pub gain: f32,
    pub rate: f32,
    pub delay: Millis,
    pub group: Group,
    /// What the view shows of an echo once this has sounded.
    pub tells: Option<EchoPart>,
    /// Where a cue that has no side of its own is heard from.
    pub side: Option<Side>,
    /// Whether that side has to be told in one ear too.
    pub points: bool,
    /// For a cue that rings, as [`Output::Space`] has it.
    pub room: f32,
}

impl From<Sfx> for Effect {
    fn from(cue: Sfx) -> Effect {
        Effect {
            cue,
            gain: 1.0,
            rate: 1.0,
            delay: 0,
            group: Group::None,
            tells: None,
            side: None,
            points: false,
            room: 0.0,
        }
    }
}

/// Rounds a gain or a rate that has been worked out, since transcripts show it.
pub(crate) fn in_hundredths(gain: f32) -> f32 {
    (gain * 100.0).round() / 100.0
}

impl Effect {
    pub fn after(cue: Sfx, delay: Millis) -> Effect {
        Effect { delay, ..cue.into() }
    }

    pub fn gain(self, gain: f32) -> Effect {
        Effect { gain, ..self }
    }

    pub fn rate(self, rate: f32) -> Effect {
        Effect { rate, ..self }
    }

    pub fn later(self, by: Millis) -> Effect {
        Effect { delay: self.delay + by, ..self }
    }

    pub fn heard_from(self, side: Side) -> Effect {
        Effect { side: Some(side), ..self }
    }

    /// Heard from a side, and pitched for it as a cue with a side of its own is.
    pub fn pointing(self, side: Side) -> Effect {
        Effect { points: true, ..self.heard_from(side) }
    }

    pub fn in_room(self, room: f32) -> Effect {
        Effect { room, ..self }
    }

    /// Whether it rings in the room, as the player's own steps do.
    pub fn rings(self) -> bool {
        self.cue.rings().is_some()
    }

    pub fn in_group(self, group: Group) -> Effect {
        Effect { group, ..self }
    }
}

/// Whether a cue counts toward the limit of two at once.
pub fn is_foreground(cue: Sfx) -> bool {
    cue.layer().is_some()
}

fn is_windup(cue: Sfx) -> bool {
    cue.layer() == Some(Layer::Windup)
}

struct Planned {
    effect: Effect,
    start: Millis,
    end: Millis,
}

#[derive(Default)]
pub(crate) struct Effects {
    /// In order of start, and of asking where starts are equal.
    waiting: Vec<Planned>,
    playing: Vec<(SoundId, Planned)>,
    started: u64,
    echo: Option<EchoView>,
}

impl Effects {
    pub fn plan(&mut self, out: &mut Timeline, effect: Effect, length: Millis) {
        let start = out.now() + effect.delay;
        let end = start + (length as f32 / effect.rate) as Millis;
        let place = self.waiting.partition_point(|planned| planned.start <= start);
        self.waiting.insert(place, Planned { effect, start, end });
        self.advance(out);
    }

    pub fn advance(&mut self, out: &mut Timeline) {
        let now = out.now();
        self.playing.retain(|(_, planned)| planned.end > now);
        while self.waiting.first().is_some_and(|planned| planned.start <= now) {
            let planned = self.waiting.remove(0);
            let Effect { cue, gain, rate, tells, side, room, .. } = planned.effect;
            if let Some(part) = tells {
                self.echo = part.added_to(self.echo, now);
            }
            if is_foreground(cue) {
                self.make_room(out);
            }
            self.started += 1;
            let id = SoundId(self.started);
            if planned.effect.rings() {
                out.push(Output::Space(room));
            }
            out.push(match side {
                Some(side) => Output::SfxFrom { id, cue, gain, rate, side },
                None => Output::Sfx { id, cue, gain, rate },
            });
            self.playing.push((id, planned));
        }
    }

    fn make_room(&mut self, out: &mut Timeline) {
        let cues = || self.playing.iter().map(|(_, planned)| planned.effect.cue).enumerate();
        let foreground = || cues().filter(|(_, cue)| is_foreground(*cue));
        if foreground().count() >= MAX_FOREGROUND
            // A wind-up is the last to give way, since the player has to act on it.
            && let Some((oldest, _)) = foreground().min_by_key(|(_, cue)| is_windup(*cue))
        {
            out.push(Output::Fade(self.playing.remove(oldest).0));
        }
    }

    /// Drops what has not begun.
    pub fn cancel(&mut self, group: Group) {
        self.waiting.retain(|planned| planned.effect.group != group);
    }

    /// Drops what has not begun, and fades what has.
    pub fn silence(&mut self, out: &mut Timeline, group: Group) {
        self.cancel(group);
        let now = out.now();
        for (id, planned) in self.playing.extract_if(.., |(_, p)| p.effect.group == group) {
            if planned.end > now {
                out.push(Output::Fade(id));
            }
        }
    }

    /// When the last sound of a group will have ended.
    pub fn ends_at(&self, group: Group) -> Millis {
        let all = self.waiting.iter().chain(self.playing.iter().map(|(_, planned)| planned));
        all.filter(|planned| planned.effect.group == group).map(|p| p.end).max().unwrap_or(0)
    }

    /// As much of the last echo as has sounded.
    pub fn echo(&self) -> Option<EchoView> {
        self.echo
    }

    pub fn forget_echo(&mut self) {
        self.echo = None;
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.waiting.first().map(|planned| planned.start)
    }
}
