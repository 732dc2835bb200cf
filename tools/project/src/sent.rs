//! `sent.lock`: the words that went out on a sheet, for each take that has not come back.
//!
//! A take is one line, its key and then a JSON list. A merge may leave a take several lines, and
//! they all count.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use crate::files::{self, Transaction};
use crate::layout::SENT;
use crate::{Diagnostic, Project, TakeKey, words};

const LIMIT_MB: u64 = 256;
const HEADER: &str =
    "# Written by cavern-tools: the words that sheets have asked actors for.\nschema: 1\n";
/// More than this many wordings of one line are not in a studio at once.
const MAX_WORDINGS: usize = 8;

/// The wordings that were sent out for each take, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sent(BTreeMap<TakeKey, Vec<String>>);

impl Sent {
    /// Reads a project's record. A project that has sent nothing has an empty one.
    pub fn read(root: &Path) -> Result<Self, Diagnostic> {
        let bytes = match files::read_limited(&root.join(SENT), LIMIT_MB) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| files::read_error(SENT, &error))?,
        };
        let text = String::from_utf8_lossy(&bytes);
        let mut sent = Self::default();
        for (line, number) in text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
            // Both sides of a merge conflict were sent, so its markers are passed over.
            if line.is_empty() || line.starts_with(['#', '<', '=', '>', '|']) || line == "schema: 1"
            {
                continue;
            }
            let (key, wordings) = parse(line).ok_or_else(|| bad_line(line).at(SENT, number))?;
            wordings.iter().for_each(|wording| sent.add(key.clone(), wording));
        }
        Ok(sent)
    }

    /// The wordings that a recording of this take may have.
    pub fn wordings(&self, key: &TakeKey) -> &[String] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    /// Notes that a sheet asks for this take in these words.
    pub fn add(&mut self, key: TakeKey, wording: &str) {
        let wordings = self.0.entry(key).or_default();
        wordings.retain(|earlier| !words::sound_alike(earlier, wording));
        wordings.push(wording.into());
        wordings.drain(..wordings.len().saturating_sub(MAX_WORDINGS));
    }

    /// Forgets a take, and returns its wordings.
    pub fn remove(&mut self, key: &TakeKey) -> Vec<String> {
        self.0.remove(key).unwrap_or_default()
    }

    /// Adds the record to a change of `project`.
    pub fn stage(&self, project: &Project, change: &mut Transaction) {
        let mut text = String::from(HEADER);
        for (key, wordings) in &self.0 {
            text += &format!("\n{key}: {}\n", serde_json::json!(wordings));
        }
        change.write(SENT, text.into_bytes());
        project.stage_merge_rules(change);
    }
}

fn parse(line: &str) -> Option<(TakeKey, Vec<String>)> {
    let (key, wordings) = line.split_once(": ")?;
    Some((TakeKey::parse(key)?, serde_json::from_str(wordings).ok()?))
}

fn bad_line(line: &str) -> Diagnostic {
    match line.strip_prefix("schema: ") {
        Some(version) => {
            Diagnostic::error("bad-lock", format!("the file has version {version}, not 1"))
                .with_fix("upgrade cavern-tools")
        }
        None => Diagnostic::error("bad-lock", "the line is damaged")
            .with_fix("restore the file from version control, or delete this line"),
    }
}
