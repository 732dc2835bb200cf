use std::fs::File;
use std::io::Read;
use std::path::Path;

use bytes::Bytes;

use crate::layout::{self, Fields, HEADER_LEN, MAGIC, TOO_LARGE, TOO_MANY_CUES};
use crate::{BankError, Codec, Cue, MAX_BANK_BYTES, MAX_CUES, Problem, Sound, VERSION};

/// A bank in memory. Its sounds point into the bytes that it was read from.
#[derive(Clone, Debug)]
pub struct Bank {
    name: String,
    id_hash: u64,
    size: usize,
    cues: Vec<Cue>,
}

impl Bank {
    /// Reads a bank file and checks every checksum.
    pub fn open(path: &Path) -> Result<Self, BankError> {
        let name = path.display().to_string();
        match read_file(path) {
            Ok(bytes) => Self::from_bytes(&name, bytes),
            Err(problem) => Err(BankError { name, problem }),
        }
    }

    /// Reads a bank and checks every checksum. Errors call it `name`.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self, BankError> {
        let bank = Self::named(name, bytes.into())?;
        match bank.cues.iter().find(|cue| cue.sound.as_ref().is_some_and(|s| !s.is_intact())) {
            Some(cue) => Err(bank.error(Problem::DamagedCue(cue.id.clone()))),
            None => Ok(bank),
        }
    }

    /// Reads an embedded bank without copying or touching its audio.
    ///
    /// The index is checked now, and each sound when it is decoded.
    pub fn from_static(name: &str, bytes: &'static [u8]) -> Result<Self, BankError> {
        Self::named(name, Bytes::from_static(bytes))
    }

    /// The hash of the project's IDs when the bank was built, to compare with `cues::ID_HASH`.
    pub fn id_hash(&self) -> u64 {
        self.id_hash
    }

    /// The size of the bank in bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Every cue, sorted by ID.
    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// The cue with this ID.
    pub fn get(&self, id: &str) -> Option<&Cue> {
        let index = self.cues.binary_search_by(|cue| cue.id.as_str().cmp(id)).ok()?;
        Some(&self.cues[index])
    }

    /// Decodes every sound to its last frame.
    pub fn verify(&self) -> Result<(), BankError> {
        let play_through = |sound: &Sound| {
            let mut stream = sound.stream()?;
            while stream.next_block()?.is_some() {}
            Ok(())
        };
        let mut sounds = self.cues.iter().filter_map(|cue| cue.sound.as_ref());
        sounds.try_for_each(play_through).map_err(|problem| self.error(problem))
    }

    fn error(&self, problem: Problem) -> BankError {
        BankError { name: self.name.clone(), problem }
    }

    fn named(name: &str, bytes: Bytes) -> Result<Self, BankError> {
        let (name, size) = (name.to_owned(), bytes.len());
        match parse(bytes) {
            Ok((id_hash, cues)) => Ok(Self { name, id_hash, size, cues }),
            Err(problem) => Err(BankError { name, problem }),
        }
    }
}

/// Whether the file at `path` starts as a bank does. It may be damaged, or of another version.
pub fn is_bank(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    // Opening a named pipe would wait for a writer.
    let read =
        path.is_file() && File::open(path).and_then(|mut x| x.read_exact(&mut start)).is_ok();
    read && start == *MAGIC
}

fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let file = File::open(path).map_err(Problem::Io)?;
    let size = file.metadata().map_err(Problem::Io)?.len();
    if size > MAX_BANK_BYTES {
        return Err(TOO_LARGE);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(size).read_to_end(&mut bytes).map_err(Problem::Io)?;
    Ok(bytes)
}

fn parse(bytes: Bytes) -> Result<(u64, Vec<Cue>), Problem> {
    if !bytes.starts_with(MAGIC) {
        return Err(Problem::NotABank);
    }
    let mut file = Fields(bytes.slice(MAGIC.len()..));
    let version = file.u32()?;
    if version != VERSION {
        return Err(Problem::Version(version));
    }
    let count = file.u32()? as usize;
    let id_hash = u64::from_le_bytes(file.array()?);
    let (index_len, checksum) = (file.u32()?, file.u32()?);
    let mut index = Fields(file.take(index_len as usize)?);
    if layout::index_checksum(&bytes[..HEADER_LEN], &index.0) != checksum {
        return Err(Problem::Damaged("wrong checksum for the index"));
    }
    if count > MAX_CUES {
        return Err(TOO_MANY_CUES);
    }

    let setups = (0..index.u16()?).map(|_| index.short_block()).collect::<Result<Vec<_>, _>>()?;
    let mut cues: Vec<Cue> = Vec::new();
    for _ in 0..count {
        let (id, caption) = (index.text()?, index.text()?);
        let cue = Cue { id, caption, sound: parse_sound(&mut index, &setups, &mut file)? };
        if let Some(fault) = cue.fault() {
            return Err(Problem::Damaged(fault));
        }
        if cues.last().is_some_and(|last| last.id >= cue.id) {
            return Err(Problem::Damaged("its IDs are out of order"));
        }
        cues.push(cue);
    }
    if !index.0.is_empty() || !file.0.is_empty() {
        return Err(Problem::Damaged("it has bytes left over"));
    }
    Ok((id_hash, cues))
}

fn parse_sound(
    index: &mut Fields,
    setups: &[Bytes],
    audio: &mut Fields,
) -> Result<Option<Sound>, Problem> {
    let (codec, setup) = match index.u8()? {
        layout::PLACEHOLDER => return Ok(None),
        layout::PCM => (Codec::Pcm, Bytes::new()),
        layout::VORBIS => {
            let setup = setups.get(usize::from(index.u16()?));
            (Codec::Vorbis, setup.ok_or(Problem::Damaged("a Vorbis header is missing"))?.clone())
        }
        _ => return Err(Problem::Damaged("a codec is unknown")),
    };
    Ok(Some(Sound {
        codec,
        setup,
        channels: index.u8()?,
        sample_rate: index.u32()?,
        frames: index.u32()?,
        loop_points: Some(index.u32()?..index.u32()?).filter(|points| *points != (0..0)),
        gain: index.f32()?,
        lufs: index.f32()?,
        true_peak: index.f32()?,
        data: audio.take(index.u32()? as usize)?,
        checksum: index.u32()?,
    }))
}
