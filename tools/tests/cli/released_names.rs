//! Items that have been renamed, used as a program written against the first release uses them.

use std::cell::Cell;

use cavern_desk::{Engine, Progress, Selection, delivery, listen, scratch, sheet, verdicts};
use cavern_project::Project;

use crate::support::Sandbox;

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
