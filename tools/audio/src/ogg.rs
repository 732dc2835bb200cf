//! The Ogg container: pages, and the packets in them.

use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

pub(crate) const MAGIC: &[u8] = b"OggS";
const HEADER_LEN: usize = 27;
/// The header with the longest table of segments.
pub(crate) const MAX_HEADER_LEN: usize = HEADER_LEN + 255;
const CHECKSUM_AT: usize = 22;

/// Whether `file`, which decodes to `frames`, is one stream of Ogg Vorbis from time zero. Browsers
/// play such a file as it is.
pub fn is_plain_vorbis(file: &[u8], frames: usize) -> bool {
    let (mut rest, mut streams, mut end) = (file, 0, 0);
    while let Some(page) = Page::parse(rest) {
        streams += usize::from(page.starts_stream());
        (rest, end) = (&rest[page.0.len()..], page.granule());
    }
    // The first page has one segment, which is the codec's header.
    let is_vorbis = file.get(HEADER_LEN + 1..).is_some_and(|it| it.starts_with(b"\x01vorbis"));
    is_vorbis && rest.is_empty() && streams == 1 && end == frames as i64
}

/// One whole page.
pub(crate) struct Page<'a>(&'a [u8]);

impl<'a> Page<'a> {
    /// The length of the page whose header starts `bytes`.
    pub fn len_of(bytes: &[u8]) -> Option<usize> {
        let (header, rest) = bytes.split_at_checked(HEADER_LEN)?;
        let lacing = rest.get(..header[HEADER_LEN - 1].into())?;
        let body: usize = lacing.iter().copied().map(usize::from).sum();
        header.starts_with(MAGIC).then_some(HEADER_LEN + lacing.len() + body)
    }

    /// The page at the start of `bytes`.
    pub fn parse(bytes: &'a [u8]) -> Option<Self> {
        bytes.get(..Self::len_of(bytes)?).map(Self)
    }

    fn continues_packet(&self) -> bool {
        self.0[5] & 1 != 0
    }

    pub fn starts_stream(&self) -> bool {
        self.0[5] & 2 != 0
    }

    pub fn ends_stream(&self) -> bool {
        self.0[5] & 4 != 0
    }

    /// The stream's time in frames after the last packet that ends on this page.
    pub fn granule(&self) -> i64 {
        i64::from_le_bytes(self.field(6))
    }

    pub fn serial(&self) -> u32 {
        u32::from_le_bytes(self.field(14))
    }

    pub fn sequence(&self) -> u32 {
        u32::from_le_bytes(self.field(18))
    }

    pub fn is_intact(&self) -> bool {
        let mut checksum = Crc32::new(0);
        for part in [&self.0[..CHECKSUM_AT], &[0; 4], &self.0[CHECKSUM_AT + 4..]] {
            checksum.process_buf_bytes(part);
        }
        checksum.crc() == u32::from_le_bytes(self.field(CHECKSUM_AT))
    }

    /// The packets that end on this page. `unfinished` carries a packet from page to page.
    pub fn packets(&self, unfinished: &mut Vec<u8>) -> Vec<Vec<u8>> {
        let (lacing, mut body) = self.0[HEADER_LEN..].split_at(self.0[HEADER_LEN - 1].into());
        // A recording of a broadcast may join it in the middle of a packet.
        let mut headless = self.continues_packet() && unfinished.is_empty();
        let mut packets = Vec::new();
        for &len in lacing {
            let segment = body.split_off(..len.into()).expect("the page is whole");
            if !headless {
                unfinished.extend_from_slice(segment);
            }
            // A segment under 255 bytes ends a packet.
            if len < u8::MAX && !std::mem::take(&mut headless) {
                packets.push(unfinished.clone());
                unfinished.clear();
            }
        }
        packets
    }

    fn field<const N: usize>(&self, at: usize) -> [u8; N] {
        *self.0[at..].first_chunk().expect("the header is whole")
    }
}

/// The packets of a file that holds one stream.
pub(crate) fn packets(mut bytes: &[u8]) -> Vec<Vec<u8>> {
    let (mut packets, mut unfinished) = (Vec::new(), Vec::new());
    while let Some(page) = Page::parse(bytes) {
        packets.extend(page.packets(&mut unfinished));
        bytes = &bytes[page.0.len()..];
    }
    packets
}
