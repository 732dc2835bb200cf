//! What the save and the settings file have in common: versioned JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The largest save or settings file that is read. A long run's save is about 10 KB.
pub const MAX_STORED_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// The file is presumably whole, and must be left as it is.
    #[error("it was written by a newer version of the game; update the game to open it")]
    Newer,
}

pub(crate) fn read(bytes: &[u8], schema: u64) -> Result<Value, StoredError> {
    if bytes.len() > MAX_STORED_BYTES {
        return Err(StoredError::Damaged(format!(
            "it is over the limit of {} MB",
            MAX_STORED_BYTES >> 20
        )));
    }
    // Notepad adds a byte order mark, and its "Unicode" is UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.trim().is_empty() {
        return Err(damaged("it is empty"));
    }
    let value: Value = serde_json::from_str(&text).map_err(damaged)?;
    match value.get("schema").and_then(Value::as_u64) {
        Some(found) if found > schema => Err(StoredError::Newer),
        Some(1..) => Ok(value),
        _ => Err(StoredError::Damaged("it has no schema number".into())),
    }
}

pub(crate) fn decode<T: DeserializeOwned>(value: Value) -> Result<T, StoredError> {
    serde_json::from_value(value).map_err(damaged)
}

pub(crate) fn encode(body: &impl Serialize, schema: u64) -> Value {
    let mut value =
        serde_json::to_value(body).expect("stored types are plain data with string keys");
    value["schema"] = schema.into();
    value
}

pub(crate) fn damaged(cause: impl ToString) -> StoredError {
    StoredError::Damaged(cause.to_string())
}
