//! How the game is started.

use std::sync::Arc;

use cavern_rules::{Content, Mode, Replay};

use crate::input::Device;
use crate::language::Locale;
use crate::notice::Notice;
use crate::save::Save;
use crate::settings::Settings;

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
    /// The rules. New runs start under its version, and a saved run keeps its own.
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
