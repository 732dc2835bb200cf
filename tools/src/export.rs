//! `export`: levelled files and their index, for another engine.

use std::path::{Path, PathBuf};

use cavern_pipeline::Pipeline;
use cavern_pipeline::export::{self, Export, Options};
use cavern_project::{Project, layout};

use crate::context::{Context, Outcome, Usage};
use crate::output::count;
use crate::overwrite::Overwrite;
use crate::progress::Bar;
use crate::{check, diagnostics};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The kind of audio file
    #[arg(long, value_enum, ignore_case = true, default_value = "wav")]
    format: Format,
    /// Also write constants and a loader for this engine
    #[arg(long = "for", value_enum, ignore_case = true, value_name = "ENGINE")]
    engine: Option<Engine>,
    #[command(flatten)]
    strictness: check::Args,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Wav,
    Flac,
    Ogg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Engine {
    Godot,
    #[value(hide = true, alias = "unreal", alias = "renpy")]
    Unity,
}

impl Args {
    fn options(&self) -> Result<Options, Usage> {
        if let (Some(Engine::Godot), Format::Flac) = (self.engine, self.format) {
            return Err(Usage("Godot cannot import FLAC; use --format wav or --format ogg".into()));
        }
        let mut options = Options::default();
        options.format = match self.format {
            Format::Wav => export::Format::Wav,
            Format::Flac => export::Format::Flac,
            Format::Ogg => export::Format::Ogg,
        };
        options.engine = match self.engine {
            Some(Engine::Godot) => Some(export::Engine::Godot),
            Some(Engine::Unity) => {
                let fix = "leave out --for: any engine plays the files, and index.json lists them";
                return Err(Usage(format!("only Godot has a loader; {fix}")));
            }
            None => None,
        };
        options.check = self.strictness.options();
        Ok(options)
    }
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let (options, out) = (args.options()?, &args.out);
    if out.exists() && !out.is_dir() {
        return Err(Usage(format!("{} is a file, and --out names a folder", out.display())).into());
    }
    let project = Project::load(&context.root()?);
    let mut pipeline = Pipeline::new(&project, &project.root.join(layout::CACHE))
        .overwriting(args.overwrite.overwrite);
    let export = pipeline.export(&options, out, &Bar::new("Exporting"));
    diagnostics::conclude(&export, &export.diagnostics, &summary(&export, out), context)
}

fn summary(export: &Export, out: &Path) -> String {
    let (tally, out) = (diagnostics::tally(&export.diagnostics), out.display());
    let has_error = |rule| export.diagnostics.iter().any(|one| one.is_error() && one.rule == rule);
    if has_error("cannot-write") {
        format!("{tally}; the export to {out} is not complete")
    } else if has_error("missing-take") {
        format!("{tally}; nothing was exported. With --allow-missing, captions stand in for takes")
    } else if export.failed() {
        format!("{tally}; nothing was exported")
    } else {
        let (written, removed) = (count(export.written.len(), "file"), export.removed.len());
        format!(
            "{out}: {written} written, {} unchanged, {removed} removed; {tally}",
            export.unchanged
        )
    }
}
