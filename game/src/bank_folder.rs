//! The folder named by `--banks`, whose banks are laid over the embedded ones.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use cavern_bank::Bank;
use cavern_sound::{BankId, Banks};

use crate::embedded;
use crate::error::{Error, Result, report};

/// How many missing cues a report names.
const NAMED: usize = 8;

/// The size and time of each bank file, or `None` where there is no such file.
type Stamps = Vec<Option<(u64, SystemTime)>>;

pub struct BankFolder {
    path: PathBuf,
    stamps: Stamps,
}

impl BankFolder {
    pub fn new(path: PathBuf) -> BankFolder {
        BankFolder { path, stamps: Stamps::default() }
    }

    /// Reports whatever the folder lacks, for which the embedded cues play.
    pub fn load(&mut self) -> Result<Banks> {
        self.stamps = self.stamps();
        if !self.path.is_dir() {
            let cause = if self.path.exists() { "not a folder" } else { "no such folder" };
            let fix = "`cavern-tools build` writes banks to build/banks";
            return Err(Error::file(&self.path, format!("{cause}; {fix}")));
        }
        let (mut banks, mut absent) = (embedded::banks()?, Vec::new());
        for id in BankId::all() {
            let path = self.path.join(id.file_name());
            if !path.exists() {
                absent.push(id.file_name());
                continue;
            }
            let bank = Bank::open(&path)?;
            bank.verify()?;
            let missing = banks.overlay(id, &bank);
            if !missing.is_empty() {
                let (count, named) =
                    (missing.len(), missing[..missing.len().min(NAMED)].join(", "));
                let more = if count > NAMED { ", …" } else { "" };
                report(Error::file(
                    &path,
                    format!("built-in cues play for the {count} missing: {named}{more}"),
                ));
            }
        }
        if !absent.is_empty() {
            report(Error::file(
                &self.path,
                format!("built-in banks play for {}", absent.join(", ")),
            ));
        }
        Ok(banks)
    }

    /// The banks anew, if a file has changed and all of them are whole.
    pub fn reload(&mut self) -> Option<Arc<Banks>> {
        if self.stamps() == self.stamps {
            return None;
        }
        let loaded = self.load();
        match &loaded {
            Ok(_) => report(Error::file(&self.path, "banks reloaded")),
            Err(cause) => report(format_args!("{cause}. The banks loaded before go on playing")),
        }
        loaded.ok().map(Arc::new)
    }

    fn stamps(&self) -> Stamps {
        let stamp = |id: BankId| {
            let file = fs::metadata(self.path.join(id.file_name())).ok()?;
            Some((file.len(), file.modified().ok()?))
        };
        BankId::all().map(stamp).collect()
    }
}
