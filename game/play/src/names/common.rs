//! The cues for what both modes have: floors, directions, loot and monsters.

use cavern_rules::{Blow, Body, Content, Defence, Dir, Item, Kind, Legacy, Lock, Side, Tile};
use cues::{Line, Music, Sfx};

use crate::health::{FoeHealth, Health};

pub(crate) fn floor(floor: u8) -> Line {
    use Line::*;
    let floors = [StFloor1, StFloor2, StFloor3, StFloor4, StFloor5, StFloor6, StFloor7];
    floors[usize::from(floor).clamp(1, floors.len()) - 1]
}

pub(crate) fn health(health: Health) -> Line {
    match health {
        Health::Full => Line::StHpFull,
        Health::Scratched => Line::StHpLight,
        Health::Hurt => Line::StHpHurt,
        Health::InDanger => Line::StHpLow,
    }
}

/// What help says of a foe, and the sound that it makes when it is hit.
pub(crate) fn foe_health(health: FoeHealth) -> (Line, Option<Sfx>) {
    match health {
        FoeHealth::Strong => (Line::FoeStrong, None),
        FoeHealth::Hurt => (Line::FoeHurt, Some(Sfx::FoeHurt)),
        FoeHealth::Failing => (Line::FoeFailing, Some(Sfx::FoeFailing)),
    }
}

/// Where a thing that has just been named lies.
pub(crate) fn lying(side: Side) -> Line {
    [Line::SayAtFront, Line::SayAtRight, Line::SayAtBehind, Line::SayAtLeft][side as usize]
}

pub(crate) fn battle_music(content: &Content, foe: Kind) -> Music {
    match foe {
        Kind::King => Music::King,
        _ if content.monster(foe).boss => Music::Boss,
        _ => Music::Battle,
    }
}

pub(crate) fn lock(lock: Lock) -> Line {
    match lock {
        Lock::Boss => Line::EvtStairsLock,
        Lock::Oath => Line::DeepStairsSworn,
    }
}

pub(crate) fn facing(dir: Dir) -> Line {
    [Line::StFaceN, Line::StFaceE, Line::StFaceS, Line::StFaceW][dir as usize]
}

pub(crate) fn swipe(side: Side) -> Line {
    [Line::NavForward, Line::NavRight, Line::NavBack, Line::NavLeft][side as usize]
}

pub(crate) fn foe_side(side: Side) -> Line {
    [Line::LpFoeFront, Line::LpFoeRight, Line::LpFoeBehind, Line::LpFoeLeft][side as usize]
}

pub(crate) fn echo(tier: u8) -> (Sfx, Line) {
    match tier {
        ..=1 => (Sfx::Echo1, Line::SaySteps1),
        2 => (Sfx::Echo2, Line::SaySteps2),
        3 => (Sfx::Echo3, Line::SaySteps3),
        4.. => (Sfx::Echo4, Line::SaySteps4),
    }
}

pub(crate) fn material(tile: Tile) -> (Sfx, Line) {
    match tile {
        Tile::Stone | Tile::Floor => (Sfx::MatStone, Line::SayStone),
        Tile::Door => (Sfx::MatDoor, Line::SayDoor),
        Tile::Water => (Sfx::MatWater, Line::SayWater),
        Tile::Stairs => (Sfx::MatStair, Line::SayStairs),
        Tile::Pit => (Sfx::MatPit, Line::SayPit),
    }
}

/// `None` for a relic, which has its own once it is drawn.
pub(crate) fn item(item: Item) -> Option<(Sfx, Line)> {
    Some(match item {
        Item::Gold(_) | Item::Hoard(_) => (Sfx::Coin, Line::GetGold),
        Item::Potion => (Sfx::Potion, Line::GetPotion),
        Item::Dagger => (Sfx::Gear, Line::GetDagger),
        Item::Armor => (Sfx::Gear, Line::GetArmor),
        Item::Blade => (Sfx::Gear, Line::GetBlade),
        Item::Relic => return None,
    })
}

/// The line that grants a legacy, and the one that promises it.
pub(crate) fn legacy(legacy: Legacy) -> (Line, Line) {
    match legacy {
        Legacy::Potion => (Line::UnlockPotion, Line::NextPotion),
        Legacy::Vigor => (Line::UnlockVigor, Line::NextVigor),
        Legacy::Charm => (Line::UnlockCharm, Line::NextCharm),
        Legacy::Echo => (Line::UnlockEcho, Line::NextEcho),
        Legacy::Weapon => (Line::UnlockWeapon, Line::NextWeapon),
    }
}

/// The gold that a legacy's promise names. Other rules may ask for another amount.
pub(crate) fn spoken_price(legacy: Legacy) -> u32 {
    match legacy {
        Legacy::Potion => 90,
        Legacy::Vigor => 150,
        Legacy::Charm => 220,
        Legacy::Echo => 300,
        Legacy::Weapon => 450,
    }
}

/// A monster's name, and the cry that only keepers and the Deep's monsters have.
pub(crate) fn monster(kind: Kind) -> (Line, Option<Sfx>) {
    match kind {
        Kind::Bat => (Line::BtlStartBat, None),
        Kind::Rat => (Line::BtlStartRat, None),
        Kind::Shroom => (Line::BtlStartShroom, None),
        Kind::Crab => (Line::BtlStartCrab, Some(Sfx::CryCrab)),
        Kind::Circler => (Line::BtlStartCircler, None),
        Kind::Spider => (Line::BtlStartSpider, None),
        Kind::Python => (Line::BtlStartPython, Some(Sfx::CryPython)),
        Kind::Guard => (Line::BtlStartGuard, None),
        Kind::King => (Line::BtlStartKing, Some(Sfx::CryKing)),
        Kind::Hound => (Line::BtlStartHound, Some(Sfx::CryHound)),
        Kind::Viper => (Line::BtlStartViper, Some(Sfx::CryViper)),
        Kind::Dozer => (Line::BtlStartDozer, Some(Sfx::CryDozer)),
        Kind::Mantis => (Line::BtlStartMantis, Some(Sfx::CryMantis)),
        Kind::Twinfang => (Line::BtlStartTwinfang, Some(Sfx::CryTwinfang)),
        Kind::Ram => (Line::BtlStartRam, Some(Sfx::CryRam)),
        Kind::Angler => (Line::BtlStartAngler, Some(Sfx::CryAngler)),
        Kind::Stalker => (Line::BtlStartStalker, Some(Sfx::CryStalker)),
    }
}

pub(crate) fn cause_of_death(by: Kind, defence: Defence) -> Vec<Line> {
    vec![match by {
        _ if defence == Defence::Fleeing => Line::DieCauseFlee,
        Kind::Shroom => Line::DieCauseShroom,
        Kind::Crab => Line::DieCauseCrab,
        Kind::Circler => Line::DieCauseCircler,
        Kind::Spider => Line::DieCauseSpider,
        Kind::Python => Line::DieCausePython,
        Kind::Guard => Line::DieCauseGuard,
        Kind::King => Line::DieCauseKing,
        _ => return vec![Line::DeepKilledBy, monster(by).0],
    }]
}

pub(crate) fn growl(body: Body) -> Sfx {
    match body {
        Body::Small => Sfx::GrowlSmall,
        Body::Bug => Sfx::GrowlBug,
        Body::Heavy => Sfx::GrowlHeavy,
    }
}

/// The sound that opens the window. A feint's real blow sounds like a plain one.
pub(crate) fn windup(content: &Content, kind: Kind, blow: Blow) -> Sfx {
    let stats = content.monster(kind);
    match (blow, stats.body) {
        (Blow::Double, _) => Sfx::TelDouble,
        (Blow::Charge, _) => Sfx::TelCharge,
        (Blow::Quick, _) => Sfx::TelQuick,
        (Blow::Snare, _) => Sfx::TelSnare,
        _ if stats.boss => Sfx::TelBoss,
        (_, Body::Small) => Sfx::TelSmall,
        (_, Body::Bug) => Sfx::TelBug,
        (_, Body::Heavy) => Sfx::TelHeavy,
    }
}

/// How to meet one of the Deep's blows, and the sound that announces it.
pub(crate) fn trick(blow: Blow) -> Option<(Line, Sfx)> {
    match blow {
        Blow::Plain => None,
        Blow::Feint => Some((Line::DeepFeint, Sfx::TelFeint)),
        Blow::Double => Some((Line::DeepDouble, Sfx::TelDouble)),
        Blow::Charge => Some((Line::DeepCharge, Sfx::TelCharge)),
        Blow::Quick => Some((Line::DeepQuick, Sfx::TelQuick)),
        Blow::Snare => Some((Line::DeepSnare, Sfx::TelSnare)),
    }
}

/// Whether a line must never go to a screen reader, because it tells what to do if that is mute.
pub fn needs_recorded_voice(line: Line) -> bool {
    line == Line::SetupReader
}
