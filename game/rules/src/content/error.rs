//! The refusal of a rules file.

use std::ops::RangeInclusive;

/// Why a rules file was refused: where, what is wrong, and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ContentError(pub(super) String);

pub(super) fn require(holds: bool, problem: impl FnOnce() -> String) -> Result<(), ContentError> {
    if holds { Ok(()) } else { Err(ContentError(problem())) }
}

pub(super) fn within(
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<(), ContentError> {
    require(range.contains(&value), || format!("{name}: use {} to {}", range.start(), range.end()))
}
