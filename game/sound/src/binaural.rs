//! A kira sound that is heard round a head. It is filtered as it plays, so nothing waits for it.

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use crate::head::{Head, Recent};

/// A sound, and the bearing that it comes from. With none, it plays as it is.
pub struct Binaural<D>(pub D, pub Option<f32>);

impl<D: SoundData> SoundData for Binaural<D> {
    type Error = D::Error;
    type Handle = D::Handle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, D::Handle), D::Error> {
        let (source, handle) = self.0.into_sound()?;
        let Some(head) = self.1.map(Head::toward) else { return Ok((source, handle)) };
        Ok((Box::new(Playing { source, head, recent: Recent::default() }), handle))
    }
}

struct Playing {
    source: Box<dyn Sound>,
    head: Head,
    recent: Recent,
}

impl Sound for Playing {
    fn on_start_processing(&mut self) {
        self.source.on_start_processing();
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        self.source.process(out, dt, info);
        for frame in out {
            self.recent.push(frame.as_mono().left);
            *frame = self.head.hear(&self.recent);
        }
    }

    fn finished(&self) -> bool {
        self.source.finished()
    }
}
