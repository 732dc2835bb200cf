//! Changing files by hand, into what other programs write.

use std::io::Write;

use cavern_audio::Recording;

/// Opens `bytes` as a file.
pub fn open(bytes: &[u8]) -> Recording {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    Recording::open(file.path()).unwrap()
}

pub fn position(bytes: &[u8], wanted: &[u8]) -> usize {
    bytes.windows(wanted.len()).position(|found| found == wanted).unwrap()
}

/// Writes `new` over the bytes that lie `offset` after the first `mark`.
pub fn overwrite(bytes: &mut [u8], mark: &[u8], offset: usize, new: &[u8]) {
    let at = position(bytes, mark) + offset;
    bytes[at..at + new.len()].copy_from_slice(new);
}

pub fn crc(bytes: &[u8], bits: u32, polynomial: u64) -> u64 {
    let step = |sum: u64, _| ((sum << 1) ^ ((sum >> (bits - 1)) * polynomial)) & ((1 << bits) - 1);
    bytes.iter().fold(0, |sum, &byte| (0..8).fold(sum ^ u64::from(byte) << (bits - 8), step))
}

/// An Ogg file with `edit` applied to each page, and the checksums made right again.
pub fn with_pages(mut file: &[u8], mut edit: impl FnMut(&mut Vec<u8>)) -> Vec<u8> {
    let mut edited = Vec::new();
    while let Some(&segments) = file.get(26) {
        let lacing = file[27..][..segments.into()].iter().map(|len| 1 + usize::from(*len));
        let mut page = file.split_off(..27 + lacing.sum::<usize>()).unwrap().to_vec();
        edit(&mut page);
        if !page.is_empty() {
            page[22..26].fill(0);
            let sum = crc(&page, 32, 0x04c1_1db7) as u32;
            page[22..26].copy_from_slice(&sum.to_le_bytes());
        }
        edited.extend(page);
    }
    edited
}

/// An ID3v2.3 tag with one frame.
pub fn id3(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    let size = body.len() + 10;
    let header = [3, 0, 0, 0, 0, (size >> 7) as u8, size as u8 & 0x7f];
    [b"ID3", &header[..], name, &(body.len() as u32).to_be_bytes(), &[0, 0], body].concat()
}

/// An M4A with one tag of its own name, in a new `moov` at the end so that the audio stays put.
pub fn with_mp4_tag(file: &[u8], name: &str, value: &str) -> Vec<u8> {
    let atom = |name: &[u8; 4], parts: &[&[u8]]| {
        let body = parts.concat();
        [&(body.len() as u32 + 8).to_be_bytes(), name, &body[..]].concat()
    };
    let mean = atom(b"mean", &[&[0; 4], b"com.apple.iTunes"]);
    let name = atom(b"name", &[&[0; 4], name.as_bytes()]);
    let data = atom(b"data", &[&[0, 0, 0, 1, 0, 0, 0, 0], value.as_bytes()]);
    let list = atom(b"ilst", &[&atom(b"----", &[&mean, &name, &data])]);
    let tags = atom(b"udta", &[&atom(b"meta", &[&[0; 4], &list])]);
    let movie =
        atom(b"moov", &[&file[position(file, b"moov") + 4..position(file, b"udta") - 4], &tags]);
    let mut file = file.to_vec();
    overwrite(&mut file, b"moov", 0, b"free");
    [file, movie].concat()
}

/// A chunk of a WAV.
pub fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
}
