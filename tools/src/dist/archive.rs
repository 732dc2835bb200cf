//! Archives that unpack to one folder. They hold no dates or owners, so they repeat exactly.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Context;
use cavern_project::outputs::BLANK_SEAL;
use flate2::{Compression, GzBuilder};
use zip::write::SimpleFileOptions;

pub struct Entry {
    pub name: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub fn document(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), bytes, mode: 0o644 }
    }

    pub fn program(path: &Path) -> anyhow::Result<Self> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Self { name, bytes, mode: 0o755 })
    }
}

pub fn tar_gz(folder: &str, entries: &[Entry]) -> anyhow::Result<Vec<u8>> {
    /// tar warns of a time of 0. This is 1980, where zip's times begin.
    const TIME: u64 = 315_532_800;
    let gzip = GzBuilder::new().comment(BLANK_SEAL).write(Vec::new(), Compression::default());
    let mut archive = tar::Builder::new(gzip);
    for Entry { name, bytes, mode } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_mtime(TIME);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

pub fn zip(folder: &str, entries: &[Entry]) -> anyhow::Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for Entry { name, bytes, mode } in entries {
        let options = SimpleFileOptions::default()
            .last_modified_time(zip::DateTime::default())
            .unix_permissions(*mode);
        archive.start_file(format!("{folder}/{name}"), options)?;
        archive.write_all(bytes)?;
    }
    archive.set_comment(BLANK_SEAL)?;
    Ok(archive.finish()?.into_inner())
}
