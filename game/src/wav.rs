//! The WAV file of `--wav`. A chunk in its header, which players skip, holds a checksum of the
//! samples. No WAV library keeps such a chunk up to date while the file grows.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use cavern_sound::SAMPLE_RATE;
use crc32fast::Hasher;

use crate::overwrite::Provenance;

const CHANNELS: u16 = 2;
const SAMPLE_BITS: u16 = 16;
const FRAME_BYTES: u16 = CHANNELS * SAMPLE_BITS / 8;
const SEAL_ID: &[u8] = b"echo";
const SEAL_AT: usize = 36;
const HEADER_BYTES: usize = 60;

/// The samples so far.
#[derive(Default)]
struct Samples {
    bytes: u32,
    checksum: Hasher,
}

impl Samples {
    fn add(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u32;
        self.checksum.update(bytes);
    }

    fn header(&self, is_finished: bool) -> Vec<u8> {
        const PCM: u16 = 1;
        let parts: &[&[u8]] = &[
            b"RIFF",
            &self.bytes.saturating_add(HEADER_BYTES as u32 - 8).to_le_bytes(),
            b"WAVE",
            b"fmt ",
            &16u32.to_le_bytes(),
            &PCM.to_le_bytes(),
            &CHANNELS.to_le_bytes(),
            &SAMPLE_RATE.to_le_bytes(),
            &(SAMPLE_RATE * u32::from(FRAME_BYTES)).to_le_bytes(),
            &FRAME_BYTES.to_le_bytes(),
            &SAMPLE_BITS.to_le_bytes(),
            SEAL_ID,
            &8u32.to_le_bytes(),
            &self.checksum.clone().finalize().to_le_bytes(),
            &u32::from(is_finished).to_le_bytes(),
            b"data",
            &self.bytes.to_le_bytes(),
        ];
        parts.concat()
    }
}

pub struct Writer {
    file: BufWriter<File>,
    samples: Samples,
}

impl Writer {
    pub fn create(path: &Path) -> io::Result<Writer> {
        let mut writer =
            Writer { file: BufWriter::new(File::create(path)?), samples: Samples::default() };
        writer.flush()?;
        Ok(writer)
    }

    /// Appends stereo frames, with samples from -1 to 1.
    pub fn write(&mut self, samples: &[f32]) -> io::Result<()> {
        let encode = |sample: &f32| ((sample * f32::from(i16::MAX)).round() as i16).to_le_bytes();
        let bytes: Vec<u8> = samples.iter().flat_map(encode).collect();
        self.file.write_all(&bytes)?;
        self.samples.add(&bytes);
        Ok(())
    }

    /// Brings the header up to date, so that a kill leaves a file that opens.
    pub fn flush(&mut self) -> io::Result<()> {
        self.write_header(false)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.write_header(true)
    }

    fn write_header(&mut self, is_finished: bool) -> io::Result<()> {
        self.file.rewind()?;
        self.file.write_all(&self.samples.header(is_finished))?;
        self.file.seek(SeekFrom::End(0)).map(drop)
    }
}

pub fn provenance(file: File) -> io::Result<Provenance> {
    let (mut file, mut header) = (BufReader::new(file), Vec::new());
    file.by_ref().take(HEADER_BYTES as u64).read_to_end(&mut header)?;
    let is_sealed = header.len() == HEADER_BYTES && header[SEAL_AT..].starts_with(SEAL_ID);
    let Some(stated) = header.last_chunk().filter(|_| is_sealed) else {
        return Ok(Provenance::Foreign);
    };
    let mut data = file.by_ref().take(u32::from_le_bytes(*stated).into());
    let mut samples = Samples::default();
    while let block @ [_, ..] = data.fill_buf()? {
        let length = block.len();
        samples.add(block);
        data.consume(length);
    }
    // Only a recording that was killed has samples beyond those that its header states.
    let is_unchanged = header == samples.header(false)
        || header == samples.header(true) && file.fill_buf()?.is_empty();
    Ok(if is_unchanged { Provenance::Own } else { Provenance::Edited })
}
