//! A new project's files. All are known before any is written, so a second `init` can tell what an
//! interrupted one left from people's work, and finish it.

use std::fs;
use std::path::Path;

use anyhow::Context as _;
use cavern_project::files::{self, DraftFolder, WriteGuard};
use cavern_project::{Hash, Lock, LockEntry, Origin, Project, codegen, layout, outputs};

use super::{SOUNDS, empty, tones};

const IGNORED: &str = "/banks\n/cache\n/dist\n/reports\n";

/// Each file's name and bytes.
pub struct Scaffold(Vec<(String, Vec<u8>)>);

impl Scaffold {
    /// Makes the project in a temporary folder in `root`. Without a manifest, it is the sample.
    pub fn draft(root: &Path, empty_manifest: Option<&str>) -> anyhow::Result<Self> {
        outputs::clear_drafts(root);
        let draft = fs::create_dir_all(root).and_then(|()| DraftFolder::new_in(root));
        let draft = draft.with_context(|| format!("cannot write {}", root.display()))?;
        let (draft, core) = (draft.path(), layout::pack_file("core"));
        let mut scaffold = Self(Vec::new());
        if let Some(manifest) = empty_manifest {
            scaffold.add(layout::MANIFEST, manifest);
            scaffold.add(&core, "");
            scaffold.add(layout::SOUNDS, empty::sounds());
        } else {
            scaffold.add(layout::MANIFEST, include_str!("manifest.yaml"));
            scaffold.add(&core, include_str!("core.yaml"));
            scaffold.add(layout::SOUNDS, SOUNDS);
            scaffold.add_audio("raw-audio/sfx/click", &tones::click())?;
            scaffold.add_audio("raw-audio/music/theme", &tones::chord())?;
        }
        scaffold.add("build/.gitignore", IGNORED);
        scaffold.write(draft)?;
        let project = Project::load(draft);
        if empty_manifest.is_none() {
            scaffold.add_takes(&project)?;
        }
        codegen::write(&project)?;
        for file in ["Cargo.toml", "src/lib.rs"].map(|file| format!("{}/{file}", layout::CUES)) {
            scaffold.add(&file, fs::read(draft.join(&file))?);
        }
        Ok(scaffold)
    }

    /// Whether `name` is, or holds, anything but these very files.
    pub fn meets_others(&self, root: &Path, name: &str) -> bool {
        let path = root.join(name);
        if let Some((_, bytes)) = self.0.iter().find(|(file, _)| file == name) {
            return !path.is_file() || Hash::of_file(&path).ok() != Some(Hash::of(bytes));
        } else if !self.0.iter().any(|(file, _)| Path::new(file).starts_with(name)) {
            return true;
        }
        outputs::clear_drafts(&path);
        fs::read_dir(path).into_iter().flatten().flatten().any(|entry| {
            self.meets_others(root, &format!("{name}/{}", entry.file_name().display()))
        })
    }

    /// Leaves a file that is already there as it is, and names the others.
    pub fn write(&self, root: &Path) -> anyhow::Result<Vec<&str>> {
        let missing = Vec::from_iter(self.0.iter().filter(|(file, _)| !root.join(file).exists()));
        // The manifest is first in the list. Until it is there, the folder is not a project.
        for (file, bytes) in missing.iter().rev() {
            let path = root.join(file);
            files::write_atomic(&path, bytes)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(missing.iter().map(|(file, _)| file.as_str()).collect())
    }

    fn add(&mut self, file: &str, bytes: impl Into<Vec<u8>>) {
        self.0.push((file.into(), bytes.into()));
    }

    fn add_audio(&mut self, stem: &str, audio: &cavern_audio::Audio) -> anyhow::Result<Hash> {
        let wav = cavern_audio::encode_wav(audio, None)?;
        let hash = Hash::of(&wav);
        self.add(&format!("{stem}.wav"), wav);
        Ok(hash)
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
        lock.write(&project.root, &WriteGuard::acquire(&project.root)?)?;
        self.add(layout::LOCK, fs::read(project.root.join(layout::LOCK))?);
        Ok(())
    }
}
