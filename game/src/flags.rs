//! What the flags ask for, checked, and the files that they name, read.

use std::path::Path;
use std::sync::Arc;

use cavern_play::{Content, Mode, Replay};

use crate::cli::Options;
use crate::error::{Error, Result, report};
use crate::store;

/// More than a rules file or a replay may hold, so their parsers refuse whatever is cut short here.
const READ_LIMIT: usize = 4 << 20;

/// The mode that the flags ask for. A tier implies the Deep.
pub fn mode(options: &Options, content: &Content) -> Result<Option<Mode>> {
    let Some(tier) = options.tier else { return Ok(options.mode) };
    let tiers = content.deep.tiers.len();
    if options.mode == Some(Mode::Classic) {
        Err(Error::ClassicTier)
    } else if (1..=tiers).contains(&tier.into()) {
        Ok(Some(Mode::Deep))
    } else {
        Err(Error::NoSuchTier { tier, tiers })
    }
}

/// The rules with those of `--rules` laid over them, in the version of `--rules-version`.
pub fn content(options: &Options) -> Result<Arc<Content>> {
    let (yaml, newest) = newest_content(options)?;
    match options.rules_version {
        Some(version) if version != newest.version() => {
            Content::with_version(&yaml, Some(version)).map(Arc::new).map_err(Error::RulesVersion)
        }
        _ => Ok(newest),
    }
}

/// The text of `--rules`, and the newest rules with it.
pub fn newest_content(options: &Options) -> Result<(String, Arc<Content>)> {
    let Some(path) = &options.rules else { return Ok((String::new(), Content::builtin())) };
    let bytes = read(path)?;
    // Notepad adds a byte order mark, and its "Unicode" is UTF-16.
    let (yaml, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        report(Error::file(path, "some characters could not be read; save it as UTF-8"));
    }
    match Content::with_overrides(&yaml) {
        Ok(content) => Ok((yaml.into_owned(), Arc::new(content))),
        Err(cause) => Err(Error::file(path, format!("{cause}{}", lookalike(&yaml)))),
    }
}

/// Points out a character that looks right in an editor and that YAML does not take.
fn lookalike(yaml: &str) -> String {
    let found = yaml.lines().zip(1..).find_map(|(line, number)| {
        let fix = line.chars().take_while(|c| *c != '#').find_map(|c| match c {
            '\t' => Some("a tab; use spaces"),
            '\u{a0}' | '\u{3000}' => Some("a no-break or full-width space; use a plain one"),
            '：' | '，' => Some("full-width punctuation; use `: ` and `,`"),
            _ => None,
        })?;
        Some(format!(" (line {number} has {fix})"))
    });
    found.unwrap_or_default()
}

pub fn read_replay(path: &Path, content: &Content) -> Result<Replay> {
    Replay::parse_under(&read(path)?, content).map_err(|cause| Error::file(path, cause))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    store::read_up_to(path, READ_LIMIT).map_err(|cause| Error::file(path, cause))
}
