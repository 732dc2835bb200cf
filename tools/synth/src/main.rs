//! The command line of the synthesizer.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, process};

use cavern_synth::{Recipe, recipes};
use clap::Parser;

/// Synthesizes Echo Cavern's effects and music, replacing the files of the same name.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The folder to write sfx/ and music/ in, usually raw-audio
    folder: PathBuf,
    /// The sounds to make, by their IDs in sounds.yaml [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
}

fn main() -> ExitCode {
    let Arguments { folder, ids } = Arguments::parse();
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
    for recipe in
        recipes.iter().filter(|recipe| ids.is_empty() || ids.iter().any(|id| id == recipe.id()))
    {
        let path = folder.join(recipe.path());
        match write(recipe, &path) {
            // The files are the result, so a closed pipe is no reason to stop making them.
            Ok(outcome) => drop(writeln!(io::stdout(), "{outcome} {}", path.display())),
            Err(error) => {
                eprintln!(
                    "error: cannot write {}: {error}. Check the folder's permissions and free space.",
                    path.display()
                );
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

/// Replaces the file in one step, so that an interrupted run leaves the old one whole.
fn write(recipe: &Recipe, path: &Path) -> io::Result<&'static str> {
    let bytes = recipe.render()?;
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok("unchanged");
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let draft = path.with_file_name(format!(".{}.{}.tmp", recipe.id(), process::id()));
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })?;
    Ok("wrote")
}
