//! Draws the offers at the stairs, and the relics that are given outright.

use super::altar::{Altar, Offer};
use super::fit;
use super::state::Deep;
use crate::content::{Content, DeepContent, Unlockable};
use crate::event::Event;
use crate::hero::Hero;
use crate::ids::{Covenant, Rarity, Relic};

pub(crate) fn draw_altar(rules: &Content, unlocked: usize, deep: &mut Deep) -> Altar {
    let data = &rules.deep;
    let mut relic = || draw_relic(rules, unlocked, deep, Rarity::Common).map(Offer::Relic);
    let first = relic().unwrap_or(Offer::Potion);
    let second = relic().filter(|offer| *offer != first).unwrap_or(Offer::Vigor);
    let may_swear = deep.covenants.len() < data.max_covenants
        && deep.offer_rng.percent(data.offers.covenant_percent);
    let own_limit = deep.kit.and_then(|kit| data.kit(kit)?.terms.pulses);
    let open = |covenant: &Covenant| {
        // A limit on pulses that the kit already keeps would be a gift, and its line untrue.
        let limits = own_limit.zip(data.covenants[covenant].terms.pulses);
        deep.is_open(rules, Unlockable::Covenant(*covenant), unlocked)
            && !deep.covenants.contains(covenant)
            && limits.is_none_or(|(own, sworn)| sworn < own)
    };
    let covenants: Vec<Covenant> =
        Covenant::ALL.iter().copied().filter(open).filter(|_| may_swear).collect();
    let gamble = deep.offer_rng.pick(&covenants).map_or(Offer::Wager, Offer::Covenant);
    let mut offers = [first, second, gamble];
    deep.offer_rng.shuffle(&mut offers);
    Altar(offers)
}

/// Three relics, for a run that begins with a choice of one.
pub(crate) fn draw_first_altar(rules: &Content, unlocked: usize, deep: &mut Deep) -> Altar {
    let mut relic = || draw_relic(rules, unlocked, deep, Rarity::Common).map(Offer::Relic);
    Altar([(); 3].map(|()| relic().unwrap_or(Offer::Vigor)))
}

/// Draws a relic and gives it. Returns whether there was one to give.
pub(crate) fn grant_relic(
    rules: &Content,
    unlocked: usize,
    deep: &mut Deep,
    at_least: Rarity,
    events: &mut Vec<Event>,
) -> bool {
    let Some(relic) = draw_relic(rules, unlocked, deep, at_least) else { return false };
    take_relic(&rules.deep, deep, relic, events);
    true
}

/// A relic of this rarity or better, or more health for a player who can hold no more.
pub(crate) fn grant_prize(
    rules: &Content,
    unlocked: usize,
    hero: &mut Hero,
    deep: &mut Deep,
    at_least: Rarity,
    events: &mut Vec<Event>,
) {
    if !grant_relic(rules, unlocked, deep, at_least, events) {
        gain_vigor(rules, hero, deep, events);
    }
}

pub(crate) fn gain_vigor(rules: &Content, hero: &mut Hero, deep: &Deep, events: &mut Vec<Event>) {
    hero.gain_vigor(rules.deep.offers.vigor_hp, &deep.terms(rules));
    events.push(Event::GainedVigor);
}

pub(crate) fn take_relic(
    data: &DeepContent,
    deep: &mut Deep,
    relic: Relic,
    events: &mut Vec<Event>,
) {
    events.push(Event::GainedRelic(relic));
    deep.legendaries = deep
        .legendaries
        .saturating_add(usize::from(data.relics[&relic].rarity == Rarity::Legendary));
    match deep.relics.iter_mut().find_map(|held| Some((data.evolution(*held, relic)?, held))) {
        Some((evolved, held)) => {
            *held = evolved;
            events.push(Event::Evolved(evolved));
        }
        None => deep.relics.push(relic),
    }
}

/// `None` when the player can hold no more, or none is left.
fn draw_relic(
    rules: &Content,
    unlocked: usize,
    deep: &mut Deep,
    at_least: Rarity,
) -> Option<Relic> {
    let (data, offers) = (&rules.deep, &rules.deep.offers);
    if deep.relics.len() >= data.max_relics {
        return None;
    }
    let mut roll = deep.offer_rng.below(offers.weights.values().sum());
    let rolled = offers
        .weights
        .iter()
        .find(|(_, weight)| roll.checked_sub(**weight).map(|rest| roll = rest).is_none());
    let pity = if deep.drought >= offers.pity { Rarity::Rare } else { Rarity::Common };
    let rarity = rolled.map_or(Rarity::Common, |(rarity, _)| *rarity).max(at_least).max(pity);

    let is_held = |relic: &Relic| {
        deep.relics.iter().any(|held| {
            held == relic
                || data.relics[held].evolves_from.is_some_and(|parts| parts.contains(relic))
        })
    };
    let available = data.relics.iter().filter(|(relic, relic_data)| {
        relic_data.evolves_from.is_none()
            && (relic_data.rarity != Rarity::Legendary || deep.legendaries < offers.max_legendary)
            && !deep.offered.contains(relic)
            && !is_held(relic)
            && deep.is_open(rules, Unlockable::Relic(**relic), unlocked)
            && (!offers.only_live || fit::lacks(data, deep, **relic).is_none())
    });
    let available: Vec<(Relic, Rarity)> =
        available.map(|(relic, relic_data)| (*relic, relic_data.rarity)).collect();
    // Where the rolled rarity has run out, the next one down stands in.
    let rarity = available
        .iter()
        .map(|(_, rarity)| *rarity)
        .min_by_key(|other| (*other > rarity, (*other as u8).abs_diff(rarity as u8)))?;
    let pool: Vec<Relic> =
        available.iter().filter(|(_, other)| *other == rarity).map(|(relic, _)| *relic).collect();
    let partners: Vec<Relic> = pool
        .iter()
        .copied()
        .filter(|relic| deep.relics.iter().any(|held| data.work_together(*held, *relic)))
        .collect();
    let leans = deep.offer_rng.percent(offers.lean_percent) && !partners.is_empty();
    let relic = deep.offer_rng.pick(if leans { &partners } else { &pool })?;

    deep.drought = if rarity >= Rarity::Rare { 0 } else { deep.drought.saturating_add(1) };
    deep.offered.push(relic);
    deep.offered.drain(..deep.offered.len().saturating_sub(offers.no_repeat));
    Some(relic)
}
