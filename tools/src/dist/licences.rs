//! The notices that the libraries in a program ask to be shipped with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::cargo::Package;

pub const FILE: &str = "THIRD-PARTY-LICENSES.txt";
const INTRODUCTION: &str = "\
This program contains the Rust standard library (MIT OR Apache-2.0) and the libraries below. The
source code of each is at the address given, and in Rust's public package registry under that name
and version. The licence files that come with the libraries follow the list.
";
const NOTICE_NAMES: [&str; 6] =
    ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];

pub fn notices(libraries: &[&Package]) -> anyhow::Result<String> {
    let mut page = String::from(INTRODUCTION);
    let mut users_by_text: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for library in libraries {
        let Package { name, version, license, license_file, .. } = library;
        let folder = library.manifest_path.parent().unwrap_or(Path::new("."));
        // C libraries are kept one folder down, each with its own notice.
        let mut files = notice_files(folder, 1);
        files.extend(license_file.iter().map(|file| folder.join(file)));
        ensure!(
            license.is_some() || !files.is_empty(),
            "the library {name} {version} states no licence; ask its authors, or do without it"
        );
        for file in files {
            let text = String::from_utf8_lossy(&fs::read(file)?).replace('\r', "");
            users_by_text.entry(text.trim().into()).or_default().insert(name);
        }
        writeln!(page, "\n{name} {version}: {}", license.as_deref().unwrap_or("see below"))?;
        for detail in library.repository.iter().chain(&library.authors) {
            writeln!(page, "  {detail}")?;
        }
    }
    for (text, users) in users_by_text {
        writeln!(page, "\n\n==== From {} ====\n\n{text}", Vec::from_iter(users).join(", "))?;
    }
    Ok(page)
}

fn notice_files(folder: &Path, depth: u8) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_uppercase());
        if !path.is_dir() {
            let named = NOTICE_NAMES.iter().any(|known| name.starts_with(known));
            files.extend((named && !name.ends_with(".RS")).then_some(path));
        } else if depth > 0 {
            files.extend(notice_files(&path, depth - 1));
        }
    }
    files
}
