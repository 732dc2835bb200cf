//! The decoded sounds that the mixer keeps, and the jobs that make them.

use std::collections::VecDeque;
use std::iter;
use std::sync::Arc;

use cues::{Music, Sfx};
use kira::Frame;

use crate::banks::Banks;
use crate::clip::Clip;
use crate::decoded::Decoded;
use crate::decoder::Decoder;
use crate::fault::Fault;
use crate::feed::Frames;
use crate::job::Job;
use crate::slot::Slot;

/// How many decoded lines are kept. It is more than the speech queue ever holds.
const KEPT_LINES: usize = 12;

pub struct Clips {
    banks: Arc<Banks>,
    /// Each effect's variations.
    effects: Vec<Vec<Arc<Slot>>>,
    /// The newest is first.
    lines: VecDeque<(Clip, Arc<Slot>)>,
    /// Jobs that the host has not taken yet.
    jobs: Vec<Job>,
}

impl Clips {
    pub fn new(banks: Arc<Banks>) -> Clips {
        let mut clips =
            Clips { banks, effects: Vec::new(), lines: VecDeque::new(), jobs: Vec::new() };
        for cue in Sfx::ALL {
            let variations = 0..clips.banks.variations(*cue);
            let slots = variations.map(|n| clips.order(Clip::of_effect(*cue, n))).collect();
            clips.effects.push(slots);
        }
        clips
    }

    /// Forgets what came from the old banks. A line that has been asked for is still said.
    pub fn set_banks(&mut self, banks: Arc<Banks>) {
        let earlier = std::mem::replace(self, Clips::new(banks)).jobs;
        self.jobs.splice(..0, earlier);
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    pub fn variations(&self, cue: Sfx) -> usize {
        self.banks.variations(cue)
    }

    /// Decodes the effect here if its job has not, since an effect must not be late.
    pub fn effect(&self, cue: Sfx, variation: usize) -> Result<&Decoded, Fault> {
        let slot = &self.effects[cue as usize][variation];
        if slot.get().is_none() {
            Job::filling(slot, Decoder::new(&self.banks, Clip::of_effect(cue, variation))).run()?;
        }
        Ok(slot.get().expect("a job that has run has filled its slot"))
    }

    /// Has a line decoded, unless it is among those kept.
    pub fn prepare(&mut self, line: Clip) -> Arc<Slot> {
        if let Some((_, slot)) = self.lines.iter().find(|(kept, _)| *kept == line) {
            return slot.clone();
        }
        let slot = self.order(line);
        self.lines.truncate(KEPT_LINES - 1);
        self.lines.push_front((line, slot.clone()));
        slot
    }

    /// A line's frames, after as much silence as its decoding still takes.
    pub fn line(&mut self, line: Clip) -> Frames {
        let slot = self.prepare(line);
        slot.set_awaited();
        let mut played = 0;
        Box::new(iter::from_fn(move || {
            let Some(decoded) = slot.get() else { return Some(Frame::ZERO) };
            played += 1;
            decoded.frame(played - 1)
        }))
    }

    /// A piece's frames without end, and silence whenever its job is behind.
    pub fn music(&mut self, piece: Music) -> Frames {
        let (job, mut ring) = Job::streaming(Decoder::new(&self.banks, Clip::Music(piece)));
        self.jobs.push(job);
        Box::new(iter::repeat_with(move || ring.pop().unwrap_or(Frame::ZERO)))
    }

    fn order(&mut self, clip: Clip) -> Arc<Slot> {
        let slot = Arc::default();
        self.jobs.push(Job::filling(&slot, Decoder::new(&self.banks, clip)));
        slot
    }
}
