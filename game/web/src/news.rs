//! What the page is told. `page/app/protocol.d.ts` has the same shapes.

use cavern_front::Heard;
use cavern_play::{Dir, Locale, Millis, ParryTime, Play, ScreenName, Settings, Side, Voice};
use serde::Serialize;

use crate::files::File;

#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum News {
    Scene(Box<Scene>),
    Heard(Heard),
    /// A line for the screen reader. It `interrupts` if the line before it was cut.
    Line {
        text: String,
        interrupts: bool,
    },
    /// Write these in order, and answer with `Stored`.
    Store {
        files: Vec<File>,
    },
    Rumble {
        strength: f32,
        duration: Millis,
    },
    /// The player wants to pass on the link that ends in `?` and this.
    Share {
        query: String,
    },
    Quit,
    /// For the browser's console.
    Fault {
        text: String,
    },
}

/// The settings that the page shows or acts on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Preferences {
    locale: Locale,
    voice: Voice,
    parry_time: ParryTime,
    screen_reader: bool,
}

impl Preferences {
    pub fn of(play: &Play) -> Preferences {
        let Settings { voice, parry_time, screen_reader, .. } = *play.settings();
        Preferences { locale: play.locale(), voice, parry_time, screen_reader }
    }
}

/// All that the page shows, in words where it has any.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub screen: ScreenName,
    pub preferences: Preferences,
    pub gold: String,
    pub vitals: Option<Vitals>,
    pub caption: String,
    pub caption_holds: bool,
    /// Each recent sound's caption and tone.
    pub sounds: Vec<(String, &'static str)>,
    pub cave: Option<Cave>,
    pub menu: Option<Menu>,
    pub work: Option<Work>,
    /// Each main key, and what it does.
    pub legend: [(String, &'static str); 4],
    /// What follows the `?` in a link to the last finished run.
    pub shareable: Option<String>,
    /// Whether the run that the address asks for has yet to begin.
    pub is_link_waiting: bool,
    /// The place in the catalog of the bank that the game has stopped for.
    pub awaited_bank: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Vitals {
    pub floor: String,
    pub health: i32,
    pub most_health: i32,
    pub is_in_danger: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cave {
    pub echo: Option<Echo>,
    pub threats: Vec<Side>,
    pub loot: Vec<Side>,
    /// The caption of the blow that can be answered now.
    pub blow: Option<String>,
    pub map: Option<Map>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Echo {
    pub sent_at: Millis,
    pub steps: Option<u8>,
    pub material: Option<&'static str>,
    pub left_open: Option<bool>,
    pub right_open: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Map {
    pub size: i32,
    /// Each cell that has been heard of: x, y and its tile.
    pub cells: Vec<(i32, i32, &'static str)>,
    pub player: (i32, i32, Dir),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Menu {
    pub title: String,
    pub items: Vec<String>,
    pub selected: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Work {
    pub name: String,
    /// The two numbers below, as they are shown.
    pub words: String,
    pub score: u32,
    pub best: u32,
}
