//! Makes one floor of a run. The same rules, origin and floor always give the same cave.

use super::hide::{has_secrets, hide_secrets};
use super::layout::{fallback_layout, lay_out};
use super::populate::{is_playable, populate};
use crate::cave::{Cave, Stealth};
use crate::content::{Content, FloorPlan};
use crate::ids::Kind;
use crate::origin::Origin;
use crate::percent::percent;
use crate::rng::Mulberry32;

/// Saves name the generator. What it makes is decided by the run's version of the rules.
pub(crate) const GENERATOR: u32 = 1;

pub(crate) fn generate(rules: &Content, origin: &Origin, floor: u8) -> Cave {
    let plan = origin.plan_in(rules, floor);
    let tier = origin.tier_in(rules);
    let mut rng = Mulberry32::for_floor(origin.seed, floor);
    let mut kinds = plan.monsters.clone();
    let draws = plan.draw + tier.map_or(0, |tier| tier.extra);
    kinds.extend((0..draws).filter_map(|_| rng.pick(&plan.pool)));
    let mut cave = first_playable(rules, plan, &kinds, &mut rng);
    if let Some(tier) = tier {
        for monster in &mut cave.monsters {
            let stats = rules.monster(monster.kind);
            let hp = plan.keeper_hp.filter(|_| stats.boss).unwrap_or(stats.hp);
            monster.max_hp = percent(hp, percent(tier.hp_percent, plan.might_percent)).max(1);
            monster.hp = monster.max_hp;
            monster.asleep = stats.sleeps
                || (!stats.hunts && !stats.boss && rng.percent(rules.deep.asleep_percent));
            if stats.stalks && !stats.boss {
                (monster.stealth, monster.asleep) = (Stealth::Lurking, false);
            }
            let phases = rules.deep.keepers.get(&monster.kind);
            if phases.is_some_and(|phases| !phases.is_empty()) {
                (monster.phase, monster.asleep) = (1, true);
            }
        }
    }
    cave
}

fn first_playable(rules: &Content, plan: &FloorPlan, kinds: &[Kind], rng: &mut Mulberry32) -> Cave {
    for _ in 0..rules.generation.attempts {
        if let Some(layout) = lay_out(&rules.generation, plan.size, rng) {
            let mut cave = populate(rules, plan, kinds, layout, rng);
            if is_playable(&rules.generation, plan, kinds, &cave) {
                hide_secrets(plan, &mut cave, rng);
                if has_secrets(plan, &cave) && is_compact(plan, &cave) {
                    return cave;
                }
            }
        }
    }
    let mut cave = populate(rules, plan, kinds, fallback_layout(plan.size), rng);
    hide_secrets(plan, &mut cave, rng);
    cave
}

/// Long walks back are the dullest part of a floor.
fn is_compact(plan: &FloorPlan, cave: &Cave) -> bool {
    plan.span.zip(cave.map.stairs()).is_none_or(|(span, stairs)| {
        let ground = cave.with_pits_open();
        let distances = ground.distances(stairs);
        ground.walkable().all(|pos| distances.within(pos, span))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fallback_layout_holds_every_classic_floor() {
        let rules = Content::builtin();
        for (seed, plan) in
            (0..50).flat_map(|seed| rules.floors.iter().map(move |plan| (seed, plan)))
        {
            let (layout, mut rng) = (fallback_layout(plan.size), Mulberry32::new(seed));
            let cave = populate(&rules, plan, &plan.monsters, layout, &mut rng);
            assert!(
                is_playable(&rules.generation, plan, &plan.monsters, &cave),
                "seed {seed}: {cave:?}"
            );
        }
    }
}
