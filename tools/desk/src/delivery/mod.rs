//! Filing a studio's folder of recordings. The folder itself is only read.

mod casting;
mod choice;
mod history;
mod hold;
mod label;
mod opening;
mod path;
mod plan;
mod scan;
mod voice_resolver;

use std::collections::BTreeMap;
use std::path::Path;

use cavern_project::{Diagnostic, Project, TakeKey, files, has_audio_extension, layout};
use rayon::prelude::*;
use serde::Serialize;

pub(crate) use label::{NamedLine, with_name_reader};

use crate::filing::LockedProject;
use crate::reads::{self, Shelf};
use crate::{Error, Result, names, selection};
use history::History;
use opening::Delivered;
use path::Rank;
use scan::DeliveredFile;

/// How to read a delivery.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// For files whose paths name no locale.
    pub locale: Option<String>,
    /// For files whose paths name no gender, or the speaker whose lines they all are.
    pub gender: Option<String>,
    /// Report what would be filed, and write nothing.
    pub dry_run: bool,
}

/// What becomes of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// It becomes the take.
    Filed,
    /// It is the take already.
    Unchanged,
    /// It is not the take. With a [`Placement::read`], it is kept as one of the line's reads.
    PassedOver,
    /// A diagnostic says why.
    Refused,
    /// It is not audio.
    Ignored,
}

/// One file of a delivery.
#[derive(Debug, Serialize)]
pub struct Placement {
    /// From the delivery's folder, written with `/`.
    pub file: String,
    /// What becomes of it.
    pub action: Action,
    /// The take that it is a recording of.
    pub take: Option<TakeKey>,
    /// The game's own name for that take's line.
    pub key: Option<String>,
    /// Who says that line.
    pub speaker: Option<String>,
    /// The take number in its name.
    pub number: Option<u32>,
    /// Its number among the line's reads.
    pub read: Option<u32>,
    /// Whether the source language was assumed, because no path or flag named a locale.
    pub assumed_locale: bool,
    /// Why it was passed over, or where the take that it replaces is kept.
    pub note: Option<String>,
    #[serde(skip)]
    problems: Vec<Diagnostic>,
    #[serde(skip)]
    rank: Option<Rank>,
    #[serde(skip)]
    standing: Standing,
}

/// Where a file's name puts it among the delivery's files of its take.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Standing {
    First,
    Lower,
    /// Two others claim the first place, so nobody knows which is meant.
    BelowTie,
}

/// What an import did, or would do.
#[derive(Debug, Serialize)]
pub struct DeliveryReport {
    /// Every file, by name.
    pub files: Vec<Placement>,
    /// An error for each refused file, and warnings of suspect takes.
    pub diagnostics: Vec<Diagnostic>,
}

/// Another name for [`DeliveryReport`].
pub type Report = DeliveryReport;

impl Placement {
    fn ignored(file: &str) -> Self {
        Self {
            file: file.into(),
            action: Action::Ignored,
            take: None,
            key: None,
            speaker: None,
            number: None,
            read: None,
            assumed_locale: false,
            note: None,
            problems: Vec::new(),
            rank: None,
            standing: Standing::First,
        }
    }

    fn refuse(&mut self, problem: Diagnostic) {
        self.action = Action::Refused;
        self.problems.push(problem);
    }
}

/// Keeps every recording in `folder` that plainly is of one take, selects the best of each take's,
/// and refuses the rest.
pub fn import(root: &Path, folder: &Path, options: &Options) -> Result<DeliveryReport> {
    let mut locked = LockedProject::begin(root)?;
    let options = &checked(&locked.project, options)?;
    let own_name = check_folder(&locked.project, folder)?;
    let files = scan::scan(folder)?;
    locked.settle()?;
    let (project, sent) = locked.with_sent()?;
    let mut placements = plan::plan(project, &files, &own_name, options);
    let (history, shelf) = (History::new(project, sent), Shelf::list(project));
    let mut delivered = open_all(project, &history, &shelf, &files, &mut placements)?;
    opening::compare(project, &mut delivered);
    let settle = |one| choice::settle(one, &files, &mut placements);
    let changes: Vec<_> = delivered.into_iter().map(settle).collect();
    if !options.dry_run {
        reads::store(&mut locked, &shelf, &changes)?;
    }
    let mut diagnostics = Vec::new();
    for Placement { file, take, problems, .. } in &mut placements {
        diagnostics.extend(problems.drain(..).map(|problem| {
            let id = take.as_ref().map(|key| key.id.clone()).or(problem.id.clone());
            Diagnostic { id, ..problem.in_file(&*file) }
        }));
    }
    Ok(DeliveryReport { files: placements, diagnostics })
}

/// The options, with a speaker's ID in place of its name.
fn checked(project: &Project, options: &Options) -> Result<Options> {
    let locales = project.manifest.locales.iter().map(String::as_str);
    selection::known("locale", options.locale.as_slice(), locales)?;
    let voice = |name: &String| {
        selection::voice_named(project, name).ok_or_else(|| selection::no_such_voice(project, name))
    };
    let gender = options.gender.as_ref().map(voice).transpose()?.map(String::from);
    Ok(Options { gender, ..options.clone() })
}

/// Returns the folder's own name.
fn check_folder(project: &Project, folder: &Path) -> Result<String> {
    let shown = folder.display();
    let real = folder.canonicalize().map_err(|e| files::read_error(shown.to_string(), &e))?;
    let takes = project.root.canonicalize().unwrap_or_default().join(layout::VOICE);
    if !real.is_dir() {
        let fix = match has_audio_extension(&real) {
            true => "cut a session with `voice split`, or put a single take in a folder",
            false => "unpack an archive first",
        };
        Err(Error::Usage(format!("{shown} is not a folder; {fix}")))
    } else if real.starts_with(&takes) || takes.starts_with(&real) {
        Err(Error::Usage(format!(
            "{shown} overlaps {}; name the delivery's own folder",
            layout::VOICE
        )))
    } else {
        Ok(own_name(&real, &takes))
    }
}

/// The folder's name, with that of a language's folder just above it, as in `DEU/female`. Folders
/// that also hold the project say nothing of a delivery.
fn own_name(folder: &Path, takes: &Path) -> String {
    let name =
        |folder: &Path| folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let above = folder.ancestors().skip(1).take(3).take_while(|above| !takes.starts_with(above));
    let language = above.map(name).find(|name| names::language(name).is_some());
    Vec::from_iter(language.into_iter().chain([name(folder)])).join(" / ")
}

/// Opens the files that are reads, take by take.
fn open_all<'a>(
    project: &'a Project,
    history: &History,
    shelf: &Shelf,
    files: &[DeliveredFile],
    placements: &mut [Placement],
) -> Result<Vec<Delivered<'a>>> {
    let mut by_take: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, placement) in placements.iter_mut().enumerate() {
        if let Some(key) = placement.take.clone().filter(|_| placement.action == Action::Filed) {
            by_take.entry(key).or_default().push((index, placement));
        }
    }
    let open = |(key, placements): (TakeKey, Vec<(usize, &mut Placement)>)| {
        let Some(take) = project.take(&key) else { return Ok(None) };
        let reads = shelf.reads(project, &take)?;
        let open = |(index, placement): (usize, &mut Placement)| {
            let file = (index, &files[index], &*placement);
            let opened = opening::open(project, history, (&take, &reads), file);
            opened.map_err(|problem| placement.refuse_broken(problem)).ok()
        };
        let mut opened: Vec<_> = placements.into_iter().filter_map(open).collect();
        opened.sort_by_key(|new| new.rank.order());
        Ok((!opened.is_empty()).then_some(Delivered { take, reads, opened }))
    };
    by_take.into_par_iter().map(open).filter_map(Result::transpose).collect()
}
