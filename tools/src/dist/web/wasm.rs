//! Building the game's WebAssembly, with no path of this machine in it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, bail};
use cargo_config2::{Config, Flags};

use crate::dist::cargo::{Cargo, Package};

pub const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(
    root: &Path,
    cargo: &Cargo,
    package: &Package,
    libraries: &[&Package],
) -> anyhow::Result<Vec<u8>> {
    // Cargo takes rustc's flags from one place only, so ours must go with those that it would take.
    let config = Config::load_with_cwd(root).context("cannot read Cargo's configuration")?;
    let users_flags = config.rustflags(TARGET)?.unwrap_or_default().flags;
    let rustc_path = |what: &str| {
        let mut rustc = Command::from(config.rustc());
        rustc.args(&users_flags).args(["--target", TARGET, "--print", what]).current_dir(root);
        let output = rustc.output().ok().filter(|output| output.status.success())?;
        Some(PathBuf::from(String::from_utf8(output.stdout).ok()?.trim_end()))
    };
    let mut flags = remappings(cargo, libraries, rustc_path("sysroot").as_deref());
    flags.extend_from_slice(&users_flags);

    match cargo.build_wasm(package, profile(cargo)?, &Flags::from(flags).encode()?) {
        Ok(wasm) => fs::read(&wasm).with_context(|| format!("cannot read {}", wasm.display())),
        Err(_) if rustc_path("target-libdir").is_some_and(|folder| !folder.is_dir()) => {
            bail!("Rust's library for browsers is not installed; run `rustup target add {TARGET}`")
        }
        Err(error) => Err(error),
    }
}

/// Panic messages hold the paths of source files, which would tell every player the builder's name.
fn remappings(cargo: &Cargo, libraries: &[&Package], sysroot: Option<&Path>) -> Vec<String> {
    let shelves = libraries.iter().filter_map(|library| library.manifest_path.ancestors().nth(2));
    // rustc takes the last match, and here a folder sorts after those that hold it.
    let mut names: BTreeMap<_, _> = shelves.map(|shelf| (shelf, "libraries")).collect();
    names.extend(sysroot.map(|sysroot| (sysroot, "rust")));
    names.extend([(cargo.workspace_root(), "."), (cargo.target_directory(), "target")]);
    let flag = |(path, name): (&Path, _)| format!("--remap-path-prefix={}={name}", path.display());
    names.into_iter().map(flag).collect()
}

fn profile(cargo: &Cargo) -> anyhow::Result<&'static str> {
    let path = cargo.workspace_root().join("Cargo.toml");
    let unreadable = || format!("cannot read {}", path.display());
    let text = fs::read_to_string(&path).with_context(unreadable)?;
    let manifest: toml::Table = text.parse().with_context(unreadable)?;
    let has_web = manifest.get("profile").is_some_and(|profiles| profiles.get("web").is_some());
    Ok(if has_web { "web" } else { "release" })
}
