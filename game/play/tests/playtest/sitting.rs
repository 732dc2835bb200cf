//! One sitting at the game, and the places that tests start from.

use cavern_bots::{Bot, Skill, Trial, play_out};
use cavern_play::*;
use cavern_rules::{Command, Item, Kind, Loot, Origin, Run};
use cues::Line;

pub struct Sitting {
    pub play: Play,
    pub now: Millis,
    pub log: Vec<Timed>,
}

/// Effects by their ID, and lines by their ID in quotes.
fn name(timed: &Timed) -> Option<String> {
    match timed.output {
        Output::Sfx { cue, .. } | Output::SfxFrom { cue, .. } => Some(cue.id().to_owned()),
        Output::Speak(line) => Some(format!("'{}'", line.id())),
        _ => None,
    }
}

impl Sitting {
    pub fn new(setup: Setup) -> Sitting {
        Sitting::at(Play::new(setup, Box::new(FixedDurations)))
    }

    pub fn visiting(setup: Setup, link: Option<Link>) -> Sitting {
        Sitting::at(Play::visit(setup, Box::new(FixedDurations), link))
    }

    pub fn at(mut play: Play) -> Sitting {
        Sitting { log: play.drain(), play, now: 0 }
    }

    pub fn with_save(save: Save) -> Sitting {
        Sitting::new(Setup { save, seed: Some(1), ..Setup::default() })
    }

    /// In the middle of `run`, after the recap.
    pub fn resuming(run: Run, settings: Settings) -> Sitting {
        let mut save = Save::default();
        (save.run, save.meta.tutorial_done) = (Some(run), true);
        let mut sitting = Sitting::new(Setup { save, settings, ..Setup::default() });
        sitting.send(Gesture::Tap);
        sitting.listen();
        sitting
    }

    pub fn exploring(run: Run) -> Sitting {
        Sitting::resuming(run, Settings::default())
    }

    pub fn fighting(kind: Kind) -> Sitting {
        Sitting::exploring(duel(kind))
    }

    /// Just killed by the king, at the start of the dead window.
    pub fn dying(change: impl FnOnce(&mut Run)) -> Sitting {
        let mut run = duel(Kind::King);
        run.hp = 1;
        change(&mut run);
        let mut sitting = Sitting::exploring(run);
        sitting.send(Gesture::Tap);
        sitting.until(|state| state.screen == ScreenName::Settle);
        sitting
    }

    fn collect(&mut self) -> Vec<String> {
        let fresh = self.play.drain();
        let names = fresh.iter().filter_map(name).collect();
        self.log.extend(fresh);
        names
    }

    /// Returns the sounds that answer at once.
    pub fn input(&mut self, input: Input) -> Vec<String> {
        self.play.input(self.now, input);
        self.collect()
    }

    pub fn send(&mut self, gesture: Gesture) -> Vec<String> {
        self.input(Input::Gesture(gesture))
    }

    pub fn key(&mut self, key: Key) -> Vec<String> {
        self.now += 300;
        self.wait(0);
        self.input(Input::Key { position: Some(key), label: None })
    }

    pub fn button(&mut self, action: Action) -> Vec<String> {
        self.play.press_button(self.now, action);
        self.collect()
    }

    pub fn click(&mut self, index: usize) -> Vec<String> {
        self.play.choose(self.now, index);
        self.collect()
    }

    pub fn click_by_reader(&mut self, index: usize) -> Vec<String> {
        self.play.accept(self.now, index);
        self.collect()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Vec<String> {
        self.play.change_settings(self.now, change);
        self.collect()
    }

    pub fn notify(&mut self, notice: Notice) -> Vec<String> {
        self.play.notify(self.now, notice);
        self.collect()
    }

    pub fn wait(&mut self, ms: Millis) -> Vec<String> {
        self.now += ms;
        self.play.advance(self.now);
        self.collect()
    }

    pub fn until(&mut self, is_there: impl Fn(&State) -> bool) -> Vec<String> {
        let (mut heard, limit) = (Vec::new(), self.now + 120_000);
        while !is_there(&self.state()) {
            let due = self.play.next_deadline().filter(|due| *due < limit);
            heard.extend(
                self.wait(due.unwrap_or_else(|| panic!("stuck in {:?}", self.state())) - self.now),
            );
        }
        heard
    }

    /// Waits until the narrator has finished.
    pub fn listen(&mut self) -> Vec<String> {
        self.until(|state| !state.speaking)
    }

    /// Returns all that is heard until the narrator has finished.
    pub fn ask(&mut self, gesture: Gesture) -> Vec<String> {
        [self.send(gesture), self.listen()].concat()
    }

    /// All that the end of a run says when it is asked.
    pub fn verdict(&mut self) -> Vec<String> {
        self.listen();
        self.ask(Gesture::Hold)
    }

    pub fn until_turn(&mut self, turn: Turn) -> Vec<String> {
        self.until(|state| state.turn == Some(turn))
    }

    pub fn state(&self) -> State {
        self.play.state()
    }

    pub fn run(&self) -> Run {
        self.play.save().run.unwrap()
    }

    pub fn hand_to_bot(&mut self, skill: Skill, seed: u32) -> Trial {
        let mut bot = Bot::new(skill, seed);
        self.log.iter().for_each(|timed| bot.hear(timed));
        let trial =
            play_out(&mut self.play, &mut bot, self.now, |timed| self.log.push(timed.clone()));
        self.now = self.log.last().unwrap().t;
        trial
    }

    /// When a sound last began.
    pub fn time_of(&self, wanted: &str) -> Millis {
        let found = self.log.iter().rfind(|timed| name(timed).as_deref() == Some(wanted));
        found.unwrap_or_else(|| panic!("{wanted} was never heard")).t
    }

    pub fn count(&self, wanted: &str) -> usize {
        self.log.iter().filter(|timed| name(timed).as_deref() == Some(wanted)).count()
    }

    /// Where the item that begins with `line` is on the open page of the menu.
    pub fn place_of(&self, line: Line) -> usize {
        let menu = self.play.view().menu.unwrap();
        let place = menu.items.iter().position(|item| item[0] == line);
        place.unwrap_or_else(|| panic!("{line:?} is not in {menu:?}"))
    }

    /// Moves through the open page of the menu to the item that begins with `line`.
    pub fn select(&mut self, line: Line) {
        let (menu, place) = (self.play.view().menu.unwrap(), self.place_of(line));
        for _ in 0..(place + menu.items.len() - menu.selected) % menu.items.len() {
            self.send(Gesture::Right);
        }
    }

    /// Confirms one item after another, and returns what the last one said.
    pub fn choose(&mut self, path: &[Line]) -> Vec<String> {
        let confirm = |line: &Line| {
            self.select(*line);
            self.listen();
            self.ask(Gesture::Tap)
        };
        path.iter().map(confirm).collect::<Vec<_>>().pop().unwrap()
    }

    pub fn transcript(&self) -> String {
        let row = |timed: &Timed| {
            let what = match timed.output {
                Output::Music(music) | Output::Ambience(music) => format!("({})", music.id()),
                Output::Hush => "(cut)".to_owned(),
                _ => name(timed)?,
            };
            Some(format!("{:>7.2} {what}\n", timed.t as f64 / 1000.0))
        };
        self.log.iter().filter_map(row).collect()
    }
}

/// An unarmed player facing one monster, on a floor that can kill.
pub fn duel(kind: Kind) -> Run {
    let content = Content::builtin();
    let mut run = Run::practice(&content, kind, 1);
    run.weapon = 0;
    run.apply(&content, Command::Step(Side::Front)).unwrap();
    run
}

/// An empty first floor with this top row, and the player at `x` on it, facing east.
pub fn corridor(row: &str, x: i32) -> Run {
    let mut run = Run::new(&Content::builtin(), Origin::classic(1, &[]));
    let mut rows = vec!["#".repeat(row.len()); row.len()];
    rows[0] = row.into();
    run.cave.map = rows.try_into().unwrap();
    run.cave.monsters.clear();
    // Gold in the rock is never heard, and keeps the floor from being finished.
    run.cave.loot = vec![Loot { item: Item::Gold(1), pos: Pos::new(0, 3) }];
    (run.pos, run.face, run.walked) = (Pos::new(x, 0), Dir::E, [Pos::new(x, 0)].into());
    run
}

/// A save with this many runs behind it and none waiting.
pub fn veteran(runs: u32) -> Save {
    let mut save = Save::default();
    (save.meta.runs, save.meta.tutorial_done) = (runs, true);
    save
}

pub trait Sounds {
    fn has(&self, name: &str) -> bool;
    /// Only the lines, without their quotes.
    fn words(&self) -> Vec<&str>;
}

impl Sounds for Vec<String> {
    fn has(&self, name: &str) -> bool {
        self.iter().any(|heard| heard == name)
    }

    fn words(&self) -> Vec<&str> {
        self.iter().filter_map(|name| name.strip_prefix('\'')?.strip_suffix('\'')).collect()
    }
}
