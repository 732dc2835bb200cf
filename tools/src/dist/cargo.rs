//! What `dist` asks of Cargo.

use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use serde::Deserialize;
use serde_json::Value;

const MESSAGES: &str = "--message-format=json-render-diagnostics";

#[derive(Default, Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_members: Vec<String>,
    workspace_root: PathBuf,
    target_directory: PathBuf,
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

    pub fn workspace_root(&self) -> &Path {
        &self.metadata.workspace_root
    }

    pub fn target_directory(&self) -> &Path {
        &self.metadata.target_directory
    }

    pub fn cdylib(&self, name: &str) -> anyhow::Result<&Package> {
        let mut members = self.metadata.packages.iter().filter(|package| self.is_member(package));
        let package = members.find(|package| package.name == name).with_context(|| {
            format!("the workspace has no package `{name}`; mend `package` in Cargo.toml")
        })?;
        ensure!(
            package.targets.iter().any(|target| target.kind.iter().any(|kind| kind == "cdylib")),
            "{} builds no cdylib; add `crate-type = [\"cdylib\"]` under [lib]",
            package.manifest_path.display()
        );
        Ok(package)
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
        let mut args = vec!["build", "--locked", "--release", MESSAGES, "-p", &package.id];
        args.extend(["--bin", program]);
        args.extend(self.target.into_iter().flat_map(|target| ["--target", target]));
        let executable =
            |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
        self.run(&args)?.lines().rev().find_map(executable).context("Cargo built no program")
    }

    /// Builds the library of `package`, and gives the path of its WebAssembly. `encoded_flags`
    /// take the place of any that are configured for rustc.
    pub fn build_wasm(
        &self,
        package: &Package,
        profile: &str,
        encoded_flags: &str,
    ) -> anyhow::Result<PathBuf> {
        let mut command = self.command(&["build", "--locked", "--lib", MESSAGES]);
        command.args(["-p", &package.id, "--target", &self.platform, "--profile", profile]);
        let messages = stdout_of(command.env("CARGO_ENCODED_RUSTFLAGS", encoded_flags))?;
        let wasm = |line| {
            let message = serde_json::from_str::<Value>(line).ok()?;
            let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
            files.find(|file| file.ends_with(".wasm")).map(PathBuf::from)
        };
        messages.lines().rev().find_map(wasm).context("Cargo built no WebAssembly")
    }

    fn is_member(&self, package: &Package) -> bool {
        self.metadata.workspace_members.contains(&package.id)
    }

    fn run(&self, args: &[&str]) -> anyhow::Result<String> {
        stdout_of(&mut self.command(args))
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.args(args).current_dir(self.root);
        command
    }
}

/// Cargo's progress and its errors go to our stderr.
fn stdout_of(cargo: &mut Command) -> anyhow::Result<String> {
    let output = cargo.stderr(Stdio::inherit()).output();
    let output = output.context("cannot run `cargo`; install Rust")?;
    let subcommand = cargo.get_args().next().unwrap_or_default().display();
    ensure!(output.status.success(), "`cargo {subcommand}` failed, for the reason above");
    Ok(String::from_utf8(output.stdout)?)
}
