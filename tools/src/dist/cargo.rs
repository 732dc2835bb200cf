//! What `dist` asks of Cargo.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use serde::Deserialize;
use serde_json::Value;

#[derive(Default, Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_members: Vec<String>,
    metadata: Value,
}

#[derive(Deserialize)]
pub struct Package {
    id: String,
    pub name: String,
    pub version: String,
    pub authors: Vec<String>,
    pub license: Option<String>,
    pub license_file: Option<PathBuf>,
    pub repository: Option<String>,
    pub manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

/// A workspace, as it builds for one platform.
pub struct Cargo<'a> {
    root: &'a Path,
    /// Left out for this platform, so that Cargo reuses what `cargo build --release` made.
    target: Option<&'a str>,
    pub platform: String,
    metadata: Metadata,
}

impl<'a> Cargo<'a> {
    pub fn open(root: &'a Path, target: Option<&'a str>) -> anyhow::Result<Self> {
        let mut cargo =
            Self { root, target, platform: String::new(), metadata: Metadata::default() };
        let version = cargo.run(&["-vV"])?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        cargo.platform =
            target.or(host).context("`cargo -vV` names no host; pass --target")?.into();
        let platform = format!("--filter-platform={}", cargo.platform);
        let metadata = cargo.run(&["metadata", "--locked", "--format-version=1", &platform])?;
        cargo.metadata = serde_json::from_str(&metadata).context("`cargo metadata`")?;
        Ok(cargo)
    }

    pub fn workspace_metadata(&self, key: &str) -> Option<&Value> {
        self.metadata.metadata.get(key)
    }

    pub fn package_of(&self, program: &str) -> anyhow::Result<&Package> {
        let is_it = |target: &Target| target.name == program && target.kind == ["bin"];
        let mut members = self.metadata.packages.iter().filter(|package| self.is_member(package));
        members.find(|package| package.targets.iter().any(is_it)).with_context(|| {
            format!("the workspace has no binary `{program}`; mend `program` in Cargo.toml")
        })
    }

    /// Other people's code that is linked into `package`. `cargo metadata` alone would count the
    /// features of the whole workspace.
    pub fn libraries_in(&self, package: &Package) -> anyhow::Result<Vec<&Package>> {
        let (edges, target) =
            ("--edges=normal,no-proc-macro", format!("--target={}", self.platform));
        let tree =
            self.run(&["tree", "--locked", "--prefix=none", edges, &target, "-p", &package.id])?;
        let linked: HashSet<Vec<_>> =
            tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
        let is_linked = |p: &Package| linked.contains(&[&*p.name, &format!("v{}", p.version)][..]);
        Ok(self.metadata.packages.iter().filter(|p| !self.is_member(p) && is_linked(p)).collect())
    }

    /// Builds `program` for release, and gives its path.
    pub fn build(&self, package: &Package, program: &str) -> anyhow::Result<PathBuf> {
        let format = "--message-format=json-render-diagnostics";
        let mut args = vec!["build", "--locked", "--release", format, "-p", &package.id];
        args.extend(["--bin", program]);
        args.extend(self.target.into_iter().flat_map(|target| ["--target", target]));
        let executable =
            |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
        self.run(&args)?.lines().rev().find_map(executable).context("Cargo built no program")
    }

    fn is_member(&self, package: &Package) -> bool {
        self.metadata.workspace_members.contains(&package.id)
    }

    /// Gives Cargo's stdout. Its progress and its errors go to ours.
    fn run(&self, args: &[&str]) -> anyhow::Result<String> {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        let output = command.args(args).current_dir(self.root).stderr(Stdio::inherit()).output();
        let output = output.context("cannot run `cargo`; install Rust")?;
        ensure!(output.status.success(), "`cargo {}` failed, for the reason above", args[0]);
        Ok(String::from_utf8(output.stdout)?)
    }
}
