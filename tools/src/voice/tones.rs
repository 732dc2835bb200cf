//! `voice tones`: the readings and tones of Mandarin takes.

use cavern_desk::tones::{self, Scope, Tally};

use super::flags::{EngineFlags, Filter};
use crate::context::{Context, Outcome};
use crate::diagnostics;
use crate::output::count;
use crate::progress::Bar;

#[derive(clap::Args)]
pub struct Args {
    /// Only these lines; `*` stands for any characters
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Check the tone of every syllable
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    filter: Filter,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let project = super::open(context)?;
    let takes = args.filter.selection(&args.ids).takes(&project)?;
    let scope = if args.all { Scope::All } else { Scope::Vital };
    let (engine, bar) = (args.engine.engine(), Bar::new("Following the pitch"));
    let report = tones::check(&project, &takes, scope, &engine, &bar.for_batch())?;
    let mut summary: Vec<_> = report.locales.iter().map(summary).collect();
    summary.push(diagnostics::tally(&report.diagnostics));
    let document = super::rows::with_keys(&report, &project)?;
    diagnostics::conclude(&document, &report.diagnostics, &summary.join("\n"), context)
}

fn summary((locale, tally): (&String, &Tally)) -> String {
    format!(
        "{locale}: {} in {}: {} with a wrong reading, {} like another tone, {} with too little pitch to judge",
        count(tally.syllables, "syllable"),
        count(tally.takes, "take"),
        tally.wrong_readings,
        tally.wrong_tones,
        tally.unjudged,
    )
}
