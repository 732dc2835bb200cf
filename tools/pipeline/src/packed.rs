//! From a bank's levelled cues to its files.

use std::collections::HashMap;

use cavern_bank::Cue;
use cavern_project::{Codec, Diagnostic, Hash, layout};

use crate::cache::{Built, BuiltFile};
use crate::level::Levelled;
use crate::plan::{BankPlan, CuePlan, Part};
use crate::sound_store::{SoundStore, StoredSound};
use crate::staging::Staging;

/// A file of a bank, as it was planned and as it was built.
pub(crate) struct PackedFile<'a> {
    pub bank: &'a BankPlan<'a>,
    pub part: &'a Part<'a>,
    pub built: &'a BuiltFile,
}

/// The files of `banks`, whose builds are `built`.
pub(crate) fn files<'a>(banks: &'a [BankPlan], built: &'a [Built]) -> Vec<PackedFile<'a>> {
    let of_bank = |(bank, built): (&'a BankPlan, &'a Built)| {
        let parts = bank.parts.iter().zip(&built.files);
        parts.map(move |(part, built)| PackedFile { bank, part, built })
    };
    banks.iter().zip(built).flat_map(of_bank).collect()
}

/// Judges a bank and, if it has no error, hands its files to `staging`.
pub(crate) fn pack<'a>(
    bank: &'a BankPlan,
    made: &[Levelled],
    store: &SoundStore,
    mut diagnostics: Vec<Diagnostic>,
    id_hash: u64,
    staging: Option<&mut Staging<'a>>,
) -> Result<Built, Diagnostic> {
    let sounds = made.iter().map(|cue| (&*cue.source.name, &cue.sound)).collect();
    let contents = bank.parts.iter().map(|part| Contents::of(bank, part, &sounds, id_hash));
    let mut contents: Vec<_> = contents.collect::<Result<_, _>>()?;
    diagnostics.extend(made.iter().flat_map(Levelled::diagnostics));
    diagnostics.extend(over_budget(bank, made, contents.iter().map(|part| part.file.bytes).sum()));

    if let Some(staging) = staging.filter(|_| !diagnostics.iter().any(Diagnostic::is_error)) {
        for (part, Contents { index, sounds, file }) in bank.parts.iter().zip(&mut contents) {
            Hash(file.hash) = staging.add(&part.name, |out| {
                out.write_all(index)?;
                sounds.iter().try_for_each(|sound| store.copy_to(sound, out))
            })?;
        }
    }
    let files = contents.into_iter().map(|part| part.file).collect();
    Ok(Built { key: bank.key(id_hash), files, diagnostics })
}

/// What one file is to hold.
struct Contents<'a> {
    index: Vec<u8>,
    /// In the order of their IDs.
    sounds: Vec<&'a StoredSound>,
    /// Without its hash, until it is written.
    file: BuiltFile,
}

impl<'a> Contents<'a> {
    fn of(
        bank: &BankPlan,
        part: &Part,
        sounds: &HashMap<&str, &'a StoredSound>,
        id_hash: u64,
    ) -> Result<Self, Diagnostic> {
        let name = part.name.clone();
        let mut cues: Vec<_> =
            bank.cues_of(part).map(|cue| (cue, sounds.get(cue.name()).copied())).collect();
        let millis = cues.iter().map(|(cue, sound)| millis(cue, *sound)).collect();
        cues.sort_by_key(|(cue, _)| cue.name());
        let entries = cues.iter().map(|(cue, s)| (cue.name(), cue.caption, s.map(|s| &s.outline)));
        let index = cavern_bank::write_index(id_hash, entries.collect())
            .map_err(|problem| Diagnostic::error("over-limit", format!("{name}: {problem}")))?;
        let sounds: Vec<_> = cues.into_iter().filter_map(|(_, sound)| sound).collect();
        let bytes = index.len() + sounds.iter().map(|sound| sound.outline.size()).sum::<usize>();
        Ok(Self { index, sounds, file: BuiltFile { name, hash: [0; 16], bytes, millis } })
    }
}

/// How long the game takes a cue to last, rounded up. Its length is known without its audio.
fn millis(cue: &CuePlan, sound: Option<&StoredSound>) -> u64 {
    let sound = sound.map(|sound| sound.outline.fill(Vec::new()));
    let cue = Cue { id: String::new(), caption: cue.caption.into(), sound };
    cue.duration().as_micros().div_ceil(1000) as u64
}

fn over_budget(bank: &BankPlan, cues: &[Levelled], bytes: usize) -> Option<Diagnostic> {
    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    let budget = bank.settings.budget_mb.filter(|budget| megabytes(bytes) > *budget)?;
    let subject = match &bank.parts[..] {
        [only] => only.name.clone(),
        parts => format!("{}, in its {} parts,", bank.name, parts.len()),
    };
    let mut message =
        format!("{subject} is {:.3} MB, over its budget of {budget} MB", megabytes(bytes));
    if let Some(cue) = cues.iter().max_by_key(|cue| cue.sound.outline.size()) {
        message += &format!(
            "; its largest cue is `{}`, {:.3} MB",
            cue.source.name,
            megabytes(cue.sound.outline.size())
        );
    }
    let smaller = match bank.settings.codec {
        Codec::Vorbis => "lower the bank's `quality` or `sample_rate`",
        Codec::Pcm => "lower the bank's `sample_rate`, use `codec: vorbis`",
    };
    let fix = format!("shorten a cue, {smaller}, or raise `budget_mb`");
    Some(Diagnostic::error("over-budget", message).in_file(layout::SOUNDS).with_fix(fix))
}
