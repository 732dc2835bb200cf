//! Rendering for a host whose clock can wait, such as a recording or a test.

use crate::fault::Fault;
use crate::format::FRAMES_PER_MILLI;
use crate::job::{Job, JobState};
use crate::renderer::Renderer;

/// A renderer that runs each job just before its frames are needed. Nothing is ever late, so the
/// same outputs at the same times always give the same samples.
#[non_exhaustive]
pub struct OnDemand {
    renderer: Renderer,
    jobs: Vec<Job>,
}

impl OnDemand {
    /// Takes over a mixer's renderer.
    pub fn new(renderer: Renderer) -> OnDemand {
        OnDemand { renderer, jobs: Vec::new() }
    }

    /// Takes on that mixer's jobs.
    pub fn add(&mut self, jobs: Vec<Job>) {
        // The mixer decodes the effects that it plays, and most are never played.
        self.jobs.extend(jobs.into_iter().filter(|job| job.clip().effect().is_none()));
    }

    /// The next samples, left and right in turn. kira moves its fades once a block, so only blocks
    /// of one size give the same samples however a host splits its time.
    pub fn next_millisecond(
        &mut self,
        mut on_fault: impl FnMut(Fault),
    ) -> [f32; 2 * FRAMES_PER_MILLI] {
        self.jobs.retain_mut(|job| {
            if job.is_urgent()
                && let Err(fault) = job.run()
            {
                on_fault(fault);
            }
            job.progress() != JobState::Done
        });
        let mut samples = [0.0; 2 * FRAMES_PER_MILLI];
        self.renderer.render(&mut samples);
        samples
    }
}
