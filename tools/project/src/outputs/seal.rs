//! A file's own checksum, written inside it wherever its format has room for a comment.

use std::io::{self, BufWriter, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::{Hash, files};

/// What a writer puts near the start or the end of a file, to be filled in.
pub const BLANK_SEAL: &str = "cavern-tools-seal:00000000000000000000000000000000";
const DIGITS: usize = 32;
const LABEL: &[u8] = BLANK_SEAL.as_bytes().split_at(BLANK_SEAL.len() - DIGITS).0;
/// A seal is this close to an end of its file, so a large one need not be searched.
const REACH: u64 = 1 << 16;
/// A larger file is not tried again with other line endings.
const MAX_TEXT_BYTES: u64 = 16 << 20;

/// The state of a file's seal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seal {
    Whole,
    Broken,
    Absent,
}

impl Seal {
    /// Git may have given a text file Windows' line endings, which is no edit.
    pub fn of(file: &mut (impl Read + Seek)) -> io::Result<Self> {
        let mut text = String::new();
        match Self::exactly(file)? {
            Self::Broken if file.seek(SeekFrom::End(0))? <= MAX_TEXT_BYTES => file.rewind()?,
            seal => return Ok(seal),
        }
        match file.read_to_string(&mut text) {
            Ok(_) => Self::exactly(&mut Cursor::new(text.replace("\r\n", "\n"))),
            Err(_) => Ok(Self::Broken),
        }
    }

    fn exactly(file: &mut (impl Read + Seek)) -> io::Result<Self> {
        let Some(at) = find_digits(file)? else { return Ok(Self::Absent) };
        let (expected, mut found) = (checksum(file, at)?, [0; DIGITS]);
        file.seek(SeekFrom::Start(at))?;
        file.read_exact(&mut found)?;
        Ok(if found == expected.as_bytes() { Self::Whole } else { Self::Broken })
    }
}

/// Replaces a file in one step with what `fill` writes, whose [`BLANK_SEAL`] is then filled in.
pub fn write_sealed(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    files::write_with(path, |file| {
        let mut buffered = BufWriter::new(file);
        fill(&mut buffered)?;
        let file = buffered.into_inner()?;
        let at =
            find_digits(file)?.ok_or_else(|| io::Error::other("it has no place for a seal"))?;
        let digits = checksum(file, at)?;
        file.seek(SeekFrom::Start(at))?;
        file.write_all(digits.as_bytes())
    })
}

fn find_digits(file: &mut (impl Read + Seek)) -> io::Result<Option<u64>> {
    for start in [file.seek(SeekFrom::End(0))?.saturating_sub(REACH), 0] {
        let mut part = Vec::new();
        file.seek(SeekFrom::Start(start))?;
        file.by_ref().take(REACH).read_to_end(&mut part)?;
        if let Some(at) = part.windows(BLANK_SEAL.len()).rposition(|seal| seal.starts_with(LABEL)) {
            return Ok(Some(start + (at + LABEL.len()) as u64));
        }
    }
    Ok(None)
}

/// Of everything but the digits at `at`.
fn checksum(file: &mut (impl Read + Seek), at: u64) -> io::Result<String> {
    let mut hasher = blake3::Hasher::new();
    file.rewind()?;
    hasher.update_reader(file.by_ref().take(at))?;
    file.seek_relative(DIGITS as i64)?;
    Ok(Hash::from(hasher.update_reader(file)?.finalize()).to_string())
}
