//! The choice at each stairs, and how relics are drawn for it.

use serde::{Deserialize, Serialize};

use crate::content::{Effect, Unlockable};
use crate::run::Act;
use crate::{Covenant, Event, Item, Rarity, Refusal, Relic, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Relic(Relic),
    Potion,
    /// More health for the rest of the run.
    Vigor,
    Covenant(Covenant),
    /// A rare relic, or a wound.
    Wager,
}

impl Offer {
    pub fn is_gamble(self) -> bool {
        matches!(self, Offer::Covenant(_) | Offer::Wager)
    }
}

/// Two safe offers and a gamble: to the left, ahead and to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Altar(pub [Offer; 3]);

impl Altar {
    pub const SIDES: [Side; 3] = [Side::Left, Side::Front, Side::Right];

    pub fn on(&self, side: Side) -> Option<Offer> {
        Altar::SIDES.iter().position(|known| *known == side).map(|index| self.0[index])
    }
}

impl Act<'_> {
    pub fn offer(&mut self) {
        let (data, unlocked) = (&self.content.deep, self.run.origin.unlocked);
        let first = self.draw_relic(Rarity::Common).map_or(Offer::Potion, Offer::Relic);
        let second =
            self.draw_relic(Rarity::Common).map(Offer::Relic).filter(|offer| *offer != first);
        let deep = self.deep();
        let may_swear = deep.covenants.len() < data.max_covenants
            && deep.offer_rng.percent(data.offers.covenant_percent);
        let open = |covenant: &Covenant| {
            data.is_open(Unlockable::Covenant(*covenant), unlocked)
                && !deep.covenants.contains(covenant)
        };
        let covenants: Vec<Covenant> =
            Covenant::ALL.iter().copied().filter(open).filter(|_| may_swear).collect();
        let gamble = deep.offer_rng.pick(&covenants).map_or(Offer::Wager, Offer::Covenant);
        let mut offers = [first, second.unwrap_or(Offer::Vigor), gamble];
        deep.offer_rng.shuffle(&mut offers);
        deep.altar = Some(Altar(offers));
        self.emit(Event::Offered);
    }

    pub fn choose(&mut self, side: Side) -> Result<(), Refusal> {
        let offer = self.run.altar().and_then(|altar| altar.on(side)).ok_or(Refusal::NotNow)?;
        let offers = &self.content.deep.offers;
        self.deep().altar = None;
        match offer {
            Offer::Relic(relic) => self.take_relic(relic),
            Offer::Potion => self.gain(Item::Potion),
            Offer::Vigor => self.grow(),
            Offer::Covenant(covenant) => {
                let before = self.run.max_hp(self.content);
                self.deep().covenants.push(covenant);
                self.heal((self.run.max_hp(self.content) - before).max(0));
                self.emit(Event::Swore(covenant));
            }
            Offer::Wager => {
                let won = self.deep().offer_rng.percent(offers.wager_percent);
                self.emit(Event::Wagered { won });
                if !won {
                    self.cause(Effect::Bleed(offers.wager_cost));
                } else if !self.grant_relic(Rarity::Rare) {
                    self.grow();
                }
            }
        }
        self.descend();
        Ok(())
    }

    fn grow(&mut self) {
        let hp = self.content.deep.offers.vigor_hp;
        self.run.base_hp += hp;
        self.heal(hp);
        self.emit(Event::GainedVigor);
    }

    pub(super) fn grant_relic(&mut self, at_least: Rarity) -> bool {
        self.draw_relic(at_least).map(|relic| self.take_relic(relic)).is_some()
    }

    fn take_relic(&mut self, relic: Relic) {
        let data = &self.content.deep;
        self.emit(Event::GainedRelic(relic));
        let deep = self.deep();
        deep.legendaries = deep
            .legendaries
            .saturating_add(usize::from(data.relics[&relic].rarity == Rarity::Legendary));
        match deep.relics.iter_mut().find_map(|held| Some((data.evolution(*held, relic)?, held))) {
            Some((evolved, held)) => {
                *held = evolved;
                self.emit(Event::Evolved(evolved));
            }
            None => deep.relics.push(relic),
        }
    }

    /// `None` when the player can hold no more, or none is left.
    fn draw_relic(&mut self, at_least: Rarity) -> Option<Relic> {
        let (data, unlocked) = (&self.content.deep, self.run.origin.unlocked);
        let (offers, deep) = (&data.offers, self.deep());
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
                && (relic_data.rarity != Rarity::Legendary
                    || deep.legendaries < offers.max_legendary)
                && !deep.offered.contains(relic)
                && !is_held(relic)
                && data.is_open(Unlockable::Relic(**relic), unlocked)
        });
        let available: Vec<(Relic, Rarity)> =
            available.map(|(relic, relic_data)| (*relic, relic_data.rarity)).collect();
        // Where the rolled rarity has run out, the next one down stands in.
        let rarity = available
            .iter()
            .map(|(_, rarity)| *rarity)
            .min_by_key(|other| (*other > rarity, (*other as u8).abs_diff(rarity as u8)))?;
        let pool: Vec<Relic> = available
            .iter()
            .filter(|(_, other)| *other == rarity)
            .map(|(relic, _)| *relic)
            .collect();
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
}
