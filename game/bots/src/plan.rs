//! What a player who has learned the relics takes at the stairs.

use cavern_rules::content::{Condition, DeepContent, Effect, Trigger};
use cavern_rules::{Covenant, Family, Mulberry32, Offer, Relic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Random,
    /// Takes what works best with what it holds.
    Synergy,
    /// As [`Plan::Synergy`], but any relic of this family comes first.
    Family(Family),
}

impl Plan {
    /// The place of the offer to take.
    pub(crate) fn choose(
        self,
        data: &DeepContent,
        held: &[Relic],
        offers: &[Offer],
        luck: &mut Mulberry32,
    ) -> usize {
        if self == Plan::Random {
            return luck.below(offers.len() as u32) as usize;
        }
        (0..offers.len()).max_by_key(|place| self.worth(data, held, offers[*place])).unwrap_or(0)
    }

    fn worth(self, data: &DeepContent, held: &[Relic], offer: Offer) -> usize {
        match offer {
            Offer::Relic(relic) => {
                let count =
                    |test: &dyn Fn(Relic) -> bool| held.iter().filter(|held| test(**held)).count();
                let works = stands_alone(data, relic) || count(&|held| data.feeds(held, relic)) > 0;
                let partners = count(&|held| data.work_together(held, relic));
                let evolves = count(&|held| data.evolution(held, relic).is_some());
                let is_kin = self == Plan::Family(data.relics[&relic].family);
                let base = if helps_against_keepers(data, relic) { 22 } else { 8 };
                usize::from(works) * (base + 6 * partners) + 8 * evolves + 100 * usize::from(is_kin)
            }
            Offer::Covenant(Covenant::FewEchoes | Covenant::Poverty | Covenant::Haste) => 36,
            Offer::Covenant(Covenant::Hunted | Covenant::Toil) => 26,
            Offer::Potion | Offer::Vigor => 18,
            Offer::Covenant(Covenant::Thirst) => 4,
            Offer::Covenant(_) => 12,
            Offer::Wager => 6,
        }
    }
}

/// Whether a relic does something with no other to feed it. Some monsters sleep by themselves.
fn stands_alone(data: &DeepContent, relic: Relic) -> bool {
    use Trigger::*;
    data.relics[&relic].rules.iter().any(|rule| {
        !matches!(rule.on, Mark | Riposte | Stun | Lull | WardHit)
            && matches!(rule.condition, None | Some(Condition::Ambushed | Condition::Wounded))
    })
}

/// Most runs end at a keeper, which cannot be lulled and has no death to profit by.
fn helps_against_keepers(data: &DeepContent, relic: Relic) -> bool {
    data.relics[&relic].rules.iter().any(|rule| {
        !matches!(rule.on, Trigger::Lull | Trigger::Kill)
            && !rule.effects.iter().all(|effect| matches!(effect, Effect::Lull(_)))
    })
}
