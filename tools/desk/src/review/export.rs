//! A copy of the page that needs no server and saves nothing.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use cavern_audio::Decoded;
use cavern_project::outputs::Ledger;
use cavern_project::{Diagnostic, Project, Take, Trim};
use rayon::prelude::*;

use super::assets::EXPORTED;
use super::data::Data;
use super::page;
use crate::trimmed::trimmed;
use crate::{Error, Result};

const VORBIS_QUALITY: f32 = 6.0;
const HIGHEST_RATE: u32 = 48_000;
const PAGE: &str = "index.html";
const AUDIO: &str = "audio";
const VERSION_1_FILES: [&str; 5] = [PAGE, "review.css", "review.js", "grid.js", "player.js"];

/// Writes `index.html` and the audio of `takes` into `out`, and returns how many takes had any.
///
/// The folder must be new, empty, or an earlier copy that nobody has edited. The earlier copy's
/// audio of other takes is removed.
pub fn export(project: &Project, takes: &[Take], out: &Path) -> Result<usize> {
    let ledger = open_ledger(out);
    let occupied = out.read_dir().is_ok_and(|mut entries| entries.next().is_some());
    if occupied && ledger.names().is_empty() {
        let out = out.display();
        return Err(Error::Usage(format!(
            "{out} holds other files; name a new folder, or pass --overwrite"
        )));
    }
    let mut names: BTreeSet<_> = ledger.names().into_iter().chain(page_files()).collect();
    names.extend(takes.iter().map(audio_file));
    let refusals: Vec<_> =
        names.par_iter().filter_map(|name| ledger.may_replace(name).err()).collect();
    if refusals.is_empty() { write(project, takes, &ledger) } else { Err(refusals.into()) }
}

/// As [`export`], but it replaces edited files, and any others that have the names of its own.
pub fn export_overwriting(project: &Project, takes: &[Take], out: &Path) -> Result<usize> {
    write(project, takes, &open_ledger(out))
}

fn page_files() -> impl Iterator<Item = String> {
    EXPORTED.iter().map(|asset| asset.0).chain([PAGE]).map(String::from)
}

fn audio_file(take: &Take) -> String {
    format!("{AUDIO}/{}.ogg", take.key())
}

/// A copy that version 1 made has no list, so it is known by its page's title, and its files by
/// their names.
fn open_ledger(out: &Path) -> Ledger {
    let ledger = Ledger::open(out);
    let is_titled = |page: String| page.contains("<title>Voice review</title>");
    if ledger.names().is_empty()
        && page_files().all(|name| out.join(name).is_file())
        && std::fs::read_to_string(out.join(PAGE)).is_ok_and(is_titled)
    {
        let inside = |folder: String| {
            let entries = out.join(&folder).read_dir().into_iter().flatten().flatten();
            entries.map(move |entry| format!("{folder}/{}", entry.file_name().display()))
        };
        let audio = inside(AUDIO.into()).flat_map(inside).flat_map(inside);
        let names = VERSION_1_FILES.map(String::from).into_iter();
        let names = names.chain(audio.filter(|name| name.ends_with(".ogg")));
        names.for_each(|name| ledger.claim(&name));
        // Without this, a kill would leave a list of only the newest files.
        _ = ledger.save();
    }
    ledger
}

fn write(project: &Project, takes: &[Take], ledger: &Ledger) -> Result<usize> {
    EXPORTED.iter().try_for_each(|(name, _, text)| ledger.write(name, text.as_bytes()))?;
    let copy = |take: &Take| {
        let (url, bytes) = (audio_file(take), as_ogg(&take.audio?.path, take.trim())?);
        Some(ledger.write(&url, &bytes).map(|()| (take.key(), url)))
    };
    let urls: std::result::Result<HashMap<_, _>, Diagnostic> =
        takes.par_iter().filter_map(copy).collect();
    let urls = urls?;
    let wanted: BTreeSet<_> = page_files().chain(urls.values().cloned()).collect();
    let mut excluded = ledger.names().into_iter().filter(|name| !wanted.contains(name));
    excluded.try_for_each(|name| ledger.remove(&name))?;
    let data = Data::new(project, takes, false, |take| urls.get(&take.key()).cloned());
    ledger.write(PAGE, page(&data).as_bytes())?;
    ledger.save()?;
    Ok(urls.len())
}

/// `None` for a file that does not decode, which the page flags.
fn as_ogg(path: &Path, trim: Option<Trim>) -> Option<Vec<u8>> {
    let convert = |Decoded { audio, format, .. }: &Decoded| {
        if format.starts_with("Ogg") && trim.is_none() && audio.sample_rate <= HIGHEST_RATE {
            let file = cavern_audio::read_file(path).ok()?;
            if cavern_audio::is_plain_vorbis(&file, audio.frames()) {
                return Some(file);
            }
        }
        let resampled = cavern_audio::resample(
            trimmed(audio, trim, Clone::clone),
            audio.sample_rate.min(HIGHEST_RATE),
        );
        cavern_audio::encode_ogg(&resampled, VORBIS_QUALITY).ok()
    };
    cavern_audio::with_decoded(path, convert).ok()?
}
