//! Reads `rules.yaml`, and a file of overrides for balancing without a rebuild.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::error::ContentError;
use super::rulebook::Content;
use super::validate::validate;
use super::versions::unfold;
use super::yaml::{check_numbers, check_text, parse};

const BUILTIN: &str = include_str!("../../rules.yaml");

impl Content {
    /// The rules as shipped, at their newest version.
    pub fn builtin() -> Arc<Content> {
        static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
            Arc::new(Content::with_overrides("").expect("the built-in rules are valid"))
        });
        CONTENT.clone()
    }

    /// Lays YAML of the same shape as `rules.yaml` over it. Maps merge; lists and values replace.
    ///
    /// The overrides apply to every version, unless they declare the next `version`: then they
    /// apply to that one alone. New runs start under the newest.
    pub fn with_overrides(yaml: &str) -> Result<Content, ContentError> {
        Content::with_version(yaml, None)
    }

    /// As [`Content::with_overrides`], with new runs starting under `version`. `None` is the newest.
    pub fn with_version(overrides: &str, version: Option<u32>) -> Result<Content, ContentError> {
        let overrides = overrides.trim_start_matches('\u{feff}');
        check_text(overrides)?;
        let overrides = parse(overrides)?;
        check_numbers(&overrides, "")?;
        let mut all = Vec::new();
        for (number, values) in unfold(parse(BUILTIN)?, overrides)? {
            let content = decode(values).map_err(|error| match all.is_empty() {
                true => error,
                false => ContentError(format!("under version {number} of the rules, {error}")),
            })?;
            all.insert(0, content);
        }
        let all: Arc<[Content]> = all.into();
        let is_wanted = |content: &&Content| version.is_none_or(|it| it == content.version());
        all.iter().rfind(is_wanted).map(|content| content.holding(&all)).ok_or_else(|| {
            let known: Vec<String> = all.iter().map(|known| known.version().to_string()).collect();
            let (asked, known) = (version.unwrap_or_default(), known.join(" or "));
            ContentError(format!("there is no version {asked} of the rules; use {known}"))
        })
    }
}

fn decode(values: Value) -> Result<Content, ContentError> {
    let content = serde_path_to_error::deserialize(values)
        .map_err(|error| ContentError(error.to_string()))?;
    validate(&content)?;
    Ok(content)
}
