//! Reads YAML that anyone may have written, and lays one document over another.

use serde_json::Value;

use super::error::ContentError;

const MAX_BYTES: usize = 256 << 10;
const MAX_NESTING: usize = 32;
/// Keeps every sum and product of two numbers inside 32 bits.
const MAX_NUMBER: f64 = 40_000.0;

/// Refuses text that would be too costly to [`parse`].
pub(super) fn check_text(yaml: &str) -> Result<(), ContentError> {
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
    Ok(())
}

pub(super) fn parse(yaml: &str) -> Result<Value, ContentError> {
    // Through serde_yaml's own value first, which refuses duplicate keys.
    let value: serde_yaml::Value =
        serde_yaml::from_str(yaml).map_err(|error| ContentError(error.to_string()))?;
    serde_json::to_value(value).map_err(|error| ContentError(error.to_string()))
}

/// Maps merge; lists and values replace.
pub(super) fn merge(base: &mut Value, overrides: Value) {
    match (base, overrides) {
        (Value::Object(base), Value::Object(overrides)) => {
            for (key, value) in overrides {
                merge(base.entry(key).or_insert(Value::Null), value);
            }
        }
        (base, value) => *base = value,
    }
}

pub(super) fn check_numbers(value: &Value, path: &str) -> Result<(), ContentError> {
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
