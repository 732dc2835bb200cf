//! Reads `rules.yaml`, and a file of overrides for balancing without a rebuild.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::Content;

const BUILTIN: &str = include_str!("../../rules.yaml");
const MAX_BYTES: usize = 256 << 10;
const MAX_NESTING: usize = 32;
/// Keeps every sum and product of two numbers inside 32 bits.
const MAX_NUMBER: f64 = 40_000.0;

/// Why a rules file was refused: where, what is wrong, and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ContentError(pub(super) String);

impl Content {
    pub fn builtin() -> Arc<Content> {
        static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
            Arc::new(Content::with_overrides("").expect("the built-in rules are valid"))
        });
        CONTENT.clone()
    }

    /// Lays YAML of the same shape as `rules.yaml` over it. Maps merge; lists and values replace.
    pub fn with_overrides(yaml: &str) -> Result<Content, ContentError> {
        let mut rules = parse(BUILTIN)?;
        match parse(yaml.trim_start_matches('\u{feff}'))? {
            Value::Null => {}
            overrides => merge(&mut rules, overrides),
        }
        check_numbers(&rules, "")?;
        let content: Content = serde_path_to_error::deserialize(rules)
            .map_err(|error| ContentError(error.to_string()))?;
        content.validate()?;
        Ok(content)
    }
}

fn parse(yaml: &str) -> Result<Value, ContentError> {
    if yaml.len() > MAX_BYTES {
        return Err(ContentError(format!(
            "it is over the limit of {} KB; keep only the values that change",
            MAX_BYTES >> 10
        )));
    }
    // A few aliases can expand to gigabytes, and the parser slows badly with deep brackets.
    let (mut depth, mut quote) = (0_usize, None);
    for (index, line) in yaml.lines().enumerate() {
        for (at, symbol) in line.char_indices() {
            match symbol {
                '#' if quote.is_none() && (at == 0 || line[..at].ends_with([' ', '\t'])) => break,
                '"' | '\'' if quote.is_none() => quote = Some(symbol),
                _ if quote == Some(symbol) => quote = None,
                '*' => {
                    return Err(ContentError(format!(
                        "line {}: aliases are not allowed; write the value out",
                        index + 1
                    )));
                }
                '[' | '{' => depth += 1,
                ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MAX_NESTING {
                return Err(ContentError(format!(
                    "line {}: brackets nest more than {MAX_NESTING} deep; close them",
                    index + 1
                )));
            }
        }
    }
    // Through serde_yaml's own value first, which refuses duplicate keys.
    let value: serde_yaml::Value =
        serde_yaml::from_str(yaml).map_err(|error| ContentError(error.to_string()))?;
    serde_json::to_value(value).map_err(|error| ContentError(error.to_string()))
}

fn merge(base: &mut Value, overrides: Value) {
    match (base, overrides) {
        (Value::Object(base), Value::Object(overrides)) => {
            for (key, value) in overrides {
                merge(base.entry(key).or_insert(Value::Null), value);
            }
        }
        (base, value) => *base = value,
    }
}

fn check_numbers(value: &Value, path: &str) -> Result<(), ContentError> {
    match value {
        Value::Number(number)
            if !number.as_f64().is_some_and(|number| (0.0..=MAX_NUMBER).contains(&number)) =>
        {
            Err(ContentError(format!(
                "{}: {number} is out of range; use 0 to {MAX_NUMBER}",
                path.trim_start_matches('.')
            )))
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| check_numbers(item, &format!("{path}[{index}]"))),
        Value::Object(fields) => fields
            .iter()
            .try_for_each(|(key, field)| check_numbers(field, &format!("{path}.{key}"))),
        _ => Ok(()),
    }
}
