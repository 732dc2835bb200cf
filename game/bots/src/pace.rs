//! Times a run by its sounds: its longest lull, and its last fight.

use cavern_play::{Millis, Output, Timed};
use cues::{Line, Sfx};

#[derive(Default)]
pub(crate) struct Pace {
    /// When the last find, fight or choice ended. `None` during one, and before the run.
    idle_since: Option<Millis>,
    has_begun: bool,
    fight_began: Millis,
    pub longest_lull: Millis,
    /// The line that named the last foe, and how long that fight took.
    pub last_foe: Option<Line>,
    pub last_fight: Millis,
    pub events: u32,
}

impl Pace {
    pub fn note(&mut self, timed: &Timed) {
        use Sfx::*;
        let cue = match timed.output {
            Output::Sfx { cue, .. } => cue,
            Output::Prepare(line) if line.id().starts_with("btl_start_") => {
                return self.last_foe = Some(line);
            }
            // A relic that was picked up has no sound but its own.
            Output::Prepare(Line::OfferGained) if self.idle_since.is_some() => Gear,
            _ => return,
        };
        match cue {
            StateExplore if !std::mem::replace(&mut self.has_begun, true) => self.restart(timed.t),
            StateBattle if self.idle_since.is_some() => {
                self.stop(timed.t);
                self.fight_began = timed.t;
            }
            OfferC | WorkOpen => self.stop(timed.t),
            StateExplore if self.idle_since.is_none() => self.restart(timed.t),
            EnemyDie | Flee => {
                self.last_fight = timed.t - self.fight_began;
                self.restart(timed.t);
            }
            // Going down counts as a choice. Cave events, pits and hearing a thing from afar do not count.
            Coin | Potion | Gear | WallBreak | StairsDown => self.restart(timed.t),
            EventEnd => self.events += 1,
            _ => {}
        }
    }

    fn stop(&mut self, now: Millis) {
        let lull = self.idle_since.take().map_or(0, |since| now - since);
        self.longest_lull = self.longest_lull.max(lull);
    }

    fn restart(&mut self, now: Millis) {
        self.stop(now);
        self.idle_since = Some(now);
    }
}
