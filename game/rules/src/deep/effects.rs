//! What each effect changes. Setting off further rules is left to `triggers`.

use std::mem::replace;

use super::reach::Reach;
use super::{noise, offers, terrain};
use crate::battle::Harm;
use crate::cave::Monster;
use crate::content::Effect;
use crate::event::Event;
use crate::ids::{Rarity, Work};
use crate::works::{Contour, WorkEvent};

/// Returns whether it changed anything.
pub(super) fn apply(reach: &mut Reach, effect: Effect) -> bool {
    let Reach { rules, unlocked, hero, cave, deep, fight, log } = reach;
    let (data, pos, events) = (&rules.deep, hero.pos, &mut log.events);
    // A dead foe is still there while the rules of its death fire, but is past being touched.
    let fight = fight.as_deref_mut().filter(|fight| fight.foe(cave).hp > 0);
    let mark = |monster: &mut Monster| !replace(&mut monster.marked, true);
    let raise = |value: &mut i32, by: i32, max: i32| replace(value, (*value + by).min(max)) < max;
    match effect {
        Effect::Mark => fight.is_some_and(|fight| mark(&mut cave.monsters[fight.foe])),
        Effect::MarkNear(range) => noise::change_nearby(cave, pos, range, mark),
        Effect::Shock(damage) | Effect::Riposte(damage) => {
            let Some(fight) = fight else { return false };
            let harm =
                if matches!(effect, Effect::Riposte(_)) { Harm::Riposte } else { Harm::Plain };
            fight.wound(rules, cave, damage, harm, events);
            true
        }
        Effect::Stun => fight.is_some_and(|fight| !replace(&mut fight.battle.stunned, true)),
        Effect::Ward(amount) => raise(&mut deep.ward, amount, data.max_ward),
        Effect::Edge(amount) => raise(&mut deep.edge, amount, data.max_edge),
        Effect::Heal(hp) => hero.heal(hp, &deep.terms(rules)),
        Effect::Vigor(hp) => {
            hero.gain_vigor(hp, &deep.terms(rules));
            true
        }
        Effect::Bleed(hp) => {
            hero.bleed(hp);
            true
        }
        Effect::Gold(gold) => hero.earn(gold, &deep.terms(rules), events),
        Effect::Lull(range) => {
            let lull = |monster: &mut Monster| {
                !rules.monster(monster.kind).boss && !replace(&mut monster.asleep, true)
            };
            !deep.terms(rules).all_hunt && noise::change_nearby(cave, pos, range, lull)
        }
        Effect::Wake(range) => !log.muffled && noise::wake(cave, pos, range, events),
        Effect::Muffle => !replace(&mut log.muffled, true),
        Effect::Noise => {
            noise::make_noise(rules, deep, cave, pos, events);
            true
        }
        Effect::Relic => offers::grant_relic(rules, *unlocked, deep, Rarity::Common, events),
        Effect::Collapse(cells) => terrain::collapse(cave, pos, cells, &mut deep.event_rng),
        Effect::Flood(cells) => terrain::flood(data, cave, pos, cells, &mut deep.event_rng),
        Effect::Scatter(gold) => terrain::scatter_hoard(data, cave, pos, gold, &mut deep.event_rng),
        Effect::Ink(strokes) => {
            let works = deep.works.as_mut().filter(|works| works.has(Work::Contour));
            let Some(works) = works.filter(|_| Contour::is_worthy(&rules.works, cave)) else {
                return false;
            };
            works.ink = works.ink.saturating_add(strokes);
            events.push(Event::Work(WorkEvent::GainedInk));
            true
        }
        Effect::Steady(points) => deep.works.as_mut().is_some_and(|works| {
            let stability = &mut works.harvest.stability;
            let raised = stability.saturating_add(points).min(rules.works.most_stability);
            let has_risen = replace(stability, raised) < raised;
            events.extend(has_risen.then_some(Event::Work(WorkEvent::Steadied(raised))));
            has_risen
        }),
    }
}
