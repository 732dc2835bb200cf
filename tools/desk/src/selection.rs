//! Which takes a command is about.

use cavern_project::{Category, Project, Status, Take, words};

use crate::{Error, Result};

/// A choice of takes. An empty list leaves that choice open.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// IDs, in which `*` stands for any run of characters.
    pub ids: Vec<String>,
    /// Packs.
    pub packs: Vec<String>,
    /// Locales.
    pub locales: Vec<String>,
    /// Genders.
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
        known("gender", &self.genders, manifest.genders.iter().map(String::as_str))?;
        let categories = parse("category", &self.categories, &Category::ALL, Category::name)?;
        let statuses = parse("status", &self.statuses, &Status::ALL, Status::name)?;
        self.ids.iter().try_for_each(|id| known_id(project, id))?;
        if self.ids.is_empty() {
            project.hash_takes();
        }
        let is_chosen = |take: &Take| {
            self.names(take)
                && (categories.is_empty() || categories.contains(&take.line.category))
                // Last, because a status may need the take's file to be read.
                && (statuses.is_empty() || statuses.contains(&take.status()))
        };
        Ok(project.takes().filter(is_chosen).collect())
    }

    /// Whether the take has one of the chosen packs, locales, genders and IDs.
    fn names(&self, take: &Take) -> bool {
        let among = |names: &[String], name| names.is_empty() || names.iter().any(|n| n == name);
        among(&self.packs, take.line.pack.as_str())
            && among(&self.locales, take.locale)
            && among(&self.genders, take.gender)
            && (self.ids.is_empty()
                || self.ids.iter().any(|id| words::matches_pattern(id, &take.line.id)))
    }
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

fn known_id(project: &Project, id: &str) -> Result<()> {
    if project.line(id).is_some()
        || project.lines.iter().any(|line| words::matches_pattern(id, &line.id))
    {
        return Ok(());
    }
    Err(Error::Usage(no_such_line(project, id)))
}

/// Says why an ID names no live line, and what may have been meant.
pub(crate) fn no_such_line(project: &Project, id: &str) -> String {
    if let Some(retired) = project.retired_line(id) {
        return project.retirement(retired);
    } else if let Some(new) = project.former_ids().get(id) {
        return format!("`{id}` has been renamed to `{new}`");
    }
    let ids = project.lines.iter().map(|line| line.id.as_str());
    let guess = words::closest(id, ids).map(|other| format!("; did you mean `{other}`?"));
    format!("no line has the ID `{id}`{}", guess.unwrap_or_default())
}
