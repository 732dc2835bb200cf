//! What players get to read: the recipe's files, and the licences of the libraries.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;

use super::cargo::Package;
use super::{guide, licences};

/// Each document's name and bytes. `files` is the recipe's.
pub fn gather(
    root: &Path,
    files: &BTreeMap<String, String>,
    libraries: &[&Package],
) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    let mut documents = Vec::new();
    for (name, source) in files {
        let mut bytes = std::fs::read(root.join(source))
            .with_context(|| format!("cannot read {source}, which Cargo.toml lists for `dist`"))?;
        if source.ends_with(".md") && name.ends_with(".html") {
            bytes = guide::html(name, &String::from_utf8_lossy(&bytes), files).into();
        }
        documents.push((name.clone(), bytes));
    }
    documents.push((licences::FILE.into(), licences::notices(libraries)?.into()));
    Ok(documents)
}
