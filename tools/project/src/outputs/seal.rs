//! A file's own checksum, written inside it wherever its format has room for a comment.

use crate::Hash;

/// What a writer puts in a file for [`seal`] to fill in.
pub const BLANK_SEAL: &str = "cavern-tools-seal:00000000000000000000000000000000";
const DIGITS: usize = 32;
const LABEL: &[u8] = BLANK_SEAL.as_bytes().split_at(BLANK_SEAL.len() - DIGITS).0;
/// A seal is written this close to an end of its file, so a large one need not be searched.
const REACH: usize = 1 << 16;

/// The state of a file's seal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seal {
    /// The file is as it was written.
    Whole,
    /// The file has changed since.
    Broken,
    /// The file has none.
    Absent,
}

impl Seal {
    /// Checks the seal in `bytes`. Git may have given a text file Windows' line endings.
    pub fn of(bytes: &[u8]) -> Self {
        let Some(at) = find_digits(bytes) else { return Self::Absent };
        let as_written = |text: &str| Self::of(text.replace("\r\n", "\n").as_bytes());
        if checksum(bytes, at).as_bytes() == &bytes[at..at + DIGITS] {
            Self::Whole
        } else {
            let text = str::from_utf8(bytes).ok();
            let converted = text.filter(|text| text.contains("\r\n") && !text.contains("\r\r"));
            converted.map_or(Self::Broken, as_written)
        }
    }
}

/// Fills in the [`BLANK_SEAL`] that is near the start or the end of `bytes`.
pub fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    if let Some(at) = find_digits(&bytes) {
        let digits = checksum(&bytes, at);
        bytes[at..at + DIGITS].copy_from_slice(digits.as_bytes());
    }
    bytes
}

fn find_digits(bytes: &[u8]) -> Option<usize> {
    let starts = (bytes.len() + 1).saturating_sub(BLANK_SEAL.len());
    let mut places = (starts.saturating_sub(REACH)..starts).rev().chain(0..starts.min(REACH));
    places.find(|&at| bytes[at..].starts_with(LABEL)).map(|at| at + LABEL.len())
}

/// Of everything but the digits at `at`.
fn checksum(bytes: &[u8], at: usize) -> String {
    let all = blake3::Hasher::new().update(&bytes[..at]).update(&bytes[at + DIGITS..]).finalize();
    Hash::from(all).to_string()
}
