//! Just enough of the Ogg container to take packets out and to see that a file is whole.

const HEADER_LEN: usize = 27;
const END_OF_STREAM: u8 = 4;

pub(crate) struct Page<'a> {
    pub ends_stream: bool,
    /// For Vorbis, the number of frames up to the end of the page.
    pub granule: u64,
    lacing: &'a [u8],
    body: &'a [u8],
}

/// The whole pages at the start of `bytes`.
pub(crate) fn pages(mut bytes: &[u8]) -> impl Iterator<Item = Page<'_>> {
    std::iter::from_fn(move || {
        let (header, rest) = bytes.split_at_checked(HEADER_LEN)?;
        header.strip_prefix(b"OggS")?;
        let (lacing, rest) = rest.split_at_checked(header[HEADER_LEN - 1].into())?;
        let (body, rest) = rest.split_at_checked(lacing.iter().copied().map(usize::from).sum())?;
        bytes = rest;
        let granule = u64::from_le_bytes(*header[6..].first_chunk()?);
        Some(Page { ends_stream: header[5] & END_OF_STREAM != 0, granule, lacing, body })
    })
}

/// The packets of a file that holds one stream. A segment under 255 bytes ends a packet.
pub(crate) fn packets(bytes: &[u8]) -> Vec<Vec<u8>> {
    let (mut packets, mut packet) = (Vec::new(), Vec::new());
    for mut page in pages(bytes) {
        for &len in page.lacing {
            let (segment, rest) = page.body.split_at(len.into());
            packet.extend_from_slice(segment);
            page.body = rest;
            if len < u8::MAX {
                packets.push(std::mem::take(&mut packet));
            }
        }
    }
    packets
}
