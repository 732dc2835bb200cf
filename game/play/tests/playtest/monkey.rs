//! Seeded random play on every device, in both modes.

use cavern_bots::{Plan, Skill, next_command};
use cavern_play::*;
use cavern_rules::{Answer, Command, Legacy, Mulberry32};

use crate::sitting::*;

const GESTURES: [Gesture; 7] = [
    Gesture::Tap,
    Gesture::Double,
    Gesture::Hold,
    Gesture::Up,
    Gesture::Down,
    Gesture::Left,
    Gesture::Right,
];

/// One input, and what answered it at once.
#[derive(Debug)]
pub struct Poke {
    pub input: Input,
    /// When it began, which for a touch is when the finger came down.
    pub began: Millis,
    pub answer: Vec<String>,
}

pub struct Monkey {
    pub sitting: Sitting,
    luck: Mulberry32,
    /// How many inputs in a hundred make sense, so that some monkeys get far.
    sense: u32,
}

impl Monkey {
    pub fn new(seed: u32) -> Monkey {
        Monkey::seated(seed, Sitting::new)
    }

    /// One who has come by any link at all.
    pub fn visiting(seed: u32) -> Monkey {
        let (mut luck, mut link) = (Mulberry32::for_purpose(seed, b"link"), Link::default());
        link.seed = luck.percent(70).then(|| luck.next_u32());
        link.mode = luck.pick(&[None, Some(Mode::Classic), Some(Mode::Deep)]).unwrap();
        link.tier = luck.pick(&[None, None, Some(1), Some(3)]).unwrap();
        link.is_daily = luck.percent(15);
        Monkey::seated(seed, |setup| Sitting::visiting(setup, Some(link)))
    }

    fn seated(seed: u32, sit: impl FnOnce(Setup) -> Sitting) -> Monkey {
        let mut luck = Mulberry32::new(seed);
        let mut save = if luck.percent(25) { Save::default() } else { veteran(luck.below(5)) };
        if luck.percent(40) {
            (save.meta.gold, save.meta.unlocks) = (luck.below(10_000), Legacy::ALL.to_vec());
        }
        save.meta.valley.camp.runs = save.meta.runs * 3;
        let mode = Some(if seed.is_multiple_of(2) { Mode::Classic } else { Mode::Deep });
        let sense = luck.pick(&[0, 60, 90]).unwrap();
        Monkey {
            sitting: sit(Setup { save, mode, entropy: seed, ..Setup::default() }),
            luck,
            sense,
        }
    }

    fn sensible(&mut self) -> Gesture {
        let (save, content) = (self.sitting.play.save(), Content::builtin());
        let run = match (self.sitting.state().screen, save.run) {
            (ScreenName::Menu, _) => return Gesture::Down,
            (ScreenName::Explore | ScreenName::Battle, Some(run)) => run,
            (ScreenName::Work, _) => return self.luck.pick(&GESTURES).unwrap(),
            _ => return self.luck.pick(&[Gesture::Tap, Gesture::Left]).unwrap(),
        };
        if self.sitting.state().turn == Some(Turn::Wait) {
            self.sitting.until(|state| state.turn != Some(Turn::Wait));
        }
        match next_command(&content, &run, Skill::Expert, Plan::Random, &mut self.luck) {
            Command::Step(side) | Command::Turn(side) => {
                [Gesture::Up, Gesture::Right, Gesture::Down, Gesture::Left][side as usize]
            }
            Command::Meet(Answer::Sidestep) => Gesture::Left,
            _ => Gesture::Tap,
        }
    }

    fn point(&mut self, pointer: Pointer) -> Vec<String> {
        self.sitting.input(Input::Pointer(pointer))
    }

    /// A tap, a swipe or a hold with a finger that trembles.
    fn touch(&mut self) -> Poke {
        let [x, y] = [(); 2].map(|()| self.luck.below(2000) as f32 - 500.0);
        let (began, held) = (self.sitting.now, self.luck.below(500).into());
        self.point(Pointer::Down { x, y });
        self.sitting.wait(held);
        self.point(Pointer::Moved { x: x + 20.0, y: y - 20.0 });
        let turn = self.luck.below(360) as f32;
        let (sin, cos) = turn.to_radians().sin_cos();
        let swipe = Pointer::Moved { x: x + 31.0 * cos, y: y + 31.0 * sin };
        let (pointer, answer) = match self.luck.below(5) {
            0 => {
                self.sitting.wait(499 - held);
                (Pointer::Down { x, y }, self.sitting.wait(1))
            }
            1 | 2 => (Pointer::Up, self.point(Pointer::Up)),
            _ => (swipe, self.point(swipe)),
        };
        self.point(Pointer::Up);
        Poke { input: Input::Pointer(pointer), began, answer }
    }

    /// Part of a touch, as from a palm or a finger that is left lying. It need not be answered.
    fn brush(&mut self) {
        let (x, y) = (self.luck.pick(&[0.0, 40.0, f32::INFINITY, f32::NAN]).unwrap(), 0.0);
        let parts =
            [Pointer::Down { x, y }, Pointer::Moved { x, y }, Pointer::Up, Pointer::Cancelled];
        let part = self.luck.pick(&parts).unwrap();
        self.point(part);
    }

    /// Changes a setting or a device or not, then uses a button or clicks. Returns what answered that.
    pub fn use_the_page(&mut self) -> Vec<String> {
        let (sitting, luck) = (&mut self.sitting, &mut self.luck);
        if luck.percent(30) {
            sitting.change_settings(|settings| {
                settings.locale = luck.pick(Locale::ALL);
                settings.speech_rate = luck.below(400) as u16;
                settings.volumes.speech = luck.below(20) as u8;
                settings.parry_time = luck.pick(&[ParryTime::Normal, ParryTime::Untimed]).unwrap();
            });
        }
        if luck.percent(10) {
            use Notice::*;
            sitting.notify(luck.pick(&[NoReader, ReaderLost, OneChannel, FocusBack]).unwrap());
        }
        if luck.percent(5) {
            return sitting.input(Input::RecordedVoice);
        }
        if sitting.play.view().menu.is_some() || luck.percent(20) {
            return sitting.click(luck.below(14) as usize);
        }
        use Action::*;
        sitting.button(luck.pick(&[Tap, Hold, Up, Left, Menu, Repeat, Status]).unwrap())
    }

    /// Waits a while and makes one input.
    pub fn poke(&mut self) -> Poke {
        if self.luck.percent(2) {
            self.brush();
        }
        let luck = &mut self.luck;
        let longest = luck.pick(&[1, 100, 400, 400, 1500, 1500, 4000, 20_000]).unwrap();
        self.sitting.wait(luck.below(longest).into());
        if luck.below(300) == 0 {
            self.sitting.notify(
                luck.pick(&[Notice::FocusLost, Notice::SaveFailed, Notice::AudioBack]).unwrap(),
            );
        }
        let input = match luck.below(100) {
            roll if roll < self.sense => Input::Gesture(self.sensible()),
            _ if luck.percent(25) => return self.touch(),
            _ if luck.percent(15) => {
                Input::Key { position: luck.pick(&Key::ALL[..28]), label: None }
            }
            _ if luck.percent(10) => Input::Pad(
                luck.pick(&[Action::Tap, Action::Menu, Action::TurnLeft, Action::Hold]).unwrap(),
            ),
            _ => Input::Gesture(luck.pick(&GESTURES).unwrap()),
        };
        Poke { input, began: self.sitting.now, answer: self.sitting.input(input) }
    }
}
