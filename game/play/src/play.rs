//! The whole game behind one door: inputs and the time go in, outputs come out.

use cues::{Line, Music, Sfx};

use crate::game::Game;
use crate::launch::Launch;
use crate::pointer::Recognizer;
use crate::screens::{Next, Playback, Press, Screen, Title};
use crate::sound::{Audio, Effect, Scope};
use crate::{
    Action, Device, Durations, Gesture, Input, Key, Locale, Millis, Notice, Output, Save,
    ScreenName, Settings, Setup, State, Timed, View, help,
};

/// Two taps this close together are a double.
const DOUBLE: Millis = 300;
const HEARTBEAT: Millis = 1100;

pub struct Play {
    game: Game,
    /// The last one is open, and those under it are paused. Never empty.
    screens: Vec<Box<dyn Screen>>,
    pointer: Recognizer,
    /// The tap that a next one may make a double of, if it pulsed or did anything else.
    first_tap: Option<Millis>,
    /// How far back the player has listened through what was said.
    recalled: usize,
    next_heartbeat: Option<Millis>,
}

impl Play {
    /// Opens at Title, at time zero.
    pub fn new(setup: Setup, durations: Box<dyn Durations>) -> Play {
        let launch = Launch::new(&setup);
        let Setup { system_locale, device, settings, save, notices, content, replay, .. } = setup;
        let mut game = Game {
            audio: Audio::new(durations, settings, system_locale, device),
            content,
            save,
            launch,
            scratch: None,
            finger: None,
            has_turned_in_battle: false,
            heard: Default::default(),
            save_fault: None,
        };
        game.audio.out.push(Output::Ambience(Music::AmbCave));
        notices.into_iter().for_each(|notice| announce(&mut game, notice));
        let screen: Box<dyn Screen> = match replay {
            Some(replay) => Box::new(Playback::open(&mut game, &replay)),
            None => Box::new(Title::open(&mut game)),
        };
        let (pointer, screens) = (Recognizer::default(), vec![screen]);
        let mut play =
            Play { game, screens, pointer, first_tap: None, recalled: 0, next_heartbeat: None };
        play.advance(0);
        play
    }

    pub fn input(&mut self, now: Millis, input: Input) {
        self.advance(now);
        let now = self.game.now();
        self.game.audio.device = match input {
            Input::Gesture(_) | Input::Pointer(crate::Pointer::Down { .. }) => Device::Touch,
            // A mouse that is only nudged must not change the prompts.
            Input::Pointer(_) => self.game.audio.device,
            Input::Key { .. } => Device::Keyboard,
            Input::Pad(_) => Device::Gamepad,
        };
        match input {
            Input::Gesture(gesture) => self.gesture(gesture),
            Input::Pointer(pointer) => {
                let gesture = self.pointer.feed(now, pointer);
                self.game.finger = self.pointer.pressed_at();
                gesture.into_iter().for_each(|(action, at)| self.press(action, at));
            }
            Input::Key { position, label } => self.key(position, label),
            Input::Pad(action) => self.press(action, now),
        }
        self.advance(now);
    }

    /// A gesture arrives already recognized, so two taps are two unless the screen wants a double.
    fn gesture(&mut self, gesture: Gesture) {
        let action = match gesture {
            Gesture::Tap | Gesture::Double => Action::Tap,
            Gesture::Hold => Action::Hold,
            Gesture::Up => Action::Up,
            Gesture::Down => Action::Down,
            Gesture::Left => Action::Left,
            Gesture::Right => Action::Right,
        };
        let now = self.game.now();
        if gesture == Gesture::Double || !self.screen().hears_doubles(&self.game) {
            self.first_tap = None;
        }
        self.press(action, now);
        if gesture == Gesture::Double && self.screen().hears_doubles(&self.game) {
            self.press(action, now);
        }
    }

    fn key(&mut self, position: Option<Key>, label: Option<Key>) {
        if let Some((key, label)) = position.zip(label)
            && self.game.audio.settings.keys.learn_label(key, label)
        {
            self.game.apply_settings();
        }
        if let Some(next) = self.with_screen(|screen, game| screen.capture(game, position)) {
            return self.follow(next);
        }
        match position.and_then(|key| self.game.audio.settings.keys.action(key)) {
            Some(action) => self.press(action, self.game.now()),
            None => self.refuse_control(self.game.now()),
        }
    }

    /// Answers a control that means nothing to the game, such as a gamepad's spare button.
    pub fn refuse_control(&mut self, now: Millis) {
        self.advance(now);
        if !self.screen().is_deaf(&self.game) {
            self.game.audio.play(Sfx::Invalid);
        }
    }

    fn press(&mut self, action: Action, at: Millis) {
        let is_second = self
            .first_tap
            .take()
            .is_some_and(|first| action == Action::Tap && at.saturating_sub(first) < DOUBLE);
        if self.screen().is_deaf(&self.game) {
            return;
        }
        self.first_tap = (action == Action::Tap && !is_second).then_some(at);
        let recalled = std::mem::take(&mut self.recalled);
        let next = match action {
            Action::Tap if is_second && !self.screen().hears_doubles(&self.game) => {
                return self.game.audio.play(Sfx::Busy);
            }
            Action::Menu => self.with_screen(|screen, game| screen.menu(game)),
            Action::Repeat | Action::Earlier => {
                let back = if action == Action::Earlier { recalled + 1 } else { 0 };
                let is_there = self.game.audio.repeat(back);
                self.recalled = if is_there { back } else { recalled };
                self.game.audio.play(if is_there { Sfx::Ok } else { Sfx::Invalid });
                return self.with_screen(|screen, game| screen.pause(game));
            }
            Action::Status => {
                self.game.help(&help::status(&self.game));
                return self.with_screen(|screen, game| screen.pause(game));
            }
            _ => self.with_screen(|screen, game| screen.act(game, Press { action, at, is_second })),
        };
        self.follow(next);
    }

    pub fn notify(&mut self, now: Millis, notice: Notice) {
        self.advance(now);
        let is_in_cave = !matches!(
            self.screen().name(&self.game),
            ScreenName::Title | ScreenName::Menu | ScreenName::Settle
        );
        if matches!(notice, Notice::AudioLost | Notice::FocusLost | Notice::PadLost) {
            self.pointer = Recognizer::default();
            self.game.finger = None;
            if is_in_cave && self.screen().can_pause() {
                let next = self.with_screen(|screen, game| screen.menu(game));
                self.follow(next);
            }
        } else if is_in_cave {
            self.with_screen(|screen, game| screen.pause(game));
        }
        announce(&mut self.game, notice);
        if notice == Notice::AudioBack && !is_in_cave {
            self.game.audio.end(Scope::Screen);
            self.with_screen(|screen, game| screen.resume(game));
        }
        self.advance(now);
    }

    /// Lets time pass. Everything that falls due is stamped with its own moment.
    pub fn advance(&mut self, now: Millis) {
        loop {
            self.tidy();
            let Some(due) = self.next_deadline().filter(|due| *due <= now.max(self.game.now()))
            else {
                break;
            };
            self.game.audio.out.move_to(due);
            self.wake();
        }
        self.game.audio.out.move_to(now);
    }

    fn wake(&mut self) {
        let now = self.game.now();
        self.game.audio.advance();
        if self.next_heartbeat.take_if(|at| *at <= now).is_some() {
            self.game.audio.play(Effect::from(Sfx::Heartbeat).gain(0.7));
            self.game.audio.rumble(0.35, 120);
        }
        if self.pointer.holds(now) {
            self.game.finger = None;
            self.press(Action::Hold, now);
        }
        if self.screen().deadline(&self.game).is_some_and(|due| due <= now) {
            let next = self.with_screen(|screen, game| screen.wake(game));
            self.follow(next);
        }
    }

    /// What follows from any change at all.
    fn tidy(&mut self) {
        let game = &mut self.game;
        game.audio.advance();
        game.audio.speech.release_duck(&mut game.audio.out);
        game.note_explanations();
        let game = &self.game;
        let is_afoot = matches!(self.screen().name(game), ScreenName::Explore | ScreenName::Battle);
        let is_pounding = is_afoot && game.run().is_in_danger(&game.content);
        self.next_heartbeat =
            is_pounding.then(|| self.next_heartbeat.unwrap_or(game.now() + HEARTBEAT));
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Go(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Over(screen) => self.screens.push(screen),
            Next::Back => {
                self.screens.pop();
                self.with_screen(|screen, game| screen.resume(game));
            }
            Next::Restart(screen) => self.screens = vec![screen],
        }
    }

    fn screen(&self) -> &dyn Screen {
        self.screens.last().expect("a screen is always open").as_ref()
    }

    fn with_screen<T>(&mut self, work: impl FnOnce(&mut dyn Screen, &mut Game) -> T) -> T {
        work(self.screens.last_mut().expect("a screen is always open").as_mut(), &mut self.game)
    }

    /// When [`Play::advance`] will next have something to do.
    pub fn next_deadline(&self) -> Option<Millis> {
        let screen = self.screen().deadline(&self.game);
        [self.game.audio.deadline(), screen, self.pointer.hold_at(), self.next_heartbeat]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn drain(&mut self) -> Vec<Timed> {
        self.game.audio.out.drain()
    }

    pub fn state(&self) -> State {
        State::of(&self.game, self.screen())
    }

    pub fn view(&self) -> View {
        View::of(&self.game, self.screen())
    }

    pub fn save(&self) -> Save {
        let save = &self.game.save;
        Save { summary: save.summarize(&self.game.content), ..save.clone() }
    }

    pub fn settings(&self) -> &Settings {
        &self.game.audio.settings
    }

    pub fn locale(&self) -> Locale {
        self.game.audio.locale()
    }

    /// For banks that have been rebuilt while the game runs.
    pub fn set_durations(&mut self, durations: Box<dyn Durations>) {
        self.game.audio.durations = durations;
    }
}

fn announce(game: &mut Game, notice: Notice) {
    let line = match notice {
        Notice::SaveRestored => Line::FaultSaveRestored,
        Notice::SaveLost => Line::FaultSaveLost,
        Notice::SaveNewer => Line::FaultSaveNewer,
        Notice::SaveFailed => Line::FaultSaveFailed,
        Notice::KeptApart => Line::FaultKeptApart,
        Notice::SavingAgain => Line::MenuSaved,
        Notice::SecondInstance => Line::FaultSecondInstance,
        Notice::SettingsReset => Line::FaultSettingsReset,
        Notice::SettingsUnread => Line::FaultSettingsUnread,
        Notice::NoAudio => Line::FaultNoAudio,
        Notice::AudioBack => Line::FaultAudioBack,
        Notice::PadLost => Line::FaultPadLost,
        Notice::AudioLost | Notice::FocusLost => return,
    };
    match notice {
        Notice::SaveNewer | Notice::SaveFailed | Notice::KeptApart | Notice::SecondInstance => {
            game.save_fault = Some(line)
        }
        Notice::SavingAgain => game.save_fault = None,
        _ => {}
    }
    game.audio.say(&[line], Scope::Always);
}
