//! What lasts between runs, and how it and the command line shape the next one.

use std::collections::BTreeSet;
use std::sync::Arc;

use cavern_rules::content::Unlockable;
use cavern_rules::{Content, Ending, Legacy, Mode, Mulberry32, Origin, Run};
use cues::Line;

use crate::save::{Meta, Mistake, PastRun, Save};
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

    pub fn next_run(&mut self) -> Origin {
        let fresh = self.fresh_seeds.next_u32();
        match self.mode() {
            Mode::Classic => Origin::classic(self.seed.unwrap_or(fresh), &self.meta.unlocks),
            Mode::Deep => {
                let seed = self.seed.unwrap_or(fresh % SPOKEN_SEEDS);
                let unlocked = self.content.deep.unlocked_by(self.meta.gold);
                Origin::deep(&self.content, seed, self.tier(), unlocked)
            }
        }
    }

    /// A shared seed plays with everything unlocked, so that it is the same run for everyone.
    pub fn entered_run(&self, seed: u32) -> Origin {
        Origin::deep(&self.content, seed, self.tier(), usize::MAX)
    }

    pub fn daily_run(&self) -> Origin {
        let seed = Mulberry32::for_purpose(self.today, b"days").below(SPOKEN_SEEDS);
        Origin::deep(&self.content, seed, self.content.deep.daily_tier, usize::MAX)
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

    /// Enters a finished run, and returns what it has opened, in the order in which that is told.
    pub fn enter(&mut self, run: &Run) -> Vec<Gain> {
        let (before, deepest) = (self.meta.clone(), self.deepest_tier());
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
        meta.announced = content.deep.unlocked_by(meta.gold);

        let mut gains: Vec<Gain> = legacies.into_iter().map(Gain::Legacy).collect();
        let is_new = |has: fn(&Meta) -> bool| has(meta) && !has(&before);
        gains.extend(is_new(Meta::can_swipe_to_menu).then_some(Gain::MenuSwipe));
        gains.extend(is_new(Meta::can_double_tap).then_some(Gain::DoubleTap));
        gains.extend(is_new(Meta::is_deep_open).then_some(Gain::TheDeep));
        if self.deepest_tier() > deepest {
            self.meta.tier = deepest + 1;
            gains.push(Gain::Tier);
        }
        let unlocks = self.content.deep.unlocks.iter().take(self.meta.announced);
        gains.extend(unlocks.skip(before.announced).map(|unlock| Gain::InTheDeep(unlock.opens)));
        gains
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
