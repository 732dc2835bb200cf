//! Opus or Vorbis in WebM and Matroska.
//!
//! A browser writes as it records, so its segment and clusters state no size. The elements are
//! therefore read as one flat list. symphonia's reader does not tell of the end's padding.

use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;

use super::piece::Piece;
use crate::decode::codec::Codec;
use crate::decode::codec::opus::OpusHead;
use crate::decode::error::{DecodeError, end_is_missing, malformed, no_audio_track, unread_coding};
use crate::decode::input::Input;
use crate::decode::output::Output;
use crate::decode::tags::{Tags, id3};

pub(super) const MAGIC: &[u8] = b"\x1a\x45\xdf\xa3";

const SEGMENT: u64 = 0x1853_8067;
const TRACKS: u64 = 0x1654_ae6b;
const TRACK_ENTRY: u64 = 0xae;
const TRACK_NUMBER: u64 = 0xd7;
const CODEC_ID: u64 = 0x86;
const CODEC_PRIVATE: u64 = 0x63a2;
const CLUSTER: u64 = 0x1f43_b675;
const BLOCK_GROUP: u64 = 0xa0;
const BLOCK: u64 = 0xa1;
const SIMPLE_BLOCK: u64 = 0xa3;
const DISCARD_PADDING: u64 = 0x75a2;
const TAGS: u64 = 0x1254_c367;
const TAG: u64 = 0x7373;
const SIMPLE_TAG: u64 = 0x67c8;
const TAG_NAME: u64 = 0x45a3;
const TAG_STRING: u64 = 0x4487;

pub(super) fn read<'a>(
    input: Input<'a>,
    tags: &mut Tags,
    output: &mut Output,
) -> Result<Piece<'a>, DecodeError> {
    let mut rest = Element::of(input).ok_or_else(end_is_missing)?.after;
    let (mut track, mut padding_ns) = (None, None);
    while !rest.is_empty() && !rest.has(0, MAGIC) && id3::tag_len(rest).is_none() {
        let Element { id, body, after, sized } = Element::of(rest).ok_or_else(end_is_missing)?;
        rest = after;
        match (id, &mut track) {
            (SEGMENT | TRACKS | CLUSTER | TAGS | TAG, _) => {
                rest = input.skip(input.before(body).len())
            }
            _ if !sized => return Err(malformed("an element has no size")),
            (TRACK_ENTRY, None) => track = audio_track(body)?,
            (SIMPLE_BLOCK | BLOCK_GROUP, Some((number, codec))) => {
                let group = Some(body).filter(|_| id == BLOCK_GROUP);
                let block = group.map_or(Some(body), |group| child(group, BLOCK));
                let packets = block.and_then(|block| packets(block, *number));
                for packet in packets.ok_or_else(|| malformed("a block is cut short"))? {
                    output.push(&codec.decode(&packet.bytes())?)?;
                    padding_ns =
                        group.and_then(|group| child(group, DISCARD_PADDING)).and_then(number_in);
                }
            }
            (SIMPLE_TAG, _) => {
                if let Some((name, value)) = child(body, TAG_NAME).zip(child(body, TAG_STRING)) {
                    tags.add(&name.bytes(), &value.bytes());
                }
            }
            _ => {}
        }
    }
    let (_, codec) = track.ok_or_else(no_audio_track)?;
    let seconds = padding_ns.map(|ns| ns as f64 / 1e9).filter(|seconds| *seconds < 1.0);
    let padding = (seconds.unwrap_or(0.0) * f64::from(output.sample_rate())).round() as usize;
    output.keep(codec.pre_skip()..output.frames().saturating_sub(padding))?;
    Ok(Piece { padded: seconds.is_none(), ..Piece::new("WebM", codec.name(), rest) })
}

/// The number and the codec of a track, if it is audio.
fn audio_track(entry: Input) -> Result<Option<(u64, Codec)>, DecodeError> {
    let field = |id| child(entry, id).unwrap_or(entry.take(0));
    let name = field(CODEC_ID).peek(64);
    let codec = match String::from_utf8_lossy(&name).trim_end_matches('\0') {
        "A_OPUS" => Codec::opus(&OpusHead::parse(&field(CODEC_PRIVATE).bytes())?)?,
        "A_VORBIS" => match unlace(field(CODEC_PRIVATE), Lacing::Xiph).as_deref() {
            Some([first, _comments, setup]) => {
                Codec::of(CODEC_ID_VORBIS, Some(&[first.bytes(), setup.bytes()].concat()))?
            }
            _ => return Err(malformed("a header is missing")),
        },
        name if name.starts_with("A_") => return Err(unread_coding(format!("{name} in Matroska"))),
        _ => return Ok(None),
    };
    Ok(number_in(field(TRACK_NUMBER)).map(|number| (number, codec)))
}

struct Element<'a> {
    id: u64,
    /// Where it is not `sized`, all that follows.
    body: Input<'a>,
    after: Input<'a>,
    sized: bool,
}

impl<'a> Element<'a> {
    /// The element that starts `input`, if it is whole.
    fn of(input: Input<'a>) -> Option<Self> {
        let (_, id_len) = varint(input)?;
        let (size, size_len) = varint(input.skip(id_len))?;
        let (rest, sized) = (input.skip(id_len + size_len), size != all_ones(size_len));
        let size = if sized { usize::try_from(size).ok()? } else { rest.len() };
        let id = input.big_endian(0, id_len)?;
        (size <= rest.len()).then(|| Self {
            id,
            body: rest.take(size),
            after: rest.skip(size),
            sized,
        })
    }
}

fn child(parent: Input, id: u64) -> Option<Input> {
    let mut children = std::iter::successors(Element::of(parent), |last| Element::of(last.after));
    children.find(|child| child.id == id).map(|child| child.body)
}

fn number_in(body: Input) -> Option<u64> {
    body.big_endian(0, body.len().min(8))
}

/// A number whose leading zeros give its length, and that length.
fn varint(input: Input) -> Option<(u64, usize)> {
    let [first @ 1..=255] = input.array(0)? else { return None };
    let len = first.leading_zeros() as usize + 1;
    Some((input.big_endian(0, len)? & all_ones(len), len))
}

fn all_ones(varint_len: usize) -> u64 {
    (1 << (7 * varint_len)) - 1
}

/// How a block of several packets states their sizes.
#[derive(Clone, Copy)]
enum Lacing {
    Xiph,
    Equal,
    Differences,
}

/// The packets in `block` that are of this `track`.
fn packets(block: Input, track: u64) -> Option<Vec<Input>> {
    let (number, len) = varint(block)?;
    let ([_, _, flags], body) = (block.array(len)?, block.skip(len + 3));
    let mut packets = match flags >> 1 & 3 {
        _ if number != track => Vec::new(),
        0 => vec![body],
        1 => unlace(body, Lacing::Xiph)?,
        2 => unlace(body, Lacing::Equal)?,
        _ => unlace(body, Lacing::Differences)?,
    };
    packets.retain(|packet| !packet.is_empty());
    Some(packets)
}

/// A count, the size of each packet but the last, and the packets.
fn unlace(laced: Input, lacing: Lacing) -> Option<Vec<Input>> {
    let (count, mut rest) = (laced.big_endian(0, 1)? as usize, laced.skip(1));
    let mut sizes: Vec<u64> = Vec::new();
    for _ in 0..count {
        let (size, len) = match (lacing, sizes.last()) {
            (Lacing::Equal, _) => ((rest.len() / (count + 1)) as u64, 0),
            (Lacing::Xiph, _) => {
                let full = (0..).take_while(|at| rest.has(*at, &[255])).count();
                (255 * full as u64 + rest.big_endian(full, 1)?, full + 1)
            }
            (Lacing::Differences, None) => varint(rest)?,
            (Lacing::Differences, Some(last)) => {
                let (biased, len) = varint(rest)?;
                (last.checked_add(biased)?.checked_sub(all_ones(len) / 2)?, len)
            }
        };
        sizes.push(size);
        rest = rest.skip(len);
    }
    let mut packets = Vec::new();
    for size in sizes {
        let size = usize::try_from(size).ok().filter(|size| *size <= rest.len())?;
        packets.push(rest.take(size));
        rest = rest.skip(size);
    }
    packets.push(rest);
    Some(packets)
}
