//! Which takes a command is about.

use std::collections::{BTreeSet, HashSet};

use cavern_project::{Line, Project, Speaker, Status, Take, layout, words};

use crate::{Error, Result};

/// The most voices that an error lists.
const MAX_LISTED: usize = 20;

/// A choice of takes. An empty list leaves that choice open.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// IDs or keys, in which `*` stands for any run of characters.
    pub ids: Vec<String>,
    /// Packs.
    pub packs: Vec<String>,
    /// Locales.
    pub locales: Vec<String>,
    /// Genders, speakers by ID or by name, or actors.
    pub genders: Vec<String>,
    /// Categories, by name.
    pub categories: Vec<String>,
    /// Statuses, by name.
    pub statuses: Vec<String>,
}

impl Selection {
    /// The chosen takes, in the script's order. A name that the project lacks is an error.
    pub fn takes<'a>(&self, project: &'a Project) -> Result<Vec<Take<'a>>> {
        let manifest = &project.manifest;
        known("pack", &self.packs, manifest.packs.iter().map(|pack| pack.name.as_str()))?;
        known("locale", &self.locales, manifest.locales.iter().map(String::as_str))?;
        known("category", &self.categories, project.categories())?;
        let voices = self.voices(project)?;
        let statuses = parse("status", &self.statuses, &Status::ALL, Status::name)?;
        let lines = NamedLines::new(project, &self.ids)?;
        if self.ids.is_empty() {
            project.hash_takes();
        }
        let is_chosen = |take: &Take| {
            among(&self.packs, &take.line.pack)
                && among(&self.categories, take.line.category_name())
                && (self.genders.is_empty() || voices.contains(&(take.locale, take.gender)))
                && lines.contains(take.line)
                // Last, because a status may need the take's file to be read.
                && (statuses.is_empty() || statuses.contains(&take.status()))
        };
        Ok(project.takes_in(&self.locales).filter(is_chosen).collect())
    }

    /// The chosen lines, for a locale that has no takes to choose by.
    pub(crate) fn lines<'a>(&self, project: &'a Project, locale: &str) -> Result<Vec<&'a Line>> {
        let (voices, named) = (self.voices(project)?, NamedLines::new(project, &self.ids)?);
        let is_said = |voice: &String| voices.contains(&(locale, voice.as_str()));
        let is_chosen = |line: &&Line| {
            among(&self.packs, &line.pack)
                && among(&self.categories, line.category_name())
                && (self.genders.is_empty() || project.voices_of(line).iter().any(is_said))
                && named.contains(line)
        };
        Ok(project.lines.iter().filter(is_chosen).collect())
    }

    /// Whether any chosen voice speaks in `locale`. An actor may be cast in only some.
    pub(crate) fn has_voice_in(&self, project: &Project, locale: &str) -> bool {
        let voices = self.voices(project).unwrap_or_default();
        voices.is_empty() || voices.iter().any(|(cast_in, _)| *cast_in == locale)
    }

    /// The locale and voice of all that `genders` names.
    fn voices<'a>(&self, project: &'a Project) -> Result<HashSet<(&'a str, &'a str)>> {
        let mut chosen = HashSet::new();
        for name in &self.genders {
            let voice = voice_named(project, name);
            let mut is_known = voice.is_some();
            for locale in &project.manifest.locales {
                let plays = |speaker: &&Speaker| speaker.actor(locale) == Some(name);
                let parts = project.cast.speakers().iter().filter(plays).map(|s| s.id.as_str());
                let parts = voice.map_or_else(|| parts.collect(), |voice| vec![voice]);
                is_known |= !parts.is_empty();
                chosen.extend(parts.into_iter().map(|voice| (locale.as_str(), voice)));
            }
            if !is_known {
                return Err(no_such_voice(project, name));
            }
        }
        Ok(chosen)
    }
}

fn among(names: &[String], name: &str) -> bool {
    names.is_empty() || names.iter().any(|chosen| chosen == name)
}

/// The gender or the speaker with this ID, or else the speaker with this name.
pub(crate) fn voice_named<'a>(project: &'a Project, name: &str) -> Option<&'a str> {
    let shown = || project.cast.speakers().iter().find(|speaker| speaker.shown_name() == name);
    let voice = project.voices().find(|voice| *voice == name).or_else(|| Some(&shown()?.id));
    voice.map(String::as_str)
}

pub(crate) fn no_such_voice(project: &Project, name: &str) -> Error {
    let speakers = project.cast.speakers();
    let mut voices: Vec<_> = project.voices().map(String::as_str).collect();
    let actors = speakers.iter().flat_map(|speaker| speaker.actors.values().map(String::as_str));
    voices.extend(BTreeSet::from_iter(actors));
    let guess = words::closest(name, voices.iter().copied());
    let advice = match guess.filter(|_| !speakers.is_empty()) {
        Some(other) => format!("did you mean `{other}`?"),
        None if voices.is_empty() || voices.len() > MAX_LISTED => {
            format!("see `cast` in {}", layout::MANIFEST)
        }
        None => format!("choose from {}", voices.join(", ")),
    };
    let kind = if speakers.is_empty() { "gender" } else { "speaker or actor" };
    Error::Usage(format!("`{name}` is no {kind}; {advice}"))
}

/// The lines that some IDs, keys and patterns name. With none given, that is every line.
pub(crate) struct NamedLines<'a> {
    ids: HashSet<&'a str>,
    patterns: Vec<&'a str>,
}

impl<'a> NamedLines<'a> {
    pub fn new(project: &'a Project, names: &'a [String]) -> Result<Self> {
        let mut named = Self { ids: HashSet::new(), patterns: Vec::new() };
        for name in names {
            match project.line_named(name) {
                Some(line) => _ = named.ids.insert(&line.id),
                None if project.lines.iter().any(|line| fits(name, line)) => {
                    named.patterns.push(name);
                }
                None => return Err(Error::Usage(no_such_line(project, name))),
            }
        }
        Ok(named)
    }

    pub fn contains(&self, line: &Line) -> bool {
        self.ids.is_empty() && self.patterns.is_empty()
            || self.ids.contains(line.id.as_str())
            || self.patterns.iter().any(|pattern| fits(pattern, line))
    }
}

fn fits(pattern: &str, line: &Line) -> bool {
    words::matches_pattern(pattern, &line.id) || words::matches_pattern(pattern, line.key())
}

/// The choice that each of `names` stands for. Any other name is an error that lists the choices.
fn parse<'a, T: Copy>(
    kind: &str,
    names: &[String],
    choices: &[T],
    name_of: fn(T) -> &'a str,
) -> Result<Vec<T>> {
    let find = |name: &String| {
        choices.iter().copied().find(|&choice| name_of(choice) == name).ok_or_else(|| {
            let all: Vec<_> = choices.iter().copied().map(name_of).collect();
            Error::Usage(format!("`{name}` is no {kind}; choose from {}", all.join(", ")))
        })
    };
    names.iter().map(find).collect()
}

/// Refuses any of `names` that is not a choice.
pub(crate) fn known<'a>(
    kind: &str,
    names: &[String],
    choices: impl IntoIterator<Item = &'a str>,
) -> Result<()> {
    parse(kind, names, &Vec::from_iter(choices), |name| name).map(drop)
}

/// Says why an ID names no live line, and what may have been meant.
pub(crate) fn no_such_line(project: &Project, id: &str) -> String {
    if let Some(retired) = project.retired_line(id) {
        return project.retirement(retired);
    } else if let Some(new) = project.former_ids().get(id) {
        return format!("`{id}` has been renamed to `{new}`");
    }
    let ids = project.lines.iter().flat_map(|line| [&line.id, line.key()]);
    let guess = words::closest(id, ids).map(|other| format!("; did you mean `{other}`?"));
    format!("no line has the ID `{id}`{}", guess.unwrap_or_default())
}
