//! How the game was started, and how that shapes each new run.

use std::sync::Arc;

use cavern_rules::{Content, Mode, Mulberry32, Origin, Replay};

use crate::{Device, Locale, Meta, Notice, Save, Settings};

/// Seeds in the Deep have at most six digits, so that one can be said and entered.
pub(crate) const SPOKEN_SEEDS: u32 = 1_000_000;

/// Everything that the machine and the command line contribute.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The seed of every new run. Without it each run draws a fresh one from `entropy`.
    pub seed: Option<u32>,
    pub entropy: u32,
    /// Days since 1970 in UTC, which picks the daily run.
    pub today: u32,
    pub skip_tutorial: bool,
    /// Plays this mode, even one that the save has not opened.
    pub mode: Option<Mode>,
    /// Plays this tier of the Deep, even one that the save has not opened.
    pub tier: Option<u8>,
    pub system_locale: Locale,
    pub device: Device,
    pub settings: Settings,
    pub save: Save,
    /// What went wrong while loading, to be said first.
    pub notices: Vec<Notice>,
    pub content: Arc<Content>,
    /// A run to perform in place of the game.
    pub replay: Option<Replay>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            seed: None,
            entropy: 0,
            today: 0,
            skip_tutorial: false,
            mode: None,
            tier: None,
            system_locale: Locale::default(),
            device: Device::default(),
            settings: Settings::default(),
            save: Save::default(),
            notices: Vec::new(),
            content: Content::builtin(),
            replay: None,
        }
    }
}

pub(crate) struct Launch {
    seed: Option<u32>,
    fresh_seeds: Mulberry32,
    today: u32,
    pub skip_tutorial: bool,
    pub mode: Option<Mode>,
    pub tier: Option<u8>,
}

impl Launch {
    pub fn new(setup: &Setup) -> Launch {
        let Setup { seed, entropy, today, skip_tutorial, mode, tier, .. } = *setup;
        Launch { seed, fresh_seeds: Mulberry32::new(entropy), today, skip_tutorial, mode, tier }
    }

    pub fn mode(&self, meta: &Meta) -> Mode {
        self.mode.or(meta.mode.filter(|_| meta.is_deep_open())).unwrap_or(Mode::Classic)
    }

    pub fn offers_deep(&self, meta: &Meta) -> bool {
        meta.is_deep_open() || self.mode == Some(Mode::Deep)
    }

    pub fn deepest_tier(content: &Content, meta: &Meta) -> u8 {
        meta.tier_won.saturating_add(1).min(content.deep.tiers.len() as u8)
    }

    pub fn tier(&self, content: &Content, meta: &Meta) -> u8 {
        self.tier.unwrap_or(meta.tier.clamp(1, Launch::deepest_tier(content, meta)))
    }

    pub fn next_run(&mut self, content: &Content, meta: &Meta) -> Origin {
        let fresh = self.fresh_seeds.next_u32();
        match self.mode(meta) {
            Mode::Classic => Origin::classic(self.seed.unwrap_or(fresh), &meta.unlocks),
            Mode::Deep => {
                let seed = self.seed.unwrap_or(fresh % SPOKEN_SEEDS);
                let unlocked = content.deep.unlocked_by(meta.gold);
                Origin::deep(content, seed, self.tier(content, meta), unlocked)
            }
        }
    }

    /// A shared seed plays with everything unlocked, so that it is the same run for everyone.
    pub fn entered_run(&self, content: &Content, meta: &Meta, seed: u32) -> Origin {
        Origin::deep(content, seed, self.tier(content, meta), usize::MAX)
    }

    pub fn daily_run(&self, content: &Content) -> Origin {
        let seed = Mulberry32::for_purpose(self.today, b"days").below(SPOKEN_SEEDS);
        Origin::deep(content, seed, content.deep.daily_tier, usize::MAX)
    }
}
