//! Telling a front end how an engine's batch is going.

use cavern_pipeline::Progress;

/// Told how a batch is going.
///
/// A front end need only implement the build's [`Progress`]: a `&dyn Progress` is one of these.
/// This trait remains for listeners that are not `Sync`, which that one cannot take.
pub trait BatchProgress {
    /// A batch of this many takes begins.
    fn start(&self, takes: usize);
    /// One more is done.
    fn advance(&self);
}

impl BatchProgress for &dyn Progress {
    fn start(&self, takes: usize) {
        Progress::start(*self, takes);
    }

    fn advance(&self) {
        Progress::advance(*self);
    }
}
