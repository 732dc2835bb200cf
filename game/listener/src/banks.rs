//! The banks that are listened to.

use std::error::Error;
use std::path::Path;

use cavern_bank::Bank;
use cavern_sound::{BankId, Banks};

pub fn built_in() -> Banks {
    Banks::embedded(cavern_banks::BANKS).expect("the build has just written them")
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
