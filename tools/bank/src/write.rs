use crate::cue::text_fault;
use crate::layout::{self, HEADER_LEN, MAGIC, TOO_LARGE, TOO_MANY_CUES, put_short_block};
use crate::{Codec, Cue, MAX_BANK_BYTES, MAX_CUES, Outline, Problem, Setups, VERSION};

/// A cue as the index knows it: its ID, its caption, and its sound unless it is a placeholder.
pub type Entry<'a> = (&'a str, &'a str, Option<&'a Outline>);

/// Packs `cues` into a bank. The same cues, in any order, give the same bytes.
pub fn write(id_hash: u64, cues: &[Cue]) -> Result<Vec<u8>, Problem> {
    let mut cues: Vec<&Cue> = cues.iter().collect();
    cues.sort_by_key(|cue| &cue.id);
    let mut setups = Setups::default();
    let outlines: Vec<_> =
        cues.iter().map(|cue| Some(Outline::of(cue.sound.as_ref()?, &mut setups))).collect();
    let entries = cues.iter().zip(&outlines);
    let entries = entries.map(|(cue, outline)| (&*cue.id, &*cue.caption, outline.as_ref()));
    let mut out = write_index(id_hash, entries.collect())?;
    out.reserve_exact(outlines.iter().flatten().map(Outline::size).sum());
    let sounds = cues.iter().filter_map(|cue| cue.sound.as_ref());
    sounds.for_each(|sound| out.extend_from_slice(sound.encoded()));
    Ok(out)
}

/// The start of a bank. The rest is each sound's encoded audio, in the order of the IDs.
pub fn write_index(id_hash: u64, mut cues: Vec<Entry>) -> Result<Vec<u8>, Problem> {
    if cues.len() > MAX_CUES {
        return Err(TOO_MANY_CUES);
    }
    cues.sort_by_key(|(id, ..)| *id);
    let index = index(&cues)?;
    let audio: u64 = cues.iter().filter_map(|(.., sound)| Some((*sound)?.size as u64)).sum();
    if (HEADER_LEN + index.len()) as u64 + audio > MAX_BANK_BYTES {
        return Err(TOO_LARGE);
    }

    let mut out = MAGIC.to_vec();
    out.extend(VERSION.to_le_bytes());
    out.extend((cues.len() as u32).to_le_bytes());
    out.extend(id_hash.to_le_bytes());
    out.extend((index.len() as u32).to_le_bytes());
    out.extend(layout::index_checksum(&out, &index).to_le_bytes());
    out.extend(index);
    Ok(out)
}

fn index(cues: &[Entry]) -> Result<Vec<u8>, Problem> {
    let mut setups = Vec::new();
    let mut entries = Vec::new();
    for (position, &(id, caption, outline)) in cues.iter().enumerate() {
        let repeated = cues.get(position + 1).is_some_and(|(next, ..)| *next == id);
        let fault = text_fault(id, caption)
            .or(outline.and_then(|outline| outline.sound.fault_at_size(outline.size)))
            .or(repeated.then_some("an ID must be unique"));
        if let Some(cause) = fault {
            return Err(Problem::BadCue { id: id.into(), cause });
        }
        put_short_block(&mut entries, id.as_bytes());
        put_short_block(&mut entries, caption.as_bytes());
        match outline {
            Some(outline) => put_sound(&mut entries, outline, &mut setups),
            None => entries.push(layout::PLACEHOLDER),
        }
    }
    let count = u16::try_from(setups.len()).or(Err(Problem::OverLimit("65,535 Vorbis setups")))?;
    let mut index = count.to_le_bytes().to_vec();
    setups.iter().for_each(|setup| put_short_block(&mut index, setup));
    index.extend(entries);
    Ok(index)
}

fn put_sound<'a>(out: &mut Vec<u8>, outline: &'a Outline, setups: &mut Vec<&'a [u8]>) {
    let Outline { sound, size } = outline;
    match sound.codec {
        Codec::Pcm => out.push(layout::PCM),
        Codec::Vorbis => {
            let number =
                setups.iter().position(|known| *known == sound.setup).unwrap_or_else(|| {
                    setups.push(&sound.setup);
                    setups.len() - 1
                });
            out.push(layout::VORBIS);
            out.extend((number as u16).to_le_bytes());
        }
    }
    out.push(sound.channels);
    let points = sound.loop_points.clone().unwrap_or(0..0);
    let fields = [
        sound.sample_rate,
        sound.frames,
        points.start,
        points.end,
        sound.gain.to_bits(),
        sound.lufs.to_bits(),
        sound.true_peak.to_bits(),
        *size as u32,
        sound.checksum,
    ];
    out.extend(fields.into_iter().flat_map(u32::to_le_bytes));
}
