use std::ops::Range;

use super::input::Input;

/// What a file says of a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoopMark {
    /// These frames repeat. A sampler's loop may lie outside the audio.
    Forward(Range<usize>),
    /// A mark that asks for no repeat, as sample editors leave in one-shots, and why.
    Idle(&'static str),
    /// A loop that cannot be played as it is marked, and why.
    Unplayable(&'static str),
}

impl LoopMark {
    pub(super) const BACK_AND_FORTH: Self = Self::Unplayable("plays back and forth");

    /// The frames that repeat, end exclusive.
    pub fn points(&self) -> Option<Range<usize>> {
        if let Self::Forward(points) = self { Some(points.clone()) } else { None }
    }

    pub(super) fn forward(points: Range<usize>) -> Self {
        // A sampler's loop includes its last frame, so one from 0 to 0 has a frame.
        let empty = matches!(points.end.checked_sub(points.start), Some(0 | 1));
        if empty { Self::Idle("is empty") } else { Self::Forward(points) }
    }

    /// The first of `marks` that can be played, or else the first.
    pub(super) fn best(marks: impl IntoIterator<Item = Self>) -> Option<Self> {
        marks.into_iter().min_by_key(|mark| mark.points().is_none())
    }

    /// From a `smpl` chunk, whose fields `number` reads.
    pub(super) fn of_sampler(chunk: Input, number: impl Fn(usize) -> Option<u64>) -> Option<Self> {
        let loops = (36..chunk.len()).step_by(24).take(number(28)? as usize);
        Self::best(loops.map_while(|at| {
            let (start, last) = (number(at + 8)? as usize, number(at + 12)? as usize);
            Some(match (Self::forward(start..last + 1), number(at + 4)?, number(at + 20)) {
                (idle @ Self::Idle(_), ..) => idle,
                (_, _, Some(1)) => Self::Idle("plays only once"),
                (forward, 0, _) => forward,
                (_, 1, _) => Self::BACK_AND_FORTH,
                (_, 2, _) => Self::Unplayable("plays backward"),
                _ => Self::Unplayable("is of a sampler's own kind"),
            })
        }))
    }
}
