//! The banks that are built into the program.

use cavern_sound::Banks;

use crate::error::{Error, Result};

pub fn banks() -> Result<Banks> {
    Banks::embedded(cavern_banks::BANKS).map_err(|id| Error::StaleBank(id.file_name()))
}
