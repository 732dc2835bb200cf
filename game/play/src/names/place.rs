//! The cues that make the cave a place: each floor's beds, its landmarks, and its monsters' calls.

use cavern_rules::Kind;
use cues::{Label, Line, Music, Sfx};

/// Each landmark's loop, with its name as it is spoken and as it is shown.
pub(crate) const LANDMARKS: [(Music, Line, Label); 3] = [
    (Music::LandmarkDrip, Line::HearDrip, Label::LandmarkDrip),
    (Music::LandmarkStream, Line::HearStream, Label::LandmarkStream),
    (Music::LandmarkDraught, Line::HearDraught, Label::LandmarkDraught),
];

/// `None` for a loop that is no landmark's.
pub(crate) fn landmark(sound: Music) -> Option<(Line, Label)> {
    LANDMARKS.into_iter().find(|(it, ..)| *it == sound).map(|(_, line, label)| (line, label))
}

pub(crate) fn ambience(floor: u8) -> Music {
    match floor {
        ..=1 => Music::AmbCave,
        2 => Music::AmbWarren,
        3 => Music::AmbShore,
        4 => Music::AmbWebs,
        5 => Music::AmbCrystal,
        6 => Music::AmbMire,
        7.. => Music::AmbThrone,
    }
}

pub(crate) fn exploring_music(floor: u8) -> Music {
    match floor {
        ..=2 => Music::Explore,
        3..=5 => Music::ExploreLower,
        6.. => Music::ExploreDeepest,
    }
}

pub(crate) fn call(kind: Kind) -> Sfx {
    match kind {
        Kind::Bat => Sfx::CallBat,
        Kind::Rat => Sfx::CallRat,
        Kind::Shroom => Sfx::CallShroom,
        Kind::Crab => Sfx::CallCrab,
        Kind::Circler => Sfx::CallCircler,
        Kind::Spider => Sfx::CallSpider,
        Kind::Python => Sfx::CallPython,
        Kind::Guard => Sfx::CallGuard,
        Kind::King => Sfx::CallKing,
        Kind::Hound => Sfx::CallHound,
        Kind::Viper => Sfx::CallViper,
        Kind::Dozer => Sfx::CallDozer,
        Kind::Mantis => Sfx::CallMantis,
        Kind::Twinfang => Sfx::CallTwinfang,
        Kind::Ram => Sfx::CallRam,
        Kind::Angler => Sfx::CallAngler,
        Kind::Stalker => Sfx::CallStalker,
    }
}
