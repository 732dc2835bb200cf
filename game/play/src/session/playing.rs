//! One run of the rules, with what it is played for and what the player has learned of it.

use std::sync::Arc;

use cavern_rules::{Command, Content, Event, Monster, Pos, Refusal, Run, Side, Tile};

use super::heard_map::HeardMap;
use super::outcome::{ComingBlow, Outcome, Shift};
use super::place::Place;
use super::pulse::Pulse;
use super::room::room_at;
use crate::health::Health;
use crate::output::Landmark;
use crate::save::Lesson;
use crate::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Run,
    Tutorial(Lesson),
    Practice,
    Replay,
}

pub(crate) struct Session {
    purpose: Purpose,
    run: Run,
    content: Arc<Content>,
    heard: HeardMap,
    place: Place,
    has_turned_in_battle: bool,
}

impl Session {
    pub fn new(purpose: Purpose, run: Run, content: Arc<Content>) -> Session {
        let (heard, place) = (HeardMap::default(), Place::of(&run, &content));
        Session { purpose, run, content, heard, place, has_turned_in_battle: false }
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// `None` outside the tutorial.
    pub fn lesson(&self) -> Option<Lesson> {
        if let Purpose::Tutorial(lesson) = self.purpose { Some(lesson) } else { None }
    }

    /// A practice fight and a replay leave no trace in the save.
    pub fn is_saved(&self) -> bool {
        matches!(self.purpose, Purpose::Run | Purpose::Tutorial(_))
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn into_run(self) -> Run {
        self.run
    }

    /// The numbers of the version of the rules that this run began under.
    pub fn rules(&self) -> &Content {
        self.run.rules(&self.content)
    }

    pub fn health(&self) -> Health {
        Health::of(&self.run, self.rules())
    }

    pub fn is_in_danger(&self) -> bool {
        self.run.is_in_danger(self.rules())
    }

    /// A lesson and a practice fight have no floor to finish.
    pub fn is_floor_finished(&self) -> bool {
        matches!(self.purpose, Purpose::Run | Purpose::Replay) && self.run.is_floor_finished()
    }

    /// The floor whose ambience and music are heard. A lesson and a practice fight have the first's.
    pub fn depth(&self) -> u8 {
        if matches!(self.purpose, Purpose::Run | Purpose::Replay) { self.run.floor } else { 1 }
    }

    /// The room that a step has to ring in where the player stands, from 0 to 1.
    pub fn room(&self) -> f32 {
        room_at(&self.run.cave.map, self.run.pos)
    }

    /// The landmarks in earshot, the nearest first.
    pub fn landmarks(&self) -> &[Landmark] {
        &self.place.in_earshot
    }

    /// Which of its kind on this floor a monster is, from 0.
    pub fn voice_of(&self, monster: &Monster) -> usize {
        self.run.cave.monster_at(monster.pos).map_or(0, |index| self.place.voices.of(index))
    }

    /// Whether the last battle may have cost the player their bearings.
    pub fn has_turned_in_battle(&self) -> bool {
        self.has_turned_in_battle
    }

    /// The cells that steps and echoes have told of.
    pub fn heard_cells(&self) -> Vec<(Pos, Tile)> {
        self.heard.cells(&self.run)
    }

    /// The blow that was coming when a saved battle was left, wound up afresh.
    pub fn renewed_blow(&self) -> Option<ComingBlow> {
        Outcome::of(&self.run, self.rules(), self.run.renewed_threat(self.rules()).as_slice()).blow
    }

    /// Carries out a command. The events are for narration, and the outcome is for the screen.
    pub fn apply(
        &mut self,
        command: Command,
        settings: &Settings,
    ) -> Result<(Vec<Event>, Outcome), Refusal> {
        let was_fighting = self.run.battle.is_some();
        let monsters = self.run.cave.monsters.clone();
        let events = self.run.apply(&self.content, command)?;
        self.place.follow(&monsters, &self.run, &self.content, &events);
        let mut outcome = Outcome::of(&self.run, self.rules(), &events);
        if self.lesson().is_some() {
            outcome.pulse = outcome.pulse.map(Pulse::without_new_ground);
        }
        if was_fighting {
            self.has_turned_in_battle |= outcome.has_turned;
        } else if outcome.shift >= Some(Shift::BattleBegun) {
            self.has_turned_in_battle = outcome.has_turned;
        }
        if self.is_saved() {
            self.heard.learn(&self.run, &events);
            settings.assists().for_each(|assist| self.run.note_assist(assist));
        }
        Ok((events, outcome))
    }

    pub fn spend_parry(&mut self) {
        self.run.spend_parry();
    }

    /// Takes a step forward that the caller makes heard itself.
    pub fn lead_forward(&mut self) {
        let _ = self.run.apply(&self.content, Command::Step(Side::Front));
    }

    pub fn move_to_lesson(&mut self, lesson: Lesson) {
        self.purpose = Purpose::Tutorial(lesson);
    }

    /// Swaps the tutorial's cave for another.
    pub fn restage(&mut self, run: Run) {
        self.place = Place::of(&run, &self.content);
        (self.run, self.heard) = (run, HeardMap::default());
    }
}
