//! What the reader and the writer agree on. Every number is little-endian.

use bytes::Bytes;

use crate::Problem;

/// The version of the format that this crate writes.
pub const VERSION: u32 = 1;
/// The most cues in one bank.
pub const MAX_CUES: usize = 1_000_000;
/// The size of the largest bank.
pub const MAX_BANK_BYTES: u64 = 1 << 31;

pub(crate) const MAGIC: &[u8; 8] = b"CAVBANK\x1a";
pub(crate) const HEADER_LEN: usize = 32;
/// The header ends with the checksum of the rest of the header and of the index.
pub(crate) const CHECKSUM_AT: usize = HEADER_LEN - 4;

pub(crate) const PLACEHOLDER: u8 = 0;
pub(crate) const PCM: u8 = 1;
pub(crate) const VORBIS: u8 = 2;

pub(crate) const TOO_MANY_CUES: Problem = Problem::OverLimit("1,000,000 cues");
pub(crate) const TOO_LARGE: Problem = Problem::OverLimit("2 GiB");

pub(crate) fn index_checksum(header: &[u8], index: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&header[..CHECKSUM_AT]);
    hasher.update(index);
    hasher.finalize()
}

/// Appends `bytes` after their length, as [`Fields::short_block`] reads them.
pub(crate) fn put_short_block(out: &mut Vec<u8>, bytes: &[u8]) {
    let len = u16::try_from(bytes.len()).expect("the length was checked");
    out.extend(len.to_le_bytes());
    out.extend(bytes);
}

/// Reads fields in order, and never past the end.
#[derive(Clone)]
pub(crate) struct Fields(pub Bytes);

impl Fields {
    pub fn take(&mut self, len: usize) -> Result<Bytes, Problem> {
        if len > self.0.len() {
            return Err(Problem::Damaged("it is cut short"));
        }
        Ok(self.0.split_to(len))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        Ok(self.take(N)?[..].try_into().expect("N bytes were taken"))
    }

    pub fn u8(&mut self) -> Result<u8, Problem> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Problem> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Problem> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn f32(&mut self) -> Result<f32, Problem> {
        self.array().map(f32::from_le_bytes)
    }

    pub fn short_block(&mut self) -> Result<Bytes, Problem> {
        let len = self.u16()?;
        self.take(len.into())
    }

    pub fn text(&mut self) -> Result<String, Problem> {
        String::from_utf8(self.short_block()?.to_vec())
            .map_err(|_| Problem::Damaged("a text is not UTF-8"))
    }
}
