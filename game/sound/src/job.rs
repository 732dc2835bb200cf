//! Decoding that the mixer hands to its host, since it is too slow for the audio thread.

use std::sync::{Arc, Weak};

use kira::Frame;
use rtrb::{Consumer, Producer, RingBuffer};

use crate::clip::Clip;
use crate::decoder::Decoder;
use crate::fault::Fault;
use crate::format::SAMPLE_RATE;
use crate::slot::Slot;

/// How far music is decoded ahead: a second.
const AHEAD: usize = SAMPLE_RATE as usize;
/// Music with less than this in hand is about to run dry: 100 ms.
const LOW: usize = AHEAD / 10;

/// One clip to decode. The renderer never waits for it.
///
/// | Clip | Until its job has run |
/// |---|---|
/// | A line | It starts late. |
/// | Music | It pauses. |
/// | An effect | The mixer decodes it on first use, since an effect is never late. |
///
/// A host calls [`run`](Job::run) on another thread, or [`step`](Job::step) when it has a moment.
/// One that shares no memory with its workers sends them the [`clip`](Job::clip), has them run a
/// [`Decoder`], and passes the frames to [`supply`](Job::supply).
#[non_exhaustive]
pub struct Job {
    decoder: Decoder,
    /// Frames that the mixer does not have yet.
    held: Vec<Frame>,
    target: Target,
}

enum Target {
    /// Takes all the frames at once. It is gone when the mixer no longer wants them.
    Whole(Weak<Slot>),
    Stream(Producer<Frame>),
    Done,
}

/// What a job needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JobState {
    /// It has room for more frames now.
    Hungry,
    /// Music is a second ahead. Come back well within that time.
    Full,
    /// It has ended or is no longer wanted, and can be dropped.
    Done,
}

impl Job {
    pub(crate) fn filling(slot: &Arc<Slot>, decoder: Decoder) -> Job {
        Job { decoder, held: Vec::new(), target: Target::Whole(Arc::downgrade(slot)) }
    }

    pub(crate) fn streaming(decoder: Decoder) -> (Job, Consumer<Frame>) {
        let (producer, consumer) = RingBuffer::new(AHEAD);
        (Job { decoder, held: Vec::new(), target: Target::Stream(producer) }, consumer)
    }

    /// What it decodes.
    pub fn clip(&self) -> Clip {
        self.decoder.clip()
    }

    /// Whether a sound that has started is waiting for it, or soon will be.
    pub fn is_urgent(&self) -> bool {
        match &self.target {
            Target::Whole(slot) => slot.upgrade().is_some_and(|slot| slot.is_awaited()),
            Target::Stream(ring) => AHEAD - ring.slots() < LOW,
            Target::Done => false,
        }
    }

    /// Decodes until the job is full or done.
    pub fn run(&mut self) -> Result<JobState, Fault> {
        while self.step()? == JobState::Hungry {}
        Ok(self.progress())
    }

    /// Decodes one slice, if there is room for it. After a fault the job is done.
    pub fn step(&mut self) -> Result<JobState, Fault> {
        if self.supply(&[]) != JobState::Hungry {
            return Ok(self.progress());
        }
        match self.decoder.next() {
            Some(Ok(frames)) => return Ok(self.supply(&frames)),
            Some(Err(fault)) => {
                self.held.clear();
                // The mixer may have met the same damage meanwhile, and one report is enough.
                if self.close() {
                    return Err(fault);
                }
            }
            None => self.finish(),
        }
        Ok(JobState::Done)
    }

    /// Takes the clip's next frames from a decoder elsewhere. With none, it only checks for room.
    pub fn supply(&mut self, frames: &[Frame]) -> JobState {
        self.held.extend_from_slice(frames);
        if let Target::Stream(ring) = &mut self.target {
            for frame in self.held.drain(..ring.slots().min(self.held.len())) {
                ring.push(frame).expect("the ring has room");
            }
        }
        self.progress()
    }

    /// Says that every frame has been supplied.
    pub fn finish(&mut self) {
        self.close();
    }

    pub(crate) fn progress(&self) -> JobState {
        match &self.target {
            Target::Whole(slot) if slot.upgrade().is_some_and(|slot| slot.get().is_none()) => {
                JobState::Hungry
            }
            Target::Stream(ring) if !ring.is_abandoned() => {
                if self.held.is_empty() {
                    JobState::Hungry
                } else {
                    JobState::Full
                }
            }
            _ => JobState::Done,
        }
    }

    /// Hands over what is held. Returns whether the mixer still wanted it.
    fn close(&mut self) -> bool {
        let frames = std::mem::take(&mut self.held);
        match std::mem::replace(&mut self.target, Target::Done) {
            Target::Whole(slot) => slot.upgrade().is_some_and(|slot| slot.fill(frames)),
            Target::Stream(_) => true,
            Target::Done => false,
        }
    }
}
