//! The banks that are listened to.

use std::error::Error;
use std::path::Path;

use cavern_bank::Bank;
use cavern_sound::{BankId, Banks};

pub fn built_in() -> Banks {
    let mut banks = Banks::default();
    for (name, bytes) in cavern_banks::BANKS {
        let bank = Bank::from_static(name, bytes).expect("the build has just written it");
        for id in BankId::all().filter(|id| id.file_name() == *name) {
            banks.overlay(id, &bank);
        }
    }
    banks
}

/// The built-in banks, with those of a folder laid over them.
pub fn overlaid(folder: &Path) -> Result<Banks, Box<dyn Error>> {
    let files = BankId::all().map(|id| (id, folder.join(id.file_name())));
    let files: Vec<_> = files.filter(|(_, path)| path.exists()).collect();
    if files.is_empty() {
        let fix = "`cavern-tools build` writes them to build/banks";
        return Err(format!("{}: none of the game's banks is here; {fix}", folder.display()).into());
    }
    let mut banks = built_in();
    for (id, path) in files {
        let bank = Bank::open(&path)?;
        bank.verify()?;
        banks.overlay(id, &bank);
    }
    Ok(banks)
}
