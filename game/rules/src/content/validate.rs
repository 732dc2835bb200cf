//! What must hold of the data for every run to be playable.

use super::{Content, ContentError, FloorPlan};
use crate::{CaveEvent, Covenant, Grid, Kind, Legacy, Rarity, Relic};

/// Each floor has a line that names it.
const FLOORS: usize = 7;
const MAX_TIERS: usize = 99;

fn require(holds: bool, problem: impl FnOnce() -> String) -> Result<(), ContentError> {
    if holds { Ok(()) } else { Err(ContentError(problem())) }
}

impl Content {
    pub(super) fn validate(&self) -> Result<(), ContentError> {
        let deep = &self.deep;
        // Overrides cannot remove a key, so only the built-in file can fail this.
        let sizes = [
            self.monsters.len(),
            self.legacies.len(),
            deep.relics.len(),
            deep.covenants.len(),
            deep.events.len(),
        ];
        let wanted = [
            Kind::ALL.len(),
            Legacy::ALL.len(),
            Relic::ALL.len(),
            Covenant::ALL.len(),
            CaveEvent::ALL.len(),
        ];
        require(sizes == wanted && deep.offers.weights.len() == Rarity::ALL.len(), || {
            "every monster, legacy, relic, covenant, event and rarity needs an entry".into()
        })?;

        let timing = &self.timing;
        for (name, value) in [
            ("player.max_hp", self.player.max_hp as u64),
            ("player.kills_per_level", self.player.kills_per_level.into()),
            ("timing.pace", timing.pace),
            ("timing.wait_sound", timing.wait_sound),
            ("timing.battle_earcon", timing.battle_earcon),
            ("timing.drill_repeat", timing.drill_repeat),
            ("timing.confusion_step", timing.confusion_step),
            ("timing.confusion_silence", timing.confusion_silence),
            ("deep.schedule.warning", deep.schedule.warning.into()),
            ("deep.offers.weights, added up", deep.offers.weights.values().sum::<u32>().into()),
        ] {
            require(value > 0, || format!("{name}: must be at least 1"))?;
        }
        for (name, [low, high]) in [
            ("timing.gentle_pause", timing.gentle_pause),
            ("timing.pause", timing.pause),
            ("timing.feint_gap", timing.feint_gap),
            ("deep.schedule.gap", deep.schedule.gap),
        ] {
            require(low <= high, || format!("{name}: put the smaller number first"))?;
        }
        for (kind, stats) in &self.monsters {
            require(stats.hp > 0 && !stats.blows.is_empty(), || {
                format!("monsters.{kind}: needs at least 1 hp and one blow")
            })?;
        }
        require((1..=MAX_TIERS).contains(&deep.tiers.len()), || {
            format!("deep.tiers: give 1 to {MAX_TIERS} tiers")
        })?;
        let extra = deep.tiers.iter().map(|tier| tier.extra).max().unwrap_or(0);
        self.validate_floors("floors", &self.floors, 0)?;
        self.validate_floors("deep.floors", &deep.floors, extra)?;
        for (event, data) in &deep.events {
            require(data.steps > 0, || format!("deep.events.{event}.steps: must be at least 1"))?;
        }
        require(deep.unlocks.is_sorted_by_key(|unlock| unlock.gold), || {
            "deep.unlocks: list them by rising gold".into()
        })?;
        self.validate_relics()
    }

    fn validate_floors(
        &self,
        name: &str,
        floors: &[FloorPlan],
        extra: usize,
    ) -> Result<(), ContentError> {
        require(floors.len() == FLOORS, || {
            format!("{name}: give all {FLOORS} floors, since a list replaces the whole list")
        })?;
        for (index, plan) in floors.iter().enumerate() {
            let bosses =
                |kinds: &[Kind]| kinds.iter().filter(|kind| self.monster(**kind).boss).count();
            let name = format!("{name}[{index}]");
            require((7..=Grid::MAX_SIZE).contains(&plan.size), || {
                format!("{name}.size: use 7 to {}", Grid::MAX_SIZE)
            })?;
            require(plan.monsters.len() + plan.draw + extra <= plan.size as usize, || {
                format!(
                    "{name}: at most {} monsters fit, with a tier's extra ones; use fewer or a larger size",
                    plan.size
                )
            })?;
            require(plan.draw == 0 || !plan.pool.is_empty(), || {
                format!("{name}.pool: name the monsters to draw from")
            })?;
            require(bosses(&plan.pool) == 0 && bosses(&plan.monsters) <= 1, || {
                format!("{name}: a floor has one boss at most, listed under `monsters`")
            })?;
            require(index + 1 < FLOORS || bosses(&plan.monsters) == 1, || {
                format!("{name}: add a boss, whose death wins the run")
            })?;
        }
        Ok(())
    }

    fn validate_relics(&self) -> Result<(), ContentError> {
        let deep = &self.deep;
        for (relic, data) in &deep.relics {
            let partners =
                Relic::ALL.iter().filter(|other| deep.work_together(*relic, **other)).count();
            require(partners >= 2, || {
                format!(
                    "deep.relics.{relic}: works with {partners} other relics and needs 2; let it give or use a mark, riposte, stun, ward or sleep"
                )
            })?;
            let plain = |part: Relic| deep.relics[&part].evolves_from.is_none();
            require(
                data.evolves_from
                    .is_none_or(|[one, other]| one != other && plain(one) && plain(other)),
                || {
                    format!(
                        "deep.relics.{relic}.evolves_from: name two different relics that are not evolved themselves"
                    )
                },
            )?;
        }
        Ok(())
    }
}
