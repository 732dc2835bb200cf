//! Which bank holds each cue, and the cues' lengths and words.
//!
//! With these the game keeps the same time however late a bank comes.

use std::collections::HashMap;
use std::sync::Arc;

use cavern_bank::variation_id;
use cavern_front::words::Captions;
use cavern_play::{Durations, Locale, Millis, Voice};
use cavern_sound::{BankId, Banks, Clip};
use cues::{Line, Music, Sfx};
use serde::Deserialize;

/// A language and a voice.
pub type Narrator = (Locale, Voice);

#[derive(Deserialize)]
struct File {
    banks: Vec<ListedBank>,
}

#[derive(Deserialize)]
struct ListedBank {
    file: String,
    kind: String,
    locale: Option<Locale>,
    gender: Option<Voice>,
    cues: Vec<ListedCue>,
}

#[derive(Deserialize)]
struct ListedCue {
    id: String,
    ms: Millis,
    #[serde(default)]
    caption: String,
}

#[derive(PartialEq, Eq, Hash)]
enum Name {
    Effect(Sfx),
    Music(Music),
    Line(Narrator, Line),
}

struct Entry {
    bank: usize,
    ms: Millis,
    caption: String,
}

#[derive(Default)]
pub struct Catalog {
    /// Each file's name, and which of the game's banks it is a part of.
    banks: Vec<(String, BankId)>,
    entries: HashMap<Name, Entry>,
    /// No audio, but the number of each effect's variations.
    outline: Arc<Banks>,
}

impl Catalog {
    pub fn parse(bytes: &[u8]) -> Result<Catalog, String> {
        let file: File = serde_json::from_slice(bytes).map_err(|e| format!("catalog.json: {e}"))?;
        let (mut catalog, mut outline) = (Catalog::default(), Banks::default());
        for (bank, listed) in file.banks.into_iter().enumerate() {
            let id = match (&*listed.kind, listed.locale.zip(listed.gender)) {
                ("sfx", _) => BankId::Sfx,
                ("music", _) => BankId::Music,
                (_, Some((locale, voice))) => BankId::Voice(locale, voice),
                _ => return Err(format!("catalog.json: {} has no voice", listed.file)),
            };
            if id == BankId::Sfx {
                count_variations(&listed.cues, &mut outline);
            }
            for ListedCue { id: cue, ms, caption } in listed.cues {
                let name = match id {
                    BankId::Voice(locale, voice) => {
                        Line::from_id(&cue).map(|line| Name::Line((locale, voice), line))
                    }
                    BankId::Sfx => Sfx::from_id(&cue).map(Name::Effect),
                    _ => Music::from_id(&cue).map(Name::Music),
                };
                catalog.entries.extend(name.map(|name| (name, Entry { bank, ms, caption })));
            }
            catalog.banks.push((listed.file, id));
        }
        Ok(Catalog { outline: Arc::new(outline), ..catalog })
    }

    /// The banks for a mixer whose frames all come from the decoder.
    pub fn outline(&self) -> Arc<Banks> {
        self.outline.clone()
    }

    pub fn bank(&self, place: usize) -> Option<(&str, BankId)> {
        self.banks.get(place).map(|(file, id)| (file.as_str(), *id))
    }

    /// The place of the bank that holds a clip. A clip that none holds is silent.
    pub fn bank_of(&self, clip: Clip) -> Option<usize> {
        let name = match clip {
            Clip::Effect(cue) | Clip::Variation(cue, _) => Name::Effect(cue),
            Clip::Music(piece) => Name::Music(piece),
            Clip::Line(line, diction) => Name::Line((diction.locale, diction.voice), line),
            _ => return None,
        };
        self.entries.get(&name).map(|entry| entry.bank)
    }

    pub fn durations(self: &Arc<Self>) -> Box<dyn Durations> {
        Box::new(Lengths(self.clone()))
    }

    pub fn captions(&self, narrator: Narrator) -> impl Captions {
        Script(self, narrator)
    }

    fn millis(&self, name: &Name) -> Millis {
        self.entries.get(name).map_or(0, |entry| entry.ms)
    }
}

/// An effect's variations are always in its own bank.
fn count_variations(listed: &[ListedCue], outline: &mut Banks) {
    let has = |id: &str| listed.iter().any(|cue| cue.id == id);
    for cue in listed.iter().filter_map(|cue| Sfx::from_id(&cue.id)) {
        let later = (2..).take_while(|number| has(&variation_id(cue.id(), *number)));
        outline.expect_variations(cue, 1 + later.count());
    }
}

struct Lengths(Arc<Catalog>);

impl Durations for Lengths {
    fn line(&self, locale: Locale, voice: Voice, line: Line) -> Millis {
        self.0.millis(&Name::Line((locale, voice), line))
    }

    fn sfx(&self, cue: Sfx) -> Millis {
        self.0.millis(&Name::Effect(cue))
    }
}

struct Script<'a>(&'a Catalog, Narrator);

impl Captions for Script<'_> {
    fn locale(&self) -> Locale {
        self.1.0
    }

    fn caption(&self, line: Line) -> &str {
        self.0.entries.get(&Name::Line(self.1, line)).map_or("", |entry| &entry.caption)
    }
}
