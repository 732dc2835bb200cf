//! The echo for those who see, which grows as its sounds play.

use cavern_rules::Tile;

use crate::time::Millis;

/// A pulse and its answers. Each answer is `None` until it has sounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EchoView {
    pub sent_at: Millis,
    /// Steps to what is ahead; 4 stands for four or more.
    pub steps: Option<u8>,
    pub material: Option<Tile>,
    pub left_open: Option<bool>,
    pub right_open: Option<bool>,
}

/// What one sound of an echo tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EchoPart {
    Pulse,
    Steps(u8),
    Material(Tile),
    LeftOpen(bool),
    RightOpen(bool),
}

impl EchoPart {
    /// A pulse begins a new echo. An answer to one that has been forgotten adds nothing.
    pub fn added_to(self, echo: Option<EchoView>, now: Millis) -> Option<EchoView> {
        Some(match self {
            EchoPart::Pulse => EchoView { sent_at: now, ..EchoView::default() },
            EchoPart::Steps(steps) => EchoView { steps: Some(steps), ..echo? },
            EchoPart::Material(tile) => EchoView { material: Some(tile), ..echo? },
            EchoPart::LeftOpen(is_open) => EchoView { left_open: Some(is_open), ..echo? },
            EchoPart::RightOpen(is_open) => EchoView { right_open: Some(is_open), ..echo? },
        })
    }
}
