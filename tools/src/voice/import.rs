//! `voice import`: file a studio's delivery.

use std::path::PathBuf;

use cavern_desk::delivery::{self, Action, Options, Placement};

use super::printable;
use crate::context::{Context, Outcome};
use crate::diagnostics;
use crate::output::count;

#[derive(clap::Args)]
pub struct Args {
    /// The delivery, which is only read
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The locale of files whose paths name none [default: the source locale]
    #[arg(long)]
    locale: Option<String>,
    /// The gender of files whose paths name none
    #[arg(long)]
    gender: Option<String>,
    /// Show where each file would go, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let (locale, gender, dry_run) = (args.locale.clone(), args.gender.clone(), args.dry_run);
    let options = Options { locale, gender, dry_run };
    let report = delivery::import(&context.root()?, &args.folder, &options)?;
    if !context.json {
        report.files.iter().for_each(print);
        let assumed = report.files.iter().filter(|file| file.assumed_locale);
        if let Some(take) = assumed.clone().find_map(|file| file.take.as_ref()) {
            let (files, locale) = (count(assumed.count(), "file"), &take.locale);
            say!("No locale is named for {files}: using the source locale, {locale}.");
        }
    }
    let [filed, unchanged, passed_over, refused, ignored] =
        [Action::Filed, Action::Unchanged, Action::PassedOver, Action::Refused, Action::Ignored]
            .map(|action| report.files.iter().filter(|file| file.action == action).count());
    let summary = format!(
        "{} {}; {unchanged} unchanged, {passed_over} passed over, {refused} refused, {ignored} ignored.",
        if dry_run { "Would file" } else { "Filed" },
        count(filed, "take"),
    );
    diagnostics::conclude(&report, &report.diagnostics, &summary, context)
}

fn print(Placement { file, action, take, number, note, .. }: &Placement) {
    let result = match (action, take) {
        (Action::Filed, Some(take)) => format!("-> {take}"),
        (Action::Unchanged, Some(take)) => format!("is already {take}"),
        (Action::PassedOver, _) => "passed over".into(),
        (Action::Ignored, _) => "ignored".into(),
        _ => return,
    };
    let number = number.map(|number| format!(" (take {number})")).unwrap_or_default();
    let note = note.as_ref().map(|note| format!("; {note}")).unwrap_or_default();
    say!("{}", printable(&format!("{file:32} {result}{number}{note}")));
}
