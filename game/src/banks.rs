//! The banks in memory: the embedded ones, with any from `--banks` laid over them.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use cavern_bank::{Bank, Cue};
use cavern_play::{Durations, Locale, Millis, Voice};
use cues::{Line, Music, Sfx};

use crate::error::{Error, Result, report};

/// How many missing cues a report names.
const NAMED: usize = 8;

/// One bank's place in the game.
#[derive(Clone, Copy, PartialEq)]
enum Shelf {
    Sfx,
    Music,
    Voice(Locale, Voice),
}

impl Shelf {
    const ALL: [Shelf; 6] = [
        Shelf::Sfx,
        Shelf::Music,
        Shelf::Voice(Locale::Zh, Voice::Female),
        Shelf::Voice(Locale::Zh, Voice::Male),
        Shelf::Voice(Locale::En, Voice::Female),
        Shelf::Voice(Locale::En, Voice::Male),
    ];

    fn file_name(self) -> String {
        match self {
            Shelf::Sfx => "sfx.bank".into(),
            Shelf::Music => "music.bank".into(),
            Shelf::Voice(locale, voice) => format!("voice-{}-{}.bank", locale.id(), voice.id()),
        }
    }

    /// The IDs that the game needs, in the order of their enum.
    fn ids(self) -> Vec<&'static str> {
        match self {
            Shelf::Sfx => Sfx::ALL.iter().map(|cue| cue.id()).collect(),
            Shelf::Music => Music::ALL.iter().map(|cue| cue.id()).collect(),
            Shelf::Voice(..) => Line::ALL.iter().map(|cue| cue.id()).collect(),
        }
    }

    fn embedded(self) -> Result<Vec<Cue>> {
        let name = self.file_name();
        let stale = || Error::StaleBank(name.clone());
        let (_, bytes) =
            cavern_banks::BANKS.iter().find(|(file, _)| *file == name).ok_or_else(stale)?;
        let bank = Bank::from_static(&name, bytes)?;
        if bank.id_hash() != cues::ID_HASH {
            return Err(stale());
        }
        self.ids().into_iter().map(|id| bank.get(id).cloned().ok_or_else(stale)).collect()
    }
}

/// Every cue that the game can name. The audio is still as the banks store it.
pub struct Banks {
    shelves: Vec<(Shelf, Vec<Cue>)>,
}

impl Banks {
    pub fn embedded() -> Result<Banks> {
        let shelves = Shelf::ALL.into_iter().map(|shelf| Ok((shelf, shelf.embedded()?)));
        Ok(Banks { shelves: shelves.collect::<Result<_>>()? })
    }

    pub fn sfx(&self, cue: Sfx) -> &Cue {
        self.cue(Shelf::Sfx, cue as usize)
    }

    pub fn music(&self, piece: Music) -> &Cue {
        self.cue(Shelf::Music, piece as usize)
    }

    pub fn line(&self, locale: Locale, voice: Voice, line: Line) -> &Cue {
        self.cue(Shelf::Voice(locale, voice), line as usize)
    }

    /// The words of a line, which both voices share.
    pub fn caption(&self, locale: Locale, line: Line) -> &str {
        &self.line(locale, Voice::default(), line).caption
    }

    pub fn durations(self: &Arc<Self>) -> Box<dyn Durations> {
        Box::new(Lengths(self.clone()))
    }

    fn cue(&self, wanted: Shelf, index: usize) -> &Cue {
        let (_, cues) =
            self.shelves.iter().find(|(shelf, _)| *shelf == wanted).expect("every shelf is loaded");
        &cues[index]
    }
}

struct Lengths(Arc<Banks>);

impl Durations for Lengths {
    fn line(&self, locale: Locale, voice: Voice, line: Line) -> Millis {
        millis(self.0.line(locale, voice, line))
    }

    fn sfx(&self, cue: Sfx) -> Millis {
        millis(self.0.sfx(cue))
    }
}

fn millis(cue: &Cue) -> Millis {
    cue.duration().as_micros().div_ceil(1000) as Millis
}

/// The size and time of each bank file, or `None` where there is no such file.
type Stamps = [Option<(u64, SystemTime)>; Shelf::ALL.len()];

/// The folder named by `--banks`.
pub struct BankFolder {
    path: PathBuf,
    stamps: Stamps,
}

impl BankFolder {
    pub fn new(path: PathBuf) -> BankFolder {
        BankFolder { path, stamps: Stamps::default() }
    }

    /// Matches cues by name, so that banks from another version keep working.
    pub fn load(&mut self) -> Result<Banks> {
        self.stamps = self.stamps();
        if !self.path.is_dir() {
            return Err(Error::file(
                &self.path,
                "no such folder; `cavern-tools build` writes banks to build/banks",
            ));
        }
        let (mut banks, mut absent) = (Banks::embedded()?, Vec::new());
        for (shelf, cues) in &mut banks.shelves {
            let path = self.path.join(shelf.file_name());
            if !path.exists() {
                absent.push(shelf.file_name());
                continue;
            }
            let bank = Bank::open(&path)?;
            bank.verify()?;
            let mut missing = Vec::new();
            for cue in cues {
                match bank.get(&cue.id) {
                    Some(theirs) => *cue = theirs.clone(),
                    None => missing.push(cue.id.as_str()),
                }
            }
            if !missing.is_empty() {
                let (count, named) =
                    (missing.len(), missing[..missing.len().min(NAMED)].join(", "));
                let more = if count > NAMED { ", …" } else { "" };
                report(Error::file(
                    &path,
                    format!("built-in cues play for the {count} missing: {named}{more}"),
                ));
            }
        }
        if !absent.is_empty() {
            report(Error::file(
                &self.path,
                format!("built-in banks play for {}", absent.join(", ")),
            ));
        }
        Ok(banks)
    }

    /// The banks anew, if a file has changed and all of them are whole.
    pub fn reload(&mut self) -> Option<Arc<Banks>> {
        if self.stamps() == self.stamps {
            return None;
        }
        let loaded = self.load();
        match &loaded {
            Ok(_) => report(Error::file(&self.path, "banks reloaded")),
            Err(cause) => report(format_args!("{cause}. The banks loaded before go on playing")),
        }
        loaded.ok().map(Arc::new)
    }

    fn stamps(&self) -> Stamps {
        Shelf::ALL.map(|shelf| {
            let file = fs::metadata(self.path.join(shelf.file_name())).ok()?;
            Some((file.len(), file.modified().ok()?))
        })
    }
}
