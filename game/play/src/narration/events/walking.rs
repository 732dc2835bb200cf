//! Pulses, steps, loot and stairs.

use cavern_rules::{Event, Item, Side, Tile};
use cues::{Line, Sfx};

use super::narrator::{BEAT, Narrator};
use crate::audio::Scope;
use crate::names;
use crate::narration::echo;
use crate::narration::script::Direction;
use crate::save::Mistake;
use crate::session::Pulse;

/// New ground is explained once there is this much walked ground to tell it from.
const FIRST_STEPS: usize = 5;

pub(super) fn pulse(narrator: &mut Narrator, pulse: Pulse) {
    let script = echo::script(pulse, &narrator.session.rules().timing, &narrator.player.settings);
    narrator.script.directions.extend(script.directions);
    narrator.wait(script.length);
    let has_walked = narrator.session.run().walked.len() > FIRST_STEPS;
    if has_walked && Side::ALL.into_iter().any(|side| pulse.has_new_ground(side)) {
        narrator.explain(Line::HearFresh, Scope::Moment);
    }
    if Side::ALL.into_iter().any(|side| pulse.has_thin_wall(side)) {
        narrator.explain(Line::ContourThin, Scope::Moment);
    }
}

pub(super) fn tell(narrator: &mut Narrator, event: Event) {
    let run = narrator.session.run();
    match event {
        Event::Stepped { onto, walked_before } => step(narrator, onto, walked_before),
        Event::Turned => narrator.sound(Sfx::StepTurn, BEAT),
        // A thin wall has a sound and words of its own.
        Event::Bumped(_) if narrator.is_wall_thin => narrator.sound(Sfx::Bump, BEAT),
        Event::Bumped(side) => {
            narrator.sound(Sfx::Bump, 0);
            narrator.sound(Sfx::Invalid, BEAT);
            narrator.direct(Direction::Correct(Mistake::Wall(side), Line::Wall));
        }
        Event::Took(item) => take(narrator, item),
        Event::AtStairs => stairs(narrator),
        Event::Descended => {
            narrator.sound(Sfx::StairsDown, 4 * BEAT);
            narrator.remark(Line::EvtDescend, Scope::Screen);
            narrator.say(&[names::floor(run.floor)], Scope::Screen);
        }
        Event::Rested => {
            narrator.wait(8 * BEAT);
            if run.deep.is_some() {
                narrator.sound(Sfx::Rest, BEAT);
                narrator.say(&[Line::DeepRest], Scope::Screen);
            }
            narrator.say(&[names::health(narrator.session.health())], Scope::Screen);
        }
        Event::Fell(_) => mishap(narrator, Sfx::Fall, Line::DeepFell),
        Event::RocksFell => mishap(narrator, Sfx::Rockfall, Line::DeepRockfall),
        Event::RoofCreaked => {
            narrator.sound(Sfx::RoofCreak, 3 * BEAT);
            narrator.explain(Line::HearRoof, Scope::Always);
        }
        Event::BrokeThrough => {
            narrator.sound(Sfx::WallBreak, 3 * BEAT);
            narrator.remark(Line::DeepBroke, Scope::Screen);
        }
        _ => {}
    }
}

fn mishap(narrator: &mut Narrator, cue: Sfx, line: Line) {
    narrator.sound(cue, 4 * BEAT);
    narrator.direct(Direction::Rumble { strength: 1.0, duration: 250 });
    narrator.remark(line, Scope::Screen);
}

fn take(narrator: &mut Narrator, item: Item) {
    let Some((cue, line)) = names::item(item) else { return };
    narrator.sound(cue, 2 * BEAT);
    if narrator.session.run().terms(narrator.session.rules()).voids(item) {
        narrator.sound(Sfx::Invalid, BEAT);
        narrator.correct(Line::DeepForsworn);
    } else if cue == Sfx::Coin {
        narrator.remark(line, Scope::Screen);
    } else {
        narrator.say(&[line], Scope::Screen);
    }
}

fn step(narrator: &mut Narrator, onto: Tile, walked_before: bool) {
    let (cue, lesson) = match onto {
        Tile::Door => (Sfx::StepDoor, Some(Line::EvtDoor)),
        Tile::Water => (Sfx::StepWater, Some(Line::EvtWater)),
        _ if walked_before && narrator.player.settings.worn_steps => (Sfx::StepWorn, None),
        _ => (Sfx::StepOwn, None),
    };
    narrator.direct(Direction::PlayVaried(narrator.next(cue)));
    narrator.wait(BEAT);
    if let Some(line) = lesson {
        narrator.explain(line, Scope::Moment);
    }
}

/// Iron rings underfoot without a pulse, so that the tap stays free to go down.
fn stairs(narrator: &mut Narrator) {
    narrator.sound(Sfx::MatStair, 2 * BEAT);
    match narrator.session.run().lock(narrator.session.rules()) {
        Some(lock) => narrator.say(&[names::lock(lock)], Scope::Moment),
        None => narrator.remark(Line::EvtStairs, Scope::Moment),
    }
}
