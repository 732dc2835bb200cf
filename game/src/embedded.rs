//! The banks that are built into the program.

use cavern_bank::Bank;
use cavern_sound::{BankId, Banks};

use crate::error::{Error, Result};

pub fn banks() -> Result<Banks> {
    let mut banks = Banks::default();
    for id in BankId::all() {
        let name = id.file_name();
        let stale = || Error::StaleBank(name.clone());
        let (_, bytes) =
            cavern_banks::BANKS.iter().find(|(file, _)| *file == name).ok_or_else(stale)?;
        let bank = Bank::from_static(&name, bytes)?;
        if bank.id_hash() != cues::ID_HASH || !banks.overlay(id, &bank).is_empty() {
            return Err(stale());
        }
    }
    Ok(banks)
}
