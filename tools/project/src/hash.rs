//! Content hashes, short enough to read in a diff.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// More than any audio file or bank may hold. A longer file is refused, so it need not be read through.
const MAX_HASHED_BYTES: u64 = (1 << 31) + 1;

/// The first 128 bits of a BLAKE3 hash, written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hash(pub [u8; 16]);

impl Hash {
    /// Hashes bytes in memory.
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        blake3::hash(bytes.as_ref()).into()
    }

    /// Hashes a file without holding it in memory.
    pub fn of_file(path: &Path) -> io::Result<Self> {
        let content = File::open(path)?.take(MAX_HASHED_BYTES);
        Ok(blake3::Hasher::new().update_reader(content)?.finalize().into())
    }

    pub(crate) fn parse(digits: &str) -> Option<Self> {
        let value = u128::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 32)?;
        Some(Self(value.to_be_bytes()))
    }
}

impl From<blake3::Hash> for Hash {
    fn from(full: blake3::Hash) -> Self {
        Self(std::array::from_fn(|index| full.as_bytes()[index]))
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl Serialize for Hash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Hash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("a hash is 32 hexadecimal digits"))
    }
}
