//! Listens to the three altars, and remembers what it has been given.

use cavern_play::Gesture;
use cavern_rules::content::{DeepContent, Trigger};
use cavern_rules::{Altar, Covenant, Family, Mulberry32, Offer, Relic};
use cues::Line;

use crate::habits::Works;
use crate::plan::Plan;
use crate::swipe::swipe;

#[derive(Default)]
pub(crate) struct Chooser {
    held: Vec<Relic>,
    heard: Vec<Offer>,
    has_chosen: bool,
    is_being_given: bool,
}

fn named(line: Line) -> Option<Offer> {
    let (kind, name) = line.id().split_once('_')?;
    match (kind, line) {
        ("relic", _) => {
            Relic::ALL.iter().find(|relic| relic.to_string() == name).map(|r| Offer::Relic(*r))
        }
        ("covenant", _) => Covenant::ALL
            .iter()
            .find(|covenant| covenant.to_string() == name)
            .map(|c| Offer::Covenant(*c)),
        (_, Line::OfferPotion) => Some(Offer::Potion),
        (_, Line::OfferVigor) => Some(Offer::Vigor),
        (_, Line::OfferWager) => Some(Offer::Wager),
        _ => None,
    }
}

fn needs_works(data: &DeepContent, offer: Offer) -> bool {
    let rules = match offer {
        Offer::Relic(relic) => &data.relics[&relic].rules[..],
        Offer::Covenant(covenant) => &data.covenants[&covenant].rules,
        _ => &[],
    };
    rules.iter().any(|rule| rule.on == Trigger::Work)
}

impl Chooser {
    pub fn hear(&mut self, line: Line, data: &DeepContent) {
        if let Some(kit) = data.kits.iter().find(|it| {
            line.id().strip_prefix("kit_").is_some_and(|name| name == it.kit.to_string())
        }) {
            self.held.clone_from(&kit.relics);
        }
        let is_gift = matches!(line, Line::OfferGained | Line::OfferEvolved);
        match (std::mem::replace(&mut self.is_being_given, is_gift), named(line)) {
            (true, Some(Offer::Relic(relic))) => self.held.push(relic),
            (false, Some(offer)) => self.heard.push(offer),
            _ if line == Line::OfferIntro => (self.heard, self.has_chosen) = (Vec::new(), false),
            _ => {}
        }
    }

    pub fn decide(
        &mut self,
        plan: Plan,
        works: Works,
        data: &DeepContent,
        luck: &mut Mulberry32,
    ) -> Gesture {
        if let Some(side) = Altar::SIDES.get(self.heard.len()) {
            swipe(*side)
        } else if std::mem::replace(&mut self.has_chosen, true) {
            Gesture::Tap
        } else {
            // What only a work sets off is worth no more than a wager to a bot that does none.
            let is_dead = |offer| works != Works::Used && needs_works(data, offer);
            let offers =
                self.heard[..3].iter().map(|it| if is_dead(*it) { Offer::Wager } else { *it });
            swipe(Altar::SIDES[plan.choose(data, &self.held, &Vec::from_iter(offers), luck)])
        }
    }

    pub fn count(&self, data: &DeepContent, family: Family) -> usize {
        self.held.iter().filter(|relic| data.relics[relic].family == family).count()
    }
}
