//! The conduits: each stone has a pitch and a place, and a loop rings as its gain lets it.

use cavern_rules::Side;
use cavern_rules::works::{Conduits, Deed, Loop};
use cues::{Line, Sfx};

use super::stage::Stage;
use super::teller::Prompt::{Press, Say, To};
use super::teller::{Guide, Prompt, Teller};
use crate::audio::Effect;
use crate::input::Action::{Down, Left, Right, Tap, Up};
use crate::time::Millis;

pub(super) const GUIDE: Guide = Guide {
    name: Line::WorkConduits,
    about: Line::ConduitsAbout,
    rules: &[
        Say(Line::ConduitsBright),
        To(Line::ConduitsFrom, Left),
        To(Line::ConduitsTo, Right),
        To(Line::ConduitsLay, Up),
        To(Line::WorkSound, Tap),
    ],
    way_out: To(Line::WorkFinish, Down),
    lesson: &[
        &[To(Line::ConduitsTo, Right)],
        &[Say(Line::ConduitsBright), To(Line::ConduitsLay, Up)],
        &[Say(Line::ConduitsClose), Press(Up)],
        &[To(Line::WorkSound, Tap)],
        &[To(Line::ConduitsFrom, Left)],
        &[To(Line::WorkFinish, Down)],
        &[Press(Down)],
    ],
    samples: &[
        (Line::ConduitsBright, &[Sfx::StonePlain, Sfx::StoneBright, Sfx::StoneHowl]),
        (Line::ConduitsClose, &[Sfx::WorkPlace, Sfx::WorkLift]),
    ],
};

/// A pentatonic scale, rising from left to right.
const PITCHES: [f32; 5] = [0.75, 0.84, 1.0, 1.12, 1.26];
/// The level at which a sound enters a conduit or a loop.
const STRUCK: f32 = 0.5;
/// The time through a conduit that is tried, for each unit of its length.
const TRANSIT: Millis = 130;
/// From note to note of a loop, and from loop to loop.
const NOTE: Millis = 85;
const REST: Millis = 350;
/// A loop is heard until it has fallen or grown by this factor, or for this many laps. So the nearer
/// its gain is to 1, the longer it rings.
const SPAN: f32 = 2.0;
const LAPS: usize = 8;

/// The outer stones are in one ear, and the inner ones lean toward it.
fn sing(stage: &mut Stage, chamber: &Conduits, stone: usize, gain: f32, room: Millis) {
    let cue = if chamber.stones[stone].boost > 100 { Sfx::StoneBright } else { Sfx::StonePlain };
    let note = Effect::from(cue).rate(PITCHES[stone]);
    let pan = 2.0 * stone as f32 / (chamber.stones.len() - 1) as f32 - 1.0;
    let side = if pan < 0.0 { Side::Left } else { Side::Right };
    for (effect, share) in [(note.heard_from(side), pan.abs()), (note, 1.0 - pan.abs())] {
        if share > 0.0 {
            stage.play(effect.gain(gain.min(1.0) * share), 0);
        }
    }
    stage.wait(room);
}

/// The second note comes later through a longer conduit, and as loud as it arrives.
fn try_conduit(stage: &mut Stage, chamber: &Conduits, from: usize, to: usize) {
    sing(stage, chamber, from, STRUCK, TRANSIT * Millis::from(chamber.length(from, to)));
    sing(stage, chamber, to, STRUCK * chamber.gain(stage.rules, from, to) as f32, 2 * NOTE);
}

fn ring(stage: &mut Stage, chamber: &Conduits, Loop { stones, gain, .. }: &Loop) {
    let levels = std::iter::successors(Some(1.0), |level| Some(level * *gain as f32));
    for level in levels.take(LAPS).take_while(|level| (1.0 / SPAN..SPAN).contains(level)) {
        stones.iter().for_each(|stone| sing(stage, chamber, *stone, STRUCK * level, NOTE));
    }
    if *gain > 1.0 {
        stage.play(Effect::from(Sfx::StoneHowl).gain(2.0 * *gain as f32 - 1.7), REST);
    }
    stage.wait(REST);
}

impl Teller for Conduits {
    /// Each loop in turn, or while there is none, each conduit.
    fn sound(&self, stage: &mut Stage) {
        let (loops, stones) = (self.loops(stage.rules), 0..self.stones.len());
        loops.iter().for_each(|it| ring(stage, self, it));
        let pairs = stones.clone().flat_map(|from| stones.clone().map(move |to| (from, to)));
        for (from, to) in pairs.filter(|(from, to)| loops.is_empty() && self.is_laid(*from, *to)) {
            try_conduit(stage, self, from, to);
            stage.wait(REST);
        }
    }

    fn opening(&self, stage: &mut Stage) {
        self.here(stage);
        stage.say(&stage.amount(Line::WorkSpare, self.spare()));
    }

    fn here(&self, stage: &mut Stage) {
        try_conduit(stage, self, self.from, self.to);
        if self.is_laid(self.from, self.to) {
            stage.play(Effect::from(Sfx::WorkPlace).gain(0.5), 2 * NOTE);
        }
    }

    fn here_in_words(&self, stage: &Stage) -> Vec<Line> {
        let ends = [(Line::ConduitsStart, self.from), (Line::ConduitsEnd, self.to)];
        ends.into_iter().flat_map(|(name, stone)| stage.amount(name, stone + 1)).collect()
    }

    fn answer(&self, stage: &mut Stage, deed: Deed) {
        match deed {
            Deed::Sounded => {
                stage.play(Sfx::Pulse, REST);
                self.sound(stage);
                if self.howls(stage.rules) {
                    stage.explain(Line::ConduitsHowls);
                }
                return;
            }
            Deed::Placed => stage.play(Sfx::WorkPlace, REST),
            Deed::Removed => stage.play(Sfx::WorkLift, REST),
            _ => {}
        }
        self.here(stage);
    }

    fn facts(&self, stage: &Stage) -> Vec<Line> {
        let howl = Vec::from_iter(self.howls(stage.rules).then_some(Line::ConduitsHowls));
        [stage.amount(Line::WorkSpare, self.spare()), self.here_in_words(stage), howl].concat()
    }

    fn advice(&self, stage: &Stage) -> Option<Prompt> {
        match self.spare() {
            _ if self.howls(stage.rules) => Some(To(Line::ConduitsLay, Up)),
            spare if spare > self.stones.len() => Some(To(Line::ConduitsLay, Up)),
            0 if stage.score == 0 => Some(Say(Line::WorkNoneLeft)),
            0 => None,
            _ => Some(Say(Line::ConduitsClose)),
        }
    }

    fn worst(&self, stage: &Stage) -> Option<Vec<Line>> {
        let stones = self.worst_loop(stage.rules)?.stones.into_iter();
        let numbers = stones.flat_map(|stone| stage.locale.number(stone + 1));
        Some([Line::WorkWorst, Line::ConduitsLoop].into_iter().chain(numbers).collect())
    }
}
