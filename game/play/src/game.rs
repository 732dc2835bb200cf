//! What every screen shares: the sound, the save, and the run in the player's hands.

use std::sync::Arc;

use cavern_rules::{Command, Content, Event, Refusal, Run};
use cues::{Category, Line, Sfx};

use crate::heard_map::HeardMap;
use crate::launch::Launch;
use crate::sound::{Audio, Scope, Utterance};
use crate::{Millis, Output, ParryTime, Save, narration};

pub(crate) struct Game {
    pub audio: Audio,
    pub content: Arc<Content>,
    pub save: Save,
    pub launch: Launch,
    /// A practice fight or a replay, which leaves no trace in the save.
    pub scratch: Option<Run>,
    /// When the finger that is on the screen went down.
    pub finger: Option<Millis>,
    /// Whether the player may have lost their bearings in the battle.
    pub has_turned_in_battle: bool,
    pub heard: HeardMap,
    /// Why progress is not being saved, while it is not.
    pub save_fault: Option<Line>,
}

/// What a command brought about.
pub(crate) struct Outcome {
    pub events: Vec<Event>,
    /// How long its sounds take to have all begun.
    pub length: Millis,
}

impl Game {
    pub fn now(&self) -> Millis {
        self.audio.now()
    }

    pub fn live_run(&self) -> Option<&Run> {
        let tutorial = self.save.tutorial.as_ref().map(|tutorial| &tutorial.run);
        self.scratch.as_ref().or(tutorial).or(self.save.run.as_ref())
    }

    pub fn run(&self) -> &Run {
        self.live_run().expect("the screens in the cave are only open during a run")
    }

    pub fn is_teaching(&self) -> bool {
        self.scratch.is_none() && self.save.tutorial.is_some()
    }

    /// Carries out a command, keeps its gains, and makes it heard.
    pub fn perform(&mut self, command: Command) -> Result<Outcome, Refusal> {
        let was_safe = !self.run().is_in_danger(&self.content);
        let events = self.apply(command)?;
        let length = narration::narrate(self, &events);
        let run = self.run();
        if was_safe && run.ending.is_none() && run.is_in_danger(&self.content) {
            self.audio.play(crate::sound::Effect::after(Sfx::Danger, length));
        }
        Ok(Outcome { events, length })
    }

    /// Carries out a command without a sound.
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if let Some(run) = &mut self.scratch {
            return run.apply(&self.content, command);
        }
        // A replayed tutorial pays nothing.
        let pays = self.save.tutorial.is_none() || !self.save.meta.tutorial_done;
        let run = self.save.live_run_mut().ok_or(Refusal::NotNow)?;
        let events = run.apply(&self.content, command)?;
        self.heard.learn(run, &events);
        let settings = &self.audio.settings;
        for (is_on, name) in [
            (settings.parry_time == ParryTime::Long, "long_parry"),
            (settings.parry_time == ParryTime::Untimed, "untimed_parry"),
            (settings.spoken_echoes, "spoken_echoes"),
            (settings.worn_steps, "worn_steps"),
            (settings.beacon, "beacon"),
        ] {
            if is_on {
                run.note_assist(name);
            }
        }
        let (floor, meta) = (run.floor, &mut self.save.meta);
        for event in events.iter().filter(|_| pays) {
            match event {
                Event::Earned(gold) => meta.gold = meta.gold.saturating_add(*gold),
                Event::Killed(_) => meta.kills = meta.kills.saturating_add(1),
                _ => {}
            }
        }
        meta.best_floor = meta.best_floor.max(floor);
        self.store();
        Ok(events)
    }

    /// Stored at once, so that leaving the game does not give the parry back.
    pub fn spend_parry(&mut self) {
        if let Some(run) = &mut self.scratch {
            run.spend_parry();
        } else if let Some(run) = self.save.live_run_mut() {
            run.spend_parry();
            self.store();
        }
    }

    /// Answers a hold.
    pub fn help(&mut self, lines: &[Line]) {
        self.audio.play(Sfx::Ok);
        self.audio.answer(lines);
    }

    pub fn apply_settings(&mut self) {
        self.audio.out.push(Output::SettingsChanged);
    }

    pub fn store(&mut self) {
        self.audio.out.push(Output::Save);
    }

    /// Says a line unless the player has ever heard it begin. Returns whether it will be said.
    pub fn explain(&mut self, line: Line, scope: Scope, delay: Millis) -> bool {
        if self.save.meta.explained.contains(line.id()) || self.audio.speech.awaits(line) {
            return false;
        }
        let (not_before, topic) = (self.now() + delay, Some(line));
        let (category, utterance) = (Category::Content, self.audio.utterance(&[line], scope));
        self.audio.offer(Utterance { not_before, topic, category, ..utterance })
    }

    pub fn note_explanations(&mut self) {
        let begun = self.audio.speech.take_begun_topics();
        self.save.meta.explained.extend(begun.into_iter().map(|line| line.id().to_owned()));
    }

    /// Says what went wrong, once a run for each `mistake`.
    pub fn correct(&mut self, mistake: &str, line: Line) {
        if !self.save.corrected.contains(mistake) && self.audio.say(&[line], Scope::Screen) {
            self.save.corrected.insert(mistake.to_owned());
        }
    }

    /// The `invalid` receipt, with its reason the first time.
    pub fn refuse(&mut self, why: Line) {
        self.audio.play(Sfx::Invalid);
        self.correct(why.id(), why);
    }
}
