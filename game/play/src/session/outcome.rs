//! What the events of one command mean for the screens, which never read events themselves.

use cavern_rules::works::WorkEvent;
use cavern_rules::{Blow, Content, Event, Kind, Run, Side};

use super::pulse::Pulse;
use crate::time::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outcome {
    /// How long its sounds take to have all begun.
    pub length: Millis,
    pub shift: Option<Shift>,
    pub pulse: Option<Pulse>,
    /// What the player stepped onto, if they moved.
    pub ground: Option<Ground>,
    pub blow: Option<ComingBlow>,
    pub is_players_turn: bool,
    /// Whether the player turned, on the spot or to face a foe.
    pub has_turned: bool,
    /// Whether a pulse laid something bare.
    pub has_found: bool,
    /// Whether a keeper's next phase began.
    pub has_rallied: bool,
    /// Whether a work was finished by hand, and earned something.
    pub has_worked: bool,
    pub gold: u32,
    pub kills: u32,
}

/// A change that calls for another screen. Of several in one command, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shift {
    WorkOver,
    /// The first relic has been chosen.
    Equipped,
    WorkBegun,
    Descended,
    Offered,
    /// Three more offers, straight after the last.
    OfferedAgain,
    BattleBegun,
    BattleOver,
    RunOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    New,
    Walked,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ComingBlow {
    pub foe: Kind,
    pub blow: Blow,
    /// Until the wind-up, or until a feint's false start.
    pub pause: Millis,
    /// From the false start to the real wind-up. Zero where there is none.
    pub feint: Millis,
}

impl Outcome {
    /// Reads `events`, which have left the run as `run` is.
    pub(super) fn of(run: &Run, rules: &Content, events: &[Event]) -> Outcome {
        let mut outcome = Outcome::default();
        events.iter().for_each(|event| outcome.add(run, rules, *event));
        outcome
    }

    fn add(&mut self, run: &Run, rules: &Content, event: Event) {
        let mut shift = |shift| self.shift = self.shift.max(Some(shift));
        match event {
            Event::Descended => shift(Shift::Descended),
            Event::Offered => shift(Shift::Offered),
            Event::Encountered { side, .. } => {
                shift(Shift::BattleBegun);
                self.has_turned |= side != Side::Front;
            }
            Event::Killed(_) => {
                shift(Shift::BattleOver);
                self.kills += 1;
            }
            Event::Work(WorkEvent::Entered(_)) => shift(Shift::WorkBegun),
            Event::Work(WorkEvent::Finished { score, is_auto, .. }) => {
                shift(Shift::WorkOver);
                self.has_worked = score > 0 && !is_auto;
            }
            Event::Work(WorkEvent::Equipped) => shift(Shift::Equipped),
            Event::Work(WorkEvent::Relit | WorkEvent::Redrawn) => shift(Shift::OfferedAgain),
            Event::Fled => shift(Shift::BattleOver),
            Event::Ended(_) => shift(Shift::RunOver),
            Event::Pulsed { echo, chime } => self.pulse = Some(Pulse::new(run, rules, echo, chime)),
            Event::Found(_) => self.has_found = true,
            Event::Rallied(_) => self.has_rallied = true,
            Event::Stepped { walked_before, .. } => {
                self.ground = Some(if walked_before { Ground::Walked } else { Ground::New });
            }
            Event::Threatened { blow, pause, feint } => {
                let (pause, feint) = (pause.into(), feint.into());
                self.blow = run.foe().map(|foe| ComingBlow { foe: foe.kind, blow, pause, feint });
            }
            Event::PlayerTurn => self.is_players_turn = true,
            Event::Turned => self.has_turned = true,
            Event::Earned(gold) => self.gold = self.gold.saturating_add(gold),
            _ => {}
        }
    }
}
