//! Telling a front end how a build is going.

/// Hears how a build advances, from any thread. `()` ignores it.
pub trait Progress: Sync {
    /// This many cues are to be packed.
    fn start(&self, _cues: usize) {}
    /// One more is ready.
    fn advance(&self) {}
}

impl Progress for () {}
