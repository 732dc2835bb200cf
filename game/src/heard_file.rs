//! The file of `simulate --heard`, with a checksum that tells whether it has been edited.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use cavern_bots::Heard;
use serde_json::{Map, Value};

use crate::error::{Error, Result};
use crate::overwrite::Provenance;

const CHECKSUM: &str = "checksum";
/// Far more than the game's lines take.
const MAX_BYTES: u64 = 4 << 20;

pub fn write(path: &Path, heard: &Heard) -> Result<()> {
    let fields = serde_json::from_str(&heard.to_json()).expect("the record is a JSON object");
    fs::write(path, sealed(fields)).map_err(|cause| Error::file(path, cause))
}

pub fn provenance(file: File) -> io::Result<Provenance> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    let mut fields: Map<String, Value> = serde_json::from_slice(&bytes).unwrap_or_default();
    Ok(match fields.remove(CHECKSUM).filter(|_| fields.contains_key("lines")) {
        None => Provenance::Foreign,
        Some(_) if sealed(fields).as_bytes() == bytes => Provenance::Own,
        Some(_) => Provenance::Edited,
    })
}

fn sealed(fields: Map<String, Value>) -> String {
    let mut record = Value::Object(fields);
    record[CHECKSUM] = format!("{:08x}", crc32fast::hash(record.to_string().as_bytes())).into();
    format!("{record:#}\n")
}
