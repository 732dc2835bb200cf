//! All that a screen may read or do. It holds the parts of the game, and what needs several of them:
//! carrying out a command, and performing a script.

use cavern_rules::{Command, Content, Refusal, Run};
use cues::{Line, Sfx};

use crate::audio::{Audio, Durations, Scope, Sound};
use crate::career::Career;
use crate::input::{Device, Recognizer};
use crate::language::Locale;
use crate::link::{Link, Sharing};
use crate::names;
use crate::narration::help::{Help, LastHelp};
use crate::narration::{self, Before, Direction, Script, notices};
use crate::notice::Notice;
use crate::output::{Output, Timed, Timeline};
use crate::preferences::Preferences;
use crate::save::{Mistake, Save};
use crate::session::{Outcome, Session, Sessions};
use crate::settings::Settings;
use crate::setup::Setup;
use crate::time::Millis;

const NO_SESSION: &str = "the screens in the cave are only open during a session";

pub(crate) struct Context {
    timeline: Timeline,
    preferences: Preferences,
    audio: Audio,
    career: Career,
    sessions: Sessions,
    touch: Recognizer,
    last_help: LastHelp,
    /// Says whether progress is being saved.
    saving: Line,
    sharing: Sharing,
}

impl Context {
    pub fn new(setup: Setup, durations: Box<dyn Durations>) -> Context {
        let career = Career::new(&setup);
        let Setup { system_locale, device, settings, save, content, .. } = setup;
        Context {
            timeline: Timeline::default(),
            preferences: Preferences { settings, system_locale, device },
            audio: Audio::new(durations),
            career,
            sessions: Sessions::restore(save.run, save.tutorial, &content),
            touch: Recognizer::default(),
            last_help: LastHelp::default(),
            saving: Line::MenuSaved,
            sharing: Sharing::Unavailable,
        }
    }

    // Time and outputs.

    pub fn now(&self) -> Millis {
        self.timeline.now()
    }

    pub fn move_to(&mut self, now: Millis) {
        self.timeline.move_to(now);
    }

    pub fn output(&mut self, output: Output) {
        self.timeline.push(output);
    }

    pub fn drain(&mut self) -> Vec<Timed> {
        self.timeline.drain()
    }

    // The player.

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// Changes the settings, and has them applied and stored.
    pub fn change_settings<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        self.output(Output::SettingsChanged);
        change(&mut self.preferences.settings)
    }

    pub fn player(&self) -> &Preferences {
        &self.preferences
    }

    pub fn locale(&self) -> Locale {
        self.preferences.locale()
    }

    pub fn device(&self) -> Device {
        self.preferences.device
    }

    pub fn use_device(&mut self, device: Device) {
        self.preferences.device = device;
    }

    /// The finger that is down and has not yet made a gesture.
    pub fn touch(&self) -> &Recognizer {
        &self.touch
    }

    pub fn touch_mut(&mut self) -> &mut Recognizer {
        &mut self.touch
    }

    // What is heard.

    pub fn audio(&self) -> &Audio {
        &self.audio
    }

    pub fn sound(&mut self) -> Sound<'_> {
        self.audio.sound(&mut self.timeline, &self.preferences)
    }

    /// Plays the music of the floor that the session is on.
    pub fn play_exploring_music(&mut self) {
        let music = names::exploring_music(self.session().depth());
        self.sound().music(music);
    }

    pub fn set_durations(&mut self, durations: Box<dyn Durations>) {
        self.audio.set_durations(durations);
    }

    /// When all that has been said so far is over.
    pub fn quiet_at(&self) -> Millis {
        self.audio.speech().ends_at(self.now())
    }

    pub fn start_due_sounds(&mut self) {
        self.audio.advance(&mut self.timeline);
    }

    /// Called when nothing more will happen at this time.
    pub fn end_moment(&mut self) {
        for line in self.audio.end_moment(&mut self.timeline) {
            self.career.note_explained(line);
        }
    }

    pub fn perform(&mut self, script: Script) {
        for direction in script.directions {
            match direction {
                Direction::Play(effect) => self.sound().play(effect),
                Direction::PlayVaried(effect) => self.sound().play_varied(effect),
                Direction::Silence(group) => self.sound().silence(group),
                Direction::Rumble { strength, duration } => self.sound().rumble(strength, duration),
                Direction::Tell(lines, scope, delay) => self.sound().tell(&lines, scope, delay),
                Direction::Remark(line, scope, delay) => self.sound().remark(line, scope, delay),
                Direction::Explain(line, scope, delay) => _ = self.explain(line, scope, delay),
                Direction::ExplainOrRemark(line, delay) => {
                    if !self.explain(line, Scope::Always, 0) {
                        self.sound().remark(line, Scope::Screen, delay);
                    }
                }
                Direction::Correct(mistake, line) => self.correct(mistake, line),
                Direction::End(scope) => self.sound().end(scope),
            }
        }
    }

    /// Says a line unless the player has ever heard it begin. Returns whether it will be said.
    pub fn explain(&mut self, line: Line, scope: Scope, delay: Millis) -> bool {
        !self.has_explained(line) && self.sound().explain(&[line], scope, delay)
    }

    pub fn has_explained(&self, line: Line) -> bool {
        self.career.has_explained(line) || self.audio.speech().awaits(line)
    }

    /// Answers a hold, leaving out what the one before has just said.
    pub fn help(&mut self, help: Help) {
        let lines = self.last_help.shorten(self.timeline.now(), help, self.audio.speech());
        self.sound().help(&lines);
    }

    /// Says what went wrong, once a run for each mistake.
    pub fn correct(&mut self, mistake: Mistake, line: Line) {
        if !self.career.has_corrected(mistake) && self.sound().say(&[line], Scope::Screen) {
            self.career.note_corrected(mistake);
        }
    }

    /// The `invalid` receipt, with its reason the first time.
    pub fn refuse(&mut self, why: Line) {
        self.sound().play(Sfx::Invalid);
        self.correct(Mistake::CorrectedBy(why), why);
    }

    pub fn announce(&mut self, notice: Notice) {
        let Some(line) = notices::line(notice) else { return };
        if notices::is_about_saving(notice) {
            self.saving = line;
        }
        if notice == Notice::NoReader {
            // The line that names the key for the recorded voice is still being said.
            self.sound().tell_last(line);
        } else {
            self.sound().say(&[line], Scope::Always);
        }
    }

    // What is played.

    pub fn career(&self) -> &Career {
        &self.career
    }

    pub fn career_mut(&mut self) -> &mut Career {
        &mut self.career
    }

    pub fn sessions(&self) -> &Sessions {
        &self.sessions
    }

    pub fn sessions_mut(&mut self) -> &mut Sessions {
        &mut self.sessions
    }

    pub fn session(&self) -> &Session {
        self.sessions.current().expect(NO_SESSION)
    }

    pub fn run(&self) -> &Run {
        self.session().run()
    }

    pub fn is_teaching(&self) -> bool {
        self.sessions.current().is_some_and(|session| session.lesson().is_some())
    }

    /// The rules of the session, or between sessions those that the next will have.
    pub fn rules(&self) -> &Content {
        self.sessions.current().map_or(self.career.content(), Session::rules)
    }

    /// Carries out a command, keeps its gains, and makes it heard.
    pub fn command(&mut self, command: Command) -> Result<Outcome, Refusal> {
        let session = self.sessions.current_mut().expect(NO_SESSION);
        let settings = &self.preferences.settings;
        let place = |run: &Run| (run.floor, run.pos, run.face);
        let (before, was_at) = (Before::of(session), place(session.run()));
        let (events, outcome) = session.apply(command, settings)?;
        let script = narration::narrate(&events, &outcome, session, &self.preferences, before);
        if session.is_saved() {
            self.career.earn(session, &outcome);
            self.store();
        }
        if place(self.run()) != was_at {
            self.sound().forget_echo();
        }
        let length = script.length;
        self.perform(script);
        Ok(Outcome { length, ..outcome })
    }

    /// Changes the session without a command, and stores it if it is one that is saved.
    pub fn change_session(&mut self, change: impl FnOnce(&mut Session)) {
        change(self.sessions.current_mut().expect(NO_SESSION));
        if self.session().is_saved() {
            self.store();
        }
    }

    // Links.

    /// Turns sharing on, and keeps `link` for the next new run unless its run is the waiting one.
    pub fn arrive_by(&mut self, link: Option<Link>) {
        self.sharing = Sharing::Available;
        self.career.keep_link(link);
        if let Some(waiting) = self.sessions.saved_run() {
            self.career.spend_link_on(&waiting.origin);
        }
    }

    pub fn can_share(&self) -> bool {
        self.sharing != Sharing::Unavailable
    }

    pub fn request_share(&mut self) {
        self.sharing = Sharing::Requested;
    }

    pub fn take_share_request(&mut self) -> bool {
        let is_requested = self.sharing == Sharing::Requested;
        if is_requested {
            self.sharing = Sharing::Available;
        }
        is_requested
    }

    // The save.

    pub fn store(&mut self) {
        self.output(Output::Save);
    }

    pub fn save(&self) -> Save {
        self.career.to_save(&self.sessions)
    }

    /// The line that says that progress is saved, or why it is not.
    pub fn saving(&self) -> Line {
        self.saving
    }
}
