//! The end of a run: its sound, the verdict, and what it has opened.

use cavern_rules::{Content, Defence, Ending, Run};
use cues::{Line, Sfx};

use super::script::{Direction, Script};
use super::works;
use crate::audio::{Effect, Scope};
use crate::career::Gain;
use crate::names;
use crate::time::Millis;

/// The sound of victory or death after `delay`, and `lines` once it has had `room` to itself.
pub(crate) fn script(ending: Ending, lines: &[Line], delay: Millis, room: Millis) -> Script {
    let cue = if ending == Ending::Won { Sfx::Victory } else { Sfx::Death };
    let directions = vec![
        Direction::Play(Effect::after(cue, delay)),
        Direction::Tell(lines.to_vec(), Scope::Screen, delay + room),
    ];
    Script { directions, length: delay + room }
}

/// Whether the run was won.
pub(crate) fn headline(ending: Ending) -> Line {
    if ending == Ending::Won { Line::SettleWin } else { Line::SettleDead }
}

/// All that there is to say of a finished run.
pub(crate) struct Verdict {
    headline: Line,
    /// What killed the player, and what to do better. Both are empty after a victory.
    cause: Vec<Line>,
    advice: Vec<Line>,
    haul: Line,
    /// The greatest first.
    gains: Vec<Gain>,
}

/// The little of a [`Verdict`] that is said unasked.
pub(crate) struct Brief {
    pub outcome: Vec<Line>,
    pub news: Vec<Line>,
}

impl Verdict {
    pub fn new(run: &Run, ending: Ending, content: &Content, gains: Vec<Gain>) -> Verdict {
        let (mut cause, mut advice) = (Vec::new(), Vec::new());
        if let Ending::Died { by, defence } = ending {
            cause = names::cause_of_death(by, defence);
            advice.push(match run.parries {
                _ if defence == Defence::Unaware => Line::HearHush,
                0 => Line::DieAdvNone,
                _ if run.parries_well(content) => Line::DieAdvGood,
                _ => Line::DieAdvFew,
            });
        }
        let haul = match run.gold {
            0 => Line::GoldNone,
            gold if gold < content.haul.good => Line::GoldSome,
            gold if gold < content.haul.rich => Line::GoldGood,
            _ => Line::GoldRich,
        };
        Verdict { headline: headline(ending), cause, advice, haul, gains }
    }

    /// The fullest telling that `fits`, or else the shortest. News counts for more than advice.
    pub fn brief(&self, fits: impl Fn(&[Line]) -> bool) -> Brief {
        let whole = [&[self.headline], &self.cause[..]].concat();
        let bare = if self.cause.is_empty() { whole.clone() } else { self.cause.clone() };
        let note = if self.advice.is_empty() { vec![self.haul] } else { self.advice.clone() };
        let brief = |outcome: &[Line], news: Vec<Line>| Brief { outcome: outcome.to_vec(), news };
        let mut tellings = Vec::new();
        for count in (1..=self.gains.len()).rev() {
            let news: Vec<Line> = self.gains[..count].iter().copied().flat_map(gain).collect();
            tellings.extend([brief(&whole, news.clone()), brief(&bare, news)]);
        }
        match self.gains.first() {
            // Nothing else would lead a player to it.
            Some(Gain::TheDeep) => {}
            Some(_) => tellings.push(brief(&bare, vec![Line::SettleNews])),
            None => {
                let outcomes =
                    [[&whole[..], &note].concat(), [&bare[..], &note].concat(), whole, bare];
                tellings.extend(outcomes.iter().map(|outcome| brief(outcome, Vec::new())));
            }
        }
        let fitting = tellings.iter().position(|it| fits(&[&it.outcome[..], &it.news].concat()));
        tellings.swap_remove(fitting.unwrap_or(tellings.len() - 1))
    }

    /// `explains_gold` adds that gold is kept.
    pub fn in_full(&self, explains_gold: bool) -> Vec<Line> {
        let mut lines = [&[self.headline], &self.cause[..], &self.advice, &[self.haul]].concat();
        if explains_gold || self.gains.iter().any(|gain| matches!(gain, Gain::Legacy(_))) {
            lines.push(Line::SettlePromise);
        }
        lines.extend(self.gains.iter().copied().flat_map(gain));
        lines
    }
}

fn gain(gain: Gain) -> Vec<Line> {
    match gain {
        Gain::Legacy(legacy) => vec![names::legacy(legacy).0],
        Gain::MenuSwipe => vec![Line::UnlockMenu],
        Gain::DoubleTap => vec![Line::UnlockDouble],
        Gain::TheDeep => vec![Line::DeepOpen],
        Gain::Tier => vec![Line::DeepTierOpen],
        Gain::Kit(kit) => vec![Line::KitOpen, names::deep::kit(Some(kit))[0]],
        Gain::Work(work) => vec![Line::ValleyNew, works::guide(work).name],
        Gain::InTheDeep(thing) => vec![Line::DeepUnlocked, names::deep::unlockable(thing)],
    }
}
