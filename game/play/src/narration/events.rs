//! Turns the events of a command into what is heard.

use cavern_rules::{Defence, Event, Offer, Side, Tile};
use cues::{Line, Sfx};

use super::echo;
use super::script::{Direction, Script};
use crate::audio::{Effect, Scope};
use crate::names;
use crate::save::Mistake;
use crate::session::{Pulse, Session};
use crate::settings::Settings;
use crate::time::Millis;

/// The gap that keeps one sound of a chain apart from the next.
const BEAT: Millis = 160;

/// The script for the events of one command, which have left the run as `session` has it.
pub(crate) fn narrate(
    events: &[Event],
    session: &Session,
    settings: &Settings,
    was_in_danger: bool,
) -> Script {
    let mut narrator = Narrator { session, settings, directions: Vec::new(), at: 0 };
    events.iter().for_each(|event| narrator.tell(*event));
    if !was_in_danger && session.run().ending.is_none() && session.is_in_danger() {
        narrator.sound(Sfx::Danger, 0);
    }
    Script { directions: narrator.directions, length: narrator.at }
}

struct Narrator<'a> {
    session: &'a Session,
    settings: &'a Settings,
    directions: Vec<Direction>,
    /// When the next sound may begin.
    at: Millis,
}

impl Narrator<'_> {
    fn direct(&mut self, direction: Direction) {
        self.directions.push(direction);
    }

    /// Plays a sound, and leaves it `room` before the next.
    fn sound(&mut self, effect: impl Into<Effect>, room: Millis) {
        self.direct(Direction::Play(Effect { delay: self.at, ..effect.into() }));
        self.at += room;
    }

    fn say(&mut self, lines: &[Line], scope: Scope) {
        self.direct(Direction::Tell(lines.to_vec(), scope, self.at));
    }

    fn remark(&mut self, line: Line, scope: Scope) {
        self.direct(Direction::Remark(line, scope, self.at));
    }

    fn correct(&mut self, line: Line) {
        self.direct(Direction::Correct(Mistake::CorrectedBy(line), line));
    }

    fn tell(&mut self, event: Event) {
        let (run, rules) = (self.session.run(), self.session.rules());
        match event {
            Event::Pulsed { echo, chime } => {
                let script = echo::script(Pulse { echo, chime }, &rules.timing, self.settings);
                self.directions.extend(script.directions);
                self.at = script.length;
            }
            Event::Stepped { onto, walked_before } => self.step(onto, walked_before),
            Event::Turned => self.sound(Sfx::StepTurn, BEAT),
            Event::Bumped(side) => {
                self.sound(Sfx::Bump, 0);
                self.sound(Sfx::Invalid, BEAT);
                self.direct(Direction::Correct(Mistake::Wall(side), Line::Wall));
            }
            Event::Took(item) if run.terms(rules).voids(item) => {
                self.sound(names::item(item).0, 2 * BEAT);
                self.remark(Line::DeepForsworn, Scope::Screen);
            }
            Event::Took(item) => match names::item(item) {
                (Sfx::Coin, line) => {
                    self.sound(Sfx::Coin, 2 * BEAT);
                    self.remark(line, Scope::Screen);
                }
                (cue, line) => {
                    self.sound(cue, 2 * BEAT);
                    self.say(&[line], Scope::Screen);
                }
            },
            Event::AtStairs => self.stairs(),
            Event::Descended => {
                self.sound(Sfx::StairsDown, 4 * BEAT);
                self.remark(Line::EvtDescend, Scope::Screen);
                self.say(&[names::floor(run.floor)], Scope::Screen);
            }
            Event::Rested => {
                self.at += 8 * BEAT;
                if run.deep.is_some() {
                    self.sound(Sfx::Rest, BEAT);
                    self.say(&[Line::DeepRest], Scope::Screen);
                }
                self.say(&[names::health(self.session.health())], Scope::Screen);
            }

            Event::Encountered { kind, .. } => {
                self.direct(Direction::End(Scope::Screen));
                self.sound(Sfx::StateBattle, 2 * BEAT);
                let (name, cry) = names::monster(kind);
                cry.into_iter().for_each(|cry| self.sound(cry, 2 * BEAT));
                self.say(&[name], Scope::Screen);
            }
            Event::Missed => {
                self.sound(Sfx::AtkSwing, BEAT);
                self.correct(Line::BtlSwish);
            }
            Event::Struck => {
                self.sound(Sfx::AtkSwing, BEAT / 2);
                self.sound(Sfx::AtkHit, BEAT);
                self.direct(Direction::Rumble { strength: 0.4, duration: 80 });
            }
            Event::Enraged => {
                self.sound(Sfx::Danger, BEAT);
                self.say(&[Line::BtlEnraged], Scope::Screen);
            }
            Event::Killed(_) => {
                self.direct(Direction::End(Scope::Screen));
                self.sound(Sfx::EnemyDie, 3 * BEAT);
            }
            Event::LevelledUp => {
                self.sound(Sfx::Levelup, 3 * BEAT);
                self.remark(Line::EvtLevelup, Scope::Screen);
            }
            Event::StairsOpened => self.say(&[Line::EvtStairsOpen], Scope::Screen),
            Event::Circled(side) => self.circle(side),
            Event::BlowFell { defence, damage } => self.blow(defence, damage),
            Event::DrankPotion => {
                self.sound(Sfx::Drink, 2 * BEAT);
                self.remark(Line::BtlPotion, Scope::Screen);
            }
            Event::CharmBroke => {
                self.sound(Sfx::Revive, 2 * BEAT);
                self.say(&[Line::BtlCharm], Scope::Screen);
            }
            Event::Fled => {
                self.sound(Sfx::Flee, 2 * BEAT);
                self.say(&[Line::BtlFled], Scope::Screen);
            }

            Event::Ambushed => {
                self.sound(Sfx::Ambush, BEAT);
                self.remark(Line::DeepAmbush, Scope::Screen);
            }
            Event::RelicFired(relic) => {
                self.sound(Effect::from(names::deep::relic(relic).sound).gain(0.6), BEAT / 2);
            }
            Event::Did(feat) => self.sound(names::deep::feat(feat), BEAT / 2),
            Event::GainedRelic(relic) => self.gain(Line::OfferGained, names::deep::relic(relic)),
            Event::Swore(covenant) => self.gain(Line::OfferGained, names::deep::covenant(covenant)),
            Event::GainedVigor => {
                self.gain(Line::OfferGained, names::deep::offer(Offer::Vigor));
            }
            Event::Evolved(relic) => {
                self.sound(Sfx::Evolve, 3 * BEAT);
                self.gain(Line::OfferEvolved, names::deep::relic(relic));
                self.say(&[names::deep::relic(relic).about], Scope::Screen);
            }
            Event::Wagered { won } => {
                self.sound(if won { Sfx::GambleWin } else { Sfx::GambleLose }, 4 * BEAT);
                self.say(&[if won { Line::OfferWon } else { Line::OfferLost }], Scope::Screen);
            }
            Event::Foretold(event) => {
                self.sound(Sfx::EventWarn, 2 * BEAT);
                self.say(&[Line::EventComing, names::deep::event(event).name], Scope::Always);
            }
            Event::Began(event) => {
                let voiced = names::deep::event(event);
                self.sound(voiced.sound, 3 * BEAT);
                self.say(&[voiced.name], Scope::Always);
                self.direct(Direction::ExplainOrRemark(voiced.about, self.at));
            }
            Event::Passed { event, goal_met } => {
                self.sound(Sfx::EventEnd, 2 * BEAT);
                match (goal_met, rules.deep.events[&event].fail.is_empty()) {
                    (true, _) => self.say(&[Line::EventMet], Scope::Screen),
                    (false, true) => self.remark(Line::EventOver, Scope::Screen),
                    (false, false) => self.say(&[Line::EventRepaid], Scope::Always),
                }
            }

            // Gold is heard as the coin or the kill that brought it, and hunters with the rest of
            // the surroundings.
            Event::Earned(_) | Event::HuntersMoved => {}
            // These open a turn or a screen, which keeps its own time.
            Event::PlayerTurn | Event::Threatened { .. } | Event::Offered | Event::Ended(_) => {}
        }
    }

    fn step(&mut self, onto: Tile, walked_before: bool) {
        let (cue, lesson) = match onto {
            Tile::Door => (Sfx::StepDoor, Some(Line::EvtDoor)),
            Tile::Water => (Sfx::StepWater, Some(Line::EvtWater)),
            _ if walked_before && self.settings.worn_steps => (Sfx::StepWorn, None),
            _ => (Sfx::StepOwn, None),
        };
        self.direct(Direction::PlayVaried(cue.into()));
        self.at += BEAT;
        if let Some(line) = lesson {
            self.direct(Direction::Explain(line, Scope::Moment, self.at));
        }
    }

    /// Iron rings underfoot without a pulse, so that the tap stays free to go down.
    fn stairs(&mut self) {
        self.sound(Sfx::MatStair, 2 * BEAT);
        match self.session.run().lock(self.session.rules()) {
            Some(lock) => self.say(&[names::lock(lock)], Scope::Moment),
            None => self.remark(Line::EvtStairs, Scope::Moment),
        }
    }

    fn circle(&mut self, side: Side) {
        let Some(kind) = self.session.run().foe().map(|foe| foe.kind) else { return };
        let steps = names::sided(names::steps(self.session.rules().monster(kind).body), side);
        self.sound(steps, 2 * BEAT);
        self.direct(Direction::Explain(Line::BtlCircle, Scope::Screen, self.at));
    }

    fn blow(&mut self, defence: Defence, damage: i32) {
        match defence {
            Defence::Parried => self.sound(Sfx::Parry, BEAT),
            Defence::Dodged => self.sound(Sfx::Dodge, BEAT),
            // A blow that does no harm is still heard to land.
            _ => self.sound(Effect::from(Sfx::Hurt).gain(if damage > 0 { 1.0 } else { 0.5 }), BEAT),
        }
        let is_met = matches!(defence, Defence::Parried | Defence::Dodged);
        let (strength, duration) = if is_met { (0.3, 80) } else { (1.0, 250) };
        self.direct(Direction::Rumble { strength, duration });
        let why = match defence {
            Defence::Late => Line::TutParryMiss,
            Defence::Flanked(Side::Behind) => Line::BtlBehind,
            Defence::Flanked(_) => Line::BtlSwish,
            Defence::Fooled(blow) => {
                names::trick(blow).map_or(Line::TutParryMiss, |(line, _)| line)
            }
            // An early tap was explained when it was made.
            Defence::Parried | Defence::Dodged | Defence::Early | Defence::Fleeing => return,
        };
        if self.session.run().ending.is_none() {
            self.correct(why);
        }
    }

    fn gain(&mut self, lead_in: Line, thing: names::deep::Voiced) {
        self.sound(thing.sound, 3 * BEAT);
        self.say(&[lead_in, thing.name], Scope::Screen);
    }
}
