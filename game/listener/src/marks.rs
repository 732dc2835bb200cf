//! Compares what the listener noticed with what was played.

use cavern_play::{Millis, Output};
use cues::Sfx;
use cues::facts::{Family, Tone};

use crate::ear::{Cue, LAG, Noticed};
use crate::outing::Record;

/// A cue counts as heard only if its start is placed this well.
const ON_TIME: Millis = 40;
/// What began this near to a mistake may have caused it.
const NEARBY: Millis = 500;

/// The cues that a player must act on, by what they tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Echoes,
    Sides,
    Footsteps,
    Cries,
    Signals,
    Lines,
}

impl Group {
    pub const ALL: [Group; 6] =
        [Group::Echoes, Group::Sides, Group::Footsteps, Group::Cries, Group::Signals, Group::Lines];

    /// `None` for a sound that asks nothing of the player, or only repeats what another tells.
    pub fn of(cue: Cue) -> Option<Group> {
        use Family::*;
        use Sfx::*;
        let Cue::Effect(effect) = cue else { return Some(Group::Lines) };
        Some(match (effect, effect.family()) {
            (_, Some(SmallSteps | BugSteps | HeavySteps | HunterSteps | Snore | Stalker))
            | (StepOwn | StepTurn | StepDoor | StepWater | StepWorn | Bump | Fall, _) => {
                Group::Footsteps
            }
            _ if effect.side().is_some() => Group::Sides,
            (MatStair | MatPit | PulseDry, _) => Group::Echoes,
            _ if effect.tone() == Some(Tone::Sonar) => Group::Echoes,
            (TelFeint | FoeHurt | FoeFailing | Vanish, _)
            | (CryCrab | CryPython | CryKing | CryHound | CryViper | CryDozer, _)
            | (CryMantis | CryTwinfang | CryRam | CryAngler | CryStalker, _) => Group::Cries,
            _ if effect.tone() == Some(Tone::Alarm) => Group::Cries,
            (LooseGround | Hush | RoofCreak | Rockfall | FloorDone | EventWarn | Danger, _)
            | (TurnTick | Invalid | StateBattle | StateExplore | StairsDown | WorkOpen, _)
            | (EnemyDie | Death | Victory, _) => Group::Signals,
            _ => return None,
        })
    }
}

/// A cue that was played, or noticed, or both.
pub struct Mark {
    pub t: Millis,
    /// `None` if it was imagined.
    pub played: Option<Cue>,
    /// `None` if it was missed.
    pub noticed: Option<Cue>,
    /// For a mistake: what else was played, and how many milliseconds later.
    pub nearby: Vec<(Cue, i64)>,
}

impl Mark {
    pub fn is_right(&self) -> bool {
        self.played == self.noticed
    }

    /// A cue that a player must act on counts wherever it is imagined, or heard in place of another.
    pub fn group(&self) -> Option<Group> {
        self.played.and_then(Group::of).or(self.noticed.and_then(Group::of))
    }
}

/// How one run was heard.
pub struct Marks {
    pub all: Vec<Mark>,
    pub length: Millis,
}

impl Marks {
    /// `same` says whether two cues cannot be told apart because they are the same words.
    pub fn of(record: &Record, same: impl Fn(Cue, Cue) -> bool) -> Marks {
        let played = played(record);
        let mut noticed: Vec<(Millis, Cue)> = record.noticed.iter().filter_map(named).collect();
        let mut take = |t: Millis, fits: &dyn Fn(Cue) -> bool| {
            let at =
                noticed.iter().position(|(at, cue)| at.abs_diff(t) <= ON_TIME && fits(*cue))?;
            Some(noticed.remove(at).1)
        };
        let mistake = |t: Millis, cue: Option<Cue>, instead: Option<Cue>| {
            let is_near =
                |it: &&Played| it.t.abs_diff(t) <= NEARBY && (it.t, Some(it.cue)) != (t, cue);
            let nearby = played.iter().filter(is_near).map(|it| (it.cue, it.t as i64 - t as i64));
            Mark { t, played: cue, noticed: instead, nearby: nearby.collect() }
        };
        let (mut all, mut unheard) = (Vec::new(), Vec::new());
        for &Played { t, cue, counts } in &played {
            match take(t, &|other| same(cue, other)) {
                Some(_) if counts => {
                    all.push(Mark { t, played: Some(cue), noticed: Some(cue), nearby: Vec::new() });
                }
                Some(_) => {}
                None => unheard.push(Played { t, cue, counts }),
            }
        }
        for Played { t, cue, counts } in unheard {
            // A line that is cut at once may fairly be taken for another that begins alike.
            let instead = take(t, &|other| counts || cue.is_line() && other.is_line());
            all.extend(counts.then(|| mistake(t, Some(cue), instead)));
        }
        all.extend(noticed.into_iter().map(|(t, cue)| mistake(t, None, Some(cue))));
        all.sort_by_key(|mark| mark.t);
        Marks { all, length: record.length }
    }
}

fn named((t, noticed): &(Millis, Noticed)) -> Option<(Millis, Cue)> {
    match *noticed {
        Noticed::Effect(effect) => Some((*t, Cue::Effect(effect))),
        Noticed::Line(line) => Some((*t, Cue::Line(line))),
        Noticed::Voice | Noticed::LineEnd(_) => None,
    }
}

struct Played {
    t: Millis,
    cue: Cue,
    /// Not for a line that the game cuts before it can be known, or a cue that the recording cuts.
    counts: bool,
}

fn played(record: &Record) -> Vec<Played> {
    let (mut all, mut speaking) = (Vec::<Played>::new(), None);
    for timed in &record.played {
        let t = timed.t;
        match timed.output {
            Output::Sfx { cue, .. } | Output::SfxFrom { cue, .. } => {
                all.push(Played { t, cue: Cue::Effect(cue), counts: t + LAG < record.length });
            }
            Output::Speak(line) => {
                speaking = Some(all.len());
                all.push(Played { t, cue: Cue::Line(line), counts: false });
            }
            Output::Spoken(_) => speaking.take().into_iter().for_each(|at| all[at].counts = true),
            Output::Hush => {
                speaking.take().into_iter().for_each(|at| all[at].counts = t > all[at].t + 2 * LAG)
            }
            _ => {}
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use cavern_play::{SoundId, Timed};

    use super::*;

    #[test]
    fn a_cue_that_is_late_mistaken_or_imagined_is_wrong() {
        use Sfx::{Coin, Echo1, Echo2, Echo3};
        let effect = |(t, cue)| Timed {
            t,
            output: Output::Sfx { id: SoundId(0), cue, gain: 1.0, rate: 1.0 },
        };
        let record = Record {
            played: [(0, Echo1), (1000, Echo2), (2000, Echo3)].map(effect).to_vec(),
            noticed: [(40, Echo1), (1000, Coin), (2041, Echo3)]
                .map(|(t, cue)| (t, Noticed::Effect(cue)))
                .to_vec(),
            length: 3000,
            won: false,
        };
        let marks = Marks::of(&record, |a, b| a == b);
        let ids = |mark: &Mark| [mark.played, mark.noticed].map(|cue| cue.map_or("", Cue::id));
        assert_eq!(
            Vec::from_iter(marks.all.iter().map(ids)),
            [["echo_1", "echo_1"], ["echo_2", "coin"], ["echo_3", ""], ["", "echo_3"]]
        );
        assert!(marks.all.iter().all(|mark| mark.group() == Some(Group::Echoes)));
    }
}
