//! The Valley's six works, each a small optimization problem that a player can hear.
//!
//! Each work is one file, and knows nothing of a run or of the others. A [`Puzzle`] holds an
//! instance of any of them. `deep::valley` joins four of them to a run, and [`Camp`] keeps the other
//! two between runs.

mod camp;
mod conduits;
pub(crate) mod contour;
mod craft;
mod draught;
mod gates;
pub(crate) mod in_run;
mod loom;
mod puzzle;
mod sigils;
mod workshop;

pub use camp::Camp;
pub use conduits::{Conduits, Loop, Stone};
pub use contour::{Contour, Whistle};
pub use craft::{Deed, Move};
pub use gates::{Forecast, Gate, Gates};
pub use in_run::{Harvest, WorkEvent, Works};
pub use loom::{Gust, Loom, Piece, Port, Weave};
pub use puzzle::{Puzzle, Task};
pub use sigils::{Sigil, Sigils};
pub use workshop::{Flow, Neck, Pipe, Workshop};
