//! What must hold of the data for every run to be playable.

use std::collections::BTreeSet;

use super::deep::DeepContent;
use super::error::{ContentError, require, within};
use super::floors::FloorPlan;
use super::rulebook::Content;
use super::validate_works;
use crate::grid::Grid;
use crate::ids::{CaveEvent, Covenant, Kind, Legacy, Rarity, Relic};

/// Each floor has a line that names it.
const FLOORS: usize = 7;
/// The smallest floor that the fallback layout fits.
const MIN_SIZE: i32 = 7;
const MAX_TIERS: usize = 99;
/// Rules set each other off, so these two bound the depth and the time of one command.
const MAX_RULES: usize = 256;
const MAX_EFFECTS: usize = 32;
const MAX_PHASES: usize = 9;
const MAX_PITS: usize = 9;
/// The cells of a hidden room.
const MAX_HIDDEN: usize = 4;

pub(super) fn validate(content: &Content) -> Result<(), ContentError> {
    let deep = &content.deep;
    // Overrides cannot remove a key, so only the built-in file can fail this.
    let sizes = [
        content.monsters.len(),
        content.legacies.len(),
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

    let timing = &content.timing;
    for (name, value) in [
        ("player.max_hp", content.player.max_hp as u64),
        ("player.kills_per_level", content.player.kills_per_level.into()),
        ("battle.circle_every", content.battle.circle_every.into()),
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
        ("generation.room_side", content.generation.room_side),
        ("timing.gentle_pause", timing.gentle_pause),
        ("timing.pause", timing.pause),
        ("timing.feint_gap", timing.feint_gap),
        ("deep.schedule.gap", deep.schedule.gap),
    ] {
        require(low <= high, || format!("{name}: put the smaller number first"))?;
    }
    for (kind, stats) in &content.monsters {
        require(stats.hp > 0 && !stats.blows.is_empty(), || {
            format!("monsters.{kind}: needs at least 1 hp and one blow")
        })?;
    }
    require((1..=MAX_TIERS).contains(&deep.tiers.len()), || {
        format!("deep.tiers: give 1 to {MAX_TIERS} tiers")
    })?;
    let extra = deep.tiers.iter().map(|tier| tier.extra).max().unwrap_or(0);
    check_floors(content, "floors", &content.floors, 0)?;
    require(content.floors.iter().all(|plan| plan.pits == 0 && plan.hidden.is_empty()), || {
        "floors: only `deep.floors` can have `pits` or `hidden`".into()
    })?;
    check_floors(content, "deep.floors", &deep.floors, extra)?;
    for (event, data) in &deep.events {
        require(data.steps > 0, || format!("deep.events.{event}.steps: must be at least 1"))?;
    }
    require(deep.unlocks.is_sorted_by_key(|unlock| unlock.gold), || {
        "deep.unlocks: list them by rising gold".into()
    })?;
    check_ranges(content)?;
    check_rule_counts(deep)?;
    check_keepers(content)?;
    check_kits(deep)?;
    validate_works::validate(&content.works)?;
    check_relics(deep)
}

/// The upper limits keep generation quick, a room inside the smallest floor, and a place for the
/// boss in the fallback layout.
fn check_ranges(content: &Content) -> Result<(), ContentError> {
    let (generation, battle) = (&content.generation, &content.battle);
    let [narrowest, widest] = generation.room_side.map(|side| side as usize);
    for (name, value, range) in [
        ("generation.attempts", generation.attempts, 1..=256),
        ("generation.min_rooms", generation.min_rooms, 2..=32),
        ("generation.tries_per_room", generation.tries_per_room, 1..=50),
        ("generation.room_side", narrowest, 1..=MIN_SIZE as usize),
        ("generation.room_side", widest, 1..=MIN_SIZE as usize),
        ("generation.across_first_percent", generation.across_first_percent as usize, 0..=100),
        ("generation.size_per_door", generation.size_per_door, 1..=99),
        ("generation.size_per_pool", generation.size_per_pool, 1..=99),
        ("generation.safe_steps", generation.safe_steps.into(), 1..=8),
        ("generation.on_path_percent", generation.on_path_percent, 0..=100),
        ("generation.path_spacing", generation.path_spacing, 1..=999),
        ("battle.enrage_percent", battle.enrage_percent as usize, 0..=100),
        ("battle.latest_blows", battle.latest_blows, 1..=100),
        ("deep.wounded_percent", content.deep.wounded_percent as usize, 0..=100),
    ] {
        within(name, value, range)?;
    }
    require(generation.rooms_by_size.keys().copied().eq(MIN_SIZE..=Grid::MAX_SIZE), || {
        format!("generation.rooms_by_size: the sizes are {MIN_SIZE} to {}", Grid::MAX_SIZE)
    })?;
    generation.rooms_by_size.iter().try_for_each(|(size, rooms)| {
        within(&format!("generation.rooms_by_size.{size}"), *rooms, generation.min_rooms..=32)
    })
}

fn check_rule_counts(deep: &DeepContent) -> Result<(), ContentError> {
    let relics = deep.relics.values().flat_map(|data| &data.rules);
    let covenants = deep.covenants.values().flat_map(|data| &data.rules);
    let rules = relics.chain(covenants).chain(deep.events.values().flat_map(|data| &data.rules));
    require(rules.clone().count() <= MAX_RULES, || {
        format!("deep: give at most {MAX_RULES} rules in all")
    })?;
    let of_events = deep.events.values().flat_map(|data| {
        [&data.start, &data.arrive, &data.fail]
            .into_iter()
            .chain(data.goal.iter().map(|goal| &goal.effects))
    });
    let mut lists = rules.map(|rule| &rule.effects).chain(of_events);
    require(lists.all(|effects| effects.len() <= MAX_EFFECTS), || {
        format!("deep: give at most {MAX_EFFECTS} effects in one list")
    })
}

fn check_floors(
    content: &Content,
    name: &str,
    floors: &[FloorPlan],
    extra: usize,
) -> Result<(), ContentError> {
    require(floors.len() == FLOORS, || {
        format!("{name}: give all {FLOORS} floors, since a list replaces the whole list")
    })?;
    for (index, plan) in floors.iter().enumerate() {
        let bosses =
            |kinds: &[Kind]| kinds.iter().filter(|kind| content.monster(**kind).boss).count();
        let name = format!("{name}[{index}]");
        require((MIN_SIZE..=Grid::MAX_SIZE).contains(&plan.size), || {
            format!("{name}.size: use {MIN_SIZE} to {}", Grid::MAX_SIZE)
        })?;
        require(plan.monsters.len() + plan.draw + extra <= plan.size as usize, || {
            format!(
                "{name}: at most {} monsters fit, with a tier's extra ones; use fewer or a larger size",
                plan.size
            )
        })?;
        within(&format!("{name}.pits"), plan.pits, 0..=MAX_PITS)?;
        require(plan.hidden.len() <= MAX_HIDDEN, || {
            format!("{name}.hidden: give at most {MAX_HIDDEN} items")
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

fn check_keepers(content: &Content) -> Result<(), ContentError> {
    for (kind, phases) in &content.deep.keepers {
        let name = format!("deep.keepers.{kind}");
        require(phases.len() <= MAX_PHASES, || {
            format!("{name}: give at most {MAX_PHASES} phases")
        })?;
        require(phases.iter().all(|phase| !phase.blows.is_empty()), || {
            format!("{name}: give each phase a blow")
        })?;
        let falls = phases.is_sorted_by(|one, next| one.from_percent > next.from_percent);
        require(falls && phases.first().is_none_or(|first| first.from_percent == 100), || {
            format!("{name}: begin with `from_percent: 100`, and let it fall from phase to phase")
        })?;
    }
    Ok(())
}

fn check_kits(deep: &DeepContent) -> Result<(), ContentError> {
    require(deep.kits.is_sorted_by_key(|data| data.runs), || {
        "deep.kits: list them by rising `runs`".into()
    })?;
    for (index, data) in deep.kits.iter().enumerate() {
        let relics = BTreeSet::from_iter(&data.relics);
        let is_first = deep.kits[..index].iter().all(|earlier| earlier.kit != data.kit);
        require(is_first && relics.len() == data.relics.len(), || {
            format!("deep.kits[{index}]: name each kit once, and each of its relics once")
        })?;
    }
    Ok(())
}

fn check_relics(deep: &DeepContent) -> Result<(), ContentError> {
    for (relic, data) in &deep.relics {
        let partners =
            Relic::ALL.iter().filter(|other| deep.work_together(*relic, **other)).take(2).count();
        require(partners >= 2, || {
            format!(
                "deep.relics.{relic}: works with {partners} other relics and needs 2; let it give or use a mark, riposte, stun, ward or sleep"
            )
        })?;
        let plain = |part: Relic| deep.relics[&part].evolves_from.is_none();
        require(
            data.evolves_from.is_none_or(|[one, other]| one != other && plain(one) && plain(other)),
            || {
                format!(
                    "deep.relics.{relic}.evolves_from: name two different relics that are not evolved themselves"
                )
            },
        )?;
    }
    Ok(())
}
