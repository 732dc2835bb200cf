//! Which relics work together, read off their rules so that it cannot go out of date.

use super::{Condition, DeepContent, Effect, RelicData, Trigger};
use crate::Relic;

/// What one relic can bring about and another can use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Thread {
    Mark,
    Riposte,
    Stun,
    Ward,
    Sleep,
}

impl RelicData {
    fn gives(&self) -> impl Iterator<Item = Thread> {
        self.rules.iter().flat_map(|rule| &rule.effects).filter_map(|effect| match effect {
            Effect::Mark | Effect::MarkNear(_) => Some(Thread::Mark),
            Effect::Riposte(_) => Some(Thread::Riposte),
            Effect::Stun => Some(Thread::Stun),
            Effect::Ward(_) => Some(Thread::Ward),
            Effect::Lull(_) => Some(Thread::Sleep),
            _ => None,
        })
    }

    fn uses(&self, thread: Thread) -> bool {
        self.rules.iter().any(|rule| {
            matches!(
                (thread, rule.on, rule.condition),
                (Thread::Mark, Trigger::Mark, _)
                    | (Thread::Mark, _, Some(Condition::Marked))
                    | (Thread::Riposte, Trigger::Riposte, _)
                    | (Thread::Riposte, _, Some(Condition::ByRiposte))
                    | (Thread::Stun, Trigger::Stun, _)
                    | (Thread::Ward, Trigger::WardHit, _)
                    | (Thread::Ward, _, Some(Condition::Warded))
                    | (Thread::Sleep, Trigger::Ambush | Trigger::Lull, _)
                    | (Thread::Sleep, _, Some(Condition::Ambushed))
            )
        })
    }
}

impl DeepContent {
    /// Whether `giver` brings about something that `user` needs.
    pub fn feeds(&self, giver: Relic, user: Relic) -> bool {
        giver != user && self.relics[&giver].gives().any(|thread| self.relics[&user].uses(thread))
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
