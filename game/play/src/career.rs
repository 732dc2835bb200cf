//! What lasts between runs, and how it, the command line and a link shape the next one.

use std::collections::BTreeSet;
use std::sync::Arc;

use cavern_rules::content::Unlockable;
use cavern_rules::{Content, Ending, Kit, Legacy, Mode, Mulberry32, Origin, Outfit, Run, Work};
use cues::Line;

use crate::link::Link;
use crate::save::{Meta, Mistake, PastRun, Save, Valley};
use crate::session::{Outcome, Session, Sessions};
use crate::setup::Setup;

/// Seeds in the Deep have at most six digits, so that one can be said and entered.
pub(crate) const SPOKEN_SEEDS: u32 = 1_000_000;
const REMEMBERED_RUNS: usize = 30;

/// Something that a finished run has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    Legacy(Legacy),
    MenuSwipe,
    DoubleTap,
    TheDeep,
    Tier,
    Kit(Kit),
    Work(Work),
    InTheDeep(Unlockable),
}

pub(crate) struct Career {
    content: Arc<Content>,
    meta: Meta,
    /// The stored names of the mistakes that have been explained in this run.
    corrected: BTreeSet<String>,
    seed: Option<u32>,
    fresh_seeds: Mulberry32,
    today: u32,
    skips_tutorial: bool,
    /// A mode and a tier that hold whether or not the save has opened them.
    forced_mode: Option<Mode>,
    forced_tier: Option<u8>,
    /// Shapes the next new run, and only that one.
    link: Option<Link>,
}

impl Career {
    pub fn new(setup: &Setup) -> Career {
        Career {
            content: setup.content.clone(),
            meta: setup.save.meta.clone(),
            corrected: setup.save.corrected.clone(),
            seed: setup.seed,
            fresh_seeds: Mulberry32::new(setup.entropy),
            today: setup.today,
            skips_tutorial: setup.skip_tutorial,
            forced_mode: setup.mode,
            forced_tier: setup.tier,
            link: None,
        }
    }

    pub fn to_save(&self, sessions: &Sessions) -> Save {
        let save = Save {
            summary: String::new(),
            meta: self.meta.clone(),
            run: sessions.saved_run().cloned(),
            tutorial: sessions.saved_tutorial(),
            corrected: self.corrected.clone(),
        };
        Save { summary: save.summarize(&self.content), ..save }
    }

    /// The rules that new runs start under.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn meta(&self) -> &Meta {
        &self.meta
    }

    pub fn skips_tutorial(&self) -> bool {
        self.skips_tutorial
    }

    pub fn finish_tutorial(&mut self) {
        self.meta.tutorial_done = true;
    }

    pub fn offers_deep(&self) -> bool {
        self.meta.is_deep_open() || self.forced_mode == Some(Mode::Deep)
    }

    pub fn mode(&self) -> Mode {
        let chosen = self.meta.mode.filter(|_| self.meta.is_deep_open());
        self.forced_mode.or(chosen).unwrap_or(Mode::Classic)
    }

    pub fn choose_mode(&mut self, mode: Mode) {
        (self.forced_mode, self.meta.mode) = (Some(mode), Some(mode));
    }

    pub fn deepest_tier(&self) -> u8 {
        self.meta.tier_won.saturating_add(1).min(self.content.deep.tiers.len() as u8)
    }

    pub fn tier(&self) -> u8 {
        self.forced_tier.unwrap_or(self.meta.tier.clamp(1, self.deepest_tier()))
    }

    pub fn choose_tier(&mut self, tier: u8) {
        (self.meta.tier, self.forced_tier) = (tier, self.forced_tier.map(|_| tier));
    }

    /// How many of the Deep's unlocks are open.
    pub fn unlocked(&self) -> usize {
        let deep = &self.content.deep;
        deep.unlocked_by(self.meta.gold).max(self.meta.announced).min(deep.unlocks.len())
    }

    /// Whether the next finished run will open something, however it goes.
    pub fn is_gift_due(&self) -> bool {
        let deep = &self.content.deep;
        self.meta.runs < deep.gift_runs && self.unlocked() < deep.unlocks.len()
    }

    pub fn open_kits(&self) -> Vec<Kit> {
        let kits = self.content.deep.kits.iter().filter(|data| data.runs <= self.meta.runs);
        kits.map(|data| data.kit).collect()
    }

    pub fn kit(&self) -> Option<Kit> {
        self.meta.kit.filter(|kit| self.open_kits().contains(kit))
    }

    pub fn choose_kit(&mut self, kit: Option<Kit>) {
        self.meta.kit = kit;
    }

    pub fn valley_mut(&mut self) -> &mut Valley {
        &mut self.meta.valley
    }

    /// Whether the Valley has a work of its own to visit.
    pub fn has_camp(&self) -> bool {
        let open = self.meta.valley.camp.open(&self.content.works);
        open.contains(&Work::Loom) || open.contains(&Work::Workshop)
    }

    pub fn link(&self) -> Option<Link> {
        self.link
    }

    pub fn keep_link(&mut self, link: Option<Link>) {
        self.link = link.filter(|link| !link.is_empty());
    }

    /// Counts the link as used if it names the run that has this origin.
    pub fn spend_link_on(&mut self, origin: &Origin) {
        let cave = |origin: &Origin| (origin.seed, origin.mode, origin.tier);
        let named = self.link.and_then(|link| self.named_run(link));
        if named.is_some_and(|named| cave(&named) == cave(origin)) {
            self.link = None;
        }
    }

    pub fn next_run(&mut self) -> Origin {
        let fresh = self.fresh_seeds.next_u32();
        let Some(link) = self.link.take() else {
            return self.own_run(self.mode(), self.tier(), self.seed, fresh);
        };
        let mode = if link.is_deep() { Mode::Deep } else { Mode::Classic };
        self.named_run(link)
            .unwrap_or_else(|| self.own_run(mode, link.tier.unwrap_or(self.tier()), None, fresh))
    }

    /// A run with what the player has earned.
    fn own_run(&mut self, mode: Mode, tier: u8, seed: Option<u32>, fresh: u32) -> Origin {
        match mode {
            Mode::Classic => Origin::classic(seed.unwrap_or(fresh), &self.meta.unlocks),
            Mode::Deep => {
                let seed = seed.unwrap_or(fresh % SPOKEN_SEEDS);
                let origin = Origin::deep(&self.content, seed, tier, self.unlocked());
                let origin = origin.with_kit(&self.content, self.kit());
                // Rules that have no works must not use up what the workshop has made.
                if self.content.works.arrivals.is_empty() {
                    return origin;
                }
                origin
                    .with_outfit(&self.content, self.meta.valley.camp.set_out(&self.content.works))
            }
        }
    }

    /// The run of a link, unless the link leaves its seed to chance.
    fn named_run(&self, link: Link) -> Option<Origin> {
        if link.is_daily {
            return Some(self.daily_run());
        }
        Some(if link.is_deep() {
            self.shared_run(link.seed?, link.tier.unwrap_or(1))
        } else {
            Origin::classic(link.seed?, &self.meta.unlocks)
        })
    }

    /// A shared seed plays with everything unlocked and nothing from the camp, so that it is the
    /// same run for everyone.
    fn shared_run(&self, seed: u32, tier: u8) -> Origin {
        Origin::deep(&self.content, seed, tier, usize::MAX)
            .with_outfit(&self.content, Outfit::shared())
    }

    pub fn entered_run(&self, seed: u32) -> Origin {
        self.shared_run(seed, self.tier())
    }

    pub fn daily_run(&self) -> Origin {
        let seed = Mulberry32::for_purpose(self.today, b"days").below(SPOKEN_SEEDS);
        self.shared_run(seed, self.content.deep.daily_tier)
    }

    /// Keeps what a command brought. A tutorial pays only the first time.
    pub fn earn(&mut self, session: &Session, outcome: &Outcome) {
        let meta = &mut self.meta;
        if session.lesson().is_none() || !meta.tutorial_done {
            meta.gold = meta.gold.saturating_add(outcome.gold);
            meta.kills = meta.kills.saturating_add(outcome.kills);
        }
        meta.best_floor = meta.best_floor.max(session.run().floor);
    }

    /// Enters a finished run, and returns what it has opened, the greatest first.
    pub fn enter(&mut self, run: &Run) -> Vec<Gain> {
        let (before, deepest, is_gift_due) =
            (self.meta.clone(), self.deepest_tier(), self.is_gift_due());
        let (content, meta) = (&self.content, &mut self.meta);
        let Origin { mode, tier, seed, .. } = run.origin;
        let won = run.ending == Some(Ending::Won);
        meta.runs = meta.runs.saturating_add(1);
        meta.wins = meta.wins.saturating_add(won.into());
        meta.history.insert(0, PastRun { mode, tier, seed, floor: run.floor, gold: run.gold, won });
        meta.history.truncate(REMEMBERED_RUNS);
        // A daily run or `--tier` may be deeper than the player has earned, and opens nothing.
        if won && mode == Mode::Deep && tier == deepest {
            meta.tier_won = tier;
        }

        let is_due = |legacy: &Legacy| {
            meta.gold >= content.legacies[legacy] && !meta.unlocks.contains(legacy)
        };
        let legacies: Vec<Legacy> = Legacy::ALL.iter().copied().filter(is_due).collect();
        meta.unlocks.extend(&legacies);
        meta.unlocks.sort();

        let is_new = |has: fn(&Meta) -> bool, meta: &Meta| has(meta) && !has(&before);
        let mut gains = Vec::from_iter(is_new(Meta::is_deep_open, meta).then_some(Gain::TheDeep));
        let kits = self.open_kits();
        gains.extend(kits.iter().skip(before.kits_announced).copied().map(Gain::Kit));
        self.meta.kits_announced = kits.len().max(before.kits_announced);
        let gift = usize::from(is_gift_due && gains.is_empty());
        if self.deepest_tier() > deepest {
            self.meta.tier = deepest + 1;
            gains.push(Gain::Tier);
        }
        gains.extend(self.come_home(run).into_iter().map(Gain::Work));
        gains.extend(legacies.into_iter().map(Gain::Legacy));
        self.meta.announced = self.unlocked().max(before.announced.saturating_add(gift));
        let unlocks = self.content.deep.unlocks.iter().take(self.meta.announced);
        gains.extend(unlocks.skip(before.announced).map(|unlock| Gain::InTheDeep(unlock.opens)));
        gains.extend(is_new(Meta::can_double_tap, &self.meta).then_some(Gain::DoubleTap));
        gains.extend(is_new(Meta::can_swipe_to_menu, &self.meta).then_some(Gain::MenuSwipe));
        gains
    }

    /// Gives the camp what a run of the player's own has brought. Returns the works that arrive.
    fn come_home(&mut self, run: &Run) -> Vec<Work> {
        let Some(works) = run.works().filter(|_| run.is_of_the_camp()) else { return Vec::new() };
        let (rules, camp) = (&run.rules(&self.content).works, &mut self.meta.valley.camp);
        let known = camp.open(rules).len();
        camp.come_home(rules, run.origin.seed, works.harvest);
        camp.open(rules).split_off(known)
    }

    pub fn has_explained(&self, line: Line) -> bool {
        self.meta.explained.contains(line.id())
    }

    pub fn note_explained(&mut self, line: Line) {
        self.meta.explained.insert(line.id().to_owned());
    }

    pub fn has_corrected(&self, mistake: Mistake) -> bool {
        self.corrected.contains(&mistake.stored_name())
    }

    /// Returns whether it is the first time in this run.
    pub fn note_corrected(&mut self, mistake: Mistake) -> bool {
        self.corrected.insert(mistake.stored_name())
    }

    pub fn forget_mistakes(&mut self) {
        self.corrected.clear();
    }
}
