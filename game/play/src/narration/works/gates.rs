//! The gates: one hums purely inside its window, and beats ever faster outside it.

use cavern_rules::works::{Deed, Forecast, Gates};
use cavern_rules::{Passage, Side};
use cues::{Line, Sfx};

use super::stage::Stage;
use super::teller::Prompt::{Press, Say, To};
use super::teller::{Guide, Prompt, Teller};
use crate::audio::Effect;
use crate::input::Action::{Down, Left, Tap};
use crate::names;
use crate::time::Millis;

pub(super) const GUIDE: Guide = Guide {
    name: Line::WorkGates,
    about: Line::GatesAbout,
    rules: &[
        Say(Line::GatesPure),
        Say(Line::GatesListen),
        Say(Line::GatesOpen),
        To(Line::GatesWait, Tap),
    ],
    way_out: To(Line::GatesPass, Down),
    lesson: &[
        &[Press(Left)],
        &[Say(Line::GatesPure), To(Line::GatesWait, Tap)],
        &[Press(Tap)],
        &[Press(Tap)],
        &[Say(Line::GatesOpen), Press(Left)],
    ],
    samples: &[(Line::GatesPure, &[Sfx::GateHum, Sfx::GateOpen])],
};

const HUM: Millis = 950;
const AFTER_PULSE: Millis = 250;
/// The pitch of `gate_hum`.
const HUM_HZ: f32 = 660.0;
/// Beats a second just outside the window, the more for each degree, and the most that are still
/// heard as roughness and not as a second note.
const SLOWEST_BEAT: f32 = 2.0;
const BEAT_PER_DEGREE: f32 = 0.22;
const FASTEST_BEAT: f32 = 45.0;

fn passage(passage: Passage) -> Line {
    match passage {
        Passage::Quiet => Line::GatesQuiet,
        Passage::Rich => Line::GatesRich,
        _ => Line::GatesGuarded,
    }
}

fn introduce(gates: &Gates, side: Side) -> [Line; 2] {
    let gate = gates.gate(side);
    [passage(gate.passage), [Line::GatesSmall, Line::GatesFair, Line::GatesGreat][gate.prize]]
}

/// Of the gate that is watched, which is named unless the player faces it.
fn forecast(stage: &Stage, gates: &Gates) -> Vec<Line> {
    let side = gates.watched();
    let name = [passage(gates.gate(side).passage), names::lying(side)];
    let mut lines = Vec::from_iter(name.into_iter().filter(|_| gates.faced.is_none()));
    match gates.forecast(stage.rules, side) {
        Forecast::Coming { earliest, latest } => {
            lines.extend(stage.amount(Line::GatesTurns, earliest));
            if latest > earliest {
                lines.extend(stage.amount(Line::GatesAtMost, latest));
            }
        }
        Forecast::Now => lines.push(Line::GatesNow),
        _ => lines.push(Line::GatesPassed),
    }
    lines
}

impl Teller for Gates {
    fn sound(&self, stage: &mut Stage) {
        let side = self.watched();
        let hum = Effect::from(Sfx::GateHum).heard_from(side);
        let swell = 0.5 + 0.5 * self.accord(stage.rules, side) as f32;
        if let discord @ 1.. = self.discord(side) {
            let beat = (SLOWEST_BEAT + BEAT_PER_DEGREE * discord as f32).min(FASTEST_BEAT);
            stage.play(hum.gain(0.7 * swell).rate(1.0 + beat / HUM_HZ), 0);
            stage.play(hum.gain(0.7 * swell), HUM);
        } else {
            stage.play(hum.gain(swell), HUM);
        }
    }

    fn here(&self, stage: &mut Stage) {
        let Some(side) = self.faced else { return stage.say(&[Line::GatesListen]) };
        self.sound(stage);
        stage.say(&introduce(self, side));
    }

    fn here_in_words(&self, _: &Stage) -> Vec<Line> {
        Vec::new()
    }

    fn answer(&self, stage: &mut Stage, deed: Deed) {
        if deed != Deed::Sounded {
            return self.here(stage);
        }
        stage.play(Sfx::Pulse, AFTER_PULSE);
        self.sound(stage);
        stage.say(&forecast(stage, self));
    }

    /// A forecast costs a turn, so help gives none.
    fn facts(&self, _: &Stage) -> Vec<Line> {
        let facts = |side| [&introduce(self, side)[..], &[names::lying(side)]].concat();
        self.faced.map(facts).unwrap_or_default()
    }

    fn advice(&self, stage: &Stage) -> Option<Prompt> {
        let is_lost = |side| self.forecast(stage.rules, side) == Forecast::Passed;
        match self.faced.map(|side| self.forecast(stage.rules, side)) {
            _ if Gates::SIDES.into_iter().all(is_lost) => None,
            Some(Forecast::Now) => Some(Say(Line::GatesOpen)),
            Some(Forecast::Coming { .. }) => Some(To(Line::GatesWait, Tap)),
            _ => Some(Say(Line::GatesListen)),
        }
    }

    fn worst(&self, stage: &Stage) -> Option<Vec<Line>> {
        Some(vec![Line::WorkWorst, names::lying(self.worst_gate(stage.rules))])
    }
}
