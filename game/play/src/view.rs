//! What can be shown of the game: to a script, in a window, or to a screen reader.

use cavern_rules::{Blow, Dir, Legacy, Mode, Pos, Side, Tile, Work};
use cues::{Line, Sfx};
use serde::Serialize;

use crate::audio::EchoView;
use crate::time::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ScreenName {
    Title,
    Drill,
    Explore,
    Battle,
    Menu,
    Descend,
    Settle,
    Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    Player,
    Windup,
    Wait,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MonsterState {
    pub kind: String,
    pub pos: Pos,
    pub hp: i32,
}

/// The whole truth, serialized as the `state` answer of the headless protocol.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct State {
    pub screen: ScreenName,
    pub speaking: bool,
    pub floor: Option<u8>,
    pub pos: Option<Pos>,
    pub face: Option<Dir>,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    pub gold: u32,
    pub unlocks: Vec<Legacy>,
    pub map: Option<Vec<String>>,
    pub monsters: Option<Vec<MonsterState>>,
    pub turn: Option<Turn>,
    pub foe: Option<Side>,
    pub mode: Option<Mode>,
    pub seed: Option<u32>,
    pub tier: Option<u8>,
    pub relics: Option<Vec<String>>,
    pub work: Option<WorkView>,
}

/// The work that is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WorkView {
    pub name: Work,
    /// What finishing now would earn.
    pub score: u32,
    /// The highest score that this instance allows.
    pub best: u32,
    /// The line that names it.
    #[serde(skip)]
    pub title: Line,
}

/// What the player knows, for the window.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    pub screen: ScreenName,
    /// The lines of the latest utterance so far, which stay up after they have been spoken.
    pub caption: Vec<Line>,
    pub gold: u32,
    pub run: Option<RunView>,
    pub menu: Option<MenuView>,
    pub work: Option<WorkView>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RunView {
    pub floor: u8,
    pub hp: i32,
    pub max_hp: i32,
    pub pos: Pos,
    pub face: Dir,
    /// Cells along each side of the floor.
    pub size: i32,
    /// The cells that steps and echoes have told of. Boundary walls lie just outside the floor.
    pub heard: Vec<(Pos, Tile)>,
    pub foe: Option<Side>,
    /// [`Turn::Windup`] for exactly as long as a blow can be answered.
    pub turn: Option<Turn>,
    pub is_in_danger: bool,
    /// As much of the last echo as has sounded. It goes when the player moves or turns.
    pub echo: Option<EchoView>,
    /// The blow that can be answered now, in a replay too.
    pub parry: Option<ParryView>,
}

/// The time in which a blow can be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParryView {
    pub blow: Blow,
    /// The sound that opened it, whose caption says what is coming.
    pub cry: Sfx,
    pub opened_at: Millis,
    /// `None` in a replay, and for a player who has chosen no time limit.
    pub closes_at: Option<Millis>,
}

/// The open page of the menu, or the choice at the stairs in the Deep.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MenuView {
    pub title: Line,
    /// Each item as the lines that speak it: its name, then its value if it has one.
    pub items: Vec<Vec<Line>>,
    pub selected: usize,
}
