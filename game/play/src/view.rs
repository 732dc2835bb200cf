//! What can be shown of the game: to a script, in a window, or to a screen reader.

use cavern_rules::{Dir, Legacy, Mode, Monster, Pos, Run, Side, Tile};
use cues::Line;
use serde::Serialize;

use crate::game::Game;
use crate::heard_map::HeardMap;
use crate::screens::Screen;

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

impl State {
    pub(crate) fn of(game: &Game, screen: &dyn Screen) -> State {
        let (run, meta) = (game.live_run(), &game.save.meta);
        let deep = run.and_then(|run| run.deep.as_ref());
        let monster = |monster: &Monster| MonsterState {
            kind: monster.kind.to_string(),
            pos: monster.pos,
            hp: monster.hp,
        };
        State {
            screen: screen.name(game),
            speaking: game.audio.speech.is_busy(),
            floor: run.map(|run| run.floor),
            pos: run.map(|run| run.pos),
            face: run.map(|run| run.face),
            hp: run.map(|run| run.hp),
            max_hp: run.map(|run| run.max_hp(&game.content)),
            gold: meta.gold,
            unlocks: meta.unlocks.clone(),
            map: run.map(|run| run.cave.map.rows()),
            monsters: run.map(|run| run.cave.monsters.iter().map(monster).collect()),
            turn: screen.turn(),
            foe: screen.turn().and(run.and_then(Run::foe_side)),
            mode: run.map(|run| run.origin.mode),
            seed: run.map(|run| run.origin.seed),
            tier: deep.and(run).map(|run| run.origin.tier),
            relics: deep.map(|deep| deep.relics.iter().map(ToString::to_string).collect()),
        }
    }
}

impl View {
    pub(crate) fn of(game: &Game, screen: &dyn Screen) -> View {
        let run = game.live_run().map(|run| RunView {
            floor: run.floor,
            hp: run.hp,
            max_hp: run.max_hp(&game.content),
            pos: run.pos,
            face: run.face,
            size: run.cave.map.size(),
            heard: if game.scratch.is_some() {
                HeardMap::default().cells(run)
            } else {
                game.heard.cells(run)
            },
            foe: run.foe_side(),
            turn: screen.turn(),
            is_in_danger: run.is_in_danger(&game.content),
        });
        let caption = game.audio.speech.caption().to_vec();
        View {
            screen: screen.name(game),
            caption,
            gold: game.save.meta.gold,
            run,
            menu: screen.choices(game),
        }
    }
}
