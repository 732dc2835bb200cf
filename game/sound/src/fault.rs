//! What can go wrong with a sound. The mix goes on without it.

use cavern_bank::Problem;

/// A cue that could not be decoded, for the host to report.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Nothing of the cue is heard.
    #[error("cannot play `{cue}`: {cause}")]
    #[non_exhaustive]
    Unplayable {
        /// The cue's ID.
        cue: String,
        /// What is wrong with it.
        cause: Problem,
    },
    /// A piece played up to the damage.
    #[error("the music stopped: {cause}")]
    #[non_exhaustive]
    MusicStopped {
        /// The piece's ID.
        cue: String,
        /// What is wrong with it.
        cause: Problem,
    },
}
