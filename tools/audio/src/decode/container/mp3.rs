//! MP3: a run of frames, the first of which may state the delay and the length of the others.

use std::ops::Range;

use symphonia::core::codecs::audio::well_known::CODEC_ID_MP3;

use super::piece::Piece;
use crate::decode::codec::Codec;
use crate::decode::error::{DecodeError, missing_frames, unread_coding};
use crate::decode::input::Input;
use crate::decode::output::Output;
use crate::decode::tags::{Tags, id3};

/// Every decoder delays by this many frames, on top of the delay that an encoder states.
const DECODER_DELAY: usize = 529;
/// LAME's delay with the decoder's, which is how some taggers state it.
const WHOLE_LAME_DELAY: usize = 576 + DECODER_DELAY;
/// Encoders disagree by this many packets on what their count includes.
const MISCOUNT: usize = 2;

/// The header of one packet, which MPEG calls a frame.
#[derive(Clone, Copy)]
struct Header {
    len: usize,
    frames: usize,
    sample_rate: usize,
    mono: bool,
    has_checksum: bool,
}

impl Header {
    /// The header of the whole Layer III packet that starts `input`.
    fn of(input: Input) -> Option<Self> {
        const KBPS_1: [usize; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
        const KBPS_2: [usize; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
        let [0xff, kind, rates, mode] = input.array(0)? else { return None };
        let (frames, kbps, divisor) = match kind & !1 {
            0xfa => (1152, KBPS_1, 1),
            0xf2 => (576, KBPS_2, 2),
            0xe2 => (576, KBPS_2, 4),
            _ => return None,
        };
        let kbps = kbps.get(usize::from(rates >> 4).checked_sub(1)?)?;
        let sample_rate = [44_100, 48_000, 32_000].get(usize::from(rates >> 2 & 3))? / divisor;
        let len = frames * 125 * kbps / sample_rate + usize::from(rates >> 1 & 1);
        let (mono, has_checksum) = (mode >> 6 == 3, kind & 1 == 0);
        (len <= input.len()).then_some(Self { len, frames, sample_rate, mono, has_checksum })
    }

    fn matches(self, other: Self) -> bool {
        (self.sample_rate, self.mono) == (other.sample_rate, other.mono)
    }

    fn side_info_len(self) -> usize {
        match (self.frames, self.mono) {
            (1152, false) => 32,
            (576, true) => 9,
            _ => 17,
        }
    }

    /// Whether `packet` borrows no bytes from those before it, as the first of a file cannot.
    fn stands_alone(self, packet: Input) -> bool {
        let side_info = packet.big_endian(if self.has_checksum { 6 } else { 4 }, 2);
        side_info.is_some_and(|bits| bits >> if self.frames == 1152 { 7 } else { 8 } == 0)
    }
}

/// What a Xing, Info or VBRI packet says. It holds no audio.
#[derive(Default)]
struct Summary {
    /// An encoder that writes to a pipe leaves this 0, which is no count.
    packets: Option<usize>,
    delay_and_padding: Option<(usize, usize)>,
}

impl Summary {
    fn of(packet: Input, header: Header) -> Option<Self> {
        let packet = packet.take(header.len);
        let count = |count: Option<u64>| count.filter(|n| *n > 0).map(|n| n as usize);
        if packet.has(36, b"VBRI") {
            return Some(Self { packets: count(packet.big_endian(50, 4)), ..Self::default() });
        }
        let places = [4, 6].map(|before| packet.skip(before + header.side_info_len()));
        let xing = places.into_iter().find(|tag| tag.has(0, b"Xing") || tag.has(0, b"Info"))?;
        let flags = xing.big_endian(4, 4)?;
        let fields = [(1, 4), (2, 4), (4, 100), (8, 4)].into_iter();
        let lame = xing.skip(8 + fields.filter(|x| flags & x.0 != 0).map(|x| x.1).sum::<usize>());
        let known = [&b"LAME"[..], b"Lavf", b"Lavc", b"L3.9"].iter().any(|name| lame.has(0, name));
        let trims = lame.big_endian(21, 3).filter(|_| known).map(|bits| bits as usize);
        Some(Self {
            packets: count(xing.big_endian(8, 4).filter(|_| flags & 1 != 0)),
            delay_and_padding: trims.map(|bits| (bits >> 12, bits & 0xfff)),
        })
    }
}

/// Whether three like packets in a row start `input`, which does not happen by chance.
pub(super) fn is_stream(input: Input) -> bool {
    let Some(first) = Header::of(input) else { return false };
    let like = |rest| Header::of(rest).filter(|header| header.matches(first));
    (0..3).try_fold(input, |rest, _| Some(rest.skip(like(rest)?.len))).is_some()
}

pub(super) fn read<'a>(
    input: Input<'a>,
    tags: &Tags,
    output: &mut Output,
) -> Result<Piece<'a>, DecodeError> {
    // A short file has too few packets to be sure of, and a stray header has none after it.
    let lone = Header::of(input).map(|_| input);
    let followed = Header::of(input).is_some_and(|first| {
        Header::of(input.skip(first.len)).is_some_and(|second| second.matches(first))
    });
    let start = if followed { lone } else { input.find(&[0xff], is_stream).or(lone) };
    let (start, first) = (start.and_then(|start| Some((start, Header::of(start)?))))
        .ok_or_else(|| unread_coding("it has no whole frame of MPEG Layer III"))?;
    let summary = Summary::of(start, first);
    let audio = start.skip(summary.as_ref().map_or(0, |_| first.len));
    let Summary { packets: stated, delay_and_padding } = summary.unwrap_or_default();
    let (packets, rest) = read_packets(audio, first, stated, output)?;

    // With many more packets than it counts, the summary is of an earlier cut, or of nothing.
    let total = stated.filter(|stated| packets <= stated + MISCOUNT).map(|n| n * first.frames);
    let (delay, padding) = delay_and_padding.map_or((0, 0), |(delay, padding)| {
        (delay + DECODER_DELAY, padding.saturating_sub(DECODER_DELAY))
    });
    let end = total.map_or(output.frames(), |total| total.saturating_sub(padding));
    if end > output.frames() {
        return Err(missing_frames(
            output.frames().saturating_sub(delay),
            end.saturating_sub(delay),
        ));
    }
    let by_lame = total.and(delay_and_padding).map(|_| delay..end);
    let exact = by_lame.or_else(|| by_itunes(tags, output.frames(), first));
    let padded = exact.is_none();
    output.keep(exact.unwrap_or(delay..end))?;
    Ok(Piece { padded, ..Piece::new("MPEG", "mp3", rest) })
}

/// Decodes up to the next piece, and gives the number of packets and what follows them.
fn read_packets<'a>(
    mut rest: Input<'a>,
    first: Header,
    stated: Option<usize>,
    output: &mut Output,
) -> Result<(usize, Input<'a>), DecodeError> {
    let mut codec = Codec::of(CODEC_ID_MP3, None)?;
    for packets in 0.. {
        if Header::of(rest).is_none_or(|header| !header.matches(first)) {
            // Tags end a piece, unless it has promised more. Anything else is passed over.
            let ended = stated.map_or(id3::tag_len(rest).is_some(), |stated| packets >= stated);
            match (!ended).then(|| rest.find(&[0xff], is_stream)).flatten() {
                Some(found) => rest = found,
                None => return Ok((packets, rest)),
            }
        }
        let same_piece = |header: &Header| {
            let counted = stated == Some(packets) && header.stands_alone(rest) && is_stream(rest);
            header.matches(first) && !counted && Summary::of(rest, *header).is_none()
        };
        let Some(header) = Header::of(rest).filter(same_piece) else { return Ok((packets, rest)) };
        output.push(&codec.decode(&rest.peek(header.len))?)?;
        rest = rest.skip(header.len);
    }
    unreachable!("a file ends")
}

/// The frames that `iTunSMPB` states, unless the tag was copied from another encoding.
fn by_itunes(tags: &Tags, decoded: usize, first: Header) -> Option<Range<usize>> {
    let gapless = tags.gapless().filter(|tag| tag.total.abs_diff(decoded) <= first.frames)?;
    let added = if gapless.delay == WHOLE_LAME_DELAY { 0 } else { DECODER_DELAY };
    let start = (gapless.delay + added).min(decoded.checked_sub(gapless.length)?);
    Some(start..start + gapless.length)
}
