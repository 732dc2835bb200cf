//! The command line of the synthesizer.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cavern_project::has_audio_extension;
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
    let sounds = recipes.chunk_by(|one, next| one.id() == next.id());
    for files in sounds.filter(|files| ids.is_empty() || ids.iter().any(|id| id == files[0].id())) {
        if let Err(error) = write(files, &folder, &ledger, overwrite) {
            eprintln!("{error}");
            status = ExitCode::FAILURE;
        }
    }
    ledger.save().inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| status)
}

/// Makes all the files of one sound, in place of those that it had. If one of those must be kept,
/// so are the rest, since a sound that is half recorded and half synthesized is of no use.
fn write(
    files: &[Recipe],
    folder: &Path,
    ledger: &Ledger,
    overwrite: bool,
) -> Result<(), Box<dyn Error>> {
    let id = files[0].id();
    let mut made = Vec::new();
    for recipe in files {
        let bytes = recipe.render().map_err(|error| format!("cannot make {id}: {error}"))?;
        let is_there = fs::read(folder.join(recipe.path())).is_ok_and(|old| old == bytes);
        made.push((name_of(&recipe.path()), bytes, is_there));
    }
    let mut stale = present(folder, &files[0]);
    stale.retain(|old| made.iter().all(|(name, ..)| name != old));
    if !overwrite {
        let changed = made.iter().filter(|(.., is_there)| !is_there).map(|(name, ..)| name);
        changed.chain(&stale).try_for_each(|name| ledger.may_replace(name))?;
    }
    // The files are the result, so a closed pipe is no reason to stop making them.
    let tell = |outcome: &str, name: &str| {
        drop(writeln!(io::stdout(), "{outcome} {}", folder.join(name).display()));
    };
    for (name, bytes, is_there) in &made {
        ledger.write(name, bytes)?;
        tell(if *is_there { "unchanged" } else { "wrote" }, name);
    }
    for name in &stale {
        ledger.remove(name)?;
        tell("removed", name);
    }
    Ok(())
}

/// The audio that a build would now take for a recipe's sound: a file of its name, in any format,
/// and the variations in a folder of its name.
fn present(folder: &Path, recipe: &Recipe) -> Vec<String> {
    let audio_in = |inner: PathBuf| {
        let entries = fs::read_dir(folder.join(&inner)).into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        shown.map(move |entry| inner.join(entry.file_name())).filter(|it| has_audio_extension(it))
    };
    let kind: PathBuf = recipe.path().iter().take(1).collect();
    let single = audio_in(kind.clone()).filter(|it| it.file_stem() == Some(recipe.id().as_ref()));
    single.chain(audio_in(kind.join(recipe.id()))).map(|path| name_of(&path)).collect()
}

/// A path as the ledger writes it.
fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
