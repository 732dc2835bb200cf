//! Writes lines as the mixer says them at a speech rate, for `tools/bench/recognition.py`.
//!
//! `say BANKS LOCALE VOICE PERCENT OUT ID...` makes `OUT/ID.f32`: raw mono floats at 48 kHz.

#![allow(clippy::disallowed_methods, reason = "this is a host, so it may use files")]

use std::error::Error;
use std::path::Path;

use cavern_bank::Bank;
use cavern_play::{Locale, Voice};
use cavern_sound::{BankId, Banks, Clip, Decoder, Diction};
use cues::Line;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, locale, voice, percent, out, ids @ ..] = &arguments[..] else {
        return Err("usage: say BANKS LOCALE VOICE PERCENT OUT ID...".into());
    };
    let locale = *Locale::ALL.iter().find(|it| it.id() == locale).ok_or("no such locale")?;
    let voice = *Voice::ALL.iter().find(|it| it.id() == voice).ok_or("no such voice")?;
    let diction = Diction::new(locale, voice, percent.parse()?);
    let (bank, mut banks) = (BankId::Voice(locale, voice), Banks::default());
    banks.overlay(bank, &Bank::open(&Path::new(folder).join(bank.file_name()))?);
    for id in ids {
        let line = Line::from_id(id).ok_or_else(|| format!("`{id}` is not a line"))?;
        let mut bytes = Vec::new();
        for slice in Decoder::new(&banks, Clip::Line(line, diction)) {
            bytes.extend(slice?.iter().flat_map(|frame| frame.left.to_le_bytes()));
        }
        std::fs::write(Path::new(out).join(format!("{id}.f32")), bytes)?;
    }
    Ok(())
}
