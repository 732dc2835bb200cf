//! Choosing: taking one of the three offers at the stairs.

use super::transition::Next;
use super::world::FloorFacts;
use crate::command::{Command, Refusal};
use crate::content::Content;
use crate::deep::altar::Offer;
use crate::deep::offers::{grant_relic, take_relic};
use crate::deep::state::Deep;
use crate::event::{Event, Feat};
use crate::hero::Hero;
use crate::ids::Rarity;
use crate::item::Item;

pub(crate) fn check(deep: &Deep, command: Command) -> Result<Offer, Refusal> {
    let Command::Choose(side) = command else { return Err(Refusal::NotNow) };
    deep.altar.and_then(|altar| altar.on(side)).ok_or(Refusal::NotNow)
}

pub(crate) fn execute(
    cx: &FloorFacts,
    hero: &mut Hero,
    deep: &mut Deep,
    events: &mut Vec<Event>,
    offer: Offer,
) -> Next {
    let (rules, data) = (cx.rules, &cx.rules.deep);
    deep.altar = None;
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
            } else if !grant_relic(data, cx.origin.unlocked, deep, Rarity::Rare, events) {
                gain_vigor(rules, hero, deep, events);
            }
        }
    }
    Next::Descend
}

fn gain_vigor(rules: &Content, hero: &mut Hero, deep: &Deep, events: &mut Vec<Event>) {
    let hp = rules.deep.offers.vigor_hp;
    hero.base_hp += hp;
    hero.heal(hp, &deep.terms(rules));
    events.push(Event::GainedVigor);
}
