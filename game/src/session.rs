//! The game as the flags and the data folder set it up.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use cavern_play::{
    Content, Device, Locale, Mode, Output, Play, Replay, Settings, Setup, Timed, Voice,
};

use crate::banks::{BankFolder, Banks};
use crate::cli::Options;
use crate::error::{Error, Result, report};
use crate::store::{self, Loaded, Record, Store};

/// More than a rules file or a replay may hold, so their parsers refuse whatever is cut short here.
const READ_LIMIT: usize = 4 << 20;

/// Who is playing, which decides the wording, the language and the data folder.
pub enum Role {
    Player,
    Script,
    Bot,
    Replay(Box<Replay>),
}

pub struct Session {
    pub play: Play,
    pub banks: Arc<Banks>,
    locale: Override<Option<Locale>>,
    voice: Override<Voice>,
}

/// A session, and the folders that serve it.
pub struct Launch {
    pub session: Session,
    pub store: Option<Store>,
    pub bank_folder: Option<BankFolder>,
}

/// A flag that stands in for a setting without being stored, until the player changes that setting.
struct Override<T> {
    flag: Option<T>,
    stored: T,
}

impl<T: Copy + PartialEq> Override<T> {
    fn apply(flag: Option<T>, setting: &mut T) -> Self {
        let stored = *setting;
        *setting = flag.unwrap_or(stored);
        Override { flag, stored }
    }

    fn undo(&mut self, setting: &mut T) {
        self.flag = self.flag.filter(|flag| flag == setting);
        if self.flag.is_some() {
            *setting = self.stored;
        }
    }
}

impl Launch {
    pub fn new(options: &Options, role: Role) -> Result<Launch> {
        let content = content(options)?;
        let mode = mode(options, &content)?;
        let mut bank_folder = options.banks.clone().map(BankFolder::new);
        let banks = Arc::new(match &mut bank_folder {
            Some(folder) => folder.load()?,
            None => Banks::embedded()?,
        });
        let (store, Loaded { save, mut settings, notices }) = load(options, &role, &content)?;
        let locale = Override::apply(options.locale.map(Some), &mut settings.locale);
        let voice = Override::apply(options.voice, &mut settings.voice);
        let days = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60);
        let setup = Setup {
            seed: options.seed,
            entropy: RandomState::new().hash_one(()) as u32,
            today: days as u32,
            skip_tutorial: options.skip_tutorial,
            mode,
            tier: options.tier,
            system_locale: if matches!(role, Role::Script) { Locale::Zh } else { system_locale() },
            device: if matches!(role, Role::Player) { Device::Keyboard } else { Device::Touch },
            settings,
            save,
            notices,
            content,
            replay: if let Role::Replay(replay) = role { Some(*replay) } else { None },
        };
        let play = Play::new(setup, banks.durations());
        Ok(Launch { session: Session { play, banks, locale, voice }, store, bank_folder })
    }
}

impl Session {
    /// What these outputs ask to have stored.
    pub fn records(&mut self, outputs: &[Timed]) -> Vec<Record> {
        let asked = |wanted: Output| outputs.iter().any(|timed| timed.output == wanted);
        let mut records = Vec::new();
        if asked(Output::Save) {
            records.push(self.save());
        }
        if asked(Output::SettingsChanged) {
            records.push(Record::Settings(self.settings_to_store()));
        }
        records.extend(outputs.iter().filter_map(|timed| match &timed.output {
            Output::Replay(replay) => Some(Record::Replay(replay.clone())),
            _ => None,
        }));
        records
    }

    pub fn save(&self) -> Record {
        Record::Save(Box::new(self.play.save()))
    }

    pub fn set_banks(&mut self, banks: Arc<Banks>) {
        self.play.set_durations(banks.durations());
        self.banks = banks;
    }

    fn settings_to_store(&mut self) -> Settings {
        let mut settings = self.play.settings().clone();
        self.locale.undo(&mut settings.locale);
        self.voice.undo(&mut settings.voice);
        settings
    }
}

fn load(options: &Options, role: &Role, content: &Content) -> Result<(Option<Store>, Loaded)> {
    let folder = match (&options.data_dir, role) {
        (Some(folder), _) => folder.clone(),
        (None, Role::Player) => store::default_folder()?,
        (None, Role::Replay(_)) => store::default_folder().unwrap_or_default(),
        (None, Role::Script | Role::Bot) => return Ok((None, Loaded::default())),
    };
    if matches!(role, Role::Replay(_)) {
        // A replay sounds as the player likes the game to, and changes nothing of theirs.
        return Ok((None, Loaded { settings: store::peek_settings(&folder), ..Loaded::default() }));
    }
    let (store, loaded) = Store::open(folder, content);
    Ok((Some(store), loaded))
}

/// The mode that the flags ask for. A tier implies the Deep.
pub fn mode(options: &Options, content: &Content) -> Result<Option<Mode>> {
    let Some(tier) = options.tier else { return Ok(options.mode) };
    let tiers = content.deep.tiers.len();
    if options.mode == Some(Mode::Classic) {
        Err(Error::ClassicTier)
    } else if (1..=tiers).contains(&tier.into()) {
        Ok(Some(Mode::Deep))
    } else {
        Err(Error::NoSuchTier { tier, tiers })
    }
}

/// The rules' numbers, with those of `--rules` laid over them.
pub fn content(options: &Options) -> Result<Arc<Content>> {
    let Some(path) = &options.rules else { return Ok(Content::builtin()) };
    let bytes = read(path)?;
    // Notepad adds a byte order mark, and its "Unicode" is UTF-16.
    let (yaml, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        report(Error::file(path, "some characters could not be read; save it as UTF-8"));
    }
    let content = Content::with_overrides(&yaml);
    content.map(Arc::new).map_err(|cause| Error::file(path, format!("{cause}{}", lookalike(&yaml))))
}

/// Points out a character that looks right in an editor and that YAML does not take.
fn lookalike(yaml: &str) -> String {
    let found = yaml.lines().zip(1..).find_map(|(line, number)| {
        let fix = line.chars().take_while(|c| *c != '#').find_map(|c| match c {
            '\t' => Some("a tab; use spaces"),
            '\u{a0}' | '\u{3000}' => Some("a no-break or full-width space; use a plain one"),
            '：' | '，' => Some("full-width punctuation; use `: ` and `,`"),
            _ => None,
        })?;
        Some(format!(" (line {number} has {fix})"))
    });
    found.unwrap_or_default()
}

pub fn read_replay(path: &Path) -> Result<Replay> {
    Replay::parse(&read(path)?).map_err(|cause| Error::file(path, cause))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    store::read_up_to(path, READ_LIMIT).map_err(|cause| Error::file(path, cause))
}

/// Mandarin where the system's first language is Chinese, and otherwise English.
fn system_locale() -> Locale {
    let tag = sys_locale::get_locale().unwrap_or_default();
    if matches!(tag.split(['-', '_']).next(), Some("zh" | "cmn" | "yue")) {
        Locale::Zh
    } else {
        Locale::En
    }
}
