//! Works out the values of each version from `rules.yaml` and a file of overrides.
//!
//! A document describes its `version`. Under `earlier`, each older version gives the values in
//! which it differs from the one after it, so a new version adds one entry and edits none.
//!
//! Ordinary overrides lie over every version: a replay recorded with them must still play with
//! them once its version is no longer the newest. Overrides that declare the next version are that
//! version, and leave the others alone.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::error::{ContentError, require};
use super::yaml::merge;

/// The version of whatever was stored without one.
pub(crate) const FIRST_VERSION: u32 = 1;

struct Document {
    version: u32,
    values: Value,
    earlier: BTreeMap<u32, Value>,
}

fn nothing() -> Value {
    Value::Object(Map::new())
}

/// Takes `version` and `earlier` out of a document. It may be of any version up to `highest`.
fn split(mut values: Value, default: u32, highest: u32) -> Result<Document, ContentError> {
    if values.is_null() {
        values = nothing();
    }
    let mut take = |key| values.as_object_mut()?.remove(key);
    let version = match take("version") {
        None => default,
        Some(stated) => (stated.as_u64().and_then(|number| u32::try_from(number).ok()))
            .filter(|version| (FIRST_VERSION..=highest).contains(version))
            .ok_or_else(|| {
                ContentError(format!(
                    "version: use {default} to change the rules as they are, or {highest} to declare the next version"
                ))
            })?,
    };
    let entries = match take("earlier") {
        None | Some(Value::Null) => Map::new(),
        Some(Value::Object(entries)) => entries,
        Some(_) => return Err(ContentError("earlier: give a map from versions to values".into())),
    };
    let mut earlier = BTreeMap::new();
    for (key, entry) in entries {
        let older = key.parse().ok().filter(|older| (FIRST_VERSION..version).contains(older));
        let older = older.ok_or_else(|| {
            ContentError(format!(
                "earlier.{key}: name a version before `version`, which is {version}"
            ))
        })?;
        let entry = if entry.is_null() { nothing() } else { entry };
        require(entry.is_object() && entry.get("version").is_none(), || {
            format!("earlier.{key}: give only the values that differ, in the shape of the file")
        })?;
        earlier.insert(older, entry);
    }
    Ok(Document { version, values, earlier })
}

/// Each version with its values, newest first.
pub(super) fn unfold(builtin: Value, overrides: Value) -> Result<Vec<(u32, Value)>, ContentError> {
    let mut builtin = split(builtin, FIRST_VERSION, u32::MAX)?;
    let mut file = split(overrides, builtin.version, builtin.version + 1)?;
    let declares_next = file.version > builtin.version;
    let mut versions = Vec::new();
    let mut add = |version: u32, mut values: Value, changes: Value| {
        merge(&mut values, changes);
        if let Some(fields) = values.as_object_mut() {
            fields.insert("version".into(), version.into());
        }
        versions.push((version, values));
    };
    let (mut shipped, mut changes) = (builtin.values, file.values);
    if declares_next {
        add(file.version, shipped.clone(), std::mem::replace(&mut changes, nothing()));
    }
    for version in (FIRST_VERSION..=builtin.version).rev() {
        if let Some(values) = builtin.earlier.remove(&version) {
            merge(&mut shipped, values);
        }
        if let Some(values) = file.earlier.remove(&version) {
            if declares_next {
                let mut restated = shipped.clone();
                merge(&mut restated, values);
                require(restated == shipped, || {
                    format!(
                        "earlier.{version}: this differs from version {version} as it was released; give its own values, or leave the entry out"
                    )
                })?;
            } else {
                merge(&mut changes, values);
            }
        }
        let values = if version == FIRST_VERSION { shipped.take() } else { shipped.clone() };
        add(version, values, changes.clone());
    }
    Ok(versions)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::yaml::parse;

    const THREE: &str = "{ version: 3, a: 3, b: 3, earlier: { 2: { a: 2 }, 1: { b: 1 } } }";

    /// `a` and `b` in each version, newest first.
    fn values(overrides: &str) -> Vec<[u64; 2]> {
        let versions = unfold(parse(THREE).unwrap(), parse(overrides).unwrap()).unwrap();
        let pair = |values: &Value| ["a", "b"].map(|key| values[key].as_u64().unwrap());
        versions.iter().map(|(_, values)| pair(values)).collect()
    }

    #[test]
    fn each_version_differs_from_the_one_after_it() {
        assert_eq!(values(""), [[3, 3], [2, 3], [2, 1]]);
    }

    #[test]
    fn ordinary_overrides_lie_over_every_version() {
        assert_eq!(values("b: 9"), [[3, 9], [2, 9], [2, 9]]);
        assert_eq!(values("{ b: 9, earlier: { 2: { b: 8 } } }"), [[3, 9], [2, 8], [2, 8]]);
    }

    #[test]
    fn a_copy_of_the_whole_file_changes_nothing() {
        assert_eq!(values(THREE), values(""));
    }

    #[test]
    fn a_next_version_leaves_the_others_alone() {
        for file in ["{ version: 4, b: 9 }", "{ version: 4, b: 9, earlier: { 3: { b: 3 } } }"] {
            assert_eq!(values(file), [[3, 9], [3, 3], [2, 3], [2, 1]]);
        }
        let wrong = parse("{ version: 4, b: 9, earlier: { 3: { b: 4 } } }").unwrap();
        let refusal = unfold(parse(THREE).unwrap(), wrong).unwrap_err().to_string();
        assert!(refusal.starts_with("earlier.3: this differs"), "{refusal}");
    }
}
