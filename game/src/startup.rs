//! The game as the flags and the data folder set it up.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::SystemTime;

use cavern_front::Overrides;
use cavern_play::{Content, Device, Locale, Play, Replay, Setup};

use crate::bank_folder::BankFolder;
use crate::cli::Options;
use crate::driver::Driver;
use crate::error::Result;
use crate::store::{self, Loaded, Store};
use crate::{embedded, flags};

/// Who is playing, which decides the wording, the language and the data folder.
pub enum Role {
    Player,
    Script,
    Bot,
    /// A replay, and the rules that it has been checked against.
    Replay(Box<Replay>, Arc<Content>),
}

/// The game, ready to play, and the folders that serve it.
pub struct Startup {
    pub driver: Driver,
    pub store: Option<Store>,
    pub bank_folder: Option<BankFolder>,
}

impl Startup {
    pub fn new(options: &Options, role: Role) -> Result<Startup> {
        let content = match &role {
            Role::Replay(_, content) => content.clone(),
            _ => flags::content(options)?,
        };
        let mode = flags::mode(options, &content)?;
        let mut bank_folder = options.banks.clone().map(BankFolder::new);
        let banks = Arc::new(match &mut bank_folder {
            Some(folder) => folder.load()?,
            None => embedded::banks()?,
        });
        let (store, Loaded { save, mut settings, notices }) = load(options, &role, &content)?;
        let overrides = Overrides::apply(options.locale, options.voice, &mut settings);
        let days = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60);
        let work = options.work.filter(|_| matches!(role, Role::Player | Role::Script));
        let setup = Setup {
            seed: options.seed,
            entropy: RandomState::new().hash_one(()) as u32,
            today: days as u32,
            skip_tutorial: options.skip_tutorial,
            mode,
            tier: options.tier,
            system_locale: match role {
                // A script must hear the same on every machine.
                Role::Script => Locale::default(),
                _ => Locale::for_system(&sys_locale::get_locale().unwrap_or_default()),
            },
            device: if matches!(role, Role::Player) { Device::Keyboard } else { Device::Touch },
            settings,
            save,
            notices,
            content,
            replay: if let Role::Replay(replay, _) = role { Some(*replay) } else { None },
        };
        let play = match work {
            Some(work) => Play::practise(setup, banks.durations(), work),
            None => Play::new(setup, banks.durations()),
        };
        Ok(Startup { driver: Driver::new(play, banks, overrides), store, bank_folder })
    }
}

fn load(options: &Options, role: &Role, content: &Content) -> Result<(Option<Store>, Loaded)> {
    let folder = match (&options.data_dir, role) {
        (Some(folder), _) => folder.clone(),
        (None, Role::Player) => store::default_folder()?,
        (None, Role::Replay(..)) => store::default_folder().unwrap_or_default(),
        (None, Role::Script | Role::Bot) => return Ok((None, Loaded::default())),
    };
    if matches!(role, Role::Replay(..)) {
        // A replay sounds as the player likes the game to, and changes nothing of theirs.
        return Ok((None, Loaded { settings: store::peek_settings(&folder), ..Loaded::default() }));
    }
    let (store, loaded) = Store::open(folder, content);
    Ok((Some(store), loaded))
}
