//! Swings, blows, and how the foe takes them.

use cavern_rules::{Body, Defence, Event, Side, Stance};
use cues::{Line, Sfx};

use super::narrator::{BEAT, Narrator};
use crate::audio::{Effect, Scope};
use crate::health::FoeHealth;
use crate::names;
use crate::narration::calls;
use crate::narration::script::Direction;
use crate::time::Millis;

/// A keeper's cry has this long to itself.
const KEEPER_CRY: Millis = 5 * BEAT;

pub(super) fn tell(narrator: &mut Narrator, event: Event) {
    match event {
        Event::Encountered { kind, .. } => {
            narrator.direct(Direction::End(Scope::Screen));
            let (name, cry) = names::monster(kind);
            narrator.sound(Sfx::StateBattle, 0);
            if cry.is_none() {
                call(narrator, Side::Front);
            }
            narrator.wait(2 * BEAT);
            let is_keeper = narrator.session.rules().monster(kind).boss;
            cry.into_iter()
                .for_each(|cry| narrator.sound(cry, if is_keeper { KEEPER_CRY } else { 2 * BEAT }));
            narrator.say(&[name], Scope::Screen);
        }
        Event::Missed => {
            narrator.sound(Sfx::AtkSwing, BEAT);
            narrator.correct(Line::BtlSwish);
        }
        Event::Struck => hit(narrator, Sfx::AtkHit),
        Event::StruckWeakSide => hit(narrator, Sfx::AtkWeak),
        Event::Glanced { is_wrong_side } => {
            narrator.sound(Sfx::AtkSwing, BEAT / 2);
            narrator.sound(Sfx::AtkGlance, BEAT);
            narrator.correct(if is_wrong_side { Line::DeepGlanced } else { Line::DeepSound });
        }
        Event::Enraged => {
            narrator.sound(Sfx::Danger, BEAT);
            narrator.say(&[Line::BtlEnraged], Scope::Screen);
        }
        Event::Killed(_) => {
            narrator.direct(Direction::End(Scope::Screen));
            narrator.sound(Sfx::EnemyDie, 3 * BEAT);
        }
        Event::LevelledUp => {
            narrator.sound(Sfx::Levelup, 3 * BEAT);
            narrator.remark(Line::EvtLevelup, Scope::Screen);
        }
        Event::StairsOpened => narrator.say(&[Line::EvtStairsOpen], Scope::Screen),
        Event::Circled(side) => {
            footsteps(narrator, side);
            narrator.explain(Line::BtlCircle, Scope::Screen);
        }
        Event::BlowFell { defence, damage } => blow(narrator, defence, damage),
        Event::DrankPotion => {
            narrator.sound(Sfx::Drink, 2 * BEAT);
            narrator.remark(Line::BtlPotion, Scope::Screen);
        }
        Event::CharmBroke => {
            narrator.sound(Sfx::Revive, 2 * BEAT);
            narrator.say(&[Line::BtlCharm], Scope::Screen);
        }
        Event::Fled => {
            narrator.sound(Sfx::Flee, 2 * BEAT);
            narrator.say(&[Line::BtlFled], Scope::Screen);
        }
        Event::Sounded(side) => {
            narrator.sound(Sfx::Pulse, 2 * BEAT);
            narrator.sound(names::deep::weak_side(side), 2 * BEAT);
        }
        Event::Rallied(stance) => rally(narrator, stance),
        Event::Vanished => {
            narrator.sound(Sfx::Vanish, 2 * BEAT);
            narrator.explain(Line::DeepSeek, Scope::Moment);
        }
        Event::Sought(side) => {
            narrator.sound(Sfx::Pulse, 2 * BEAT);
            footsteps(narrator, side);
        }
        _ => {}
    }
}

fn hit(narrator: &mut Narrator, cue: Sfx) {
    narrator.sound(Sfx::AtkSwing, BEAT / 2);
    narrator.sound(cue, BEAT);
    narrator.direct(Direction::Rumble { strength: 0.4, duration: 80 });
    pain(narrator);
}

/// How the foe is doing now, once in a command. A larger one has a lower voice.
pub(super) fn pain(narrator: &mut Narrator) {
    let Some(foe) = narrator.session.run().foe() else { return };
    let rate = match narrator.session.rules().monster(foe.kind).body {
        Body::Small => 1.25,
        Body::Bug => 1.0,
        Body::Heavy => 0.8,
    };
    if let (_, Some(cue)) = names::foe_health(FoeHealth::of(foe))
        && !std::mem::replace(&mut narrator.has_foe_cried, true)
    {
        narrator.sound(Effect::from(cue).rate(rate), BEAT);
    }
}

fn rally(narrator: &mut Narrator, stance: Stance) {
    let Some(foe) = narrator.session.run().foe() else { return };
    narrator.sound(names::monster(foe.kind).1.unwrap_or(Sfx::Danger), KEEPER_CRY);
    narrator.say(&[names::deep::phase(stance)], Scope::Screen);
}

fn footsteps(narrator: &mut Narrator, side: Side) {
    let Some(kind) = narrator.session.run().foe().map(|foe| foe.kind) else { return };
    narrator.sound(calls::footsteps(narrator.session.rules(), kind, side), 0);
    call(narrator, side);
    narrator.wait(2 * BEAT);
}

/// The foe's call, just after the last sound. Nothing waits for it.
fn call(narrator: &mut Narrator, side: Side) {
    let Some(foe) = narrator.session.run().foe() else { return };
    narrator.sound(calls::of_monster(narrator.session, foe, side), 0);
}

fn blow(narrator: &mut Narrator, defence: Defence, damage: i32) {
    match defence {
        Defence::Parried => narrator.sound(Sfx::Parry, BEAT),
        Defence::Dodged => narrator.sound(Sfx::Dodge, BEAT),
        // A blow that does no harm is still heard to land.
        _ => narrator.sound(Effect::from(Sfx::Hurt).gain(if damage > 0 { 1.0 } else { 0.5 }), BEAT),
    }
    let is_met = matches!(defence, Defence::Parried | Defence::Dodged);
    let (strength, duration) = if is_met { (0.3, 80) } else { (1.0, 250) };
    narrator.direct(Direction::Rumble { strength, duration });
    let why = match defence {
        Defence::Late => Line::TutParryMiss,
        Defence::Flanked(Side::Behind) => Line::BtlBehind,
        Defence::Flanked(_) => Line::BtlSwish,
        Defence::Fooled(blow) => names::trick(blow).map_or(Line::TutParryMiss, |(line, _)| line),
        Defence::Unaware => return narrator.say(&[Line::DeepPounced], Scope::Screen),
        // An early tap was explained when it was made.
        Defence::Parried | Defence::Dodged | Defence::Early | Defence::Fleeing => return,
    };
    if narrator.session.run().ending.is_none() {
        narrator.correct(why);
    }
}
