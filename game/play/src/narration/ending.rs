//! The end of a run: its sound, the verdict, and what it has opened.

use cavern_rules::{Content, Ending, Run};
use cues::{Line, Sfx};

use super::script::{Direction, Script};
use crate::audio::{Effect, Scope};
use crate::career::Gain;
use crate::names;
use crate::time::Millis;

/// The sound of victory or death after `delay`, and `lines` once it has had `room` to itself.
pub(crate) fn script(ending: Ending, lines: &[Line], delay: Millis, room: Millis) -> Script {
    let cue = if ending == Ending::Won { Sfx::Victory } else { Sfx::Death };
    let directions = vec![
        Direction::Play(Effect::after(cue, delay)),
        Direction::Tell(lines.to_vec(), Scope::Screen, delay + room),
    ];
    Script { directions, length: delay + room }
}

/// Whether the run was won.
pub(crate) fn headline(ending: Ending) -> Line {
    if ending == Ending::Won { Line::SettleWin } else { Line::SettleDead }
}

/// The headline, what killed the player and what to do better, and the haul.
pub(crate) fn verdict(run: &Run, ending: Ending, content: &Content) -> Vec<Line> {
    let mut lines = vec![headline(ending)];
    if let Ending::Died { by, defence } = ending {
        lines.extend(names::cause_of_death(by, defence));
        lines.push(match run.parries {
            0 => Line::DieAdvNone,
            _ if run.parries_well(content) => Line::DieAdvGood,
            _ => Line::DieAdvFew,
        });
    }
    lines.push(match run.gold {
        0 => Line::GoldNone,
        gold if gold < content.haul.good => Line::GoldSome,
        gold if gold < content.haul.rich => Line::GoldGood,
        _ => Line::GoldRich,
    });
    lines
}

pub(crate) fn gain(gain: Gain) -> Vec<Line> {
    match gain {
        Gain::Legacy(legacy) => vec![names::legacy(legacy).0],
        Gain::MenuSwipe => vec![Line::UnlockMenu],
        Gain::DoubleTap => vec![Line::UnlockDouble],
        Gain::TheDeep => vec![Line::DeepOpen],
        Gain::Tier => vec![Line::DeepTierOpen],
        Gain::InTheDeep(thing) => vec![Line::DeepUnlocked, names::deep::unlockable(thing)],
    }
}
