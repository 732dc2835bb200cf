use std::sync::Arc;

use realfft::{ComplexToReal, RealFftPlanner, RealToComplex};

/// The forward and the inverse transform of `size` samples.
///
/// The planner is generic and slow to compile, and every crate that names it compiles it again.
/// This lends the copy that the resampler needs anyway.
#[inline(never)]
pub fn real_ffts(size: usize) -> (Arc<dyn RealToComplex<f32>>, Arc<dyn ComplexToReal<f32>>) {
    let mut planner = RealFftPlanner::new();
    (planner.plan_fft_forward(size), planner.plan_fft_inverse(size))
}
