use std::fmt;

use cavern_project::Side;
use serde::{Deserialize, Serialize};

use crate::finding::name;

/// One thing done to a cue, before its gain is set.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Two equal channels became one.
    FoldToMono,
    /// A take on one channel of two became mono.
    Centre {
        /// The channel that was kept.
        from: Side,
    },
    /// Silence was cut.
    Trim {
        /// Seconds from the start.
        lead: f64,
        /// Seconds from the end.
        tail: f64,
    },
    /// The rate changed.
    Resample {
        /// The source's rate.
        from: u32,
        /// The bank's rate.
        to: u32,
    },
    /// Peaks were turned down.
    Limit {
        /// The deepest reduction in dB.
        reduction_db: f64,
        /// The most that was allowed.
        allowed_db: f64,
    },
    /// The audio was stored in 16 bits.
    Pcm,
    /// The audio was encoded.
    Vorbis {
        /// From −1 to 10.
        quality: f64,
    },
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FoldToMono => write!(f, "folded two equal channels to mono"),
            Self::Centre { from } => write!(f, "centred the {} channel", name(*from)),
            Self::Trim { lead, tail } => {
                write!(f, "trimmed {lead:.3} s from the start and {tail:.3} s from the end")
            }
            Self::Resample { from, to } => write!(f, "resampled from {from} to {to} Hz"),
            Self::Limit { reduction_db, allowed_db } => {
                write!(f, "limited peaks by {reduction_db:.1} dB, of {allowed_db} dB allowed")
            }
            Self::Pcm => write!(f, "stored as 16-bit PCM"),
            Self::Vorbis { quality } => write!(f, "encoded as Vorbis, quality {quality}"),
        }
    }
}
