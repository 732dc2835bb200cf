//! Turns in a battle, and what each input means in them.

use cavern_rules::{Answer, Blow, Command, Refusal, Side};
use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::input::Action;
use crate::narration::help;
use crate::parts::{Confusion, PlayersTurn, Sonar, Stage, Threat, ring_weak_side};
use crate::route::{MenuRoot, Next, Opening, Route};
use crate::screen::{Press, Screen};
use crate::session::{ComingBlow, Purpose, Session};
use crate::time::Millis;
use crate::view::{ParryView, ScreenName, Turn};
use crate::{flow, names};

/// In the tutorial the game shows the parry after this many misses.
const PATIENT_MISSES: u8 = 2;
/// Sounding is taught at the first foe that would take more swings than this.
const WORTH_SOUNDING: i32 = 4;

enum Exchange {
    /// A blow has just fallen, and a tap would only be the rest of the parry.
    Recovering {
        until: Millis,
    },
    Player(PlayersTurn),
    Threatened(Threat),
}

pub(super) struct Battle {
    exchange: Exchange,
    /// Until then a down swipe is taken for a late about-face, not for flight.
    no_flight_until: Millis,
    has_explained_grip: bool,
    confusion: Confusion,
    /// Misses so far, while the tutorial waits for a first parry.
    pupil_misses: Option<u8>,
}

pub(super) fn open(cx: &mut Context, opening: Opening) -> Battle {
    let (blow, delay) = match opening {
        Opening::Met(outcome) => (outcome.blow, outcome.length),
        Opening::SavedRun => (recap(cx), 0),
    };
    cx.sound().silence(Group::Echo);
    cx.sound().cancel(Group::Surroundings);
    let mut battle = Battle {
        exchange: Exchange::Player(PlayersTurn::beginning(cx.now() + delay)),
        no_flight_until: cx.now() + cx.rules().timing.flee_guard,
        has_explained_grip: false,
        confusion: Confusion::default(),
        pupil_misses: None,
    };
    battle.play_music(cx);
    if let Some(mut threat) = blow.map(Threat::new) {
        if cx.is_teaching() && cx.run().blows == 0 {
            battle.pupil_misses = Some(0);
            cx.sound().tell(&[Line::TutParryTap], Scope::Screen, 0);
        }
        // The foe is named before it strikes.
        threat.hold(cx);
        battle.exchange = Exchange::Threatened(threat);
    } else if cx.run().can_sound_foes(cx.rules())
        && cx.run().foe().is_some_and(|foe| foe.hp > WORTH_SOUNDING * cx.run().attack(cx.rules()))
    {
        cx.explain(Line::DeepSound, Scope::Screen, 0);
    }
    battle
}

/// Says how a saved battle stands. Returns the blow that was coming when it was left.
fn recap(cx: &mut Context) -> Option<ComingBlow> {
    let (session, run) = (cx.session(), cx.run());
    let coming = session.renewed_blow();
    let foe = run.foe().map(|foe| names::monster(foe.kind).0);
    let place = [Line::SysResumed, names::floor(run.floor)].into_iter().chain(foe);
    let state = help::fighting(session, coming.map(|coming| coming.blow));
    let lines: Vec<Line> = place.chain(state.lines()).collect();
    cx.sound().play(Sfx::StateBattle);
    cx.sound().tell(&lines, Scope::Moment, 0);
    coming
}

impl Battle {
    fn coming(&self) -> Option<Blow> {
        let Exchange::Threatened(threat) = &self.exchange else { return None };
        Some(threat.remaining())
    }

    fn play_music(&self, cx: &mut Context) {
        let music = cx.run().foe().map(|foe| names::battle_music(cx.rules(), foe.kind));
        music.into_iter().for_each(|music| cx.sound().music(music));
    }

    fn perform(&mut self, cx: &mut Context, command: Command) -> Next {
        let had_vanished = cx.run().has_foe_vanished();
        let outcome = match cx.command(command) {
            Ok(outcome) => outcome,
            Err(refusal) => return self.refuse(cx, refusal),
        };
        self.confusion.valid();
        if let Some(next) = flow::after(cx, outcome) {
            return next;
        }
        if let Some(mut threat) = outcome.blow.map(Threat::new) {
            let lesson = names::trick(threat.blow).map(|(line, _)| line);
            lesson.map(|line| cx.explain(line, Scope::Screen, outcome.length));
            // A first lesson, or news of a keeper's next phase, is heard out before it has to be used.
            let lessons = [Line::BtlCircle, Line::DeepSeek].into_iter().chain(lesson);
            if !outcome.has_rallied && !lessons.into_iter().any(|it| cx.audio().speech().awaits(it))
            {
                threat.release(cx, outcome.length);
            }
            self.exchange = Exchange::Threatened(threat);
        } else if outcome.is_players_turn {
            // The player's turn waits until a vanished foe, or a weak side, has been heard.
            let grace = cx.rules().timing.tap_grace;
            let from = cx.now() + if had_vanished { outcome.length } else { 0 };
            let wait = if command == Command::Pulse { outcome.length } else { 0 };
            self.exchange = Exchange::Recovering { until: (from + grace).max(cx.now() + wait) };
            self.no_flight_until = from + cx.rules().timing.flee_guard;
        }
        Next::Stay
    }

    fn refuse(&mut self, cx: &mut Context, refusal: Refusal) -> Next {
        match refusal {
            Refusal::Grappled => {
                cx.sound().play(Sfx::Invalid);
                if !self.has_explained_grip {
                    self.has_explained_grip = cx.sound().say(&[Line::BtlNoTurn], Scope::Screen);
                }
            }
            Refusal::BossBarsFlight => cx.refuse(Line::BtlNoFlee),
            Refusal::NoWayOut => cx.refuse(Line::DeepNoWayOut),
            Refusal::NoPulses => Sonar::run_dry(cx),
            Refusal::NotFacing => cx.refuse(Line::BtlSwish),
            _ => cx.sound().play(Sfx::Invalid),
        }
        if self.confusion.invalid().is_some()
            && cx.settings().guidance
            && let Some(line) = help::next_blow(cx.session(), self.coming())
        {
            cx.sound().tell(&[line], Scope::Moment, 0);
        }
        Next::Stay
    }

    fn tap(&mut self, cx: &mut Context, at: Millis) -> Next {
        let is_gentle = cx.run().plan(cx.rules()).gentle;
        let threat = match &mut self.exchange {
            Exchange::Recovering { .. } => return busy(cx),
            Exchange::Player(_) => {
                cx.sound().end(Scope::Moment);
                return self.perform(cx, Command::Swing);
            }
            Exchange::Threatened(threat) => threat,
        };
        match threat.stage {
            Stage::Held if cx.audio().speech().is_audible() => cx.sound().skip(),
            Stage::Window { opened, .. } if at >= opened => {
                if !cx.run().is_parry_spent() || threat.blow == Blow::Snare {
                    return self.meet(cx, Answer::Parry);
                }
                cx.sound().play(Sfx::Invalid);
            }
            Stage::Held => return busy(cx),
            _ if is_gentle || at <= threat.grace_until => return busy(cx),
            _ => {
                // Stored at once, so that leaving the game does not give the parry back.
                cx.change_session(Session::spend_parry);
                cx.refuse(help::without_parry(threat.blow).unwrap_or(Line::BtlEarly));
                // The press came just before the wind-up, which may be waiting without a limit.
                if let Stage::Window { closes: closes @ None, .. } = &mut threat.stage {
                    *closes = Some(cx.now() + cx.rules().timing.window);
                }
            }
        }
        Next::Stay
    }

    fn swipe(&mut self, cx: &mut Context, side: Side) -> Next {
        let (foe, has_vanished) = (cx.run().foe_side(), cx.run().has_foe_vanished());
        let is_aiming = cx.run().weak_side().is_some() && foe == Some(Side::Front) && !has_vanished;
        let is_charging = matches!(&self.exchange, Exchange::Threatened(threat)
            if threat.blow == Blow::Charge && matches!(threat.stage, Stage::Window { .. }));
        match (side, &self.exchange) {
            (Side::Left | Side::Right, _) if is_charging => self.meet(cx, Answer::Sidestep),
            (Side::Left | Side::Right, Exchange::Player(_)) if is_aiming => {
                cx.sound().end(Scope::Moment);
                self.perform(cx, Command::Strike(side))
            }
            // A strike that comes too soon must not turn the player away from the foe.
            (Side::Left | Side::Right, _) if is_aiming => busy(cx),
            (Side::Front, _) => self.pulse(cx),
            (Side::Behind, _) if foe == Some(Side::Behind) || has_vanished => {
                self.turn_to(cx, side)
            }
            (Side::Behind, Exchange::Player(_)) if cx.now() >= self.no_flight_until => {
                if cx.is_teaching() {
                    return self.refuse(cx, Refusal::NotNow);
                }
                self.perform(cx, Command::Flee)
            }
            (Side::Behind, _) => busy(cx),
            _ => self.turn_to(cx, side),
        }
    }

    /// Finds a foe that has vanished, or on the player's turn its weak side.
    fn pulse(&mut self, cx: &mut Context) -> Next {
        if !cx.run().has_foe_vanished() {
            if !cx.run().can_sound_foes(cx.rules()) {
                return self.refuse(cx, Refusal::NotNow);
            }
            if !matches!(self.exchange, Exchange::Player(_)) {
                return busy(cx);
            }
            if ring_weak_side(cx, 0) {
                return Next::Stay;
            }
        }
        cx.sound().end(Scope::Moment);
        self.perform(cx, Command::Pulse)
    }

    fn turn_to(&mut self, cx: &mut Context, side: Side) -> Next {
        let face = cx.run().face;
        let next = self.perform(cx, Command::Turn(side));
        if cx.run().face != face {
            cx.sound().end(Scope::Moment);
        }
        next
    }

    fn meet(&mut self, cx: &mut Context, answer: Answer) -> Next {
        cx.sound().silence(Group::Threat);
        cx.sound().end(Scope::Moment);
        let Some(misses) = self.pupil_misses.take() else {
            return self.perform(cx, Command::Meet(answer));
        };
        if let (Answer::Still, ..PATIENT_MISSES, Exchange::Threatened(threat)) =
            (answer, misses, &mut self.exchange)
        {
            self.pupil_misses = Some(misses + 1);
            threat.hold(cx);
            cx.sound().play(Effect::from(Sfx::Hurt).gain(0.5));
            cx.sound().say(&[Line::TutParryMiss], Scope::Screen);
            return Next::Stay;
        }
        let next = self.perform(cx, Command::Meet(Answer::Parry));
        let (grace, window) = (cx.rules().timing.tap_grace, cx.rules().timing.window);
        if answer == Answer::Parry {
            cx.sound().play(Effect::after(Sfx::Reward, grace));
        } else {
            cx.sound().say(&[Line::TutParryDemo], Scope::Screen);
        }
        cx.sound().tell(&[Line::TutSwing], Scope::Moment, window);
        next
    }
}

fn busy(cx: &mut Context) -> Next {
    cx.sound().play(Sfx::Busy);
    Next::Stay
}

impl Screen for Battle {
    fn name(&self, cx: &Context) -> ScreenName {
        if cx.is_teaching() { ScreenName::Drill } else { ScreenName::Battle }
    }

    fn is_in_cave(&self, _: &Context) -> bool {
        true
    }

    fn has_heartbeat(&self, cx: &Context) -> bool {
        !cx.is_teaching()
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        match (press.action, press.swipe().or(press.turn())) {
            (_, Some(side)) => self.swipe(cx, side),
            (Action::Tap, _) => self.tap(cx, press.at),
            _ => {
                self.pause(cx);
                self.confusion.clear();
                cx.help(help::fighting(cx.session(), self.coming()));
                Next::Stay
            }
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Millis> {
        match &self.exchange {
            Exchange::Recovering { until } => Some(*until),
            Exchange::Player(turn) => turn.deadline(cx),
            Exchange::Threatened(threat) => threat.deadline(cx),
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Next {
        match &mut self.exchange {
            Exchange::Recovering { .. } => {
                self.exchange = Exchange::Player(PlayersTurn::beginning(cx.now()))
            }
            Exchange::Player(turn) => turn.remind(cx),
            Exchange::Threatened(threat) => match threat.stage {
                Stage::Held => threat.release(cx, 0),
                Stage::Pause { .. } => threat.wind_up(cx),
                Stage::Window { .. } => {
                    let answer =
                        if cx.run().is_parry_spent() { Answer::Early } else { Answer::Still };
                    return self.meet(cx, answer);
                }
            },
        }
        Next::Stay
    }

    fn pause(&mut self, cx: &mut Context) {
        match &mut self.exchange {
            Exchange::Threatened(threat) => threat.hold(cx),
            Exchange::Player(turn) => turn.hold(cx.now()),
            Exchange::Recovering { .. } => {}
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.play_music(cx);
        cx.sound().play(Sfx::StateBattle);
        let lines = help::fighting(cx.session(), self.coming()).lines();
        cx.sound().tell(&lines, Scope::Moment, 0);
        if !matches!(self.exchange, Exchange::Threatened(_)) {
            self.exchange = Exchange::Player(PlayersTurn::beginning(cx.now()));
        }
    }

    fn menu(&mut self, cx: &mut Context) -> Next {
        self.pause(cx);
        match cx.session().purpose() {
            Purpose::Practice => flow::end_practice(cx, 0),
            _ => Next::Over(Route::Menu(MenuRoot::Paused)),
        }
    }

    fn parry(&self, cx: &Context) -> Option<ParryView> {
        let Exchange::Threatened(threat) = &self.exchange else { return None };
        threat.parry(cx)
    }

    fn turn(&self) -> Option<Turn> {
        Some(match &self.exchange {
            Exchange::Player(_) => Turn::Player,
            Exchange::Threatened(Threat { stage: Stage::Window { .. }, .. }) => Turn::Windup,
            _ => Turn::Wait,
        })
    }
}
