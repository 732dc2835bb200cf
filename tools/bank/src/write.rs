use crate::layout::{self, HEADER_LEN, MAGIC, TOO_LARGE, TOO_MANY_CUES, put_short_block};
use crate::{Codec, Cue, MAX_BANK_BYTES, MAX_CUES, Problem, Sound, VERSION};

/// Packs `cues` into a bank. The same cues, in any order, give the same bytes.
pub fn write(id_hash: u64, cues: &[Cue]) -> Result<Vec<u8>, Problem> {
    if cues.len() > MAX_CUES {
        return Err(TOO_MANY_CUES);
    }
    let mut cues: Vec<&Cue> = cues.iter().collect();
    cues.sort_by_key(|cue| &cue.id);
    let index = index(&cues)?;
    let sounds = || cues.iter().filter_map(|cue| cue.sound.as_ref());
    let size = HEADER_LEN + index.len() + sounds().map(Sound::size).sum::<usize>();
    if size as u64 > MAX_BANK_BYTES {
        return Err(TOO_LARGE);
    }

    let mut out = Vec::with_capacity(size);
    out.extend(MAGIC);
    out.extend(VERSION.to_le_bytes());
    out.extend((cues.len() as u32).to_le_bytes());
    out.extend(id_hash.to_le_bytes());
    out.extend((index.len() as u32).to_le_bytes());
    out.extend(layout::index_checksum(&out, &index).to_le_bytes());
    out.extend(index);
    sounds().for_each(|sound| out.extend_from_slice(&sound.data));
    Ok(out)
}

fn index(cues: &[&Cue]) -> Result<Vec<u8>, Problem> {
    let mut setups = Vec::new();
    let mut entries = Vec::new();
    for (position, cue) in cues.iter().enumerate() {
        let repeated = cues.get(position + 1).is_some_and(|next| next.id == cue.id);
        if let Some(cause) = cue.fault().or(repeated.then_some("an ID must be unique")) {
            return Err(Problem::BadCue { id: cue.id.clone(), cause });
        }
        put_short_block(&mut entries, cue.id.as_bytes());
        put_short_block(&mut entries, cue.caption.as_bytes());
        match &cue.sound {
            Some(sound) => put_sound(&mut entries, sound, &mut setups),
            None => entries.push(layout::PLACEHOLDER),
        }
    }
    let count = u16::try_from(setups.len()).or(Err(Problem::OverLimit("65,535 Vorbis setups")))?;
    let mut index = count.to_le_bytes().to_vec();
    setups.iter().for_each(|setup| put_short_block(&mut index, setup));
    index.extend(entries);
    Ok(index)
}

fn put_sound<'a>(out: &mut Vec<u8>, sound: &'a Sound, setups: &mut Vec<&'a [u8]>) {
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
        sound.size() as u32,
        sound.checksum,
    ];
    out.extend(fields.into_iter().flat_map(u32::to_le_bytes));
}
