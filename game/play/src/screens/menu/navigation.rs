//! Moving through the pages, and what confirming each item does.

use cavern_rules::{Origin, Side};
use cues::facts::Family;
use cues::{Line, Music, Sfx};

use super::options::{Dial, Switch};
use super::pages::{Item, Page};
use crate::audio::{Effect, Group, Scope};
use crate::career::SPOKEN_SEEDS;
use crate::context::Context;
use crate::input::{Action, Key};
use crate::language::digits;
use crate::narration::help;
use crate::output::{Landmark, Output};
use crate::route::{Bench, MenuRoot, Next, Route};
use crate::screen::{Press, Screen};
use crate::time::Millis;
use crate::view::{MenuView, ScreenName};
use crate::{flow, names};

/// The silence between two sounds of a sample.
const SAMPLE_GAP: Millis = 350;

pub(crate) struct Menu {
    /// The pages that were opened to get here, each with its selected item. Never empty.
    trail: Vec<(Page, usize)>,
    /// The digits of a seed that is being entered.
    seed: Option<u32>,
    /// Whether the player has been warned that the selected item gives up the waiting run.
    is_warned: bool,
}

pub(crate) fn open(cx: &mut Context, root: MenuRoot) -> Menu {
    let mut menu = Menu { trail: vec![(Page::Root(root), 0)], seed: None, is_warned: false };
    cx.sound().hush();
    menu.resume(cx);
    cx.explain(Line::LpMenu, Scope::Moment, 0);
    menu
}

/// Plays sounds one after another, once the narrator has finished.
fn play_in_turn(cx: &mut Context, sounds: &[Effect]) {
    let mut at = cx.quiet_at() - cx.now();
    for effect in sounds {
        cx.sound().play(effect.later(at).in_group(Group::Sample));
        at += effect.delay + cx.audio().length_of(effect.cue) + SAMPLE_GAP;
    }
}

fn check_headphones(cx: &mut Context) {
    name_and_play(cx, &[(Line::SetupLeft, Sfx::HeadphoneL), (Line::SetupRight, Sfx::HeadphoneR)]);
}

fn go_round_the_head(cx: &mut Context) {
    let sides = [Side::Left, Side::Front, Side::Right, Side::Behind];
    let steps = |side| (names::lying(side), names::sided(Family::SmallSteps, side));
    name_and_play(cx, &sides.map(steps));
}

fn name_and_play(cx: &mut Context, sounds: &[(Line, Sfx)]) {
    for &(line, tone) in sounds {
        let after_tone = cx.audio().ends_at(Group::Sample).saturating_sub(cx.now());
        cx.sound().tell(&[line], Scope::Moment, after_tone);
        play_in_turn(cx, &[tone.into()]);
    }
}

/// The page of a dial's values, and the place on it of the present one.
fn values_of(cx: &Context, dial: Dial) -> (Page, usize) {
    let before = dial.get(cx);
    let selected = dial.range(cx).position(|value| value == before);
    (Page::Values { dial, before }, selected.unwrap_or(0))
}

impl Menu {
    fn place(&self) -> (Page, usize) {
        *self.trail.last().expect("the trail is never empty")
    }

    fn item(&self, cx: &Context) -> Item {
        let (page, selected) = self.place();
        let mut items = page.items(cx);
        items.swap_remove(selected.min(items.len() - 1))
    }

    fn announce(&self, cx: &mut Context, lead_in: Option<Line>) {
        let item = self.item(cx);
        let lines: Vec<Line> = lead_in.into_iter().chain(item.label(cx)).collect();
        cx.sound().answer(&lines);
        if let Item::Sample(sample) = item {
            play_in_turn(cx, &sample.sounds);
        }
    }

    fn select(&mut self, cx: &mut Context, index: usize) {
        let (page, _) = self.place();
        self.trail.pop();
        self.trail.push((page, index));
        if let Item::Value(dial, value) = self.item(cx) {
            dial.set(cx, value);
        }
    }

    fn step(&mut self, cx: &mut Context, forward: bool) {
        let (page, selected) = self.place();
        let count = page.items(cx).len();
        self.select(cx, (selected + if forward { 1 } else { count - 1 }) % count);
        cx.sound().play(Sfx::Ok);
        self.announce(cx, None);
    }

    fn enter(&mut self, cx: &mut Context, page: Page, selected: usize) {
        self.trail.push((page, selected));
        self.announce(cx, Some(page.title()));
    }

    fn back(&mut self, cx: &mut Context) -> Next {
        if self.trail.len() == 1 {
            return self.close(cx);
        }
        self.trail.pop();
        self.announce(cx, None);
        Next::Stay
    }

    fn close(&mut self, cx: &mut Context) -> Next {
        cx.sound().silence(Group::Sample);
        cx.sound().end(Scope::Screen);
        Next::Back
    }

    fn cancel_value(&self, cx: &mut Context) {
        if let (Page::Values { dial, before }, _) = self.place() {
            dial.set(cx, before);
        }
    }

    fn start(&mut self, cx: &mut Context, origin: Origin, was_warned: bool) -> Next {
        if cx.sessions().saved_run().is_some() && !was_warned {
            self.is_warned = true;
            cx.sound().answer(&[Line::DeepReplaceAsk]);
            return Next::Stay;
        }
        Next::Restart(flow::begin_run(cx, origin, 0))
    }

    fn confirm(&mut self, cx: &mut Context, was_warned: bool) -> Next {
        let item = self.item(cx);
        let is_possible = match (&item, self.seed) {
            (Item::Erase | Item::StartSeed, None) => false,
            (Item::Digit(_), Some(seed)) => seed * 10 < SPOKEN_SEEDS,
            _ => true,
        };
        if !is_possible {
            cx.sound().play(Sfx::Invalid);
            return Next::Stay;
        }
        cx.sound().play(Sfx::Ok);
        cx.sound().end(Scope::Screen);
        match item {
            Item::Close => return self.close(cx),
            Item::Open(page) => self.enter(cx, page, 0),
            Item::Switch(switch) => {
                switch.flip(cx);
                let lines = [&switch.label(cx)[1..], switch.advice(cx)].concat();
                cx.sound().answer(&lines);
                if lines.contains(&Line::SetupReader) {
                    cx.sound().owe(Line::SetupReader);
                }
                // Switching it off plays the same, so that the two can be compared.
                if switch == Switch::Binaural && !cx.settings().mono {
                    go_round_the_head(cx);
                }
            }
            Item::Dial(dial) => {
                let (page, selected) = values_of(cx, dial);
                self.enter(cx, page, selected);
            }
            Item::Value(..) => return self.back(cx),
            Item::Status => {
                let status = help::status(cx.sessions().current(), cx.career(), cx.locale());
                cx.sound().answer(&status);
            }
            Item::Legacies => {
                let legacies = help::legacies(cx.career(), cx.locale());
                cx.sound().answer(&legacies);
            }
            Item::Tutorial => return Next::Restart(flow::begin_tutorial(cx)),
            Item::SkipTutorial => return Next::Restart(flow::leave_tutorial(cx, 0)),
            Item::Save => {
                cx.store();
                let saving = cx.saving();
                cx.sound().answer(&[saving]);
            }
            Item::Quit => {
                cx.store();
                cx.output(Output::Quit);
            }
            Item::Headphones => check_headphones(cx),
            Item::Calibrate => return Next::Over(Route::Calibrate),
            Item::Bind(action, _) => return Next::Over(Route::Rebind(action)),
            Item::ResetKeys => {
                cx.change_settings(|settings| settings.keys.reset());
                cx.sound().answer(&[Line::LpMenu]);
            }
            Item::Sample(sample) => play_in_turn(cx, &sample.sounds),
            Item::Landmark(..) => self.announce(cx, None),
            Item::Fact(lines) => cx.sound().answer(&lines),
            Item::Practice(kind) => return flow::begin_practice(cx, kind),
            Item::PractiseWork(work) => {
                let bench = Bench::Practice { work, seed: cx.now() as u32, is_over_menu: true };
                return Next::Over(flow::announce_work(cx, bench));
            }
            Item::Visit(work) => return Next::Over(flow::announce_work(cx, Bench::Camp(work))),
            Item::Daily => {
                return self.start(cx, cx.career().daily_run(), was_warned);
            }
            Item::Digit(digit) => {
                self.edit_seed(cx, Some(self.seed.unwrap_or(0) * 10 + u32::from(digit)))
            }
            Item::Erase => {
                self.edit_seed(cx, self.seed.filter(|seed| *seed >= 10).map(|seed| seed / 10))
            }
            Item::StartSeed => {
                let origin = cx.career().entered_run(self.seed.unwrap_or(0));
                return self.start(cx, origin, was_warned);
            }
        }
        Next::Stay
    }

    fn edit_seed(&mut self, cx: &mut Context, seed: Option<u32>) {
        self.seed = seed;
        cx.sound().answer(&seed.map_or_else(|| vec![Line::DeepSeedEnter], digits));
    }
}

impl Screen for Menu {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Menu
    }

    /// A landmark's lesson sounds straight ahead for as long as it is selected.
    fn landmarks(&self, cx: &Context) -> Vec<Landmark> {
        match (self.place().0 == Page::Sounds).then(|| self.item(cx)) {
            Some(Item::Landmark(sound, _)) => vec![Landmark::new(sound, 0.0, 1.0)],
            _ => Vec::new(),
        }
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        let was_warned = std::mem::take(&mut self.is_warned);
        cx.sound().silence(Group::Sample);
        match press.action {
            Action::Tap => return self.confirm(cx, was_warned),
            Action::Right | Action::TurnRight => self.step(cx, true),
            Action::Left | Action::TurnLeft => self.step(cx, false),
            Action::Down => {
                cx.sound().play(Sfx::Ok);
                self.cancel_value(cx);
                return self.back(cx);
            }
            Action::Hold => {
                let (title, label) = (self.place().0.title(), self.item(cx).label(cx));
                cx.sound().help(&[vec![title], label, vec![Line::LpMenu]].concat());
            }
            _ => {
                cx.sound().play(Sfx::Invalid);
                cx.sound().answer(&[Line::LpMenu]);
            }
        }
        Next::Stay
    }

    /// A seed can be typed as well as picked.
    fn capture(&mut self, cx: &mut Context, key: Option<Key>) -> Option<Next> {
        let key = key.filter(|key| {
            self.place().0 == Page::Seed && cx.settings().keys.action(*key).is_none()
        })?;
        let items = Page::Seed.items(cx);
        let wanted = key
            .name()
            .parse()
            .map(Item::Digit)
            .ok()
            .or((key == Key::Backspace).then_some(Item::Erase))?;
        let place =
            |wanted| (Page::Seed, items.iter().position(|item| *item == wanted).unwrap_or(0));
        *self.trail.last_mut()? = place(wanted);
        let next = self.confirm(cx, false);
        *self.trail.last_mut()? = place(Item::StartSeed);
        Some(next)
    }

    fn pause(&mut self, cx: &mut Context) {
        cx.sound().silence(Group::Sample);
    }

    fn resume(&mut self, cx: &mut Context) {
        self.is_warned = false;
        cx.sound().music(Music::Menu);
        cx.sound().play(Sfx::StateMenu);
        let lines = [vec![self.place().0.title()], self.item(cx).label(cx)].concat();
        cx.sound().tell(&lines, Scope::Moment, 0);
    }

    fn menu(&mut self, cx: &mut Context) -> Next {
        self.cancel_value(cx);
        self.close(cx)
    }

    fn choices(&self, cx: &Context) -> Option<MenuView> {
        let (page, selected) = self.place();
        let items: Vec<_> = page.items(cx).iter().map(|item| item.label(cx)).collect();
        Some(MenuView { title: page.title(), selected: selected.min(items.len() - 1), items })
    }

    fn choose(&mut self, cx: &mut Context, index: usize) -> Next {
        let (page, selected) = self.place();
        let was_warned = std::mem::take(&mut self.is_warned) && index == selected;
        if index >= page.items(cx).len() {
            cx.sound().play(Sfx::Invalid);
            return Next::Stay;
        }
        cx.sound().silence(Group::Sample);
        self.select(cx, index);
        self.confirm(cx, was_warned)
    }

    /// Leaving a page of values must not undo what the front end has set.
    fn follow_settings(&mut self, cx: &Context) {
        if let Item::Value(dial, tried) = self.item(cx)
            && dial.get(cx) != tried
        {
            self.trail.pop();
            self.trail.push(values_of(cx, dial));
        }
    }
}
