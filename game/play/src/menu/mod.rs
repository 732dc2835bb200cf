//! The spoken menu: right and left choose, a tap confirms, and down goes back.

mod calibrate;
mod options;
mod pages;
mod rebind;
mod sounds;

use cavern_rules::{Command, Kind, Origin, Run, Side};
use cues::{Line, Music, Sfx};

use self::options::Switch;
use self::pages::{Item, Page};
use crate::game::Game;
use crate::launch::SPOKEN_SEEDS;
use crate::screens::{self, Battle, Drill, Next, Press, Screen};
use crate::sound::{Effect, Scope, Strand};
use crate::{Action, MenuView, Millis, Output, ScreenName, help, names, wording};

/// The silence between two sounds of a sample.
const SAMPLE_GAP: Millis = 350;

struct Menu {
    /// The pages that were opened to get here, each with its selected item. Never empty.
    trail: Vec<(Page, usize)>,
    /// The digits of a seed that is being entered.
    seed: Option<u32>,
    /// Whether the player has been warned that the selected item gives up the waiting run.
    is_warned: bool,
}

pub(crate) fn open(game: &mut Game, is_between_runs: bool) -> Box<dyn Screen> {
    let page = if is_between_runs { Page::Main } else { Page::Paused };
    let mut menu = Menu { trail: vec![(page, 0)], seed: None, is_warned: false };
    game.audio.hush();
    menu.resume(game);
    game.explain(Line::LpMenu, Scope::Moment, 0);
    Box::new(menu)
}

/// Goes back from a practice fight to the menu.
pub(crate) fn end_practice(game: &mut Game, delay: Millis) -> Next {
    game.scratch = None;
    game.audio.silence(Strand::Threat);
    game.audio.end(Scope::Screen);
    game.audio.tell(&[Line::SetPracticeEnd], Scope::Moment, delay);
    Next::Back
}

fn spar(game: &mut Game, kind: Kind) -> Next {
    game.scratch = Some(Run::practice(&game.content, kind, game.now() as u32));
    let outcome = game.perform(Command::Step(Side::Front)).expect("the foe stands straight ahead");
    Next::Over(Box::new(Battle::open(game, &outcome)))
}

/// Plays sounds one after another, once the narrator has finished.
fn play_in_turn(game: &mut Game, sounds: &[Sfx]) {
    let mut at = game.audio.quiet_at() - game.now();
    for cue in sounds {
        game.audio.play(Effect::after(*cue, at).on(Strand::Lesson));
        at += game.audio.durations.sfx(*cue) + SAMPLE_GAP;
    }
}

fn check_headphones(game: &mut Game) {
    for (line, tone) in [(Line::SetupLeft, Sfx::HeadphoneL), (Line::SetupRight, Sfx::HeadphoneR)] {
        let after_tone = game.audio.effects.ends_at(Strand::Lesson).saturating_sub(game.now());
        game.audio.tell(&[line], Scope::Moment, after_tone);
        play_in_turn(game, &[tone]);
    }
}

impl Menu {
    fn place(&self) -> (Page, usize) {
        *self.trail.last().expect("the trail is never empty")
    }

    fn item(&self, game: &Game) -> Item {
        let (page, selected) = self.place();
        let mut items = page.items(game);
        items.swap_remove(selected.min(items.len() - 1))
    }

    fn announce(&self, game: &mut Game, lead_in: Option<Line>) {
        let item = self.item(game);
        game.audio.answer(&lead_in.into_iter().chain(item.label(game)).collect::<Vec<_>>());
        if let Item::Sample(sample) = item {
            play_in_turn(game, &sample.sounds);
        }
    }

    fn step(&mut self, game: &mut Game, forward: bool) {
        let (page, selected) = self.place();
        let count = page.items(game).len();
        self.trail.pop();
        self.trail.push((page, (selected + if forward { 1 } else { count - 1 }) % count));
        if let Item::Value(dial, value) = self.item(game) {
            dial.set(game, value);
        }
        game.audio.play(Sfx::Ok);
        self.announce(game, None);
    }

    fn enter(&mut self, game: &mut Game, page: Page, selected: usize) {
        self.trail.push((page, selected));
        self.announce(game, Some(page.title()));
    }

    fn back(&mut self, game: &mut Game) -> Next {
        if self.trail.len() == 1 {
            return self.close(game);
        }
        self.trail.pop();
        self.announce(game, None);
        Next::Stay
    }

    fn close(&mut self, game: &mut Game) -> Next {
        game.audio.silence(Strand::Lesson);
        game.audio.end(Scope::Screen);
        Next::Back
    }

    fn cancel_value(&self, game: &mut Game) {
        if let (Page::Values { dial, before }, _) = self.place() {
            dial.set(game, before);
        }
    }

    fn start(&mut self, game: &mut Game, origin: Origin, was_warned: bool) -> Next {
        if game.save.run.is_some() && !was_warned {
            self.is_warned = true;
            game.audio.answer(&[Line::DeepReplaceAsk]);
            return Next::Stay;
        }
        Next::Restart(screens::begin(game, origin, 0))
    }

    fn confirm(&mut self, game: &mut Game, was_warned: bool) -> Next {
        let item = self.item(game);
        let is_possible = match (&item, self.seed) {
            (Item::Erase | Item::StartSeed, None) => false,
            (Item::Digit(_), Some(seed)) => seed * 10 < SPOKEN_SEEDS,
            _ => true,
        };
        if !is_possible {
            game.audio.play(Sfx::Invalid);
            return Next::Stay;
        }
        game.audio.play(Sfx::Ok);
        game.audio.end(Scope::Screen);
        match item {
            Item::Close => return self.close(game),
            Item::Open(page) => self.enter(game, page, 0),
            Item::Switch(switch) => {
                switch.flip(game);
                let is_mono = switch == Switch::Mono && game.audio.settings.mono;
                let lines =
                    [switch.label(game)[1]].into_iter().chain(is_mono.then_some(Line::SetupMono));
                game.audio.answer(&lines.collect::<Vec<_>>());
            }
            Item::Dial(dial) => {
                let before = dial.get(game);
                let selected = dial.range(game).position(|value| value == before);
                self.enter(game, Page::Values { dial, before }, selected.unwrap_or(0));
            }
            Item::Value(..) => return self.back(game),
            Item::Status => game.audio.answer(&help::status(game)),
            Item::Legacies => {
                let held = game.save.meta.unlocks.iter().map(|legacy| names::legacy(*legacy).0);
                let gold = [vec![Line::StatGold], game.audio.number(game.save.meta.gold)].concat();
                game.audio.answer(&[gold, held.collect(), help::next_reward(game)].concat());
            }
            Item::Tutorial => return Next::Restart(Box::new(Drill::begin(game))),
            Item::SkipTutorial => return Next::Restart(screens::leave_tutorial(game, 0)),
            Item::Save => {
                game.store();
                game.audio.answer(&[game.save_fault.unwrap_or(Line::MenuSaved)]);
            }
            Item::Quit => {
                game.store();
                game.audio.out.push(Output::Quit);
            }
            Item::Headphones => check_headphones(game),
            Item::Calibrate => return Next::Over(Box::new(calibrate::Calibrate::open(game))),
            Item::Bind(action, _) => {
                return Next::Over(Box::new(rebind::Rebind::open(game, action)));
            }
            Item::ResetKeys => {
                game.audio.settings.keys.reset();
                game.apply_settings();
                game.audio.answer(&[Line::LpMenu]);
            }
            Item::Sample(sample) => play_in_turn(game, &sample.sounds),
            Item::Fact(lines) => game.audio.answer(&lines),
            Item::Spar(kind) => return spar(game, kind),
            Item::Daily => {
                return self.start(game, game.launch.daily_run(&game.content), was_warned);
            }
            Item::Digit(digit) => {
                self.edit_seed(game, Some(self.seed.unwrap_or(0) * 10 + u32::from(digit)))
            }
            Item::Erase => {
                self.edit_seed(game, self.seed.filter(|seed| *seed >= 10).map(|seed| seed / 10))
            }
            Item::StartSeed => {
                let origin =
                    game.launch.entered_run(&game.content, &game.save.meta, self.seed.unwrap_or(0));
                return self.start(game, origin, was_warned);
            }
        }
        Next::Stay
    }

    fn edit_seed(&mut self, game: &mut Game, seed: Option<u32>) {
        self.seed = seed;
        game.audio.answer(&seed.map_or_else(|| vec![Line::DeepSeedEnter], wording::digits));
    }
}

impl Screen for Menu {
    fn name(&self, _: &Game) -> ScreenName {
        ScreenName::Menu
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        let was_warned = std::mem::take(&mut self.is_warned);
        game.audio.silence(Strand::Lesson);
        match press.action {
            Action::Tap => return self.confirm(game, was_warned),
            Action::Right | Action::TurnRight => self.step(game, true),
            Action::Left | Action::TurnLeft => self.step(game, false),
            Action::Down => {
                game.audio.play(Sfx::Ok);
                self.cancel_value(game);
                return self.back(game);
            }
            Action::Hold => {
                let (title, label) = (self.place().0.title(), self.item(game).label(game));
                game.help(&[vec![title], label, vec![Line::LpMenu]].concat());
            }
            _ => {
                game.audio.play(Sfx::Invalid);
                game.audio.answer(&[Line::LpMenu]);
            }
        }
        Next::Stay
    }

    /// A seed can be typed as well as picked.
    fn capture(&mut self, game: &mut Game, key: Option<crate::Key>) -> Option<Next> {
        let key = key.filter(|key| {
            self.place().0 == Page::Seed && game.audio.settings.keys.action(*key).is_none()
        })?;
        let items = Page::Seed.items(game);
        let wanted = key
            .name()
            .parse()
            .map(Item::Digit)
            .ok()
            .or((key == crate::Key::Backspace).then_some(Item::Erase))?;
        let place =
            |wanted| (Page::Seed, items.iter().position(|item| *item == wanted).unwrap_or(0));
        *self.trail.last_mut()? = place(wanted);
        let next = self.confirm(game, false);
        *self.trail.last_mut()? = place(Item::StartSeed);
        Some(next)
    }

    fn pause(&mut self, game: &mut Game) {
        game.audio.silence(Strand::Lesson);
    }

    fn resume(&mut self, game: &mut Game) {
        game.audio.music(Music::Menu);
        game.audio.play(Sfx::StateMenu);
        game.audio.tell(
            &[vec![self.place().0.title()], self.item(game).label(game)].concat(),
            Scope::Moment,
            0,
        );
    }

    fn menu(&mut self, game: &mut Game) -> Next {
        self.cancel_value(game);
        self.close(game)
    }

    fn choices(&self, game: &Game) -> Option<MenuView> {
        let (page, selected) = self.place();
        let items: Vec<_> = page.items(game).iter().map(|item| item.label(game)).collect();
        Some(MenuView { title: page.title(), selected: selected.min(items.len() - 1), items })
    }
}
