//! The works at the stairs: altars that sand and provisions bring, gates, and the floor below one.

use super::floor::seed_of;
use crate::content::Content;
use crate::content::Effect;
use crate::deep::offers::{draw_altar, draw_first_altar, grant_prize};
use crate::deep::reach::Reach;
use crate::deep::state::Deep;
use crate::deep::triggers::cause_all;
use crate::event::Event;
use crate::ids::{Provision, Rarity, Work};
use crate::percent::percent;
use crate::rng::Mulberry32;
use crate::works::{Gates, Puzzle, Task, WorkEvent};

/// What follows a choice at an altar.
pub(crate) enum Onward {
    AnotherAltar,
    FirstStep,
    Gates,
    Down,
}

/// Begins a run at an altar of relics, if it has that provision.
pub(crate) fn equip(rules: &Content, unlocked: usize, deep: &mut Deep) {
    if let Some(works) = &mut deep.works
        && works.spend(Provision::Relic)
    {
        works.is_equipping = true;
        deep.altar = Some(draw_first_altar(rules, unlocked, deep));
    }
}

/// Answers a refusal of all three offers with three new ones. Returns whether a provision paid.
pub(crate) fn redraw(reach: &mut Reach) -> bool {
    let works = reach.deep.works.as_mut();
    let is_paid = works.is_some_and(|works| !works.is_equipping && works.spend(Provision::Draw));
    if is_paid {
        offer_again(reach, WorkEvent::Redrawn);
    }
    is_paid
}

fn offer_again(reach: &mut Reach, why: WorkEvent) {
    reach.deep.altar = Some(draw_altar(reach.rules, reach.unlocked, reach.deep));
    reach.log.events.extend([Event::Work(why), Event::Offered]);
}

pub(crate) fn after_altar(reach: &mut Reach, seed: u32, floor: u8) -> Onward {
    let (rules, Some(works)) = (&reach.rules.works, &mut reach.deep.works) else {
        return Onward::Down;
    };
    if std::mem::take(&mut works.is_equipping) {
        reach.log.events.push(Event::Work(WorkEvent::Equipped));
        return Onward::FirstStep;
    }
    if let Some(left) = works.sand.checked_sub(rules.conduits.altar_price.max(1)) {
        works.sand = left;
        offer_again(reach, WorkEvent::Relit);
        return Onward::AnotherAltar;
    }
    let mut rng = Mulberry32::for_purpose(seed, b"arch");
    let mut floors = Vec::from_iter(1..reach.rules.deep.floors.len() as u8);
    rng.shuffle(&mut floors);
    floors.truncate(rng.between(rules.gates.stairs) as usize);
    if !works.has(Work::Gates) || !floors.contains(&floor) {
        return Onward::Down;
    }
    let has_key = works.provisions.contains(&Provision::Key);
    let gates = Gates::drawn(rules, seed_of(seed, floor), works.harvest.stability, has_key);
    works.puzzle = Some(Puzzle::new(rules, Task::Gates(gates)));
    reach.log.events.push(Event::Work(WorkEvent::Entered(Work::Gates)));
    Onward::Gates
}

/// Makes the new floor what its gate has promised, and collects the debt.
pub(crate) fn pass_gate(reach: &mut Reach, puzzle: &Puzzle) {
    let Task::Gates(gates @ Gates { faced: Some(side), .. }) = &puzzle.task else { return };
    let (rules, side) = (reach.rules, *side);
    let passage = gates.gate(side).passage;
    let below = &rules.works.gates.floors[&passage];
    let may_sleep = below.sleeps && !reach.terms().all_hunt;
    let (start, monsters) = (reach.cave.start, &mut reach.cave.monsters);
    let mut common = Vec::from_iter(monsters.iter_mut().filter(|it| !rules.monster(it.kind).boss));
    for monster in &mut common {
        monster.max_hp = percent(monster.max_hp, below.hp_percent.unwrap_or(100)).max(1);
        monster.hp = monster.max_hp;
        monster.asleep |= may_sleep && !monster.is_hidden();
    }
    common.retain(|monster| !monster.is_hidden());
    common.sort_by_key(|it| (!it.asleep && rules.monster(it.kind).hunts, it.pos.manhattan(start)));
    common.truncate(gates.debt(&rules.works, side) as usize);
    common.iter_mut().for_each(|monster| (monster.asleep, monster.roused) = (false, true));
    let hunters = common.len() as u32;
    reach.deep.noise = (hunters > 0).then_some(start);
    reach.log.events.push(Event::Work(WorkEvent::Passed { passage, hunters }));
    if gates.turns_key(&rules.works, side)
        && reach.deep.works.as_mut().is_some_and(|works| works.spend(Provision::Key))
    {
        reach.log.events.push(Event::Work(WorkEvent::KeyTurned));
    }

    let pay = puzzle.earned(&rules.works, gates.pay(&rules.works, side).round() as u32);
    let [vigor, heal, ward, gold] = [below.vigor, below.heal, below.ward, below.gold]
        .map(|amount| Some(percent(amount, pay.min(999) as i32)).filter(|amount| *amount > 0));
    let gifts = [
        vigor.map(Effect::Vigor),
        heal.map(Effect::Heal),
        ward.map(Effect::Ward),
        gold.map(|gold| Effect::Gold(gold as u32)),
    ];
    cause_all(reach, &Vec::from_iter(gifts.into_iter().flatten()));
    if pay == 0 || below.relic && gates.debt(&rules.works, side) >= 1.0 {
        reach.log.events.push(Event::Work(WorkEvent::GiftLost));
    } else if below.relic {
        let Reach { unlocked, hero, deep, log, .. } = reach;
        grant_prize(rules, *unlocked, hero, deep, Rarity::Common, &mut log.events);
    }
}
