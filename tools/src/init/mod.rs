//! `init`: a small project that passes `check`, with tones standing in for its audio.

mod tones;

use std::path::{Path, PathBuf};

use anyhow::Context as _;
use cavern_audio::Audio;
use cavern_project::files::{self, WriteGuard};
use cavern_project::{Hash, Lock, LockEntry, Origin, Project, codegen, layout};

use crate::context::{Context, Outcome, Usage};
use crate::output;

const IGNORED: &str = "/banks\n/cache\n/dist\n/reports\n";

#[derive(clap::Args)]
pub struct Args {
    /// The folder, which may hold other things [default: --project, or the working directory]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let folder = args.folder.as_deref().or(context.project.as_deref()).unwrap_or(Path::new("."));
    let root = std::path::absolute(folder)?;
    for taken in ["voice-manifest", "raw-audio", layout::CUES] {
        if std::fs::read_dir(root.join(taken)).is_ok_and(|mut entries| entries.next().is_some()) {
            let taken = folder.join(taken);
            let message = format!("{} is in use; give `init` another folder", taken.display());
            return Err(Usage(message).into());
        }
    }

    let mut scaffold = Scaffold { root: &root, files: Vec::new() };
    scaffold.add(layout::MANIFEST, include_bytes!("manifest.yaml"))?;
    scaffold.add(&layout::pack_file("core"), include_bytes!("core.yaml"))?;
    scaffold.add(layout::SOUNDS, include_bytes!("sounds.yaml"))?;
    scaffold.add_audio("raw-audio/sfx/click", &tones::click())?;
    scaffold.add_audio("raw-audio/music/theme", &tones::chord())?;
    scaffold.add("build/.gitignore", IGNORED.as_bytes())?;
    let project = Project::load(&root);
    scaffold.add_takes(&project)?;
    codegen::write(&project)?;

    if context.json {
        output::json(
            &serde_json::json!({ "root": root.to_string_lossy(), "files": scaffold.files }),
        )?;
    } else {
        scaffold.files.iter().for_each(|file| say!("{}", folder.join(file).display()));
        say!("Tones stand in for the audio. Run `cavern-tools build` there, then replace them.");
    }
    Ok(Outcome::Fine)
}

struct Scaffold<'a> {
    root: &'a Path,
    files: Vec<String>,
}

impl Scaffold<'_> {
    /// Leaves a file that is already there as it is.
    fn add(&mut self, file: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let path = self.root.join(file);
        if !path.exists() {
            files::write_atomic(&path, bytes)
                .with_context(|| format!("cannot write {}", path.display()))?;
            self.files.push(file.into());
        }
        Ok(())
    }

    fn add_audio(&mut self, stem: &str, audio: &Audio) -> anyhow::Result<Hash> {
        let wav = cavern_audio::encode_wav(audio, None)?;
        self.add(&format!("{stem}.wav"), &wav)?;
        Ok(Hash::of(wav))
    }

    /// Marks them as scratch, so that `check --release` refuses them.
    fn add_takes(&mut self, project: &Project) -> anyhow::Result<()> {
        let mut lock = Lock::default();
        for (take, number) in project.takes().zip(0..) {
            let hum = tones::hum(take.text().split_whitespace().count(), number);
            let hash = self.add_audio(&take.key().stem(), &hum)?;
            let entry = LockEntry::new(Origin::Scratch, take.line, take.locale, hash);
            lock.entries.insert(take.key(), entry);
        }
        lock.write(self.root, &WriteGuard::acquire(self.root)?)?;
        self.files.push(layout::LOCK.into());
        Ok(())
    }
}
