use crate::VERSION;

/// A bank that was refused, by name.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {problem}")]
pub struct BankError {
    /// The file, or the name given for the bytes.
    pub name: String,
    /// What is wrong with it.
    pub problem: Problem,
}

/// Why a bank or a sound cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The file could not be read.
    #[error("cannot read the bank: {0}")]
    Io(std::io::Error),
    /// The magic number is wrong.
    #[error("not a bank; `cavern-tools build` writes banks to build/banks")]
    NotABank,
    /// The format's version is not one that this reader knows.
    #[error("bank format {0} is not supported (this program reads {VERSION}); build it again")]
    Version(u32),
    /// A checksum, a length or a field is wrong.
    #[error("the bank is damaged ({0}); build or copy it again")]
    Damaged(&'static str),
    /// One cue's audio does not match its checksum.
    #[error("the bank is damaged (wrong checksum for `{0}`); build or copy it again")]
    DamagedCue(String),
    /// The bank is larger than the format allows.
    #[error("the bank is over the limit of {0}; split its content or compress it")]
    OverLimit(&'static str),
    /// The writer was given a cue that the format cannot hold.
    #[error("`{id}` cannot go in a bank: {cause}")]
    BadCue {
        /// The cue's ID.
        id: String,
        /// The rule it breaks.
        cause: &'static str,
    },
}
