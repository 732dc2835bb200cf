//! The end of the mixer from which a host pulls samples.

use std::convert::Infallible;

use kira::backend::{self, Backend};

use crate::format::SAMPLE_RATE;

/// Makes the mix. It neither waits nor decodes, so it may run on an audio thread.
#[non_exhaustive]
pub struct Renderer(backend::Renderer);

impl Renderer {
    /// Fills `samples`, left and right in turn, at [`SAMPLE_RATE`]. What the mixer was told since
    /// the last call takes effect at the first frame.
    pub fn render(&mut self, samples: &mut [f32]) {
        self.0.on_start_processing();
        self.0.process(samples, 2);
    }
}

/// A kira backend that opens no device, and leaves the renderer for the host. kira's own device
/// backend spins, silent, once the sound server has gone.
pub(crate) struct NoDevice(Option<Renderer>);

impl NoDevice {
    pub fn take_renderer(&mut self) -> Renderer {
        self.0.take().expect("kira starts its backend when it is made")
    }
}

impl Backend for NoDevice {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((NoDevice(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: backend::Renderer) -> Result<(), Infallible> {
        self.0 = Some(Renderer(renderer));
        Ok(())
    }
}
