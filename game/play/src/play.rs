//! The whole game behind one door: inputs and the time go in, outputs come out.

use cavern_rules::Work;
use cues::{Line, Sfx};

use crate::audio::{Durations, Group, Scope};
use crate::context::Context;
use crate::flow;
use crate::input::{Action, Device, Gesture, Input, Key, Pointer, Recognizer};
use crate::language::Locale;
use crate::link::Link;
use crate::names;
use crate::narration::help;
use crate::notice::Notice;
use crate::output::Timed;
use crate::parts::Heartbeat;
use crate::route::{Bench, MenuRoot, Next, Route};
use crate::router::Router;
use crate::save::Save;
use crate::screen::{Press, Screen};
use crate::session::Session;
use crate::settings::Settings;
use crate::setup::Setup;
use crate::snapshot;
use crate::time::Millis;
use crate::view::{ScreenName, State, View};

/// Two taps this close together are a double.
const DOUBLE: Millis = 300;

pub struct Play {
    cx: Context,
    router: Router,
    heartbeat: Heartbeat,
    /// When the last input was a tap that a next one may make a double of.
    first_tap: Option<Millis>,
    /// How far back the player has listened through what was said.
    recalled: usize,
}

impl Play {
    /// Opens at Title, at time zero.
    pub fn new(setup: Setup, durations: Box<dyn Durations>) -> Play {
        Play::open(setup, durations, |_| None)
    }

    /// Like [`Play::new`], for a front end that has links. `link` shapes the next new run, and the
    /// end of every run offers a link to share.
    pub fn visit(setup: Setup, durations: Box<dyn Durations>, link: Option<Link>) -> Play {
        Play::open(setup, durations, |cx| {
            cx.arrive_by(link);
            None
        })
    }

    /// Like [`Play::new`], but opens at a practice of `work`, which is made from the setup's seed.
    pub fn practise(setup: Setup, durations: Box<dyn Durations>, work: Work) -> Play {
        let bench = Bench::Practice {
            work,
            seed: setup.seed.unwrap_or(setup.entropy),
            is_over_menu: false,
        };
        Play::open(setup, durations, |_| Some(bench))
    }

    fn open(
        mut setup: Setup,
        durations: Box<dyn Durations>,
        prepare: impl FnOnce(&mut Context) -> Option<Bench>,
    ) -> Play {
        let route = setup.replay.take().map_or(Route::Title, Route::Playback);
        let notices = std::mem::take(&mut setup.notices);
        let mut cx = Context::new(setup, durations);
        let bench = prepare(&mut cx);
        cx.sound().ambience(names::ambience(1));
        notices.into_iter().for_each(|notice| cx.announce(notice));
        let route = bench.map_or(route, |bench| flow::announce_work(&mut cx, bench));
        let (router, heartbeat) = (Router::new(&mut cx, route), Heartbeat::default());
        let mut play = Play { cx, router, heartbeat, first_tap: None, recalled: 0 };
        play.advance(0);
        play
    }

    pub fn input(&mut self, now: Millis, input: Input) {
        self.advance(now);
        let now = self.cx.now();
        self.cx.use_device(match input {
            Input::Gesture(_) | Input::Pointer(Pointer::Down { .. }) => Device::Touch,
            // A mouse that is only nudged must not change the prompts.
            Input::Pointer(_) => self.cx.device(),
            Input::Key { .. } | Input::RecordedVoice => Device::Keyboard,
            Input::Pad(_) => Device::Gamepad,
        });
        let was_in_cave = self.screen().is_in_cave(&self.cx);
        match input {
            Input::Gesture(gesture) => self.gesture(gesture),
            Input::Pointer(pointer) => {
                if let Some((action, at)) = self.cx.touch_mut().feed(now, pointer) {
                    self.press(action, at);
                }
            }
            Input::Key { position, label } => self.key(position, label),
            Input::Pad(action) => self.press(action, now),
            Input::RecordedVoice => self.restore_voice(),
        }
        // In the cave a tap skips speech, and must not start it again.
        if self.cx.settings().screen_reader && !was_in_cave {
            self.cx.sound().repeat_owed();
        }
        self.advance(now);
    }

    /// An on-screen button or a two-finger tap. It acts as a key does, but prompts name gestures.
    pub fn press_button(&mut self, now: Millis, action: Action) {
        self.advance(now);
        self.cx.use_device(Device::Touch);
        *self.cx.touch_mut() = Recognizer::default();
        self.press(action, self.cx.now());
        self.advance(now);
    }

    /// A click on an item of [`View::menu`]. The menu selects and confirms it. An altar sounds the
    /// offer, or takes it if it was the last one heard. Prompts keep to the device they had.
    pub fn choose(&mut self, now: Millis, index: usize) {
        self.click(now, |screen, cx| screen.choose(cx, index));
    }

    /// Like [`Play::choose`], for a screen reader, which has read the item out already. So an altar
    /// gives that offer at once.
    pub fn accept(&mut self, now: Millis, index: usize) {
        self.click(now, |screen, cx| screen.accept(cx, index));
    }

    fn click(&mut self, now: Millis, click: impl FnOnce(&mut dyn Screen, &mut Context) -> Next) {
        self.advance(now);
        *self.cx.touch_mut() = Recognizer::default();
        (self.first_tap, self.recalled) = (None, 0);
        if !self.screen().is_deaf(&self.cx) {
            self.ask(click);
        }
        self.advance(now);
    }

    /// For a front end's own controls, on any screen. Numbers out of range move to the nearest
    /// allowed one.
    pub fn change_settings(&mut self, now: Millis, change: impl FnOnce(&mut Settings)) {
        self.advance(now);
        let narrator = |cx: &Context| (cx.locale(), cx.settings().voice, cx.settings().speech_rate);
        let (screen, cx) = (self.router.screen_mut(), &mut self.cx);
        let before = narrator(cx);
        cx.change_settings(|settings| {
            change(settings);
            settings.keep_in_range();
        });
        if narrator(cx) != before {
            cx.sound().retime_speech();
        }
        screen.follow_settings(cx);
        // The player's hands are on the page, so a coming blow is wound up afresh.
        if screen.is_in_cave(cx) {
            screen.pause(cx);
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
            Gesture::TwoFingers => return self.press_button(self.cx.now(), Action::Menu),
        };
        let now = self.cx.now();
        if gesture == Gesture::Double || !self.screen().hears_doubles(&self.cx) {
            self.first_tap = None;
        }
        self.press(action, now);
        if gesture == Gesture::Double && self.screen().hears_doubles(&self.cx) {
            self.press(action, now);
        }
    }

    fn key(&mut self, position: Option<Key>, label: Option<Key>) {
        if let Some((key, label)) = position.zip(label)
            && self.cx.settings().keys.printed_on(key) != label
        {
            self.cx.change_settings(|settings| settings.keys.learn_label(key, label));
        }
        if let Some(next) = self.router.screen_mut().capture(&mut self.cx, position) {
            return self.router.follow(&mut self.cx, next);
        }
        match position.and_then(|key| self.cx.settings().keys.action(key)) {
            Some(action) => self.press(action, self.cx.now()),
            None => self.refuse_control(self.cx.now()),
        }
    }

    fn restore_voice(&mut self) {
        if self.cx.settings().screen_reader {
            self.cx.change_settings(|settings| settings.screen_reader = false);
        }
        self.cx.sound().hush();
        self.cx.sound().help(&[Line::SetupVoiceBack]);
        let (screen, cx) = (self.router.screen_mut(), &mut self.cx);
        if screen.is_in_cave(cx) { screen.pause(cx) } else { screen.resume(cx) }
    }

    /// Answers a control that means nothing to the game, such as a gamepad's spare button.
    pub fn refuse_control(&mut self, now: Millis) {
        self.advance(now);
        if !self.screen().is_deaf(&self.cx) {
            self.cx.sound().play(Sfx::Invalid);
        }
    }

    /// Acts on what means the same on every screen, and gives the rest to the open one.
    fn press(&mut self, action: Action, at: Millis) {
        let is_second = self
            .first_tap
            .take()
            .is_some_and(|first| action == Action::Tap && at.saturating_sub(first) < DOUBLE);
        let (screen, cx) = (self.router.screen_mut(), &mut self.cx);
        if screen.is_deaf(cx) {
            return;
        }
        self.first_tap = (action == Action::Tap && !is_second).then_some(at);
        let recalled = std::mem::take(&mut self.recalled);
        match action {
            Action::Tap if is_second && !screen.hears_doubles(cx) => cx.sound().play(Sfx::Busy),
            Action::Repeat | Action::Earlier => {
                let back = if action == Action::Earlier { recalled + 1 } else { 0 };
                let is_there = cx.sound().repeat(back);
                self.recalled = if is_there { back } else { recalled };
                cx.sound().play(if is_there { Sfx::Ok } else { Sfx::Invalid });
                screen.pause(cx);
            }
            Action::Status => {
                let status = help::status(cx.sessions().current(), cx.career(), cx.locale());
                cx.sound().help(&status);
                screen.pause(cx);
            }
            Action::Menu => self.ask(|screen, cx| screen.menu(cx)),
            _ => self.ask(|screen, cx| screen.act(cx, Press { action, at, is_second })),
        }
    }

    pub fn notify(&mut self, now: Millis, notice: Notice) {
        self.advance(now);
        if notice == Notice::OneChannel && self.cx.settings().mono {
            return;
        }
        let is_in_cave = self.screen().is_in_cave(&self.cx);
        if matches!(notice, Notice::AudioLost | Notice::FocusLost | Notice::PadLost) {
            *self.cx.touch_mut() = Recognizer::default();
            if is_in_cave && self.screen().can_pause() {
                self.ask(|screen, cx| screen.menu(cx));
            }
        } else if is_in_cave {
            self.router.screen_mut().pause(&mut self.cx);
        }
        self.cx.announce(notice);
        match notice {
            // What the screen last asked may have gone unheard.
            Notice::AudioBack | Notice::ReaderLost | Notice::FocusBack if !is_in_cave => {
                self.cx.sound().end(Scope::Screen);
                self.router.screen_mut().resume(&mut self.cx);
            }
            Notice::OneChannel => self.offer_one_ear(),
            _ => {}
        }
        self.advance(now);
    }

    fn offer_one_ear(&mut self) {
        let is_offered = self.view().menu.is_some_and(|menu| menu.items[0][0] == Line::SetMono);
        if !is_offered && self.screen().can_pause() {
            self.cx.sound().silence(Group::Sample);
            self.router.follow(&mut self.cx, Next::Over(Route::Menu(MenuRoot::OneEar)));
        }
    }

    /// Lets time pass. Everything that falls due is stamped with its own moment.
    pub fn advance(&mut self, now: Millis) {
        loop {
            self.end_moment();
            let Some(due) = self.next_deadline().filter(|due| *due <= now.max(self.cx.now()))
            else {
                break;
            };
            self.cx.move_to(due);
            self.wake();
        }
        self.cx.move_to(now);
    }

    fn wake(&mut self) {
        let now = self.cx.now();
        self.cx.start_due_sounds();
        self.heartbeat.wake(&mut self.cx);
        // A long hold opens the menu. It never closes it, or ends a replay.
        let is_in_menu = self.screen().name(&self.cx) == ScreenName::Menu;
        match self.cx.touch_mut().wake(now) {
            Some(Action::Menu) if is_in_menu || !self.screen().can_pause() => {}
            Some(action) => self.press(action, now),
            None => {}
        }
        if self.screen().deadline(&self.cx).is_some_and(|due| due <= now) {
            self.ask(|screen, cx| screen.wake(cx));
        }
    }

    fn end_moment(&mut self) {
        self.cx.end_moment();
        let is_beating = self.screen().has_heartbeat(&self.cx) && self.cx.session().is_in_danger();
        self.heartbeat.set_beating(is_beating, self.cx.now());
        // A run that waits at Title is not heard yet, and one that is paused still is.
        let session = self.cx.sessions().current().filter(|_| self.router.is_in_cave(&self.cx));
        let ambience = names::ambience(session.map_or(1, Session::depth));
        let landmarks = self.screen().landmarks(&self.cx);
        self.cx.sound().ambience(ambience);
        self.cx.sound().landmarks(landmarks);
    }

    fn screen(&self) -> &dyn Screen {
        self.router.screen()
    }

    /// Puts something to the open screen, and goes where it says.
    fn ask(&mut self, question: impl FnOnce(&mut dyn Screen, &mut Context) -> Next) {
        let next = question(self.router.screen_mut(), &mut self.cx);
        self.router.follow(&mut self.cx, next);
    }

    /// When [`Play::advance`] will next have something to do.
    pub fn next_deadline(&self) -> Option<Millis> {
        let (cx, screen) = (&self.cx, self.screen());
        [
            cx.audio().deadline(),
            screen.deadline(cx),
            cx.touch().deadline(),
            self.heartbeat.deadline(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    pub fn drain(&mut self) -> Vec<Timed> {
        self.cx.drain()
    }

    pub fn state(&self) -> State {
        snapshot::state(&self.cx, self.screen())
    }

    pub fn view(&self) -> View {
        snapshot::view(&self.cx, self.screen())
    }

    pub fn save(&self) -> Save {
        self.cx.save()
    }

    pub fn settings(&self) -> &Settings {
        self.cx.settings()
    }

    pub fn locale(&self) -> Locale {
        self.cx.locale()
    }

    /// The link whose run has not yet begun.
    pub fn link(&self) -> Option<Link> {
        self.cx.career().link()
    }

    /// The last finished run, in a game opened with [`Play::visit`].
    pub fn shareable(&self) -> Option<Link> {
        self.cx.career().meta().history.first().filter(|_| self.cx.can_share()).map(Link::to)
    }

    /// Whether the player has asked for [`Play::shareable`] since the last call.
    pub fn take_share_request(&mut self) -> bool {
        self.cx.take_share_request()
    }

    /// For banks that have been rebuilt while the game runs.
    pub fn set_durations(&mut self, durations: Box<dyn Durations>) {
        self.cx.set_durations(durations);
    }
}
