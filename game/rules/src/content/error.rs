//! The refusal of a rules file.

/// Why a rules file was refused: where, what is wrong, and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ContentError(pub(super) String);

pub(super) fn require(holds: bool, problem: impl FnOnce() -> String) -> Result<(), ContentError> {
    if holds { Ok(()) } else { Err(ContentError(problem())) }
}
