//! Opens runs that come from a file, which anyone may have edited.

use std::ops::RangeInclusive;

use crate::cave::Cave;
use crate::content::{Content, FIRST_VERSION};
use crate::generate::floor::generate;
use crate::geometry::{Dir, Pos};
use crate::grid::Tile;
use crate::origin::Origin;
use crate::run::Run;
use crate::secrets::Secrets;
use crate::works::{Puzzle, Task};

/// Far above anything a run reaches, and far below where sums would overflow.
const MAX_COUNT: u32 = 100_000_000;
const POWER: RangeInclusive<i32> = 0..=1_000_000;

impl Run {
    /// Rebuilds a run from a brief save, which holds only these facts. The floor is as new. Such a
    /// save names no version of the rules, so the run is of version 1.
    pub fn from_brief(
        content: &Content,
        origin: Origin,
        floor: u8,
        pos: Pos,
        face: Dir,
        hp: i32,
    ) -> Result<Run, String> {
        let rules = content.at_version(FIRST_VERSION);
        check_floor(rules, &origin, floor)?;
        let cave = generate(rules, &origin, floor);
        let mut run = Run::unrecorded(rules, origin, floor, cave);
        (run.pos, run.face, run.hp) = (pos, face, hp);
        run.checked(rules)
    }

    /// Mends what has an obvious mend, finds the floor's rooms again, and refuses what could not
    /// be played, such as a run whose version of the rules is unknown.
    pub fn checked(mut self, content: &Content) -> Result<Run, String> {
        let version = self.rules_version();
        if !content.knows_version(version) {
            return Err(format!("the run needs version {version} of the rules, which is unknown"));
        }
        let rules = self.rules(content);
        check_floor(rules, &self.origin, self.floor)?;
        check_cave(&self.cave)?;
        check_state(rules, &self)?;
        mend(rules, &mut self)?;
        if !mend_works(rules, &mut self) {
            self.record = None;
        }
        let mut original = generate(rules, &self.origin, self.floor);
        let carved = self.works().into_iter().flat_map(|works| &works.carved);
        carved.for_each(|wall| original.map.set(*wall, Tile::Floor));
        let was_shut = self.cave.map.could_come_from(&original.map);
        original.open_hollow();
        let is_same_floor = self.cave.start == original.start
            && (was_shut || self.cave.map.could_come_from(&original.map));
        self.cave.rooms = if is_same_floor { original.rooms } else { Vec::new() };
        Ok(self)
    }
}

fn check_floor(rules: &Content, origin: &Origin, floor: u8) -> Result<(), String> {
    if (1..=origin.last_floor_in(rules)).contains(&floor) {
        Ok(())
    } else {
        Err(format!("there is no floor {floor}"))
    }
}

fn check_cave(cave: &Cave) -> Result<(), String> {
    let monsters = cave.monsters.iter().map(|monster| monster.pos);
    let mut places = monsters.chain(cave.loot.iter().map(|loot| loot.pos));
    if !cave.map.is_connected() || !places.all(|pos| cave.map.is_walkable(pos)) {
        return Err("part of the floor cannot be reached".into());
    }
    if !cave.monsters.iter().enumerate().all(|(index, monster)| {
        cave.monster_at(monster.pos) == Some(index)
            && (1..=monster.max_hp).contains(&monster.hp)
            && POWER.contains(&monster.max_hp)
    }) {
        return Err("a monster has impossible health or shares a cell".into());
    }
    Ok(())
}

/// Drops the pits and the hollow wall that do not fit the map.
fn mend_secrets(cave: &mut Cave) {
    let Secrets { pits, hollow } = std::mem::take(&mut cave.secrets);
    for pit in pits {
        if cave.is_bare(pit) {
            cave.secrets.pits.push(pit);
            if !cave.is_passable() {
                cave.secrets.pits.pop();
            }
        }
    }
    cave.secrets.hollow = hollow.filter(|hollow| {
        let mut opened = cave.clone();
        opened.secrets.hollow = Some(hollow.clone());
        opened.open_hollow();
        let mut dug = hollow.room.iter().chain([&hollow.wall]);
        dug.all(|pos| cave.map.contains(*pos) && cave.map.tile(*pos) == Tile::Stone)
            && hollow.porch.manhattan(hollow.wall) == 1
            && opened.is_passable()
    });
}

fn check_state(rules: &Content, run: &Run) -> Result<(), String> {
    let rounds = run.battle.as_ref().map_or(0, |battle| battle.rounds);
    if [run.potions, run.kills, run.blows, run.parries, rounds].iter().any(|it| *it > MAX_COUNT)
        || ![run.base_hp, run.weapon, run.armor].iter().all(|power| POWER.contains(power))
    {
        return Err("a number is out of range".into());
    }
    if run.ending.is_some() || run.deep.is_some() != run.origin.tier_in(rules).is_some() {
        return Err("the run is over, or does not match its mode".into());
    }
    let is_last_floor = run.floor == run.origin.last_floor_in(rules);
    if run.altar().is_some() && (run.battle.is_some() || is_last_floor) {
        return Err("an offer waits where there are no stairs to take".into());
    }
    let is_in_range = run.deep.as_ref().is_none_or(|deep| {
        [deep.ward, deep.edge].iter().all(|power| POWER.contains(power))
            && deep.relics.len() <= rules.deep.relics.len()
            && deep.covenants.len() <= rules.deep.covenants.len()
    });
    if is_in_range { Ok(()) } else { Err("a number of the Deep is out of range".into()) }
}

/// Drops a work in hand, or a chamber, that does not fit the run. Returns whether all did.
fn mend_works(rules: &Content, run: &mut Run) -> bool {
    let fits = |puzzle: &Puzzle| match &puzzle.task {
        Task::Contour(contour) => contour.is_of(&run.cave, run.pos),
        Task::Gates(_) => run.floor < run.origin.last_floor_in(rules),
        Task::Conduits(_) | Task::Sigils(_) => true,
        Task::Loom(_) | Task::Workshop(_) => false,
    };
    let is_idle = run.battle.is_none() && run.altar().is_none();
    let is_whole = run.puzzle().is_none_or(|puzzle| is_idle && puzzle.is_whole() && fits(puzzle));
    let map = &run.cave.map;
    if let Some(works) = run.deep.as_mut().and_then(|deep| deep.works.as_mut()) {
        works.puzzle.take_if(|_| !is_whole);
        works.burst = works.burst.clamp(*POWER.start(), *POWER.end());
        works.trail.retain(|pos| map.contains(*pos));
    }
    run.cave.chamber.take_if(|chamber| !map.contains(chamber.porch)).is_none() && is_whole
}

/// A run that had to be mended loses its record, since no replay would lead to it.
fn mend(rules: &Content, run: &mut Run) -> Result<(), String> {
    let before = (run.pos, run.hp, run.battle.is_some(), run.cave.secrets.clone());
    mend_secrets(&mut run.cave);
    run.hp = run.hp.clamp(1, run.max_hp(rules));
    if run.foe().is_none() {
        run.battle = None;
        let ground = run.cave.with_pits_open();
        let free = ground.walkable().filter(|pos| run.cave.is_free(*pos));
        run.pos =
            free.min_by_key(|pos| pos.manhattan(run.pos)).ok_or("the floor has no free cell")?;
    }
    if run.came_from.manhattan(run.pos) > 1 {
        run.came_from = run.pos;
    }
    if before != (run.pos, run.hp, run.battle.is_some(), run.cave.secrets.clone()) {
        run.record = None;
    }
    Ok(())
}
