//! The sigils: a pulse rings the hall row by row, and each loop chimes by its power.

use cavern_rules::Side;
use cavern_rules::works::{Deed, Sigils};
use cues::{Line, Sfx};

use super::stage::Stage;
use super::teller::Prompt::{Press, Say, To};
use super::teller::{Guide, Prompt, Teller};
use crate::audio::Effect;
use crate::input::Action::{Down, Left, Right, Tap, Up};
use crate::time::Millis;

pub(super) const GUIDE: Guide = Guide {
    name: Line::WorkSigils,
    about: Line::SigilsAbout,
    rules: &[
        Say(Line::SigilsKinds),
        Say(Line::SigilsRows),
        Say(Line::SigilsBack),
        To(Line::WorkSound, Tap),
    ],
    way_out: Say(Line::WorkFinishWall),
    lesson: &[
        &[Say(Line::SigilsRows), Press(Tap)],
        &[Say(Line::SigilsClose), Press(Up)],
        &[Press(Right)],
        &[Press(Down)],
        &[Press(Left)],
        &[Say(Line::SigilsKinds), Say(Line::WorkFinishWall), Press(Left)],
        &[Press(Left)],
    ],
    samples: &[
        (Line::SigilsRows, &[Sfx::SigilBay, Sfx::SigilPillar]),
        (Line::SigilsKinds, &[Sfx::SigilChime, Sfx::SigilBurst]),
    ],
};

const COLUMNS: [Side; 3] = [Side::Left, Side::Front, Side::Right];
/// The pitch of each row, from the nearest.
const ROWS: [f32; 3] = [1.0, 1.26, 1.5];
const BAY: Millis = 280;
const NOTE: Millis = 130;
/// A sigil climbs this chord: two notes for the loop, and one for each pillar.
const CHORD: [f32; 6] = [1.0, 1.12, 1.26, 1.5, 1.68, 2.0];
const LARGE: f32 = 0.5;

fn chime(stage: &mut Stage, hall: &Sigils) {
    for sigil in hall.sigils(stage.rules) {
        for rate in CHORD.into_iter().cycle().take(2 + sigil.pillars as usize) {
            let rate = if sigil.is_large { rate * LARGE } else { rate };
            stage.play(Effect::from(Sfx::SigilChime).rate(rate).gain(0.7), NOTE);
        }
        stage.wait(BAY);
    }
}

fn pillar(stage: &Stage, bay: usize) -> Vec<Line> {
    [vec![Line::SigilsPillar], stage.cell(bay as i32 % 3, bay as i32 / 3, 3)].concat()
}

fn place(stage: &Stage, hall: &Sigils) -> Vec<Line> {
    let [left, behind] = hall.position();
    [stage.amount(Line::SigilsLeft, left), stage.amount(Line::SigilsBehind, behind)].concat()
}

impl Teller for Sigils {
    fn sound(&self, stage: &mut Stage) {
        chime(stage, self);
        for (row, rate) in self.pillars.chunks(COLUMNS.len()).rev().zip(ROWS) {
            for (has_pillar, side) in row.iter().zip(COLUMNS) {
                let cue = if *has_pillar { Sfx::SigilPillar } else { Sfx::SigilBay };
                stage.play(Effect::from(cue).rate(rate).heard_from(side), BAY);
            }
            stage.wait(BAY);
        }
    }

    fn opening(&self, stage: &mut Stage) {
        self.sound(stage);
        stage.say(&stage.amount(Line::EventSteps, self.spare()));
    }

    /// The pillars that the last step has passed.
    fn here(&self, stage: &mut Stage) {
        for side in self.passed() {
            stage.play(Effect::from(Sfx::SigilPillar).gain(0.6).pointing(side), BAY);
        }
    }

    fn here_in_words(&self, stage: &Stage) -> Vec<Line> {
        if self.steps_taken() > 0 {
            return place(stage, self);
        }
        let bays = (0..self.pillars.len()).rev().filter(|bay| self.pillars[*bay]);
        bays.flat_map(|bay| pillar(stage, bay)).collect()
    }

    fn answer(&self, stage: &mut Stage, deed: Deed) {
        match deed {
            Deed::Sounded => {
                stage.play(Sfx::Pulse, BAY);
                self.sound(stage);
            }
            Deed::Removed => stage.play(Sfx::WorkLift, BAY),
            _ => {
                stage.play(Sfx::WorkStep, NOTE);
                self.here(stage);
                if deed == Deed::Closed {
                    chime(stage, self);
                }
            }
        }
    }

    fn facts(&self, stage: &Stage) -> Vec<Line> {
        [stage.amount(Line::EventSteps, self.spare()), place(stage, self)].concat()
    }

    fn advice(&self, stage: &Stage) -> Option<Prompt> {
        match (self.spare(), stage.score) {
            (0, 0) => Some(Say(Line::SigilsBack)),
            (0, _) => None,
            _ => Some(Say(Line::SigilsClose)),
        }
    }

    fn worst(&self, stage: &Stage) -> Option<Vec<Line>> {
        Some([vec![Line::WorkWorst], pillar(stage, self.loose_pillar(stage.rules)?)].concat())
    }
}
