//! Pulses, steps, loot and stairs.

use crate::content::Trigger;
use crate::run::{Act, cave_for};
use crate::{Command, Event, Item, Legacy, Refusal, Side};

impl Act<'_> {
    pub fn explore(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Pulse
                if self.run.cave.loot.iter().any(|loot| loot.pos == self.run.pos)
                    && self.run.teaching =>
            {
                self.pick_up()
            }
            Command::Pulse => self.pulse()?,
            Command::Step(side) => self.step(side),
            Command::Turn(side) => self.turn(side),
            Command::Descend => self.take_stairs()?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn pulse(&mut self) -> Result<(), Refusal> {
        if self.run.pulses_left(self.content) == Some(0) {
            return Err(Refusal::NoPulses);
        }
        let chime = self.run.has(Legacy::Echo).then(|| self.run.stairs_bearing()).flatten();
        self.emit(Event::Pulsed {
            echo: self.run.echo(),
            chime: chime.map(|bearing| bearing.side),
        });
        self.pulse_is_heard();
        Ok(())
    }

    pub fn turn(&mut self, side: Side) {
        self.run.face = self.run.face.toward(side);
        self.emit(Event::Turned);
    }

    fn step(&mut self, side: Side) {
        let run = &mut *self.run;
        let dir = run.face.toward(side);
        // Even into a wall, so that "left" always means "now I face left".
        if side != Side::Behind {
            run.face = dir;
        }
        let target = run.pos.step(dir);
        if !run.cave.map.is_walkable(target) {
            self.emit(Event::Bumped(side));
            return self.bump_is_heard();
        }
        (run.came_from, run.pos) = (run.pos, target);
        let stepped = Event::Stepped {
            onto: run.cave.map.tile(target),
            walked_before: !run.walked.insert(target),
        };
        self.emit(stepped);
        if self.run.cave.monster_at(target).is_some() {
            return self.encounter(dir, self.run.teaching);
        }
        if !self.run.teaching {
            self.pick_up();
        }
        self.cave_stirs(side);
        if self.run.battle.is_none() {
            self.notice_stairs();
        }
    }

    pub fn notice_stairs(&mut self) {
        if self.run.is_on_stairs() {
            self.emit(Event::AtStairs);
        }
    }

    pub fn pick_up(&mut self) {
        let Some(index) = self.run.cave.loot.iter().position(|loot| loot.pos == self.run.pos)
        else {
            return;
        };
        let item = self.run.cave.loot.remove(index).item;
        self.gain(item);
    }

    pub fn gain(&mut self, item: Item) {
        self.emit(Event::Took(item));
        let player = &self.content.player;
        match item {
            Item::Gold(gold) => drop(self.earn(gold)),
            Item::Hoard(gold) => {
                self.earn(gold);
                self.trigger(Trigger::Hoard);
            }
            Item::Potion => self.run.potions += 1,
            Item::Dagger => self.run.weapon = self.run.weapon.max(player.dagger),
            Item::Blade => self.run.weapon = self.run.weapon.max(player.blade),
            Item::Armor => self.run.armor = player.armor,
        }
    }

    fn take_stairs(&mut self) -> Result<(), Refusal> {
        if !self.run.is_on_stairs() {
            return Err(Refusal::NotNow);
        }
        if let Some(lock) = self.run.lock(self.content) {
            return Err(Refusal::StairsLocked(lock));
        }
        if self.run.is_on_last_floor(self.content) {
            return Err(Refusal::NotNow);
        }
        if self.run.deep.is_some() {
            self.end_event(false);
            self.offer();
        } else {
            self.descend();
        }
        Ok(())
    }

    pub fn descend(&mut self) {
        let (content, left) = (self.content, self.run.floor);
        let max_hp = self.run.max_hp(content);
        let rest_room = content.tier(&self.run.origin).filter(|tier| tier.rests.contains(&left));
        let gentle = self.run.plan(content).gentle;
        self.run.floor += 1;
        self.run.cave = cave_for(content, &self.run.origin, self.run.floor);
        self.run.arrive();
        if let Some(deep) = &mut self.run.deep {
            deep.leave_floor();
        }
        self.emit(Event::Descended);
        if let Some(tier) = rest_room {
            self.heal(crate::run::percent(max_hp, tier.rest_percent));
            self.emit(Event::Rested);
        } else if gentle && self.heal(max_hp) {
            self.emit(Event::Rested);
        }
        self.rouse_hunt();
    }
}

impl crate::Run {
    pub(crate) fn is_on_last_floor(&self, content: &crate::Content) -> bool {
        usize::from(self.floor) == content.floors_of(self.origin.mode).len()
    }
}
