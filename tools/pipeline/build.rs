//! Hashes the code that renders a cue, so that no cache outlives a change to it.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{fs, io};

const INPUTS: &[&str] = &[
    "src",
    "../audio/src",
    "../audio/Cargo.toml",
    "../bank/src",
    "../resample/src",
    "../resample/Cargo.toml",
];

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
        hash(Path::new(input), &mut hasher)?;
    }
    println!("cargo::rustc-env=SOURCE_HASH={:x}", hasher.finish());
    Ok(())
}

fn hash(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        return fs::read(path).map(|bytes| hasher.write(&bytes));
    }
    let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<_> = entries.collect::<io::Result<_>>()?;
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|kind| kind == "rs"));
    paths.sort();
    paths.iter().try_for_each(|path| hash(path, hasher))
}
