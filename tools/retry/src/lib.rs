//! Waits out a program that holds a file for a moment.
//!
//! On Windows and its network shares, an antivirus, an indexer or a sync program opens each file
//! that has just been written. Until it lets go, the file cannot be renamed or replaced, and at
//! times not even opened.

#![warn(missing_docs)]

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

/// The waits between tries, which add up to two seconds.
const WAITS_MS: [u64; 14] = [2, 4, 8, 16, 30, 60, 120, 160, 200, 200, 300, 300, 300, 300];

/// [`fs::rename`], tried again while either file is held.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    renaming(|| fs::rename(&from, &to))
}

/// Tries a rename again while either file is held. Windows reports that as "access denied".
pub fn renaming<T>(rename: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(rename, |error| is_held(error) || error.kind() == ErrorKind::PermissionDenied)
}

/// Tries to open or read a file again while it is held. A lack of permission fails at once.
pub fn opening<T>(open: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(open, is_held)
}

fn retry<T>(
    mut attempt: impl FnMut() -> io::Result<T>,
    may_pass: impl Fn(&io::Error) -> bool,
) -> io::Result<T> {
    for wait in WAITS_MS {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(wait)),
            result => return result,
        }
    }
    attempt()
}

fn is_held(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    const USER_MAPPED_FILE: i32 = 1224;
    let code = error.raw_os_error().filter(|_| cfg!(windows));
    matches!(code, Some(SHARING_VIOLATION | LOCK_VIOLATION | USER_MAPPED_FILE))
        || error.kind() == ErrorKind::ResourceBusy
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fails so many times, and then gives the number of the try that worked.
    fn failing(times: usize, kind: ErrorKind) -> impl FnMut() -> io::Result<usize> {
        let mut tries = 0;
        move || {
            tries += 1;
            if tries > times { Ok(tries) } else { Err(kind.into()) }
        }
    }

    #[test]
    fn a_held_file_is_tried_until_it_is_free() {
        assert_eq!(renaming(failing(3, ErrorKind::PermissionDenied)).unwrap(), 4);
        assert_eq!(opening(failing(3, ErrorKind::ResourceBusy)).unwrap(), 4);
    }

    #[test]
    fn a_fault_that_will_not_pass_is_not_tried_again() {
        assert!(renaming(failing(1, ErrorKind::StorageFull)).is_err());
        assert!(opening(failing(1, ErrorKind::PermissionDenied)).is_err());
    }

    #[test]
    fn a_file_that_stays_held_gives_its_own_error() {
        let error = renaming(failing(usize::MAX, ErrorKind::ResourceBusy)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::ResourceBusy);
    }
}
