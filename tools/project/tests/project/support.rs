use std::fs;

use cavern_project::{CheckOptions, Diagnostic, Project};

pub use cavern_project::layout::{DEPRECATED, LOCK, MANIFEST, SOUNDS, TEXT};

pub const SCRIPT: &str = "voice-manifest/lines/core.yaml";
pub const TAKES: &str = "raw-audio/voice/zh/female";
pub const LINES: &str = "\
- id: tut_move
  category: content
  text:
    zh: 朝前，滑一下。
- id: tut_parry_tap
  category: hint
  text:
    zh: 点一下，格挡。
";

/// A project with no problems. Nothing here decodes audio, so any bytes make a take.
pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write(MANIFEST, "schema: 1\nlocales: [zh]\ngenders: [female]\npacks:\n  core: {}\n");
        folder.write(SCRIPT, LINES);
        folder.write(
            DEPRECATED,
            "- id: tut_parry\n  reason: One tap.\n  replaced_by: tut_parry_tap\n  phrases:\n    zh: [双击格挡]\n",
        );
        for id in ["tut_move", "tut_parry_tap"] {
            folder.write(&format!("{TAKES}/{id}.wav"), id);
        }
        folder
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.0.path().join(file)).unwrap()
    }

    /// Replaces the first `old`, which must be there.
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = String::from_utf8(self.read(file)).unwrap();
        assert!(text.contains(old), "{file} has no {old:?}");
        self.write(file, text.replacen(old, new, 1));
    }

    pub fn load(&self) -> Project {
        Project::load(self.0.path())
    }

    pub fn check(&self) -> Vec<Diagnostic> {
        self.load().check(CheckOptions::default())
    }

    /// Expects a problem whose printed form has each of `parts`, and which says how to mend it.
    #[track_caller]
    pub fn reports(&self, parts: &[&str]) {
        let found: Vec<_> = self.check().iter().map(Diagnostic::to_string).collect();
        let fits = |text: &String| text.contains("fix: ") && parts.iter().all(|p| text.contains(p));
        assert!(found.iter().any(fits), "no {parts:?} in {found:#?}");
    }
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
