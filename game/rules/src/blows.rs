//! A monster's blow: how it is announced, how it is met, and what it costs.

use crate::battle::Battle;
use crate::cave::Monster;
use crate::command::Answer;
use crate::content::{Content, FloorPlan, Terms, Tier, Timing};
use crate::event::{Defence, Event};
use crate::geometry::Side;
use crate::ids::Blow;
use crate::percent::percent;
use crate::rng::Mulberry32;

/// The milliseconds before a blow's wind-up. A foe that has vanished leaves time to find it.
pub(crate) fn draw_pause(
    rules: &Content,
    plan: &FloorPlan,
    battle: &Battle,
    rng: &mut Mulberry32,
) -> u32 {
    let seeking = if battle.vanished { rules.deep.sounding.seek_ms } else { 0 };
    seeking + rng.between(if plan.gentle { rules.timing.gentle_pause } else { rules.timing.pause })
}

pub(crate) fn threat(timing: &Timing, blow: Blow, pause: u32, rng: &mut Mulberry32) -> Event {
    let feint = if blow == Blow::Feint { rng.between(timing.feint_gap) } else { 0 };
    Event::Threatened { blow, pause, feint }
}

pub(crate) fn defence(blow: Blow, answer: Answer, foe_side: Side) -> Defence {
    match (blow, answer) {
        (Blow::Charge, Answer::Sidestep) | (Blow::Snare, Answer::Still | Answer::Early) => {
            Defence::Dodged
        }
        (Blow::Charge | Blow::Snare, _) => Defence::Fooled(blow),
        (_, Answer::Early) => Defence::Early,
        _ if foe_side != Side::Front => Defence::Flanked(foe_side),
        (_, Answer::Parry) => Defence::Parried,
        (_, Answer::Still | Answer::Sidestep) => Defence::Late,
    }
}

/// The foe's attack, before armor and defence.
pub(crate) fn strength(
    rules: &Content,
    plan: &FloorPlan,
    tier: Option<&Tier>,
    foe: &Monster,
) -> i32 {
    let scale = tier.map_or(100, |tier| percent(tier.attack_percent, plan.might_percent));
    let rage = if foe.is_enraged(rules) { rules.battle.enrage_attack } else { 0 };
    match foe.phase_in(rules, 0).zip(tier) {
        Some((phase, tier)) => percent(phase.attack, percent(scale, tier.keeper_percent)),
        None => percent(rules.monster(foe.kind).attack, scale) + rage,
    }
}

/// Armor never takes a blow's last point.
pub(crate) fn damage(
    rules: &Content,
    terms: &Terms,
    strength: i32,
    armor: i32,
    defence: Defence,
) -> i32 {
    let armor = if terms.no_gear { 0 } else { armor };
    let full = (strength - armor).max(strength.min(1));
    match defence {
        Defence::Dodged => 0,
        Defence::Parried if terms.perfect_parry => 0,
        Defence::Parried => percent(full, rules.player.parry_percent),
        Defence::Unaware => percent(full, rules.deep.secrets.pounce_percent),
        _ => full,
    }
}

/// Whether most of the last `window` blows were parried or dodged. `latest` says so of each, oldest
/// first, and `blows` and `parries` are the totals of the run.
pub(crate) fn were_mostly_met(latest: &[bool], window: usize, blows: u32, parries: u32) -> bool {
    let latest = &latest[latest.len().saturating_sub(window)..];
    let known = latest.len() as f64;
    let met = latest.iter().filter(|is_met| **is_met).count() as f64;
    // An older save has only the totals, whose average stands in for the blows that it lacks.
    let (blows, parries) = (f64::from(blows), f64::from(parries));
    let judged = blows.min(window as f64);
    let estimated = (judged - known).max(0.0) * (parries - met) / (blows - known).max(1.0);
    2.0 * (met + estimated) > judged
}
