//! `check`: every problem in one pass.

use cavern_pipeline::Pipeline;
use cavern_project::{CheckOptions, Project, layout};

use crate::context::{Context, Outcome};
use crate::diagnostics;

/// How strict to be. `build` and `watch` take these too.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Require every take to be current, approved and an actor's
    #[arg(long)]
    pub release: bool,
    /// With --release, let current scratch takes pass without approval
    #[arg(long)]
    pub allow_scratch: bool,
    /// Only warn of missing audio; a bank holds a caption in its place
    #[arg(long, conflicts_with = "release")]
    pub allow_missing: bool,
}

impl Args {
    pub fn options(&self) -> CheckOptions {
        let Self { release, allow_scratch, allow_missing } = *self;
        CheckOptions { release, allow_scratch, allow_missing }
    }
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let project = Project::load(&context.root()?);
    let found = Pipeline::new(&project, &project.root.join(layout::CACHE)).check(args.options());
    diagnostics::report(&found, context)
}
