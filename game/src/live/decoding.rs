//! The threads that run the mixer's decoding jobs.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use cavern_sound::{Clip, Job, JobState};

use crate::error::report;

/// Music is decoded a second ahead, so waking this seldom is enough.
const MUSIC_REST: Duration = Duration::from_millis(250);

/// Lines have a queue of their own, so that the first words do not wait behind every effect.
pub struct Decoders {
    lines: Sender<Job>,
    effects: Sender<Job>,
}

impl Decoders {
    pub fn start() -> Decoders {
        Decoders { lines: queue(), effects: queue() }
    }

    pub fn run(&self, jobs: Vec<Job>) {
        for job in jobs {
            match job.clip() {
                Clip::Line(..) => _ = self.lines.send(job),
                Clip::Effect(_) | Clip::Variation(..) => _ = self.effects.send(job),
                // Music never ends, and would block a queue.
                _ => _ = thread::spawn(move || complete(job)),
            }
        }
    }
}

fn queue() -> Sender<Job> {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || jobs.into_iter().for_each(complete));
    sender
}

fn complete(mut job: Job) {
    while job.run().map_err(report) == Ok(JobState::Full) {
        thread::sleep(MUSIC_REST);
    }
}
