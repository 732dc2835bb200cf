//! A list of numbers that is in memory while it is small, and otherwise in a temporary file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bytemuck::Pod;

use crate::memory::Loan;

/// Three minutes of one channel at 48 kHz. A longer one would crowd out the many short ones.
const MOST_IN_MEMORY: usize = 32 << 20;
const COPY_BYTES: usize = 1 << 20;

/// A growing list whose length costs no memory. Its file has no name, so a kill leaves nothing.
#[derive(Debug)]
#[non_exhaustive]
pub struct Spool<T> {
    store: Store<T>,
    len: usize,
}

#[derive(Debug)]
enum Store<T> {
    Memory(Vec<T>, Loan),
    Disk(Mutex<File>),
}

impl<T> Default for Spool<T> {
    fn default() -> Self {
        Self { store: Store::Memory(Vec::new(), Loan::default()), len: 0 }
    }
}

impl<T: Pod> Spool<T> {
    /// Adds `items` at the end, and tells where they are.
    pub fn append(&mut self, items: &[T]) -> io::Result<Range<usize>> {
        let start = self.len;
        self.write(start, items).map(|()| start..self.len)
    }

    /// A copy of the items in `range`.
    ///
    /// # Panics
    /// If `range` is outside the list.
    pub fn read(&self, range: Range<usize>) -> io::Result<Vec<T>> {
        assert!(range.end <= self.len, "{range:?} is outside the spool");
        match &self.store {
            Store::Memory(items, _) => Ok(items[range].to_vec()),
            Store::Disk(file) => {
                let mut items = vec![T::zeroed(); range.len()];
                let bytes = bytemuck::cast_slice_mut(&mut items);
                Self::seek(file, range.start)?.read_exact(bytes).map_err(explain)?;
                Ok(items)
            }
        }
    }

    /// Replaces the items from `at`, which is at most the length, and grows as needed.
    pub(crate) fn write(&mut self, at: usize, new: &[T]) -> io::Result<()> {
        let end = at + new.len();
        self.make_room(end)?;
        match &mut self.store {
            Store::Memory(items, _) => {
                let (replacing, added) = new.split_at(new.len().min(items.len() - at));
                items[at..at + replacing.len()].copy_from_slice(replacing);
                items.extend_from_slice(added);
            }
            Store::Disk(file) => {
                Self::seek(file, at)?.write_all(bytemuck::cast_slice(new)).map_err(explain)?;
            }
        }
        self.len = self.len.max(end);
        Ok(())
    }

    fn make_room(&mut self, len: usize) -> io::Result<()> {
        let Store::Memory(items, loan) = &mut self.store else { return Ok(()) };
        if len <= items.capacity() {
            return Ok(());
        }
        let capacity = len.next_power_of_two();
        let bytes = capacity * size_of::<T>();
        if bytes <= MOST_IN_MEMORY && loan.raise_to(bytes) {
            items.reserve_exact(capacity - items.len());
        } else {
            let mut file = tempfile::tempfile_in(folder()).map_err(explain)?;
            file.write_all(bytemuck::cast_slice(items)).map_err(explain)?;
            self.store = Store::Disk(Mutex::new(file));
        }
        Ok(())
    }

    fn seek(file: &Mutex<File>, item: usize) -> io::Result<MutexGuard<'_, File>> {
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(item as u64 * size_of::<T>() as u64)).map_err(explain)?;
        Ok(file)
    }
}

impl Spool<u8> {
    /// Writes the bytes in `range` to `out`, a little at a time.
    pub fn copy_to(&self, range: Range<usize>, out: &mut dyn Write) -> io::Result<()> {
        let mut starts = range.clone().step_by(COPY_BYTES);
        starts.try_for_each(|at| out.write_all(&self.read(at..range.end.min(at + COPY_BYTES))?))
    }
}

/// On many systems `/tmp` is itself memory, and `/var/tmp` is the place for large files.
fn folder() -> PathBuf {
    let large = Path::new("/var/tmp");
    let usable = || tempfile::tempfile_in(large).is_ok();
    let unset = cfg!(unix) && std::env::var_os("TMPDIR").is_none();
    if unset && usable() { large.into() } else { std::env::temp_dir() }
}

/// Why a temporary file failed. It travels inside an [`io::Error`] of the same kind.
#[derive(Debug, thiserror::Error)]
#[error("{}; {}", self.problem(), Self::FIX)]
pub(crate) struct SpoolFailure {
    folder: PathBuf,
    cause: io::Error,
}

impl SpoolFailure {
    pub const FIX: &str = if cfg!(windows) {
        "make room there, or set TMP"
    } else {
        "make room there, or set TMPDIR"
    };

    pub fn problem(&self) -> String {
        format!("long audio needs a temporary file in {} ({})", self.folder.display(), self.cause)
    }
}

fn explain(cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), SpoolFailure { folder: folder(), cause })
}
