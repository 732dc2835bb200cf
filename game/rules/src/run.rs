//! One life in the cavern: its stored state, and the public way to play it.
//!
//! Every public method that takes a [`Content`] goes through [`Run::rules`] first. Below this
//! file, a parameter called `rules` is always the run's own version.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::battle::{Battle, Fight};
use crate::cave::{Cave, Monster};
use crate::command::{Command, Refusal};
use crate::content::{Content, FIRST_VERSION};
use crate::deep::altar::Altar;
use crate::deep::reach::Log;
use crate::deep::state::{Deep, terms_of};
use crate::deep::valley::{floor, stairs};
use crate::event::{Defence, Ending, Event};
use crate::generate::floor::{GENERATOR, generate};
use crate::generate::staged;
use crate::geometry::{Dir, Pos, Side};
use crate::hero::{Hero, first_facing};
use crate::ids::{Kind, Legacy, Mode};
use crate::origin::Origin;
use crate::percent::percent;
use crate::phase::transition::{Next, Phase};
use crate::phase::world::{FloorFacts, World};
use crate::phase::{choose, descend, explore, fight, work};
use crate::record::Record;
use crate::rng::Mulberry32;
use crate::works::{Puzzle, Works};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Run {
    #[serde(flatten)]
    pub origin: Origin,
    #[serde(rename = "rules", default = "first_version", skip_serializing_if = "is_first_version")]
    rules_version: u32,
    generator: u32,
    pub floor: u8,
    pub pos: Pos,
    pub face: Dir,
    pub hp: i32,
    /// Full health before any covenant.
    pub(crate) base_hp: i32,
    pub potions: u32,
    pub charm: bool,
    pub weapon: i32,
    pub armor: i32,
    pub gold: u32,
    pub kills: u32,
    /// Blows that have fallen, and how many of them were parried or dodged.
    pub blows: u32,
    pub parries: u32,
    /// Whether each of the latest blows was, oldest first.
    #[serde(default)]
    pub(crate) latest_blows: Vec<bool>,
    pub cave: Cave,
    pub walked: BTreeSet<Pos>,
    pub(crate) came_from: Pos,
    pub battle: Option<Battle>,
    pub deep: Option<Deep>,
    pub ending: Option<Ending>,
    combat_rng: Mulberry32,
    /// In the tutorial gold is taken with a pulse, and the foe strikes first.
    #[serde(rename = "teaching")]
    is_tutorial: bool,
    /// `None` for a run that no replay can reproduce.
    pub(crate) record: Option<Record>,
}

fn first_version() -> u32 {
    FIRST_VERSION
}

fn is_first_version(version: &u32) -> bool {
    *version == FIRST_VERSION
}

/// Beginning a run.
impl Run {
    /// A run under [`Content::version`], which it keeps to its end.
    pub fn new(content: &Content, origin: Origin) -> Run {
        let cave = generate(content, &origin, 1);
        let mut run = Run::unrecorded(content, origin, 1, cave);
        if let Some(deep) = &mut run.deep {
            stairs::equip(content, run.origin.unlocked, deep);
            if let Some(works) = &mut deep.works {
                floor::furnish(&content.works, works, &mut run.cave, run.origin.seed, 1);
            }
        }
        Run { record: Some(Record::default()), ..run }
    }

    /// The tutorial's cave: a wall two steps ahead, then round the corner on that `side` gold and
    /// a harmless bat.
    pub fn tutorial(content: &Content, side: Side) -> Run {
        Run::lesson(content, staged::tutorial(content, side, 2))
    }

    /// [`Run::tutorial`] from two steps further back, where the wall gives the farthest echo.
    pub fn tutorial_from_afar(content: &Content, side: Side) -> Run {
        Run::lesson(content, staged::tutorial(content, side, 4))
    }

    /// The tutorial's last turn: a wall ahead, and a way to the stairs on that `side` alone.
    pub fn tutorial_fork(content: &Content, side: Side) -> Run {
        Run { face: Dir::N, ..Run::lesson(content, staged::fork(side)) }
    }

    fn lesson(content: &Content, cave: Cave) -> Run {
        Run { is_tutorial: true, ..Run::unrecorded(content, Origin::classic(0, &[]), 1, cave) }
    }

    /// One monster straight ahead, with the timing of the lower floors.
    pub fn practice(content: &Content, kind: Kind, seed: u32) -> Run {
        let origin = Origin::classic(0, &[]);
        let floor = origin.last_floor_in(content);
        let run = Run::unrecorded(content, origin, floor, staged::practice(content, kind));
        Run { weapon: content.player.blade, combat_rng: Mulberry32::new(seed), ..run }
    }

    /// A new player at the start of `cave`.
    pub(crate) fn unrecorded(rules: &Content, origin: Origin, floor: u8, cave: Cave) -> Run {
        let vigor = if origin.has(Legacy::Vigor) { rules.player.vigor_hp } else { 0 };
        let base_hp = rules.player.max_hp + vigor;
        let deep = (origin.mode == Mode::Deep).then(|| Deep::new(rules, &origin));
        Run {
            rules_version: rules.version(),
            generator: GENERATOR,
            floor,
            pos: cave.start,
            face: first_facing(&cave.map, cave.start),
            hp: percent(base_hp, terms_of(rules, deep.as_ref()).max_hp_percent).max(1),
            base_hp,
            potions: origin.has(Legacy::Potion).into(),
            charm: origin.has(Legacy::Charm),
            weapon: 0,
            armor: 0,
            gold: 0,
            kills: 0,
            blows: 0,
            parries: 0,
            latest_blows: Vec::new(),
            walked: BTreeSet::from([cave.start]),
            came_from: cave.start,
            cave,
            battle: None,
            deep,
            ending: None,
            combat_rng: Mulberry32::for_purpose(origin.seed, b"duel"),
            is_tutorial: false,
            record: None,
            origin,
        }
    }
}

/// Playing it.
impl Run {
    /// The version of the rules that this run began under.
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// The numbers that this run plays under. If `content` does not know its version, which
    /// [`Run::checked`] refuses, they are those of `content` itself.
    pub fn rules<'a>(&self, content: &'a Content) -> &'a Content {
        content.at_version(self.rules_version)
    }

    pub fn phase(&self) -> Phase {
        if self.ending.is_some() {
            Phase::Ended
        } else if self.altar().is_some() {
            Phase::Choosing
        } else if self.puzzle().is_some() {
            Phase::Working
        } else if self.battle.is_some() {
            Phase::Fighting
        } else {
            Phase::Exploring
        }
    }

    pub fn foe(&self) -> Option<&Monster> {
        self.battle.as_ref()?;
        self.cave.monsters.get(self.cave.monster_at(self.pos)?)
    }

    /// The three offers, while a choice waits at the stairs.
    pub fn altar(&self) -> Option<&Altar> {
        self.deep.as_ref()?.altar.as_ref()
    }

    /// `None` in a run that has nothing to do with the Valley.
    pub fn works(&self) -> Option<&Works> {
        self.deep.as_ref()?.works.as_ref()
    }

    /// The work that is in hand.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.works()?.puzzle.as_ref()
    }

    /// Carries out a command, and returns what happened. A refused command changes nothing.
    pub fn apply(&mut self, content: &Content, command: Command) -> Result<Vec<Event>, Refusal> {
        let (rules, phase, hero) = (self.rules(content), self.phase(), self.hero());
        let Run { origin, cave, walked, deep, combat_rng: rng, .. } = self;
        let cx = &FloorFacts { rules, origin, floor: self.floor, is_tutorial: self.is_tutorial };
        let world = &mut World { hero, cave, deep: deep.as_mut() };
        let (mut log, mut met) = (Log::default(), None);
        let mut next = match phase {
            Phase::Exploring => {
                let action = explore::check(cx, world, command)?;
                explore::execute(cx, world, walked, &mut log, action)
            }
            Phase::Fighting => {
                let found = self.battle.clone().zip(world.cave.monster_at(hero.pos));
                let fight =
                    found.map(|(battle, foe)| Fight { battle, foe }).ok_or(Refusal::NotNow)?;
                let action = fight::check(cx, world, &fight, command)?;
                if let fight::Action::Meet { defence, .. } = action {
                    met = Some(defence);
                }
                fight::execute(cx, world, fight, rng, &mut log, action)
            }
            Phase::Choosing => {
                let deep = world.deep.as_deref().ok_or(Refusal::NotNow)?;
                let offer = choose::check(cx, deep, command)?;
                choose::execute(cx, world, &mut log, offer)
            }
            Phase::Working => work::execute(cx, world, &mut log, work::check(command)?),
            Phase::Ended => return Err(Refusal::NotNow),
        };
        (self.battle, self.ending) = loop {
            match next {
                Next::Encounter(encounter) => {
                    next = fight::begin(cx, world, rng, &mut log, encounter)
                }
                Next::Descend(gates) => {
                    descend::execute(cx, world, &mut log, gates.as_deref());
                    (self.floor, *walked) = (cx.floor + 1, BTreeSet::from([world.hero.pos]));
                    next = Next::Explore;
                }
                Next::Explore | Next::Choose | Next::Work => break (None, None),
                Next::Fight(battle) => break (Some(battle), None),
                Next::End(ending) => {
                    log.events.push(Event::Ended(ending));
                    break (None, Some(ending));
                }
            }
        };
        let hero = world.hero;
        self.set_hero(hero);
        if let Some(defence) = met {
            self.count_blow(defence, rules.battle.latest_blows);
        }
        self.record_command(command, &hero);
        Ok(log.events)
    }

    /// Notes an early tap, so that a save keeps it. A replay has it as `Answer::Early`.
    pub fn spend_parry(&mut self) {
        if let Some(battle) = self.battle.as_mut().filter(|battle| battle.coming.is_some()) {
            battle.parry_spent = true;
        }
    }

    /// Notes for the replay that an assist was on.
    pub fn note_assist(&mut self, name: &str) {
        if let Some(record) = self.record.as_mut().filter(|record| !record.assists.contains(name)) {
            record.assists.insert(name.to_owned());
        }
    }

    pub(crate) fn hero(&self) -> Hero {
        let Run { pos, face, came_from, hp, base_hp, .. } = *self;
        let Run { potions, charm, weapon, armor, gold, kills, .. } = *self;
        Hero { pos, face, came_from, hp, base_hp, potions, charm, weapon, armor, gold, kills }
    }

    fn set_hero(&mut self, hero: Hero) {
        Hero {
            pos: self.pos,
            face: self.face,
            came_from: self.came_from,
            hp: self.hp,
            base_hp: self.base_hp,
            potions: self.potions,
            charm: self.charm,
            weapon: self.weapon,
            armor: self.armor,
            gold: self.gold,
            kills: self.kills,
        } = hero;
    }

    fn count_blow(&mut self, defence: Defence, window: usize) {
        let is_met = matches!(defence, Defence::Parried | Defence::Dodged);
        self.blows += 1;
        self.parries += u32::from(is_met);
        self.latest_blows.push(is_met);
        self.latest_blows.drain(..self.latest_blows.len().saturating_sub(window));
    }

    fn record_command(&mut self, command: Command, hero: &Hero) {
        self.record.take_if(|record| record.is_full());
        let foe_hp = self.foe().map_or(0, |foe| foe.hp);
        if let Some(record) = &mut self.record {
            record.push(command, self.floor, hero, foe_hp);
        }
    }
}
