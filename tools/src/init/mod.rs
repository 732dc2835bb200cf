//! `init`: a project that passes `check`. It is empty, or small, with tones for its audio.

mod empty;
mod scaffold;
mod tones;

use std::path::{Path, PathBuf};

use cavern_project::layout;

use crate::context::{Context, Outcome, Usage};
use crate::output;
use scaffold::Scaffold;

const SOUNDS: &str = include_str!("sounds.yaml");
const OWN_FOLDERS: [&str; 3] = ["voice-manifest", "raw-audio", layout::CUES];

#[derive(clap::Args)]
pub struct Args {
    /// The folder, which may hold other things [default: --project, or the working directory]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Make no lines, sounds or genders, for a script that `voice import-script` will bring
    #[arg(long, requires = "locales")]
    empty: bool,
    /// The empty project's languages, the source first, such as `en,de`
    #[arg(long, value_delimiter = ',', requires = "empty", value_name = "LOCALES")]
    locales: Vec<String>,
    /// Languages that have text and no takes
    #[arg(long, value_delimiter = ',', requires = "empty", value_name = "LOCALES")]
    text_only: Vec<String>,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let folder = args.folder.as_deref().or(context.project.as_deref()).unwrap_or(Path::new("."));
    let root = std::path::absolute(folder)?;
    let empty_manifest = args.empty.then(|| empty::manifest(&args.locales, &args.text_only));
    let empty_manifest = empty_manifest.transpose()?;
    let in_use = |taken: &str| {
        Usage(format!("{} is in use; give `init` another folder", folder.join(taken).display()))
    };
    if root.join(layout::MANIFEST).exists() {
        return Err(in_use(OWN_FOLDERS[0]).into());
    }
    let scaffold = Scaffold::draft(&root, empty_manifest.as_deref())?;
    if let Some(taken) = OWN_FOLDERS.into_iter().find(|own| scaffold.meets_others(&root, own)) {
        return Err(in_use(taken).into());
    }
    let files = scaffold.write(&root)?;

    if context.json {
        output::json(&serde_json::json!({ "root": root.to_string_lossy(), "files": files }))?;
    } else {
        files.iter().for_each(|file| say!("{}", folder.join(file).display()));
        let next = if args.empty {
            "Bring the script in with `cavern-tools voice import-script FILE --add`."
        } else {
            "Tones stand in for the audio. Run `cavern-tools build` there, then replace them."
        };
        say!("{next}");
    }
    Ok(Outcome::Fine)
}
