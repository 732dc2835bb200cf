//! Noise draws hunters and wakes sleepers. In the classic game none of this happens.

use crate::content::Trigger;
use crate::run::Act;
use crate::{Event, Feat, Side, Tile};

impl Act<'_> {
    pub fn pulse_is_heard(&mut self) {
        let Some(deep) = &mut self.run.deep else { return };
        (deep.pulses, deep.pulsed_here) = (deep.pulses.saturating_add(1), true);
        self.trigger(Trigger::Pulse);
        if !self.muffled {
            self.make_noise();
        }
    }

    /// A bump wakes sleepers too, or feeling along the walls would always beat listening.
    pub fn bump_is_heard(&mut self) {
        if self.run.deep.is_some() {
            self.wake(self.content.deep.wake_range);
        }
    }

    pub(super) fn make_noise(&mut self) {
        self.deep().noise = Some(self.run.pos);
        self.wake(self.content.deep.wake_range);
    }

    pub(super) fn wake(&mut self, range: u8) -> bool {
        let woke = self.change_nearby(range, |monster| std::mem::take(&mut monster.asleep));
        if woke {
            self.emit(Event::Did(Feat::Wake));
        }
        woke
    }

    /// Keeps the terms under which nothing sleeps.
    pub fn rouse_hunt(&mut self) {
        if self.terms().all_hunt {
            self.run.cave.monsters.iter_mut().for_each(|monster| monster.asleep = false);
        }
    }

    /// What follows each of the player's steps.
    pub fn cave_stirs(&mut self, side: Side) {
        let Some(deep) = &mut self.run.deep else { return };
        let quiet = !std::mem::take(&mut deep.pulsed_here);
        let wading = self.run.cave.map.tile(self.run.pos) == Tile::Water;
        for (holds, trigger) in [
            (quiet, Trigger::QuietStep),
            (wading, Trigger::Wade),
            (side == Side::Behind, Trigger::BackStep),
        ] {
            if holds {
                self.trigger(trigger);
            }
        }
        self.count_step();
        self.move_hunters();
    }

    fn move_hunters(&mut self) {
        let Some(noise) = self.deep().noise else { return };
        let run = &mut *self.run;
        let mut distances = None;
        let (mut moved, mut pounce) = (false, None);
        for index in 0..run.cave.monsters.len() {
            let monster = &run.cave.monsters[index];
            if !run.is_hunting(self.content, monster) {
                continue;
            }
            let (from, distances) =
                (monster.pos, distances.get_or_insert_with(|| run.cave.map.distances(noise)));
            let way = distances.ways(from).find(|dir| run.cave.is_free(from.step(*dir)));
            if let Some(dir) = way {
                run.cave.monsters[index].pos = from.step(dir);
                moved = true;
                pounce = pounce.or((from.step(dir) == run.pos).then(|| dir.toward(Side::Behind)));
            }
        }
        if moved {
            self.emit(Event::HuntersMoved);
        }
        if let Some(from) = pounce {
            self.encounter(from, true);
        }
    }
}
