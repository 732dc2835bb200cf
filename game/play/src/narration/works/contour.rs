//! The contour: thin walls whistle with the draught that they hold back, and the draught blows
//! louder and longer as it grows.

use cavern_rules::Side;
use cavern_rules::works::{Contour, Deed};
use cues::{Line, Sfx};

use super::stage::Stage;
use super::teller::Prompt::{Press, Say, To};
use super::teller::{Guide, Prompt, Teller};
use crate::audio::Effect;
use crate::input::Action::{Left, Right, Tap, Up};
use crate::names;
use crate::time::Millis;

pub(super) const GUIDE: Guide = Guide {
    name: Line::WorkContour,
    about: Line::ContourAbout,
    rules: &[Say(Line::ContourFollow), To(Line::ContourStroke, Tap)],
    way_out: Say(Line::WorkFinishWall),
    lesson: &[
        &[Say(Line::ContourFollow), Press(Right)],
        &[Press(Up)],
        &[To(Line::ContourStroke, Tap)],
        &[Say(Line::WorkFinishWall), Press(Left)],
        &[Press(Left)],
    ],
    samples: &[
        (Line::ContourThin, &[Sfx::InkWhistle]),
        (Line::ContourAbout, &[Sfx::WorkStep, Sfx::InkCarve, Sfx::InkRaise, Sfx::InkDraught]),
    ],
};

const STEP: Millis = 150;
const TURN: Millis = 330;
/// The draught is a run of gusts this far apart, which melt into one.
const GUST: Millis = 170;
const MOST_GUSTS: f32 = 16.0;

/// A thin wall, from the way toward it. The one under the brush is a fifth higher.
pub(crate) fn whistle(side: Option<Side>) -> Effect {
    let whistle = Effect::from(Sfx::InkWhistle);
    side.map_or(whistle.rate(1.5), |side| whistle.pointing(side))
}

fn whistle_around(stage: &mut Stage, contour: &Contour) {
    for heard in contour.whistles(stage.rules) {
        stage.play(whistle(heard.side).gain(0.3 + 0.7 * heard.strength as f32), TURN);
    }
}

fn stroke(contour: &Contour) -> Effect {
    if contour.is_on_open_cell() { Sfx::InkCarve } else { Sfx::InkRaise }.into()
}

impl Teller for Contour {
    fn sound(&self, stage: &mut Stage) {
        let strength = self.strength() as f32;
        let gust = Effect::from(Sfx::InkDraught).gain(0.3 * strength);
        for _ in 0..(3.0 * strength).min(MOST_GUSTS).round() as usize {
            stage.play(gust, GUST);
        }
        stage.wait(TURN);
    }

    fn opening(&self, stage: &mut Stage) {
        self.sound(stage);
        self.here(stage);
        stage.say(&stage.amount(Line::ContourInk, self.spare()));
    }

    fn here(&self, stage: &mut Stage) {
        if self.is_on_stroke() {
            stage.play(stroke(self).gain(0.5), TURN);
        }
        if self.flow() > 0.05 {
            stage.play(Effect::from(Sfx::InkDraught).gain(0.5 * self.flow() as f32), TURN);
        }
        whistle_around(stage, self);
    }

    fn here_in_words(&self, stage: &Stage) -> Vec<Line> {
        let sides =
            self.whistles(stage.rules).pop().into_iter().map(|it| it.side.map(names::lying));
        sides.flat_map(|side| [Line::ContourWall].into_iter().chain(side)).collect()
    }

    fn answer(&self, stage: &mut Stage, deed: Deed) {
        if deed == Deed::Moved {
            stage.play(Sfx::WorkStep, STEP);
            return self.here(stage);
        }
        stage.play(stroke(self), TURN);
        self.sound(stage);
        whistle_around(stage, self);
    }

    fn facts(&self, stage: &Stage) -> Vec<Line> {
        [stage.amount(Line::ContourInk, self.spare()), self.here_in_words(stage)].concat()
    }

    fn advice(&self, stage: &Stage) -> Option<Prompt> {
        let loudest = self.whistles(stage.rules).pop().filter(|_| self.spare() > 0)?;
        Some(if loudest.side.is_some() {
            Say(Line::ContourFollow)
        } else {
            To(Line::ContourStroke, Tap)
        })
    }

    fn worst(&self, stage: &Stage) -> Option<Vec<Line>> {
        let way = self.way_to_worst_stroke()?;
        let mut lines = vec![Line::WorkWorst];
        lines.extend(way.first().copied().map(names::lying));
        lines.extend(stage.amount(Line::EventSteps, way.len()));
        Some(lines)
    }
}
