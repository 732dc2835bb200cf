//! What the player has of the Valley.

use std::collections::BTreeSet;

use cavern_rules::Work;
use cavern_rules::works::Camp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Valley {
    pub camp: Camp,
    /// The works whose lesson has been passed or skipped.
    pub taught: BTreeSet<Work>,
    /// A lesson that was left half way, and how many of its steps have been passed.
    pub(crate) lesson: Option<(Work, usize)>,
}

impl Valley {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Valley::default()
    }
}
