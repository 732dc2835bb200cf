//! One take's reads, open for a director to change.

use std::path::{Path, PathBuf};

use cavern_audio::Recording;
use cavern_project::{Diagnostic, Hash, LockEntry, Origin, Project, Review, Take, TakeKey, Trim};

use super::read::{Label, Read, Reads};
use super::shelf::{Shelf, relative};
use super::store::{Change, finish, store};
use crate::filing::LockedProject;
use crate::trimmed::with_trimmed;
use crate::{Result, decision};

/// Why a read cannot be changed as asked. Nothing is saved until [`Booth::save`].
type Refusable<T> = std::result::Result<T, Diagnostic>;

pub(crate) struct Booth {
    locked: LockedProject,
    shelf: Shelf,
    change: Change,
}

/// A change that was saved, and can be taken back.
#[derive(Clone)]
pub(crate) struct Done {
    before: Reads,
    after: Reads,
}

impl Done {
    pub fn key(&self) -> &TakeKey {
        &self.after.key
    }
}

/// All of a read that a director can change.
fn standing(read: &Read) -> impl PartialEq {
    let LockEntry { review, wording, .. } = read.entry.clone();
    (read.selected, review, wording, read.edits.clone())
}

impl Booth {
    pub fn open(mut locked: LockedProject, key: &TakeKey) -> Result<Self> {
        let no_take = || Diagnostic::error("missing-take", format!("the script has no take {key}"));
        if !locked.project.take(key).ok_or_else(no_take)?.is_settled() {
            locked.settle()?;
        }
        let shelf = Shelf::of_voice(&locked.project, key);
        let reads = shelf.reads(&locked.project, &locked.project.take(key).ok_or_else(no_take)?)?;
        Ok(Self { locked, shelf, change: Change::of(reads) })
    }

    pub fn project(&self) -> &Project {
        &self.locked.project
    }

    /// The take as it was when this was opened.
    pub fn take(&self) -> Take<'_> {
        self.project().take(&self.change.after.key).expect("it was there when this was opened")
    }

    /// The read with this number, or else the selected one.
    pub fn read(&self, number: Option<u32>) -> Refusable<&Read> {
        let reads = &self.change.after;
        let Some(number) = number else {
            return reads.selected().ok_or_else(|| decision::missing(&self.take()));
        };
        reads.present().find(|read| read.label.number == number).ok_or_else(|| {
            let numbers = Vec::from_iter(reads.present().map(|read| read.label.number.to_string()));
            let fix = match numbers.is_empty() {
                true => "import one first".into(),
                false => format!("choose from {}", numbers.join(", ")),
            };
            Diagnostic::error("no-such-read", format!("{} has no read {number}", reads.key))
                .with_fix(fix)
        })
    }

    fn read_mut(&mut self, samples: Hash) -> &mut Read {
        self.change.after.find_mut(samples).expect("the read was just found")
    }

    /// The length of a read's file, which must be audio.
    fn seconds(&self, read: &Read) -> Refusable<f64> {
        let path = read.path.as_deref().unwrap_or(Path::new(""));
        let opened = Recording::open(path);
        let opened = opened
            .map_err(|why| decision::unreadable(&why).in_file(relative(self.project(), path)));
        Ok(opened?.tape.seconds())
    }

    pub fn select(&mut self, number: u32) -> Refusable<()> {
        let read = self.read(Some(number))?;
        self.seconds(read)?;
        let samples = read.samples;
        self.change.after.select(samples);
        Ok(())
    }

    pub fn decide(
        &mut self,
        number: Option<u32>,
        review: Option<&Review>,
        accept_stale: bool,
    ) -> Refusable<()> {
        let read = self.read(number)?;
        if decision::approves(review) {
            self.seconds(read)?;
        }
        let entry = decision::reviewed(&self.take(), read.entry.clone(), review, accept_stale)?;
        let edits = decision::keeping_note(&read.entry, read.edits.clone(), review);
        let read = self.read_mut(read.samples);
        (read.entry, read.edits) = (entry, edits);
        Ok(())
    }

    /// Sets the in and out points, in seconds. `None` leaves that point where it is.
    pub fn trim(&mut self, number: Option<u32>, points: [Option<f64>; 2]) -> Refusable<()> {
        let read = self.read(number)?;
        let whole = self.seconds(read)?;
        let was = read.edits.trim.map_or(0.0..whole, Trim::seconds);
        let (start, end) = (points[0].unwrap_or(was.start), points[1].unwrap_or(was.end));
        let refusal = |cause: &str| {
            let message = format!("from {start} s to {end:.3} s {cause}");
            let fix = format!("choose points around the speech, between 0 and {whole:.3} s");
            Diagnostic::error("bad-trim", message).with_fix(fix)
        };
        let trim = Trim::new(start, if end > whole { whole } else { end });
        let trim = trim.ok_or_else(|| refusal("is too little of the file, or none of it"))?;
        let path = read.path.clone().unwrap_or_default();
        if with_trimmed(&path, Some(trim), |part| part.is_silent()).unwrap_or(true) {
            return Err(refusal("the file is silent"));
        }
        let samples = read.samples;
        self.read_mut(samples).edits.trim = (Trim::new(0.0, whole) != Some(trim)).then_some(trim);
        Ok(())
    }

    /// Adds a recording of the line's present words, unless it is a read already.
    pub fn add(&mut self, path: PathBuf, file: Hash, selected: bool) {
        let samples = self.project().samples_of(file, &path).unwrap_or(file);
        if self.change.after.present().any(|read| read.samples == samples) {
            return;
        }
        let Take { line, locale, .. } = self.take();
        let entry = LockEntry::new(Origin::Recorded, line, locale, file);
        let (path, edits, label) = (Some(path), Default::default(), Label::default());
        self.change.after.add(Read { samples, path, entry, edits, label, selected: false });
        if selected {
            self.change.after.select(samples);
            self.change.answers_sheet = true;
        }
    }

    /// Puts back what a change altered, if nothing has altered that since. A read that it added
    /// stays, unselected.
    pub fn undo(&mut self, done: &Done) -> Refusable<()> {
        let changed =
            || Diagnostic::error("changed", format!("{} has been changed since", done.key()));
        for then in done.after.present() {
            let unselected = Read { selected: false, ..then.clone() };
            let old = done.before.find(then.samples).unwrap_or(&unselected);
            if standing(old) == standing(then) {
                continue;
            }
            let now = self.change.after.find_mut(then.samples);
            // It may have been undone already, by a request whose answer was lost.
            let is_either = |now: &Read| [standing(then), standing(old)].contains(&standing(now));
            let now = now.filter(|now| now.path.is_some() && is_either(now));
            let now = now.ok_or_else(changed)?;
            now.entry = LockEntry { audio: now.entry.audio, ..old.entry.clone() };
            (now.selected, now.edits) = (old.selected, old.edits.clone());
        }
        match self.change.after.all.iter().filter(|read| read.selected).count() {
            0 | 1 => Ok(()),
            _ => Err(changed()),
        }
    }

    pub fn has_changes(&self) -> bool {
        let Change { before, after, .. } = &self.change;
        !before.present().map(standing).eq(after.present().map(standing))
    }

    /// Saves the changes, if there are any.
    pub fn save(&mut self) -> Result<Option<Done>> {
        if !self.has_changes() {
            finish(&self.locked, &self.shelf, &self.change.before)?;
            return Ok(None);
        }
        store(&mut self.locked, &self.shelf, std::slice::from_ref(&self.change))?;
        Ok(Some(Done { before: self.change.before.clone(), after: self.change.after.clone() }))
    }
}
