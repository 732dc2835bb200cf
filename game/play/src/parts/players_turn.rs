//! The player's turn in a battle, and what is heard while it waits for them.

use cavern_rules::Side;
use cues::{Line, Sfx};

use crate::audio::{Effect, Scope};
use crate::context::Context;
use crate::names;
use crate::narration::{calls, help};
use crate::time::Millis;

/// From the tick of the player's turn to the ring of the foe's weak side.
const RING_AFTER: Millis = 120;
const RING_HEARD: Millis = 500;

/// In the order in which they come. The foe's steps and the mark come again before the prompt,
/// since other sounds may have covered them.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reminder {
    Mark,
    Tick,
    FoesSteps,
    MarkAgain,
    Prompt,
    Call,
    None,
}

pub(crate) struct PlayersTurn {
    since: Millis,
    next: Reminder,
}

impl PlayersTurn {
    pub fn beginning(since: Millis) -> Self {
        Self { since, next: Reminder::Mark }
    }

    pub fn deadline(&self, cx: &Context) -> Option<Millis> {
        let timing = &cx.rules().timing;
        let wait = match self.next {
            Reminder::Mark => 0,
            Reminder::Tick => timing.wait_sound,
            Reminder::FoesSteps => timing.battle_prompt.saturating_sub(2 * RING_HEARD),
            Reminder::MarkAgain => timing.battle_prompt.saturating_sub(RING_HEARD),
            Reminder::Prompt => timing.battle_prompt,
            Reminder::Call => timing.battle_earcon,
            Reminder::None => return None,
        };
        Some(self.since + wait)
    }

    pub fn remind(&mut self, cx: &mut Context) {
        self.next = match self.next {
            Reminder::Mark => {
                mark_turn(cx);
                teach_turn(cx);
                Reminder::Tick
            }
            Reminder::Tick => {
                if cx.run().weak_side().is_none() {
                    cx.sound().play(Sfx::TurnWait);
                }
                Reminder::FoesSteps
            }
            Reminder::FoesSteps => {
                place_foe(cx);
                Reminder::MarkAgain
            }
            Reminder::MarkAgain => {
                mark_turn(cx);
                Reminder::Prompt
            }
            Reminder::Prompt => {
                let prompt = help::next_blow(cx.session(), None);
                cx.sound().say(prompt.as_slice(), Scope::Moment);
                Reminder::Call
            }
            Reminder::Call | Reminder::None => {
                cx.sound().play(Sfx::StateBattle);
                Reminder::None
            }
        };
    }

    /// Starts the wait for the prompt again, so that it does not talk over help.
    pub fn hold(&mut self, now: Millis) {
        if self.next >= Reminder::FoesSteps {
            *self = Self { since: now, next: Reminder::FoesSteps };
        }
    }
}

/// Plays the steps of a foe that the player is not facing, unless only a pulse may find it.
fn place_foe(cx: &mut Context) {
    let side = cx.run().foe_side().filter(|side| *side != Side::Front);
    if let Some((side, foe)) = side.zip(cx.run().foe()).filter(|_| !cx.run().has_foe_vanished()) {
        let steps = calls::footsteps(cx.rules(), foe.kind, side);
        cx.sound().play(steps);
    }
}

fn mark_turn(cx: &mut Context) {
    cx.sound().play(Sfx::TurnTick);
    ring_weak_side(cx, RING_AFTER);
}

/// Returns whether the foe has been sounded, and so has a side that rings.
pub(crate) fn ring_weak_side(cx: &mut Context, delay: Millis) -> bool {
    let Some(side) = cx.run().weak_side() else { return false };
    cx.sound().play(Effect::after(names::deep::weak_side(side), delay));
    if cx.settings().spoken_echoes {
        cx.sound().tell(&[Line::SayFoundWeak, names::lying(side)], Scope::Moment, delay);
    }
    true
}

/// Weak sides are taught on the player's turn, so that a lesson can be obeyed at once.
fn teach_turn(cx: &mut Context) {
    match help::next_blow(cx.session(), None) {
        Some(line @ Line::HearWeak) => _ = cx.explain(line, Scope::Moment, RING_HEARD),
        Some(line @ Line::DeepSound) => _ = cx.explain(line, Scope::Moment, 0),
        _ => {}
    }
}
