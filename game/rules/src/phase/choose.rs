//! Choosing: taking one of the three offers at the stairs.

use super::transition::Next;
use super::world::{FloorFacts, World, deep_scope};
use crate::command::{Command, Refusal};
use crate::deep::altar::Offer;
use crate::deep::offers::{gain_vigor, grant_prize, take_relic};
use crate::deep::reach::Log;
use crate::deep::state::Deep;
use crate::deep::valley::stairs::{self, Onward};
use crate::event::{Event, Feat};
use crate::geometry::Side;
use crate::hero::Hero;
use crate::ids::Rarity;
use crate::item::Item;

/// `None` declines all three.
pub(crate) fn check(
    cx: &FloorFacts,
    deep: &Deep,
    command: Command,
) -> Result<Option<Offer>, Refusal> {
    match command {
        Command::Choose(Side::Behind) if cx.rules.deep.offers.can_be_declined() => Ok(None),
        Command::Choose(side) => {
            deep.altar.and_then(|altar| altar.on(side)).map(Some).ok_or(Refusal::NotNow)
        }
        _ => Err(Refusal::NotNow),
    }
}

pub(crate) fn execute(
    cx: &FloorFacts,
    world: &mut World,
    log: &mut Log,
    offer: Option<Offer>,
) -> Next {
    let Some(mut reach) = deep_scope(cx, world, None, log) else { return Next::Descend(None) };
    if offer.is_none() && stairs::redraw(&mut reach) {
        return Next::Choose;
    }
    take(cx, reach.hero, reach.deep, &mut reach.log.events, offer);
    match stairs::after_altar(&mut reach, cx.origin.seed, cx.floor) {
        Onward::AnotherAltar => Next::Choose,
        Onward::FirstStep => Next::Explore,
        Onward::Gates => Next::Work,
        Onward::Down => Next::Descend(None),
    }
}

fn take(
    cx: &FloorFacts,
    hero: &mut Hero,
    deep: &mut Deep,
    events: &mut Vec<Event>,
    offer: Option<Offer>,
) {
    let (rules, data) = (cx.rules, &cx.rules.deep);
    deep.altar = None;
    let Some(offer) = offer else {
        events.push(Event::Declined);
        hero.heal(data.offers.decline_hp, &deep.terms(rules));
        hero.earn(data.offers.decline_gold, &deep.terms(rules), events);
        return;
    };
    match offer {
        Offer::Relic(relic) => take_relic(data, deep, relic, events),
        Offer::Potion => hero.take(Item::Potion, &rules.player, &deep.terms(rules), events),
        Offer::Vigor => gain_vigor(rules, hero, deep, events),
        Offer::Covenant(covenant) => {
            let before = hero.max_hp(&deep.terms(rules));
            deep.covenants.push(covenant);
            let terms = deep.terms(rules);
            hero.heal((hero.max_hp(&terms) - before).max(0), &terms);
            events.push(Event::Swore(covenant));
        }
        Offer::Wager => {
            let won = deep.offer_rng.percent(data.offers.wager_percent);
            events.push(Event::Wagered { won });
            if !won {
                hero.bleed(data.offers.wager_cost);
                events.push(Event::Did(Feat::Bleed));
            } else {
                grant_prize(rules, cx.origin.unlocked, hero, deep, Rarity::Rare, events);
            }
        }
    }
}
