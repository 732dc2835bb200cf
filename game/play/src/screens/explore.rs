//! Walking the cave.

use cavern_rules::{Command, Side};
use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::input::Action;
use crate::narration::help;
use crate::output::Landmark;
use crate::parts::{Confusion, Level, Sonar, Surroundings, place_lessons};
use crate::route::{Arrival, Next};
use crate::screen::{Press, Screen};
use crate::session::{Ground, Outcome};
use crate::time::Millis;
use crate::view::ScreenName;
use crate::{flow, names};

/// The earcon of the cave is softer after a battle, where it follows the kill.
const RETURN_GAIN: f32 = 0.6;
/// It has this long to itself, or the first footstep would cover it.
const EARCON: Millis = 350;

pub(super) struct Explore {
    sonar: Sonar,
    surroundings: Surroundings,
    confusion: Confusion,
    /// When silence will count as being lost.
    patience: Option<Millis>,
}

pub(super) fn open(cx: &mut Context, arrival: Arrival) -> Explore {
    let delay = announce(cx, arrival);
    let mut explore = Explore {
        sonar: Sonar::default(),
        surroundings: Surroundings::default(),
        confusion: Confusion::default(),
        patience: None,
    };
    cx.play_exploring_music();
    explore.surroundings.listen(cx, delay);
    explore.wait(cx);
    explore
}

/// Says where the player has arrived. Returns how long the sounds of the cave should wait.
fn announce(cx: &mut Context, arrival: Arrival) -> Millis {
    let facing = names::facing(cx.run().face);
    match arrival {
        Arrival::NewRun(delay) => {
            cx.sound().play(Effect::after(Sfx::StateExplore, delay));
            if cx.run().deep.is_some() {
                cx.explain(Line::DeepIntro, Scope::Always, 0);
            }
            if cx.run().has_secrets(cx.rules()) {
                cx.explain(Line::DeepSecrets, Scope::Always, 0);
            }
            cx.sound().tell(&[names::floor(1), facing], Scope::Screen, delay);
            delay + EARCON
        }
        Arrival::SavedRun => {
            let recap =
                [vec![Line::SysResumed], help::exploring(cx.session(), cx.locale()).lines()];
            cx.sound().play(Sfx::StateExplore);
            cx.sound().tell(&recap.concat(), Scope::Moment, 0);
            EARCON
        }
        Arrival::AfterBattle(delay) => {
            cx.sound().play(Effect::after(Sfx::StateExplore, delay).gain(RETURN_GAIN));
            if cx.session().has_turned_in_battle() {
                cx.sound().tell(&[facing], Scope::Moment, delay);
            }
            delay + EARCON
        }
        Arrival::AfterWork(delay) => {
            cx.sound().play(Effect::after(Sfx::StateExplore, delay));
            cx.sound().tell(&[facing], Scope::Moment, delay);
            delay + EARCON
        }
        Arrival::Back => {
            cx.sound().play(Sfx::StateExplore);
            EARCON
        }
        Arrival::Unannounced(delay) => delay,
    }
}

fn has_omen(cx: &Context) -> bool {
    cx.run().is_on_loose_ground() || cx.run().is_stalked()
}

fn can_descend(cx: &Context) -> bool {
    cx.run().is_on_stairs() && cx.run().lock(cx.rules()).is_none()
}

impl Explore {
    fn wait(&mut self, cx: &Context) {
        let timing = &cx.rules().timing;
        self.patience = match (cx.is_teaching(), self.confusion.level()) {
            (true, Level::Fine) => Some(cx.quiet_at() + timing.drill_prompt),
            (true, Level::Nudge) => {
                Some(cx.now() + timing.drill_repeat - timing.drill_prompt.min(timing.drill_repeat))
            }
            (true, _) => Some(cx.now() + timing.confusion_step),
            (false, Level::Fine) => Some(cx.now() + timing.confusion_silence),
            // Someone who has put the game down must not come back to find it walking.
            (false, _) => None,
        };
    }

    fn tap(&mut self, cx: &mut Context) -> Next {
        if cx.audio().speech().is_audible() {
            cx.sound().skip();
        } else if can_descend(cx) {
            self.leave_spot(cx);
            cx.sound().end(Scope::Screen);
            return self.perform(cx, Command::Descend).1;
        } else if let Some(outcome) = self.sonar.pulse(cx) {
            self.confusion.clear();
            if outcome.has_found {
                self.surroundings.listen(cx, outcome.length);
            } else {
                self.surroundings.give_way(cx, outcome.length);
            }
        }
        Next::Stay
    }

    fn leave_spot(&mut self, cx: &mut Context) {
        self.sonar.forget(cx);
        cx.sound().cancel(Group::Surroundings);
        cx.sound().end(Scope::Moment);
        cx.sound().interrupt();
    }

    fn perform(&mut self, cx: &mut Context, command: Command) -> (Option<Outcome>, Next) {
        let Ok(outcome) = cx.command(command) else {
            cx.sound().play(Sfx::Invalid);
            return (None, Next::Stay);
        };
        let next = flow::after(cx, outcome).unwrap_or_else(|| {
            self.surroundings.listen(cx, outcome.length);
            if outcome.ground.is_some() && !has_omen(cx) {
                place_lessons::teach(cx, outcome.length);
            }
            Next::Stay
        });
        (Some(outcome), next)
    }

    fn swipe(&mut self, cx: &mut Context, side: Side) -> Next {
        let way = cx.run().guidance(cx.rules()).filter(|_| !has_omen(cx));
        if self.confusion.level() >= Level::Funnel && way.is_some_and(|way| way.side != side) {
            cx.sound().play(Sfx::Invalid);
            let level = self.confusion.invalid();
            return self.guide(cx, level);
        }
        self.leave_spot(cx);
        let outcome = match self.perform(cx, Command::Step(side)) {
            (Some(outcome), Next::Stay) => outcome,
            (_, next) => return next,
        };
        let is_guided = way.is_some_and(|way| way.side == side);
        let level = match outcome.ground {
            Some(ground) if is_guided || ground == Ground::New => {
                self.confusion.clear();
                None
            }
            Some(_) => {
                self.confusion.valid();
                self.confusion.aimless(cx.now(), side)
            }
            // A bump to the side is how a finger turns on the spot.
            None if matches!(side, Side::Left | Side::Right) => None,
            None => self.confusion.invalid(),
        };
        self.guide(cx, level)
    }

    /// Gives the help of a level of confusion that has just been reached.
    fn guide(&mut self, cx: &mut Context, level: Option<Level>) -> Next {
        let Some(level) = level else { return Next::Stay };
        if !cx.settings().guidance && !cx.is_teaching() {
            self.confusion.clear();
            return Next::Stay;
        }
        // Guidance may neither lead into a hidden danger nor give it away by going round.
        if has_omen(cx) {
            self.confusion.clear();
            let line = if can_descend(cx) {
                Line::LpStairs
            } else if cx.run().pulses_left(cx.rules()) == Some(0) {
                help::distance_to_stairs(cx.session())
            } else {
                Line::TutForkFirst
            };
            cx.sound().tell(&[line], Scope::Moment, 0);
            return Next::Stay;
        }
        let (run, next_move) = (cx.run(), help::next_move(cx.session()));
        let lines = match (level, run.guidance(cx.rules())) {
            (Level::Lead, Some(way))
                if run.cave.is_free(run.pos.step(run.face.toward(way.side))) =>
            {
                self.confusion.clear();
                self.leave_spot(cx);
                cx.sound().tell(&[Line::NavLead], Scope::Moment, 0);
                return self.perform(cx, Command::Step(way.side)).1;
            }
            (Level::Lead, Some(_)) => vec![Line::NavMonster, next_move],
            (Level::Nudge, Some(_)) if run.lock(cx.rules()).is_none() && !cx.is_teaching() => {
                vec![help::distance_to_stairs(cx.session()), next_move]
            }
            _ => vec![next_move],
        };
        cx.sound().tell(&lines, Scope::Moment, 0);
        Next::Stay
    }
}

impl Screen for Explore {
    fn name(&self, cx: &Context) -> ScreenName {
        if cx.is_teaching() { ScreenName::Drill } else { ScreenName::Explore }
    }

    fn is_in_cave(&self, _: &Context) -> bool {
        true
    }

    fn has_heartbeat(&self, cx: &Context) -> bool {
        !cx.is_teaching()
    }

    fn landmarks(&self, cx: &Context) -> Vec<Landmark> {
        cx.session().landmarks().to_vec()
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        let next = match (press.action, press.swipe(), press.turn()) {
            (_, Some(side), _) => self.swipe(cx, side),
            (_, _, Some(side)) => {
                self.leave_spot(cx);
                self.confusion.valid();
                self.perform(cx, Command::Turn(side)).1
            }
            (Action::Tap, ..) if press.is_second => {
                self.sonar.ask_again(cx);
                Next::Stay
            }
            (Action::Tap, ..) => self.tap(cx),
            _ => {
                self.confusion.clear();
                cx.help(help::exploring(cx.session(), cx.locale()));
                Next::Stay
            }
        };
        self.wait(cx);
        next
    }

    fn deadline(&self, _: &Context) -> Option<Millis> {
        [self.sonar.deadline(), self.surroundings.deadline(), self.patience]
            .into_iter()
            .flatten()
            .min()
    }

    fn wake(&mut self, cx: &mut Context) -> Next {
        if let Some(length) = self.sonar.wake(cx) {
            self.surroundings.give_way(cx, length);
        }
        self.surroundings.wake(cx);
        if self.patience.is_none_or(|at| at > cx.now()) {
            return Next::Stay;
        }
        let level = self.confusion.deepen();
        let next = self.guide(cx, Some(level));
        self.wait(cx);
        next
    }

    fn pause(&mut self, cx: &mut Context) {
        self.sonar.forget(cx);
        cx.sound().cancel(Group::Surroundings);
        self.wait(cx);
    }

    fn resume(&mut self, cx: &mut Context) {
        // The hold that was just taught opens the menu if it is kept, which cuts this line.
        if cx.is_teaching() {
            cx.sound().tell(&[Line::TutFoe], Scope::Moment, 0);
        }
        *self = open(cx, Arrival::Back);
    }

    fn hears_doubles(&self, cx: &Context) -> bool {
        cx.career().meta().can_double_tap() && !cx.is_teaching()
    }
}
