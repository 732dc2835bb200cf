//! The crates, used as a program written against the first release uses them. If a change breaks
//! this file, leave a forwarding item: do not edit it.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

use cavern_audio::{Audio, Resampler, resample};
use cavern_desk::{Engine, Progress, Selection, delivery, listen, scratch, sheet, verdicts};
use cavern_pipeline::Pipeline;
use cavern_project::{CheckOptions, Project};

use crate::support::{Sandbox, VOICE_BANK};

/// Not `Sync`, which the build's own trait would demand.
#[derive(Default)]
struct Counter(Cell<usize>);

impl Progress for Counter {
    fn start(&self, takes: usize) {
        self.0.set(takes);
    }

    fn advance(&self) {}
}

#[test]
fn the_desks_first_names_still_work() {
    let _: Option<(delivery::Report, listen::Report, sheet::Report)> = None;
    let _ = verdicts::Report { takes: Vec::new(), diagnostics: Vec::new() };

    let sandbox = Sandbox::project();
    let project = Project::load(sandbox.root());
    let missing = Selection { statuses: vec!["missing".into()], ..Selection::default() };
    let takes = missing.takes(&project).unwrap();
    let engine = Engine { program: None, python: "unused".into(), arguments: Vec::new() };
    let report: scratch::Report =
        scratch::make(&project, &takes, &engine, &Counter::default()).unwrap();
    assert_eq!(report.diagnostics, []);
}

#[derive(Default)]
struct SharedCounter(AtomicUsize);

impl cavern_pipeline::Progress for SharedCounter {
    fn advance(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

#[test]
fn a_build_script_makes_banks_and_a_player_resamples_them() {
    let (sandbox, counter) = (Sandbox::project(), SharedCounter::default());
    let project = Project::open(&Project::find(sandbox.root()).unwrap()).unwrap();
    let mut pipeline = Pipeline::new(&project, &sandbox.path("cache"));
    let build = pipeline.build(CheckOptions::default(), &sandbox.path("build/banks"), &counter);
    assert_eq!((build.failed(), build.processed, counter.0.into_inner()), (false, 2, 2));

    let bank = sandbox.bank(VOICE_BANK);
    let sound = bank.get("hello").unwrap().sound.as_ref().unwrap();
    let (sample_rate, channels) = (sound.sample_rate(), sound.decode().unwrap());
    let mut streamed = vec![Vec::new()];
    Resampler::new(sample_rate, 2 * sample_rate, 1).process(&channels, &mut streamed);
    let whole = resample(Audio { sample_rate, channels }, 2 * sample_rate);
    assert_eq!(whole.channels[0].len(), 2 * sound.frames());
    assert_eq!(streamed[0][..sound.frames()], whole.channels[0][..sound.frames()]);
}
