//! The command line of the synthesizer.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cavern_project::outputs::Ledger;
use cavern_synth::{Recipe, recipes};
use clap::Parser;

/// Synthesizes Echo Cavern's effects and music. A file that it did not make is kept.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The folder to write sfx/ and music/ in, usually raw-audio
    folder: PathBuf,
    /// The sounds to make, by their IDs in sounds.yaml [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Replace files that this program did not make, or that have been edited since
    #[arg(long, visible_alias = "force")]
    overwrite: bool,
}

fn main() -> ExitCode {
    let Arguments { folder, ids, overwrite } = Arguments::parse();
    if !folder.is_dir() {
        eprintln!(
            "error: {} is not a folder. Name one that exists, usually raw-audio.",
            folder.display()
        );
        return ExitCode::from(2);
    }
    let recipes = recipes();
    if let Some(id) = ids.iter().find(|id| recipes.iter().all(|recipe| recipe.id() != *id)) {
        eprintln!(
            "error: there is no recipe for {id:?}. Use a whole ID from raw-audio/sounds.yaml, such as glint_l."
        );
        return ExitCode::from(2);
    }
    let (ledger, mut status) = (Ledger::open(&folder), ExitCode::SUCCESS);
    for recipe in
        recipes.iter().filter(|recipe| ids.is_empty() || ids.iter().any(|id| id == recipe.id()))
    {
        let path = folder.join(recipe.path());
        match write(recipe, &path, &ledger, overwrite) {
            // The files are the result, so a closed pipe is no reason to stop making them.
            Ok(outcome) => drop(writeln!(io::stdout(), "{outcome} {}", path.display())),
            Err(error) => {
                eprintln!("{error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    ledger.save().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| status)
}

fn write(
    recipe: &Recipe,
    path: &Path,
    ledger: &Ledger,
    overwrite: bool,
) -> Result<&'static str, Box<dyn Error>> {
    let bytes = recipe.render().map_err(|error| format!("cannot make {}: {error}", recipe.id()))?;
    let name = recipe.path().to_string_lossy().replace('\\', "/");
    let unchanged = fs::read(path).is_ok_and(|old| old == bytes);
    if !unchanged && !overwrite {
        ledger.may_replace(&name)?;
    }
    ledger.write(&name, &bytes)?;
    Ok(if unchanged { "unchanged" } else { "wrote" })
}
