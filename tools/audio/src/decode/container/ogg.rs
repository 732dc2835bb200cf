//! Vorbis, Opus or FLAC in Ogg. One piece is one link of a chain.

use std::ops::Range;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_FLAC, CODEC_ID_VORBIS};

use super::flac;
use super::piece::Piece;
use crate::decode::codec::Codec;
use crate::decode::codec::opus::{self, OpusHead};
use crate::decode::error::{
    DecodeError, end_is_missing, malformed, missing_frames, no_audio_track,
};
use crate::decode::input::{Input, MAX_READ};
use crate::decode::output::Output;
use crate::decode::tags::{Tags, id3};
use crate::ogg::{MAX_HEADER_LEN, Page};

pub(super) fn read<'a>(
    mut rest: Input<'a>,
    tags: &mut Tags,
    output: &mut Output,
) -> Result<Piece<'a>, DecodeError> {
    let (mut stream, mut past_first_pages) = (None::<Stream>, false);
    while let Some(len) = Page::len_of(&rest.peek(MAX_HEADER_LEN)) {
        let bytes = rest.peek(len);
        let page = Page::parse(&bytes).ok_or_else(end_is_missing)?;
        if !page.is_intact() {
            return Err(malformed("a page has the wrong checksum"));
        }
        if page.starts_stream() && past_first_pages {
            break;
        }
        past_first_pages |= !page.starts_stream();
        match &mut stream {
            None if page.starts_stream() => stream = Stream::start(&page, tags)?,
            Some(stream) if stream.serial == page.serial() => stream.read(&page, tags, output)?,
            // Video, or an index.
            _ => {}
        }
        rest = rest.skip(len);
    }
    let stream =
        stream.ok_or_else(|| if past_first_pages { no_audio_track() } else { end_is_missing() })?;
    // Messengers and browsers stop after any page, and do not mark it as the last.
    let at_page_end = rest.is_empty() || Page::len_of(&rest.peek(MAX_HEADER_LEN)).is_some();
    let stopped = stream.kind == Kind::Opus && (at_page_end || id3::tag_len(rest).is_some());
    let (Some(codec), Some(clock), true) = (stream.codec, stream.clock, stream.ended || stopped)
    else {
        return Err(end_is_missing());
    };
    let kept = clock.kept(stream.kind, codec.pre_skip());
    if stream.lost_pages && kept.end > output.frames() {
        return Err(missing_frames(output.frames(), kept.end));
    }
    output.keep(kept)?;
    Ok(Piece::new("Ogg", codec.name(), rest))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Vorbis,
    Opus,
    Flac,
}

/// The first audio stream.
struct Stream {
    kind: Kind,
    serial: u32,
    sequence: u32,
    first_packet: Vec<u8>,
    unfinished: Vec<u8>,
    codec: Option<Codec>,
    clock: Option<Clock>,
    lost_pages: bool,
    ended: bool,
}

impl Stream {
    fn start(page: &Page, tags: &mut Tags) -> Result<Option<Self>, DecodeError> {
        const FLAC_STREAM_INFO_AT: usize = 17;
        let first_packet = page.packets(&mut Vec::new()).into_iter().next().unwrap_or_default();
        let (kind, codec) = if first_packet.starts_with(b"\x01vorbis") {
            (Kind::Vorbis, None)
        } else if first_packet.starts_with(opus::MAGIC) {
            let head = OpusHead::parse(&first_packet)?;
            tags.original_rate = Some(head.original_rate).filter(|rate| *rate > 0);
            (Kind::Opus, Some(Codec::opus(&head)?))
        } else if first_packet.starts_with(b"\x7fFLAC") {
            let setup = Input::of_bytes(&first_packet).skip(FLAC_STREAM_INFO_AT);
            (Kind::Flac, Some(Codec::of(CODEC_ID_FLAC, Some(&setup.peek(flac::STREAM_INFO_LEN)))?))
        } else {
            return Ok(None);
        };
        Ok(Some(Self {
            kind,
            serial: page.serial(),
            sequence: page.sequence(),
            first_packet,
            unfinished: Vec::new(),
            codec,
            clock: None,
            lost_pages: false,
            ended: false,
        }))
    }

    fn read(
        &mut self,
        page: &Page,
        tags: &mut Tags,
        output: &mut Output,
    ) -> Result<(), DecodeError> {
        // A recording of a broadcast has the headers, and then joins it at a later page.
        self.lost_pages |= self.clock.is_some() && page.sequence() != self.sequence.wrapping_add(1);
        (self.sequence, self.ended) = (page.sequence(), page.ends_stream());
        let (before, mut has_audio) = (output.frames() as i64, false);
        for packet in page.packets(&mut self.unfinished) {
            if !self.take_header(&packet, tags)? {
                let codec = self.codec.as_mut().ok_or_else(|| malformed("a header is missing"))?;
                output.push(&codec.decode(&packet)?)?;
                has_audio = true;
            }
        }
        if self.unfinished.len() > MAX_READ {
            return Err(malformed("a packet never ends"));
        }
        let granule = page.granule();
        if has_audio {
            let first_origin = granule.saturating_sub(output.frames() as i64);
            let (origin, pages) = self.clock.map_or((first_origin, 1), |x| (x.origin, x.pages + 1));
            self.clock = Some(Clock { origin, pages, last_page_start: before, end: granule });
        } else if let Some(clock) = self.clock.as_mut().filter(|_| self.ended && granule > 0) {
            clock.end = granule;
        }
        Ok(())
    }

    /// Whether `packet` is anything but audio.
    fn take_header(&mut self, packet: &[u8], tags: &mut Tags) -> Result<bool, DecodeError> {
        let mut comments_from = |at| tags.add_vorbis_comments(Input::of_bytes(packet).skip(at));
        match (self.kind, packet) {
            (_, []) => {}
            (Kind::Vorbis, [3, ..]) => comments_from(7),
            (Kind::Vorbis, [5, ..]) => {
                let setup = [&self.first_packet, packet].concat();
                self.codec = Some(Codec::of(CODEC_ID_VORBIS, Some(&setup))?);
            }
            (Kind::Vorbis, [kind, ..]) => return Ok(kind & 1 == 1),
            (Kind::Opus, _) if packet.starts_with(b"OpusTags") => comments_from(8),
            (Kind::Opus, _) | (Kind::Flac, [0xff, ..]) => return Ok(false),
            (Kind::Flac, [kind, ..]) if kind & !flac::LAST_BLOCK == flac::COMMENTS => {
                comments_from(4)
            }
            (Kind::Flac, _) => {}
        }
        Ok(true)
    }
}

/// How the pages' positions lie against the decoded frames.
#[derive(Clone, Copy)]
struct Clock {
    /// The position of the first decoded frame. A stream cut from a longer one starts late, and
    /// one cut inside a packet starts before 0.
    origin: i64,
    /// The pages on which a packet of audio ends.
    pages: usize,
    /// The frames decoded before the last page.
    last_page_start: i64,
    /// The position of the last page.
    end: i64,
}

impl Clock {
    fn kept(self, kind: Kind, pre_skip: usize) -> Range<usize> {
        let frame = |position: i64| usize::try_from(position).unwrap_or(0);
        // Where the first page is also the last, its shortfall is the padding at the end.
        let origin = if self.pages == 1 { 0 } else { self.origin };
        let end = self.end.saturating_sub(origin);
        if kind != Kind::Opus {
            return frame(origin.saturating_neg())..if self.end < 0 {
                usize::MAX
            } else {
                frame(end)
            };
        }
        // Only the last page may be trimmed. A position before it is a recorder's miscount.
        pre_skip..if end > self.last_page_start { frame(end) } else { usize::MAX }
    }
}
