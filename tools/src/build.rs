//! `build`: check, then write the banks and the cue IDs.

use std::path::Path;

use cavern_pipeline::{BankSummary, Build, Pipeline};
use cavern_project::{Project, layout};

use crate::context::{Context, Outcome};
use crate::output::{self, count, size};
use crate::overwrite::Overwrite;
use crate::progress::Bar;
use crate::{check, codegen, diagnostics, report};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    pub strictness: check::Args,
    /// Also write build/reports/audio.html, with every cue before and after
    #[arg(long)]
    pub report: bool,
    #[command(flatten)]
    pub overwrite: Overwrite,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let build = build(&context.root()?, args);
    print(&build, context)?;
    Ok(Outcome::errors_if(build.failed()))
}

pub fn build(root: &Path, args: &Args) -> Build {
    let project = Project::load(root);
    let mut pipeline = Pipeline::new(&project, &root.join(layout::CACHE));
    let options = args.strictness.options();
    let mut build = pipeline.build(options, &root.join(layout::BANKS), &Bar::new("Building"));
    if !build.failed() {
        build.diagnostics.extend(codegen::write_crate(&project, args.overwrite).err());
    }
    if args.report && !build.failed() {
        match report::write(&pipeline, root, args.overwrite) {
            Ok(()) => note!("Wrote {}", report::FILE),
            Err(problems) => build.diagnostics.extend(problems),
        }
    }
    build
}

pub fn print(build: &Build, context: &Context) -> anyhow::Result<()> {
    if context.json {
        return output::json(build);
    }
    diagnostics::print(&build.diagnostics);
    let width = build.banks.iter().map(|bank| bank.name.len()).max().unwrap_or(0);
    for BankSummary { name, cues, placeholders, bytes, written } in &build.banks {
        let state = if *written { "written" } else { "unchanged" };
        let missing = Some(format!(", {placeholders} without audio")).filter(|_| *placeholders > 0);
        let (size, cues) = (size(*bytes), count(*cues, "cue") + &missing.unwrap_or_default());
        say!("{}/{name:width$} {size:>9}  {state:9}  {cues}", layout::BANKS);
    }
    let tally = diagnostics::tally(&build.diagnostics);
    if build.banks.is_empty() {
        say!("{tally}; the banks are as they were");
    } else {
        say!("{} processed, {} cached; {tally}", build.processed, build.cached);
    }
    Ok(())
}
