//! Names each sound a moment after it has begun, and follows it to its end.

use cavern_play::Millis;
use cues::{Line, Sfx};

use super::cochlea::{Cochlea, TICK};
use super::memory::{Cue, Memory, OPENING};
use super::scene::{Guess, Scene};
use super::search::{Candidate, believed, candidates, rank};

/// How long after its start an effect has been named.
pub const LAG: Millis = 290;
/// The age at which a sound is looked for, and the ticks either way in which it is then named.
const RIPE: usize = (LAG / TICK) as usize - 4;
const LEEWAY: usize = 4;
/// More than this many sounds do not begin together.
const MOST_AT_ONCE: usize = 5;
/// Sounds are checked against this many of the last ticks, and have been cut if the evidence
/// there falls this low.
const RECENT: usize = 16;
const CUT: f32 = -120.0;
/// A line is known once each rival is this far behind.
const OUTRUN: f32 = 250.0;

/// What the listener makes of the sound. Each comes with the time at which it thinks it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noticed {
    Effect(Sfx),
    /// A line has begun. `Line` follows, with the same time, once its words are known.
    Voice,
    Line(Line),
    LineEnd(Line),
}

/// The line that is being said.
struct Speech<'a> {
    leader: Guess<'a>,
    /// The lines that it may still turn out to be.
    rivals: Vec<Guess<'a>>,
    is_named: bool,
}

pub struct Listener<'a> {
    memory: &'a Memory<'a>,
    cochlea: Cochlea,
    scene: Scene,
    effects: Vec<Guess<'a>>,
    speech: Option<Speech<'a>>,
    noticed: Vec<(Millis, Noticed)>,
}

impl<'a> Listener<'a> {
    pub fn new(memory: &'a Memory<'a>) -> Listener<'a> {
        let (cochlea, effects, speech, noticed) = Default::default();
        Listener { memory, cochlea, scene: Scene::new(memory.ears), effects, speech, noticed }
    }

    /// Takes the next millisecond of samples, and returns what it has newly noticed.
    pub fn hear(&mut self, samples: &[f32]) -> Vec<(Millis, Noticed)> {
        if let Some(spectrum) = self.cochlea.hear(samples) {
            self.scene.push(&spectrum);
            if let Some(settled) = self.scene.now.checked_sub(RIPE + 2 * LEEWAY) {
                self.scene.settle(settled);
                if settled.is_multiple_of(4) {
                    self.scene.update_from(settled);
                }
            }
            if self.scene.now.is_multiple_of(2) {
                self.follow_effects();
                self.follow_speech();
                self.name_ripe_sounds();
            }
        }
        std::mem::take(&mut self.noticed)
    }

    fn notice(&mut self, tick: usize, noticed: Noticed) {
        self.noticed.push((tick as Millis * TICK, noticed));
    }

    fn name_ripe_sounds(&mut self) {
        let (memory, scene) = (self.memory, &mut self.scene);
        let Some(ripe) = scene.now.checked_sub(RIPE) else { return };
        if believed(scene, &candidates(memory, scene, ripe..=ripe)).is_none() {
            return;
        }
        // Younger sounds take part, so that an older guess cannot claim what is theirs.
        let starts = ripe.saturating_sub(LEEWAY)..=scene.now - OPENING;
        let mut account = Vec::new();
        while account.len() < MOST_AT_ONCE
            && let Some(best) = believed(scene, &candidates(memory, scene, starts.clone()))
        {
            scene.add(&best.guess);
            account.push(best.guess);
        }
        account.sort_by_key(|guess| guess.start);
        let young = account.split_off(account.partition_point(|it| it.start <= ripe + LEEWAY));
        account.into_iter().for_each(|guess| self.name(guess));
        young.iter().for_each(|guess| self.scene.remove(guess, guess.start));
    }

    /// Takes a last look at a guess, now that the sounds around it are accounted for.
    fn name(&mut self, guess: Guess<'a>) {
        self.scene.remove(&guess, guess.start);
        let starts = guess.start.saturating_sub(2)..=guess.start + 2;
        let found = candidates(self.memory, &self.scene, starts);
        let Some(best) = believed(&self.scene, &found) else { return };
        if let Cue::Effect(effect) = best.guess.lesson.cue {
            self.notice(best.guess.start, Noticed::Effect(effect));
            self.effects.push(best.guess);
        } else {
            self.end_speech(best.guess.start);
            self.notice(best.guess.start, Noticed::Voice);
            let mut rivals = vec![best.guess];
            for other in found.iter().filter(|it| it.evidence > best.evidence - 2.0 * OUTRUN) {
                let cue = other.guess.lesson.cue;
                if cue.is_line() && rivals.iter().all(|rival| rival.lesson.cue != cue) {
                    rivals.push(other.guess);
                }
            }
            self.speech = Some(Speech { leader: best.guess, rivals, is_named: false });
        }
        self.scene.add(&best.guess);
    }

    fn follow_effects(&mut self) {
        let scene = &mut self.scene;
        self.effects.retain(|effect| match end_of(scene, effect) {
            Some(end) => {
                scene.remove(effect, end);
                false
            }
            None => true,
        });
    }

    fn follow_speech(&mut self) {
        let Some(speech) = &mut self.speech else { return };
        if speech.rivals.len() > 1 {
            let scene = &mut self.scene;
            scene.remove(&speech.leader, speech.leader.start);
            let mut ranked =
                Vec::from_iter(speech.rivals.iter().map(|it| Candidate::of(*it, scene)));
            rank(&mut ranked);
            let close = ranked.iter().filter(|it| it.evidence > ranked[0].evidence - OUTRUN);
            speech.rivals = close.map(|it| it.guess).collect();
            speech.leader = speech.rivals[0];
            scene.add(&speech.leader);
        }
        let leader = speech.leader;
        if speech.rivals.len() == 1 {
            self.name_line();
        }
        if let Some(end) = end_of(&self.scene, &leader) {
            self.end_speech(end);
        }
    }

    fn name_line(&mut self) {
        if let Some(speech) = &mut self.speech
            && !std::mem::replace(&mut speech.is_named, true)
            && let (Cue::Line(line), start) = (speech.leader.lesson.cue, speech.leader.start)
        {
            self.notice(start, Noticed::Line(line));
        }
    }

    fn end_speech(&mut self, end: usize) {
        self.name_line();
        if let Some(Speech { leader, .. }) = self.speech.take()
            && let Cue::Line(line) = leader.lesson.cue
        {
            self.scene.remove(&leader, end.max(leader.start));
            self.notice(end, Noticed::LineEnd(line));
        }
    }
}

/// The tick at which a sound ended or was cut, if it has.
fn end_of(scene: &Scene, guess: &Guess) -> Option<usize> {
    let (end, lately) = (guess.ticks().end, (scene.now - RECENT).max(guess.start));
    match scene.now >= end {
        true => Some(end),
        false => (scene.lasting(guess, lately) < CUT).then_some(lately),
    }
}
