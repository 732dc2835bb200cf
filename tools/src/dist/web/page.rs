//! The page's own files, as the project has them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};

use super::template::SITE_LITERAL;

pub const INDEX: &str = "index.html";
pub const SERVICE_WORKER: &str = "sw.js";

pub struct Page {
    pub index: String,
    pub service_worker: Option<String>,
    /// The rest, by their paths in the page's folder.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Page {
    pub fn read(root: &Path, folder: &str) -> anyhow::Result<Self> {
        ensure!(
            root.join(folder).join(INDEX).is_file(),
            "there is no {folder}/{INDEX}; write it, or mend `page` in Cargo.toml"
        );
        let mut files = BTreeMap::new();
        read_into(&mut files, &root.join(folder), "")?;
        let mut take_text = |name: &str| {
            let text = files.remove(name).map(String::from_utf8).transpose();
            text.with_context(|| format!("{folder}/{name} must be saved as UTF-8"))
        };
        let (index, service_worker) = (take_text(INDEX)?, take_text(SERVICE_WORKER)?);
        ensure!(
            service_worker.as_ref().is_none_or(|script| script.contains(SITE_LITERAL)),
            "{folder}/{SERVICE_WORKER} has no {SITE_LITERAL}, so browsers would never see a new \
             version; add `const site = {SITE_LITERAL};`"
        );
        Ok(Self { index: index.unwrap_or_default(), service_worker, files })
    }
}

fn read_into(
    files: &mut BTreeMap<String, Vec<u8>>,
    folder: &Path,
    prefix: &str,
) -> anyhow::Result<()> {
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    for entry in fs::read_dir(folder).with_context(|| unreadable(folder))? {
        let entry = entry.with_context(|| unreadable(folder))?;
        let (path, name) = (entry.path(), entry.file_name());
        let name = name.to_string_lossy();
        if !is_for_players(&name) {
            continue;
        }
        if path.is_dir() {
            read_into(files, &path, &format!("{prefix}{name}/"))?;
        } else {
            let bytes = fs::read(&path).with_context(|| unreadable(&path))?;
            files.insert(format!("{prefix}{name}"), bytes);
        }
    }
    Ok(())
}

/// Hidden files are an editor's or the system's, and many hosts refuse to serve them.
fn is_for_players(name: &str) -> bool {
    let is_for_types =
        name.ends_with(".d.ts") || (name.starts_with("tsconfig") && name.ends_with(".json"));
    !is_for_types && !name.starts_with('.')
}
