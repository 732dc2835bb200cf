use crate::decode::input::Input;
use crate::decode::loop_mark::LoopMark;

/// What was once a whole file. Most files are one piece, and `cat` makes them of several.
pub(super) struct Piece<'a> {
    pub format: String,
    pub sampler_loop: Option<LoopMark>,
    /// Whether it keeps frames that its encoder added, because it does not state them.
    pub padded: bool,
    /// Whether it is mono, and has been decoded to two equal channels.
    pub doubled: bool,
    /// The bytes after it.
    pub rest: Input<'a>,
}

impl<'a> Piece<'a> {
    pub fn new(container: &str, coding: &str, rest: Input<'a>) -> Self {
        Self {
            format: format!("{container}, {coding}"),
            sampler_loop: None,
            padded: false,
            doubled: false,
            rest,
        }
    }
}
