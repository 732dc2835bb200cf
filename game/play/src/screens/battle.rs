//! Turns in a battle, and what each input means in them.

use cavern_rules::{Answer, Blow, Command, Event, Refusal, Side};
use cues::{Line, Music, Sfx};

use super::confusion::Confusion;
use super::threat::{Stage, Threat};
use super::{Next, Press, Screen, after};
use crate::game::{Game, Outcome};
use crate::sound::{Scope, Strand};
use crate::{Action, Millis, ScreenName, Turn, help, names};

/// In the tutorial the game shows the parry after this many misses.
const PATIENT_MISSES: u8 = 2;

enum Phase {
    /// A blow has just fallen, and a tap would only be the rest of the parry.
    Recovering {
        until: Millis,
    },
    /// `cues` counts the waiting sounds and prompts that have been given.
    Player {
        since: Millis,
        cues: usize,
    },
    Threatened(Threat),
}

pub(crate) struct Battle {
    phase: Phase,
    /// Until then a down swipe is taken for a late about-face, not for flight.
    no_flight_until: Millis,
    has_explained_grip: bool,
    confusion: Confusion,
    /// Misses so far, while the tutorial waits for a first parry.
    pupil_misses: Option<u8>,
}

impl Battle {
    pub fn open(game: &mut Game, outcome: &Outcome) -> Battle {
        game.audio.silence(Strand::Echo);
        game.audio.effects.cancel(Strand::Surroundings);
        let mut battle = Battle {
            phase: Phase::Player { since: game.now() + outcome.length, cues: 0 },
            no_flight_until: game.now() + game.content.timing.flee_guard,
            has_explained_grip: false,
            confusion: Confusion::default(),
            pupil_misses: None,
        };
        battle.play_music(game);
        game.has_turned_in_battle = outcome
            .events
            .iter()
            .any(|event| matches!(event, Event::Encountered { side, .. } if *side != Side::Front));
        if let Some(mut threat) = threat_in(game, outcome) {
            if game.is_teaching() && game.run().blows == 0 {
                battle.pupil_misses = Some(0);
                game.audio.tell(&[Line::TutParryTap], Scope::Screen, 0);
            }
            // The foe is named before it strikes.
            threat.hold(game);
            battle.phase = Phase::Threatened(threat);
        }
        battle
    }

    /// Takes up a saved battle where it was left. A blow that was coming is wound up afresh.
    pub fn reopen(game: &mut Game) -> Battle {
        let run = game.run();
        let coming = run.battle.as_ref().and_then(|battle| battle.coming);
        let events = run.renewed_threat(&game.content).into_iter().collect();
        let foe = run.foe().map(|foe| names::monster(foe.kind).0);
        let place = [Line::SysResumed, names::floor(run.floor)].into_iter().chain(foe);
        let recap: Vec<Line> = place.chain(help::fighting(game, coming)).collect();
        game.audio.play(Sfx::StateBattle);
        game.audio.tell(&recap, Scope::Moment, 0);
        Battle::open(game, &Outcome { events, length: 0 })
    }

    fn coming(&self) -> Option<Blow> {
        let Phase::Threatened(threat) = &self.phase else { return None };
        Some(threat.remaining())
    }

    fn play_music(&self, game: &mut Game) {
        let is_boss = game.run().foe().is_some_and(|foe| game.content.monster(foe.kind).boss);
        game.audio.music(if is_boss { Music::Boss } else { Music::Battle });
    }

    fn perform(&mut self, game: &mut Game, command: Command) -> Next {
        let outcome = match game.perform(command) {
            Ok(outcome) => outcome,
            Err(refusal) => return self.refuse(game, refusal),
        };
        self.confusion.valid();
        game.has_turned_in_battle |= outcome.events.contains(&Event::Turned);
        if let Some(next) = after(game, &outcome) {
            return next;
        }
        if let Some(mut threat) = threat_in(game, &outcome) {
            let lesson = names::trick(threat.blow).map(|(line, _)| line);
            lesson.map(|line| game.explain(line, Scope::Screen, outcome.length));
            // A first lesson is heard out before it has to be used.
            if ![lesson, Some(Line::BtlCircle)]
                .iter()
                .flatten()
                .any(|line| game.audio.speech.awaits(*line))
            {
                threat.release(game, outcome.length);
            }
            self.phase = Phase::Threatened(threat);
        } else if outcome.events.contains(&Event::PlayerTurn) {
            self.phase = Phase::Recovering { until: game.now() + game.content.timing.tap_grace };
            self.no_flight_until = game.now() + game.content.timing.flee_guard;
        }
        Next::Stay
    }

    fn refuse(&mut self, game: &mut Game, refusal: Refusal) -> Next {
        match refusal {
            Refusal::Grappled => {
                game.audio.play(Sfx::Invalid);
                if !self.has_explained_grip {
                    self.has_explained_grip = game.audio.say(&[Line::BtlNoTurn], Scope::Screen);
                }
            }
            Refusal::BossBarsFlight => game.refuse(Line::BtlNoFlee),
            Refusal::NoWayOut => game.refuse(Line::DeepNoWayOut),
            Refusal::NotFacing => game.refuse(Line::BtlSwish),
            _ => game.audio.play(Sfx::Invalid),
        }
        if self.confusion.invalid().is_some()
            && game.audio.settings.guidance
            && let Some(line) = help::next_blow(game.run(), self.coming())
        {
            game.audio.tell(&[line], Scope::Moment, 0);
        }
        Next::Stay
    }

    fn tap(&mut self, game: &mut Game, at: Millis) -> Next {
        let is_gentle = game.run().plan(&game.content).gentle;
        let threat = match &mut self.phase {
            Phase::Recovering { .. } => return busy(game),
            Phase::Player { .. } => {
                game.audio.end(Scope::Moment);
                return self.perform(game, Command::Swing);
            }
            Phase::Threatened(threat) => threat,
        };
        match threat.stage {
            Stage::Held if game.audio.speech.is_audible() => game.audio.skip(),
            Stage::Window { opened, .. } if at >= opened => {
                if !game.run().is_parry_spent() || threat.blow == Blow::Snare {
                    return self.meet(game, Answer::Parry);
                }
                game.audio.play(Sfx::Invalid);
            }
            Stage::Held => return busy(game),
            _ if is_gentle || at <= threat.grace_until => return busy(game),
            _ => {
                game.spend_parry();
                game.refuse(help::without_parry(threat.blow).unwrap_or(Line::BtlEarly));
                // The press came just before the wind-up, which may be waiting without a limit.
                if let Stage::Window { closes: closes @ None, .. } = &mut threat.stage {
                    *closes = Some(game.now() + game.content.timing.window);
                }
            }
        }
        Next::Stay
    }

    fn swipe(&mut self, game: &mut Game, side: Side) -> Next {
        let foe = game.run().foe_side();
        let is_charging = matches!(&self.phase, Phase::Threatened(threat)
            if threat.blow == Blow::Charge && matches!(threat.stage, Stage::Window { .. }));
        match (side, &self.phase) {
            (Side::Left | Side::Right, _) if is_charging => self.meet(game, Answer::Sidestep),
            (Side::Front, _) => self.refuse(game, Refusal::NotNow),
            (Side::Behind, _) if foe == Some(Side::Behind) => self.turn_to(game, side),
            (Side::Behind, Phase::Player { .. }) if game.now() >= self.no_flight_until => {
                if game.is_teaching() {
                    return self.refuse(game, Refusal::NotNow);
                }
                self.perform(game, Command::Flee)
            }
            (Side::Behind, _) => busy(game),
            _ => self.turn_to(game, side),
        }
    }

    fn turn_to(&mut self, game: &mut Game, side: Side) -> Next {
        let face = game.run().face;
        let next = self.perform(game, Command::Turn(side));
        if game.run().face != face {
            game.audio.end(Scope::Moment);
        }
        next
    }

    fn meet(&mut self, game: &mut Game, answer: Answer) -> Next {
        game.audio.silence(Strand::Threat);
        game.audio.end(Scope::Moment);
        let Some(misses) = self.pupil_misses.take() else {
            return self.perform(game, Command::Meet(answer));
        };
        if let (Answer::Still, ..PATIENT_MISSES, Phase::Threatened(threat)) =
            (answer, misses, &mut self.phase)
        {
            self.pupil_misses = Some(misses + 1);
            threat.hold(game);
            game.audio.play(crate::sound::Effect::from(Sfx::Hurt).gain(0.5));
            game.audio.say(&[Line::TutParryMiss], Scope::Screen);
            return Next::Stay;
        }
        let next = self.perform(game, Command::Meet(Answer::Parry));
        if answer == Answer::Parry {
            game.audio
                .play(crate::sound::Effect::after(Sfx::Reward, game.content.timing.tap_grace));
        } else {
            game.audio.say(&[Line::TutParryDemo], Scope::Screen);
        }
        game.audio.tell(&[Line::TutSwing], Scope::Moment, game.content.timing.window);
        next
    }

    /// The player's turn is marked, then ticks, is prompted, and calls once more.
    fn cue_times(game: &Game) -> [Millis; 4] {
        let timing = &game.content.timing;
        [0, timing.wait_sound, timing.battle_prompt, timing.battle_earcon]
    }
}

fn threat_in(game: &Game, outcome: &Outcome) -> Option<Threat> {
    let foe = game.run().foe()?.kind;
    outcome.events.iter().find_map(|event| match *event {
        Event::Threatened { blow, pause, feint } => {
            Some(Threat::new(foe, blow, pause.into(), feint.into()))
        }
        _ => None,
    })
}

fn busy(game: &mut Game) -> Next {
    game.audio.play(Sfx::Busy);
    Next::Stay
}

impl Screen for Battle {
    fn name(&self, game: &Game) -> ScreenName {
        if game.is_teaching() { ScreenName::Drill } else { ScreenName::Battle }
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        match (press.action, press.swipe().or(press.turn())) {
            (_, Some(side)) => self.swipe(game, side),
            (Action::Tap, _) => self.tap(game, press.at),
            _ => {
                self.pause(game);
                self.confusion.clear();
                game.help(&help::fighting(game, self.coming()));
                Next::Stay
            }
        }
    }

    fn deadline(&self, game: &Game) -> Option<Millis> {
        match &self.phase {
            Phase::Recovering { until } => Some(*until),
            Phase::Player { since, cues } => {
                Battle::cue_times(game).get(*cues).map(|at| since + at)
            }
            Phase::Threatened(threat) => threat.deadline(game),
        }
    }

    fn wake(&mut self, game: &mut Game) -> Next {
        match &mut self.phase {
            Phase::Recovering { .. } => self.phase = Phase::Player { since: game.now(), cues: 0 },
            Phase::Player { cues, .. } => {
                match cues {
                    0 => game.audio.play(Sfx::TurnTick),
                    1 => game.audio.play(Sfx::TurnWait),
                    2 => {
                        let prompt = help::next_blow(game.run(), None);
                        game.audio.say(prompt.as_slice(), Scope::Moment);
                    }
                    _ => game.audio.play(Sfx::StateBattle),
                }
                *cues += 1;
            }
            Phase::Threatened(threat) => match threat.stage {
                Stage::Held => threat.release(game, 0),
                Stage::Pause { .. } => threat.wind_up(game),
                Stage::Window { .. } => {
                    let answer =
                        if game.run().is_parry_spent() { Answer::Early } else { Answer::Still };
                    return self.meet(game, answer);
                }
            },
        }
        Next::Stay
    }

    fn pause(&mut self, game: &mut Game) {
        match &mut self.phase {
            Phase::Threatened(threat) => threat.hold(game),
            Phase::Player { since, cues: cues @ 2.. } => (*since, *cues) = (game.now(), 2),
            _ => {}
        }
    }

    fn resume(&mut self, game: &mut Game) {
        self.play_music(game);
        game.audio.play(Sfx::StateBattle);
        game.audio.tell(&help::fighting(game, self.coming()), Scope::Moment, 0);
        if !matches!(self.phase, Phase::Threatened(_)) {
            self.phase = Phase::Player { since: game.now(), cues: 0 };
        }
    }

    fn menu(&mut self, game: &mut Game) -> Next {
        self.pause(game);
        match game.scratch {
            Some(_) => crate::menu::end_practice(game, 0),
            None => Next::Over(crate::menu::open(game, false)),
        }
    }

    fn turn(&self) -> Option<Turn> {
        Some(match &self.phase {
            Phase::Player { .. } => Turn::Player,
            Phase::Threatened(Threat { stage: Stage::Window { .. }, .. }) => Turn::Windup,
            _ => Turn::Wait,
        })
    }
}
