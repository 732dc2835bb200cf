//! `watch`: build again whenever a source changes.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Context as _;
use cavern_pipeline::Build;
use cavern_project::{Diagnostic, layout};
use notify::{Event, RecursiveMode, Watcher};

use crate::build;
use crate::context::{Context, Outcome};

const SOURCES: [&str; 2] = ["voice-manifest", "raw-audio"];
/// Editors write in bursts, so a build waits for this long a pause.
const QUIET: Duration = Duration::from_millis(250);
/// A file that is written without end, such as a recording, delays a build no longer than this.
const LONGEST_DELAY: Duration = Duration::from_secs(5);

/// Runs until it is interrupted. A half-written file fails one build, which leaves the banks as
/// they were, and its next write starts another.
pub fn run(args: &build::Args, context: &Context) -> anyhow::Result<Outcome> {
    let root = context.root()?.canonicalize()?;
    let (sender, changes) = mpsc::channel();
    let mut is_first = true;
    loop {
        // A new watcher each time, since a checkout can replace the watched folders themselves.
        let _watcher = watch(&root, sender.clone()).with_context(|| {
            format!("cannot watch {}; `cavern-tools build` builds once", root.display())
        })?;
        match build::build_as_asked(&root, args) {
            Ok(build) => build::print(&build, args, context)?,
            Err(unknown_profile) if is_first => return Err(unknown_profile),
            // An editor that is saving sounds.yaml may have taken the file away for a moment.
            Err(unknown_profile) => build::print(&failure(&unknown_profile), args, context)?,
        }
        is_first = false;
        note!("Watching for changes. Ctrl+C stops.");
        wait_for_change(&changes)?;
    }
}

fn failure(unknown_profile: &anyhow::Error) -> Build {
    let problem = Diagnostic::error("unknown-profile", unknown_profile.to_string());
    let problem = problem.in_file(layout::SOUNDS).with_fix("put the profile back");
    Build { diagnostics: vec![problem], ..Build::default() }
}

fn watch(root: &Path, changes: mpsc::Sender<()>) -> notify::Result<impl Watcher + use<>> {
    let folders = SOURCES.map(|folder| root.join(folder));
    let watched = folders.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // After an error, something may have changed unseen.
        if event.as_ref().map_or(true, |event| matters(event, &watched)) {
            let _ = changes.send(());
        }
    })?;
    watcher.watch(root, RecursiveMode::NonRecursive)?;
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        watcher.watch(folder, RecursiveMode::Recursive)?;
    }
    Ok(watcher)
}

/// The build's own reading is reported too, and editors keep hidden files beside the real ones.
fn matters(event: &Event, folders: &[impl AsRef<Path>]) -> bool {
    let hidden =
        |path: &Path| path.file_name().is_some_and(|n| n.to_string_lossy().starts_with('.'));
    let source = |path: &Path| !hidden(path) && folders.iter().any(|dir| path.starts_with(dir));
    event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(|path| source(path)))
}

fn wait_for_change(changes: &Receiver<()>) -> anyhow::Result<()> {
    changes.recv()?;
    let first = Instant::now();
    while first.elapsed() < LONGEST_DELAY && changes.recv_timeout(QUIET).is_ok() {}
    Ok(())
}
