//! The workshop: each drop that arrives is heard, lower and slower the later it will come, and a
//! blocked pipe hisses.

use cavern_rules::works::{Deed, Flow, Neck, Pipe, Workshop};
use cavern_rules::{Provision, Stuff};
use cues::{Line, Sfx};

use super::stage::Stage;
use super::teller::Prompt::{Press, Say, To};
use super::teller::{Guide, Prompt, Teller};
use crate::audio::Effect;
use crate::input::Action::{Down, Left, Right, Tap, Up};
use crate::time::Millis;

pub(super) const GUIDE: Guide = Guide {
    name: Line::WorkWorkshop,
    about: Line::WorkshopAbout,
    rules: &[
        Say(Line::WorkshopLate),
        To(Line::WorkshopPipe, Left),
        To(Line::WorkshopLead, Right),
        To(Line::WorkshopBoost, Up),
        To(Line::WorkSound, Tap),
    ],
    way_out: To(Line::WorkFinish, Down),
    lesson: &[
        &[To(Line::WorkshopLead, Right)],
        &[Say(Line::NeckStation), Press(Right)],
        &[To(Line::WorkshopPipe, Left)],
        &[To(Line::WorkshopLead, Right)],
        &[Say(Line::WorkshopLate), To(Line::WorkSound, Tap)],
        &[To(Line::WorkFinish, Down)],
        &[Press(Down)],
    ],
    samples: &[(Line::WorkshopAbout, &[Sfx::PipeDrop, Sfx::PipeHiss])],
};

const DROP: Millis = 150;
/// What a run of delay adds to that, and takes off the pitch.
const LATER: Millis = 50;
const LOWER: f32 = 0.75;
const REST: Millis = 300;

pub(crate) fn provision(provision: Provision) -> Line {
    match provision {
        Provision::Ink => Line::ProvisionInk,
        Provision::Key => Line::ProvisionKey,
        Provision::Draw => Line::ProvisionDraw,
        _ => Line::ProvisionRelic,
    }
}

fn name(pipe: &Pipe) -> Line {
    match pipe.stuff {
        Stuff::Threads => Line::PipeThreads,
        Stuff::Sand => Line::PipeSand,
        _ => Line::PipeSigils,
    }
}

fn station(pipe: &Pipe) -> Line {
    pipe.to.map_or(Line::PipeShut, provision)
}

fn drip(stage: &mut Stage, pipe: &Pipe, flow: Flow) {
    let rate = (0..pipe.delay.min(3)).fold(1.0, |rate, _| rate * LOWER);
    for _ in 0..flow.arrived {
        stage.play(Effect::from(Sfx::PipeDrop).rate(rate), DROP + LATER * Millis::from(pipe.delay));
    }
    if flow.blocked > 0 {
        stage.play(Effect::from(Sfx::PipeHiss).gain(0.3 + 0.1 * f32::from(flow.blocked)), REST);
    }
}

impl Teller for Workshop {
    /// The debt of a burst, and then each pipe that is open.
    fn sound(&self, stage: &mut Stage) {
        if self.burst.is_some() {
            stage.play(Effect::from(Sfx::SigilBurst).gain(0.6), REST);
        }
        for (pipe, flow) in self.pipes.iter().zip(self.flows(stage.rules)) {
            drip(stage, pipe, flow);
            stage.wait(if pipe.to.is_some() { REST } else { 0 });
        }
    }

    fn here(&self, stage: &mut Stage) {
        let pipe = &self.pipes[self.chosen];
        stage.name(name(pipe));
        stage.name(station(pipe));
        drip(stage, pipe, self.flows(stage.rules)[self.chosen]);
    }

    fn here_in_words(&self, stage: &Stage) -> Vec<Line> {
        let is_blocked = self.flows(stage.rules)[self.chosen].blocked > 0;
        Vec::from_iter(is_blocked.then_some(Line::NeckStation))
    }

    fn answer(&self, stage: &mut Stage, deed: Deed) {
        let pipe = &self.pipes[self.chosen];
        match deed {
            Deed::Moved => {
                stage.play(Sfx::WorkStep, DROP);
                self.here(stage);
            }
            Deed::Sounded => {
                stage.play(Sfx::Pulse, REST);
                self.sound(stage);
            }
            Deed::Boosted => {
                let is_on = self.burst.is_some();
                stage.play(if is_on { Sfx::WorkPlace } else { Sfx::WorkLift }, DROP);
                stage.name(if is_on { Line::WorkshopDoubled } else { Line::WorkshopPlain });
                self.sound(stage);
            }
            _ => {
                stage.play(if pipe.to.is_some() { Sfx::WorkPlace } else { Sfx::WorkLift }, DROP);
                stage.name(station(pipe));
                drip(stage, pipe, self.flows(stage.rules)[self.chosen]);
            }
        }
    }

    fn facts(&self, stage: &Stage) -> Vec<Line> {
        let (at, neck) = self.bottleneck(stage.rules);
        let neck = match neck {
            Neck::Station => Line::NeckStation,
            Neck::Pipe => Line::NeckPipe,
            Neck::Source => Line::NeckSource,
            _ => Line::PipeShut,
        };
        let lacks = |to| {
            [vec![provision(to)], stage.amount(Line::WorkshopNeeds, self.lacks(stage.rules, to))]
        };
        let station = self.pipes[self.chosen].to.into_iter().flat_map(lacks).flatten();
        station.chain([Line::NeckTitle, name(&self.pipes[at]), neck]).collect()
    }

    fn advice(&self, stage: &Stage) -> Option<Prompt> {
        match self.bottleneck(stage.rules) {
            (at, _) if at != self.chosen => Some(To(Line::WorkshopPipe, Left)),
            (_, Neck::Shut | Neck::Station) => Some(To(Line::WorkshopLead, Right)),
            _ if self.burst.is_none() => Some(To(Line::WorkshopBoost, Up)),
            _ => None,
        }
    }

    /// The open pipe through which least arrives.
    fn worst(&self, stage: &Stage) -> Option<Vec<Line>> {
        let open = self.pipes.iter().zip(self.flows(stage.rules)).filter(|(it, _)| it.to.is_some());
        let (pipe, _) = open.min_by_key(|(_, flow)| flow.arrived)?;
        Some(vec![Line::WorkWorst, name(pipe), station(pipe)])
    }
}
