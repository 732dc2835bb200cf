//! One life in the cavern.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::content::{Content, FloorPlan, Terms};
use crate::generate::{GENERATOR_VERSION, generate};
use crate::replay::Record;
use crate::{
    Battle, Cave, Command, Deep, Defence, Dir, Event, Item, Kind, Legacy, Loot, Mode, Monster,
    Mulberry32, Pos, Refusal, Side,
};

/// Everything that decides a run before its first command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Origin {
    pub seed: u32,
    pub mode: Mode,
    pub legacies: Vec<Legacy>,
    /// The Deep's tier, from 1. It is 0 in the classic game.
    pub tier: u8,
    /// How many of the Deep's unlocks are open.
    pub unlocked: usize,
}

impl Origin {
    pub fn classic(seed: u32, legacies: &[Legacy]) -> Origin {
        Origin { seed, mode: Mode::Classic, legacies: legacies.to_vec(), tier: 0, unlocked: 0 }
    }

    /// Every run in the Deep has all the legacies: gold opens content there, never numbers.
    pub fn deep(content: &Content, seed: u32, tier: u8, unlocked: usize) -> Origin {
        let tier = tier.clamp(1, content.deep.tiers.len() as u8);
        let unlocked = unlocked.min(content.deep.unlocks.len());
        Origin { seed, mode: Mode::Deep, legacies: Legacy::ALL.to_vec(), tier, unlocked }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// The last blow, and how it was met.
    Died {
        by: Kind,
        defence: Defence,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Run {
    #[serde(flatten)]
    pub origin: Origin,
    pub(crate) generator: u32,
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
    pub(crate) combat_rng: Mulberry32,
    /// In the tutorial gold is taken with a pulse, and the foe strikes first.
    pub(crate) teaching: bool,
    /// `None` for a run that no replay can reproduce.
    pub(crate) record: Option<Record>,
}

/// A command being carried out.
pub(crate) struct Act<'a> {
    pub run: &'a mut Run,
    pub content: &'a Content,
    pub events: Vec<Event>,
    /// The Deep's rules that have fired, so that none sets itself off.
    pub fired: Vec<crate::deep::RuleId>,
    /// Whether a relic has kept this command's pulse from being heard.
    pub muffled: bool,
}

impl Run {
    pub fn new(content: &Content, origin: Origin) -> Run {
        Run::starting_on(content, origin, 1)
    }

    pub(crate) fn starting_on(content: &Content, origin: Origin, floor: u8) -> Run {
        let has = |legacy| origin.legacies.contains(&legacy);
        let hp =
            content.player.max_hp + if has(Legacy::Vigor) { content.player.vigor_hp } else { 0 };
        let cave = cave_for(content, &origin, floor);
        let mut run = Run {
            generator: GENERATOR_VERSION,
            floor,
            pos: cave.start,
            face: Dir::N,
            hp,
            base_hp: hp,
            potions: has(Legacy::Potion).into(),
            charm: has(Legacy::Charm),
            weapon: 0,
            armor: 0,
            gold: 0,
            kills: 0,
            blows: 0,
            parries: 0,
            latest_blows: Vec::new(),
            walked: BTreeSet::new(),
            came_from: cave.start,
            cave,
            battle: None,
            deep: (origin.mode == Mode::Deep).then(|| Deep::new(content, origin.seed)),
            ending: None,
            combat_rng: Mulberry32::for_purpose(origin.seed, b"duel"),
            teaching: false,
            record: (floor == 1).then(Record::default),
            origin,
        };
        run.arrive();
        run
    }

    /// The tutorial's cave: a wall two steps ahead, then round the corner on that `side` gold and
    /// a harmless bat.
    pub fn tutorial(content: &Content, side: Side) -> Run {
        let (corridor, east) =
            if side == Side::Right { ("####.....", 1) } else { (".....####", -1) };
        let mut rows = ["#########"; 9];
        (rows[3], rows[4]) = (corridor, "####.####");
        let mut cave = Cave::from_rows(&rows, Pos::new(4, 4));
        let (gold, hp) = (Item::Gold(content.floors[0].gold), content.monster(Kind::Bat).hp);
        cave.loot.push(Loot { item: gold, pos: Pos::new(4 + east, 3) });
        cave.monsters.push(Monster::new(Kind::Bat, Pos::new(4 + 3 * east, 3), hp));
        Run { teaching: true, ..Run::staged(content, cave, 1) }
    }

    /// One monster straight ahead, with the timing of the lower floors.
    pub fn practice(content: &Content, kind: Kind, seed: u32) -> Run {
        let mut cave = Cave::from_rows(&["#.#", "#.#", "###"], Pos::new(1, 1));
        cave.monsters.push(Monster::new(kind, Pos::new(1, 0), content.monster(kind).hp));
        let mut run = Run::staged(content, cave, content.floors.len() as u8);
        (run.weapon, run.combat_rng) = (content.player.blade, Mulberry32::new(seed));
        run
    }

    fn staged(content: &Content, cave: Cave, floor: u8) -> Run {
        let mut run =
            Run { cave, floor, record: None, ..Run::new(content, Origin::classic(0, &[])) };
        run.arrive();
        run.face = Dir::N;
        run
    }

    /// Stands the player at the start of the floor, facing somewhere they can go.
    pub(crate) fn arrive(&mut self) {
        let start = self.cave.start;
        (self.pos, self.came_from, self.walked) = (start, start, BTreeSet::from([start]));
        self.face = Dir::ALL
            .into_iter()
            .find(|dir| self.cave.map.is_walkable(start.step(*dir)))
            .unwrap_or(Dir::N);
    }

    pub fn apply(&mut self, content: &Content, command: Command) -> Result<Vec<Event>, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::NotNow);
        }
        let choosing = self.altar().is_some();
        let fighting = self.battle.is_some();
        let mut act =
            Act { run: self, content, events: Vec::new(), fired: Vec::new(), muffled: false };
        match command {
            Command::Choose(side) if choosing => act.choose(side),
            _ if choosing => Err(Refusal::NotNow),
            _ if fighting => act.fight(command),
            _ => act.explore(command),
        }?;
        let events = act.events;
        self.note(command);
        Ok(events)
    }

    pub fn plan<'a>(&self, content: &'a Content) -> &'a FloorPlan {
        &content.floors_of(self.origin.mode)[usize::from(self.floor) - 1]
    }

    /// The covenants' and the cave event's terms, taken together.
    pub fn terms(&self, content: &Content) -> Terms {
        self.deep.as_ref().map_or_else(Terms::default, |deep| deep.terms(content))
    }

    pub fn max_hp(&self, content: &Content) -> i32 {
        percent(self.base_hp, self.terms(content).max_hp_percent).max(1)
    }

    pub fn is_in_danger(&self, content: &Content) -> bool {
        self.hp * 100 <= self.max_hp(content) * content.player.danger_percent
    }

    /// The damage of a plain swing.
    pub fn attack(&self, content: &Content) -> i32 {
        let (player, terms) = (&content.player, self.terms(content));
        let level = (self.kills / player.kills_per_level) as i32;
        let weapon = if terms.no_gear { 0 } else { self.weapon };
        let legacy = if self.has(Legacy::Weapon) { player.legacy_weapon } else { 0 };
        percent(player.attack + level + weapon + legacy, terms.damage_percent).max(1)
    }

    pub(crate) fn has(&self, legacy: Legacy) -> bool {
        self.origin.legacies.contains(&legacy)
    }
}

impl Act<'_> {
    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn terms(&self) -> Terms {
        self.run.terms(self.content)
    }

    /// Returns whether there was any gold to earn.
    pub fn earn(&mut self, gold: u32) -> bool {
        let earned = gold > 0 && !self.terms().no_gold;
        if earned {
            self.run.gold = self.run.gold.saturating_add(gold);
            self.emit(Event::Earned(gold));
        }
        earned
    }

    /// Returns whether there was a wound to heal.
    pub fn heal(&mut self, hp: i32) -> bool {
        let before = self.run.hp;
        self.run.hp = (before + hp).min(self.run.max_hp(self.content));
        self.run.hp > before
    }

    pub fn end(&mut self, ending: Ending) {
        (self.run.ending, self.run.battle) = (Some(ending), None);
        self.emit(Event::Ended(ending));
    }
}

/// Rounds to nearest, which the design's win rates depend on.
pub(crate) fn percent(amount: i32, percent: i32) -> i32 {
    ((i64::from(amount) * i64::from(percent) + 50) / 100).min(1_000_000) as i32
}

pub(crate) fn cave_for(content: &Content, origin: &Origin, floor: u8) -> Cave {
    let plan = &content.floors_of(origin.mode)[usize::from(floor) - 1];
    let mut rng = Mulberry32::for_floor(origin.seed, floor);
    let tier = content.tier(origin);
    let mut kinds = plan.monsters.clone();
    kinds.extend(
        (0..plan.draw + tier.map_or(0, |tier| tier.extra)).filter_map(|_| rng.pick(&plan.pool)),
    );
    let mut cave = generate(content, plan, &kinds, &mut rng);
    if let Some(tier) = tier {
        for monster in &mut cave.monsters {
            let stats = content.monster(monster.kind);
            monster.max_hp = percent(stats.hp, percent(tier.hp_percent, plan.might_percent)).max(1);
            monster.hp = monster.max_hp;
            monster.asleep = stats.sleeps
                || (!stats.hunts && !stats.boss && rng.percent(content.deep.asleep_percent));
        }
    }
    cave
}
