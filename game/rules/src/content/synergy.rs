//! Which relics work together, read off their rules so that it cannot go out of date.

use super::deep::{DeepContent, RelicData};
use super::rule::{Condition, Effect, Trigger};
use crate::ids::Relic;

/// What one relic can bring about and another can use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    Mark,
    Riposte,
    Stun,
    Ward,
    Sleep,
}

impl RelicData {
    fn gives(&self) -> impl Iterator<Item = Link> {
        self.rules.iter().flat_map(|rule| &rule.effects).filter_map(|effect| match effect {
            Effect::Mark | Effect::MarkNear(_) => Some(Link::Mark),
            Effect::Riposte(_) => Some(Link::Riposte),
            Effect::Stun => Some(Link::Stun),
            Effect::Ward(_) => Some(Link::Ward),
            Effect::Lull(_) => Some(Link::Sleep),
            _ => None,
        })
    }

    fn uses(&self, link: Link) -> bool {
        self.rules.iter().any(|rule| {
            matches!(
                (link, rule.on, rule.condition),
                (Link::Mark, Trigger::Mark, _)
                    | (Link::Mark, _, Some(Condition::Marked))
                    | (Link::Riposte, Trigger::Riposte, _)
                    | (Link::Riposte, _, Some(Condition::ByRiposte))
                    | (Link::Stun, Trigger::Stun, _)
                    | (Link::Ward, Trigger::WardHit, _)
                    | (Link::Ward, _, Some(Condition::Warded))
                    | (Link::Sleep, Trigger::Ambush | Trigger::Lull, _)
                    | (Link::Sleep, _, Some(Condition::Ambushed))
            )
        })
    }
}

impl DeepContent {
    /// Whether `giver` brings about something that `user` needs.
    pub fn feeds(&self, giver: Relic, user: Relic) -> bool {
        giver != user && self.relics[&giver].gives().any(|link| self.relics[&user].uses(link))
    }

    pub fn work_together(&self, one: Relic, other: Relic) -> bool {
        self.feeds(one, other) || self.feeds(other, one)
    }

    /// The relic that holding these two would become.
    pub fn evolution(&self, one: Relic, other: Relic) -> Option<Relic> {
        let pairs = [Some([one, other]), Some([other, one])];
        self.relics
            .iter()
            .find(|(_, data)| pairs.contains(&data.evolves_from))
            .map(|(relic, _)| *relic)
    }
}
