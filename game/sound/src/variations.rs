//! Chooses among an effect's variations.

use std::collections::BTreeMap;

use cues::Sfx;

/// The choices so far. Each sound has a sequence of its own, which no other sound shifts.
#[derive(Default)]
pub struct Variations(BTreeMap<usize, History>);

struct History {
    last: usize,
    /// The state of a linear congruential generator, with Knuth's constants for MMIX.
    chance: u64,
}

impl Variations {
    /// One of `count`: at first the first, and then any but the one before.
    pub fn choose(&mut self, cue: Sfx, count: usize) -> usize {
        let chosen = self.0.get_mut(&sound_of(cue)).map_or(0, |history| history.draw(count));
        self.note(cue, chosen);
        chosen
    }

    pub fn note(&mut self, cue: Sfx, played: usize) {
        let sound = sound_of(cue);
        self.0.entry(sound).or_insert(History { last: 0, chance: sound as u64 }).last = played;
    }
}

impl History {
    fn draw(&mut self, count: usize) -> usize {
        self.chance = self.chance.wrapping_mul(6_364_136_223_846_793_005);
        self.chance = self.chance.wrapping_add(1_442_695_040_888_963_407);
        let skipped = (self.chance >> 33) as usize % (count - 1).max(1);
        (self.last + 1 + skipped) % count
    }
}

/// The four sides of a family are one sound.
fn sound_of(cue: Sfx) -> usize {
    cue.family().map_or(cue as usize, |family| Sfx::ALL.len() + family as usize)
}
