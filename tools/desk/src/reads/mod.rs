//! A line's reads: every recording of it in one voice. The selected one is its take.

mod booth;
mod fragment;
mod read;
mod shelf;
mod store;

use std::path::Path;

use cavern_audio::{Decoded, with_decoded};
use cavern_project::{Diagnostic, Project, Status, Take, TakeKey, Trim};
use rayon::prelude::*;
use serde::Serialize;

pub(crate) use booth::{Booth, Done};
pub(crate) use fragment::{flag_fragments, is_fragment};
pub(crate) use read::{Label, Read, Reads, doubtful};
pub(crate) use shelf::{Shelf, place};
pub(crate) use store::{Change, copy_verdicts, store};

use crate::faults::faults;
use crate::filing::LockedProject;
use crate::measure::Measures;
use crate::trimmed::trimmed;
use crate::{Error, Result, Selection};

/// In and out points that leave nothing out.
pub const WHOLE_FILE: [Option<f64>; 2] = [Some(0.0), Some(f64::INFINITY)];
/// The most takes that an error lists.
const MAX_LISTED: usize = 6;

/// One read, as `voice takes` lists it.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct ListedRead {
    /// Whose read it is.
    #[serde(flatten)]
    pub key: TakeKey,
    /// From 1, in the order filed.
    pub number: u32,
    /// Whether it is the take.
    pub selected: bool,
    /// The length of its file. `None` if that is not audio.
    pub seconds: Option<f64>,
    /// Its in and out points.
    pub trim: Option<Trim>,
    /// The status that the take has while this is selected.
    pub status: Status,
    /// What it is, or was last, rejected for.
    pub note: String,
    /// Whether it may be of another line.
    pub doubtful: bool,
    /// The rules of `voice suspects` that it breaks by itself, such as `clipped-take`.
    pub flags: Vec<String>,
    /// The name of the delivered file.
    pub name: Option<String>,
    /// Where it is, relative to the project.
    pub file: String,
}

/// Every read of these takes.
pub fn list(project: &Project, takes: &[Take]) -> Result<Vec<ListedRead>> {
    let shelf = Shelf::list(project);
    let of_take = |take: &Take| {
        let listed = |read: &Read| {
            let path = read.path.as_ref()?;
            let (seconds, flags) = examine(path, read.edits.trim, &take.speech()).unzip();
            Some(ListedRead {
                key: take.key(),
                number: read.label.number,
                selected: read.selected,
                seconds: seconds.map(|seconds| (seconds * 1e3).round() / 1e3),
                trim: read.edits.trim,
                status: read.status(take),
                note: read.note().into(),
                doubtful: read.doubt(take).is_some(),
                flags: flags.unwrap_or_default(),
                name: read.label.name.clone(),
                file: shelf::relative(project, path),
            })
        };
        Ok(Vec::from_iter(shelf.reads(project, take)?.all.iter().filter_map(listed)))
    };
    let all: Result<Vec<_>> = takes.par_iter().map(of_take).collect();
    Ok(all?.into_iter().flatten().collect())
}

/// A file's length, and what looks wrong with the part of it that is used.
fn examine(path: &Path, trim: Option<Trim>, text: &str) -> Option<(f64, Vec<String>)> {
    let examine = |Decoded { audio, .. }: &Decoded| {
        let found = trimmed(audio, trim, |part| faults(&Measures::of(part), text));
        (audio.seconds(), found.into_iter().map(|fault| fault.rule.into()).collect())
    };
    with_decoded(path, examine).ok()
}

/// Makes a read the take, with the verdict and note that it had. Returns the take's reads.
///
/// `selection` must leave one take that has a read to change to.
pub fn select(root: &Path, selection: &Selection, number: u32) -> Result<Vec<ListedRead>> {
    let has_choice = |reads: &Reads| reads.present().any(|read| !read.selected);
    change(root, selection, has_choice, |booth| booth.select(number))
}

/// Sets the in and out points of a read, or of the selected one. `None` leaves that point where it
/// is. Returns the take's reads.
pub fn trim(
    root: &Path,
    selection: &Selection,
    number: Option<u32>,
    points: [Option<f64>; 2],
) -> Result<Vec<ListedRead>> {
    let has_read = |reads: &Reads| reads.present().next().is_some();
    change(root, selection, has_read, |booth| booth.trim(number, points))
}

fn change(
    root: &Path,
    selection: &Selection,
    may_be_meant: impl Fn(&Reads) -> bool,
    work: impl FnOnce(&mut Booth) -> std::result::Result<(), Diagnostic>,
) -> Result<Vec<ListedRead>> {
    let locked = LockedProject::begin(root)?;
    let key = the_one(&locked.project, selection, may_be_meant)?;
    let mut booth = Booth::open(locked, &key)?;
    work(&mut booth)?;
    booth.save()?;
    drop(booth);
    let project = Project::open(root)?;
    list(&project, project.take(&key).as_slice())
}

fn the_one(
    project: &Project,
    selection: &Selection,
    may_be_meant: impl Fn(&Reads) -> bool,
) -> Result<TakeKey> {
    let (takes, shelf) = (selection.takes(project)?, Shelf::list(project));
    let all =
        takes.iter().map(|take| Ok(shelf.reads(project, take)?)).collect::<Result<Vec<_>>>()?;
    let mut meant: Vec<_> = all.iter().filter(|reads| may_be_meant(reads)).collect();
    if meant.is_empty() {
        meant = all.iter().filter(|reads| reads.present().next().is_some()).collect();
    }
    if meant.is_empty() {
        meant = all.iter().collect();
    }
    match meant[..] {
        [] => Err(Error::Usage("the line has no take in that locale and voice".into())),
        [only] => Ok(only.key.clone()),
        _ => {
            let keys =
                Vec::from_iter(meant.iter().take(MAX_LISTED).map(|reads| reads.key.to_string()));
            let more = if meant.len() > MAX_LISTED { " and more" } else { "" };
            Err(Error::Usage(format!(
                "that could be {}{more}; say which with --locale and --gender",
                keys.join(", ")
            )))
        }
    }
}
