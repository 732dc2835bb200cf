//! Opens runs that come from a file, which anyone may have edited.

use crate::content::Content;
use crate::{Dir, Origin, Pos, Run};

/// Far above anything a run reaches, and far below where sums would overflow.
const SANE: std::ops::RangeInclusive<i64> = 0..=100_000_000;
const SANE_POWER: std::ops::RangeInclusive<i32> = 0..=1_000_000;

impl Run {
    /// Rebuilds a run of which only the design's five fields are known. The floor is as new.
    pub fn from_brief(
        content: &Content,
        origin: Origin,
        floor: u8,
        pos: Pos,
        face: Dir,
        hp: i32,
    ) -> Result<Run, String> {
        check_floor(content, &origin, floor)?;
        let run = Run::starting_on(content, origin, floor);
        Run { pos, face, hp, record: None, ..run }.checked(content)
    }

    /// Mends what has an obvious mend, and refuses what could not be played.
    pub fn checked(mut self, content: &Content) -> Result<Run, String> {
        check_floor(content, &self.origin, self.floor)?;
        let cave = &self.cave;
        let mut places = cave
            .monsters
            .iter()
            .map(|monster| monster.pos)
            .chain(cave.loot.iter().map(|loot| loot.pos));
        if !cave.map.is_connected() || !places.all(|pos| cave.map.is_walkable(pos)) {
            return Err("part of the floor cannot be reached".into());
        }
        let mut monsters = cave.monsters.iter().enumerate();
        if !monsters.all(|(index, monster)| {
            cave.monster_at(monster.pos) == Some(index)
                && (1..=monster.max_hp).contains(&monster.hp)
                && SANE_POWER.contains(&monster.max_hp)
        }) {
            return Err("a monster has impossible health or shares a cell".into());
        }
        let rounds = self.battle.as_ref().map_or(0, |battle| battle.rounds);
        if ![self.potions, self.kills, self.blows, self.parries, rounds]
            .iter()
            .all(|count| SANE.contains(&i64::from(*count)))
            || ![self.base_hp, self.weapon, self.armor]
                .iter()
                .all(|power| SANE_POWER.contains(power))
        {
            return Err("a number is out of range".into());
        }
        if self.ending.is_some() || self.deep.is_some() != content.tier(&self.origin).is_some() {
            return Err("the run is over, or does not match its mode".into());
        }
        if self.altar().is_some() && (self.battle.is_some() || self.is_on_last_floor(content)) {
            return Err("an offer waits where there are no stairs to take".into());
        }
        self.deep.as_ref().map_or(Ok(()), |deep| deep.check(content))?;

        let before = (self.pos, self.hp, self.battle.is_some());
        self.hp = self.hp.clamp(1, self.max_hp(content));
        if self.foe().is_none() {
            self.battle = None;
            let free = self.cave.map.walkable().filter(|pos| self.cave.is_free(*pos));
            self.pos = free
                .min_by_key(|pos| pos.manhattan(self.pos))
                .ok_or("the floor has no free cell")?;
        }
        if self.came_from.manhattan(self.pos) > 1 {
            self.came_from = self.pos;
        }
        if before != (self.pos, self.hp, self.battle.is_some()) {
            self.record = None;
        }
        Ok(self)
    }
}

fn check_floor(content: &Content, origin: &Origin, floor: u8) -> Result<(), String> {
    let floors = content.floors_of(origin.mode).len();
    if (1..=floors).contains(&floor.into()) {
        Ok(())
    } else {
        Err(format!("there is no floor {floor}"))
    }
}
