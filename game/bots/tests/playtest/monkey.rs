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

pub struct Monkey {
    pub sitting: Sitting,
    luck: Mulberry32,
    /// How many inputs in a hundred make sense, so that some monkeys get far.
    sense: u32,
}

impl Monkey {
    pub fn new(seed: u32) -> Monkey {
        let mut luck = Mulberry32::new(seed);
        let mut save = if luck.percent(25) { Save::default() } else { veteran(luck.below(5)) };
        if luck.percent(40) {
            (save.meta.gold, save.meta.unlocks) = (luck.below(10_000), Legacy::ALL.to_vec());
        }
        let mode = Some(if seed.is_multiple_of(2) { Mode::Classic } else { Mode::Deep });
        let sense = luck.pick(&[0, 60, 90]).unwrap();
        Monkey {
            sitting: Sitting::new(Setup { save, mode, entropy: seed, ..Setup::default() }),
            luck,
            sense,
        }
    }

    fn sensible(&mut self) -> Gesture {
        let (save, content) = (self.sitting.play.save(), Content::builtin());
        let run = match (self.sitting.state().screen, save.run) {
            (ScreenName::Menu, _) => return Gesture::Down,
            (ScreenName::Explore | ScreenName::Battle, Some(run)) => run,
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

    /// Waits a while and makes one input. Returns it with what answered at once.
    pub fn poke(&mut self) -> (Input, Vec<String>) {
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
            _ if luck.percent(15) => {
                Input::Key { position: luck.pick(&Key::ALL[..28]), label: None }
            }
            _ if luck.percent(10) => Input::Pad(
                luck.pick(&[Action::Tap, Action::Menu, Action::TurnLeft, Action::Hold]).unwrap(),
            ),
            _ => Input::Gesture(luck.pick(&GESTURES).unwrap()),
        };
        (input, self.sitting.input(input))
    }
}
