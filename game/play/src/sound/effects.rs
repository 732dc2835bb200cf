//! Effects that are waiting for their moment, and the limit of two in the foreground.

use cues::Sfx;

use super::Outbox;
use crate::{Millis, Output, SoundId};

const MAX_FOREGROUND: usize = 2;

/// Effects that are called off together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strand {
    Free,
    /// What comes back from a pulse.
    Echo,
    /// Monsters, loot and the beacon, as heard from where the player stood.
    Surroundings,
    /// The foe's growls and wind-up.
    Threat,
    /// Sounds that the menu is showing.
    Lesson,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effect {
    pub cue: Sfx,
    pub gain: f32,
    pub rate: f32,
    pub delay: Millis,
    pub strand: Strand,
}

impl From<Sfx> for Effect {
    fn from(cue: Sfx) -> Effect {
        Effect { cue, gain: 1.0, rate: 1.0, delay: 0, strand: Strand::Free }
    }
}

impl Effect {
    pub fn after(cue: Sfx, delay: Millis) -> Effect {
        Effect { delay, ..cue.into() }
    }

    pub fn gain(self, gain: f32) -> Effect {
        Effect { gain, ..self }
    }

    pub fn on(self, strand: Strand) -> Effect {
        Effect { strand, ..self }
    }
}

/// Whether a cue counts toward the limit of two at once.
pub fn is_foreground(cue: Sfx) -> bool {
    use Sfx::*;
    is_windup(cue)
        || matches!(cue, Pulse | Echo1 | Echo2 | Echo3 | Echo4)
        || matches!(cue, MatStone | MatDoor | MatStair | MatWater)
        || matches!(cue, SideWallL | SideWallR | SideOpenL | SideOpenR)
        || matches!(cue, AtkSwing | AtkHit | Parry | Hurt | EnemyDie | Dodge | Riposte | Shock)
}

fn is_windup(cue: Sfx) -> bool {
    use Sfx::*;
    matches!(cue, TelSmall | TelBug | TelHeavy | TelBoss)
        || matches!(cue, TelFeint | TelDouble | TelCharge | TelQuick | TelSnare)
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
}

impl Effects {
    pub fn plan(&mut self, out: &mut Outbox, effect: Effect, length: Millis) {
        let start = out.now() + effect.delay;
        let end = start + (length as f32 / effect.rate) as Millis;
        let place = self.waiting.partition_point(|planned| planned.start <= start);
        self.waiting.insert(place, Planned { effect, start, end });
        self.advance(out);
    }

    pub fn advance(&mut self, out: &mut Outbox) {
        let now = out.now();
        self.playing.retain(|(_, planned)| planned.end > now);
        while self.waiting.first().is_some_and(|planned| planned.start <= now) {
            let planned = self.waiting.remove(0);
            let Effect { cue, gain, rate, .. } = planned.effect;
            if is_foreground(cue) {
                self.make_room(out);
            }
            self.started += 1;
            let id = SoundId(self.started);
            out.push(Output::Sfx { id, cue, gain, rate });
            self.playing.push((id, planned));
        }
    }

    fn make_room(&mut self, out: &mut Outbox) {
        let cues = || self.playing.iter().map(|(_, planned)| planned.effect.cue).enumerate();
        let foreground = || cues().filter(|(_, cue)| is_foreground(*cue));
        if foreground().count() >= MAX_FOREGROUND
            && let Some((oldest, _)) = foreground().min_by_key(|(_, cue)| is_windup(*cue))
        {
            out.push(Output::Fade(self.playing.remove(oldest).0));
        }
    }

    /// Drops what has not begun.
    pub fn cancel(&mut self, strand: Strand) {
        self.waiting.retain(|planned| planned.effect.strand != strand);
    }

    /// Drops what has not begun, and fades what has.
    pub fn silence(&mut self, out: &mut Outbox, strand: Strand) {
        self.cancel(strand);
        let now = out.now();
        for (id, planned) in self.playing.extract_if(.., |(_, p)| p.effect.strand == strand) {
            if planned.end > now {
                out.push(Output::Fade(id));
            }
        }
    }

    /// When the last sound of a strand will have ended.
    pub fn ends_at(&self, strand: Strand) -> Millis {
        let all = self.waiting.iter().chain(self.playing.iter().map(|(_, planned)| planned));
        all.filter(|planned| planned.effect.strand == strand).map(|p| p.end).max().unwrap_or(0)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.waiting.first().map(|planned| planned.start)
    }
}
