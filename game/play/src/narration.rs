//! The one place where what happened becomes what is heard.

use cavern_rules::{Defence, Echo, Event, Side, Tile};
use cues::{Line, Sfx};

use crate::Millis;
use crate::game::Game;
use crate::names::{self, Sided};
use crate::sound::{Effect, Scope, Strand};

/// The gap that keeps one sound of a chain apart from the next.
const BEAT: Millis = 160;
/// With one ear, the right side answers this long after the left.
const MONO_GAP: Millis = 200;
/// From the sides' answer to the chime, and to the first word after an echo.
const ECHO_TAIL: Millis = 300;

/// Returns how long the sounds take to have all begun.
pub(crate) fn narrate(game: &mut Game, events: &[Event]) -> Millis {
    let mut narrator = Narrator { game, at: 0 };
    events.iter().for_each(|event| narrator.tell(*event));
    narrator.at
}

/// Plays what comes back from a pulse. Returns how long from now it is over.
pub(crate) fn echo(game: &mut Game, echo: Echo, chime: Option<Side>) -> Millis {
    let (timing, audio) = (&game.content.timing, &mut game.audio);
    let tier = usize::from(echo.tier.clamp(1, 4) - 1);
    let (at, gain) = (timing.echo_delays[tier], timing.echo_gains[tier]);
    let ((distance, steps), (material, thing)) =
        (names::echo(echo.tier), names::material(echo.material));
    let left = if echo.left_open { Sfx::SideOpenL } else { Sfx::SideWallL };
    let right = if echo.right_open { Sfx::SideOpenR } else { Sfx::SideWallR };
    let right_at = at + timing.sides + if audio.settings.mono { MONO_GAP } else { 0 };
    let mut end = right_at + ECHO_TAIL;
    audio.silence(Strand::Echo);
    for effect in [
        Sfx::Pulse.into(),
        Effect::after(distance, at).gain(gain),
        Effect::after(material, at + timing.material),
        Effect::after(left, at + timing.sides),
        Effect::after(right, right_at),
    ] {
        audio.play(effect.on(Strand::Echo));
    }
    if let Some(side) = chime {
        audio.play(Effect::after(Sided::CHIME.on(side), end).on(Strand::Echo));
        end += ECHO_TAIL;
    }
    if audio.settings.spoken_echoes {
        let openings = match (echo.left_open, echo.right_open) {
            (true, true) => Some(Line::SayOpenBoth),
            (true, false) => Some(Line::SayOpenLeft),
            (false, true) => Some(Line::SayOpenRight),
            (false, false) => None,
        };
        let lines: Vec<Line> = [steps, thing].into_iter().chain(openings).collect();
        audio.tell(&lines, Scope::Moment, right_at);
    }
    end
}

struct Narrator<'a> {
    game: &'a mut Game,
    at: Millis,
}

impl Narrator<'_> {
    fn sound(&mut self, effect: impl Into<Effect>, room: Millis) {
        self.game.audio.play(Effect { delay: self.at, ..effect.into() });
        self.at += room;
    }

    fn say(&mut self, lines: &[Line], scope: Scope) {
        self.game.audio.tell(lines, scope, self.at);
    }

    fn remark(&mut self, line: Line, scope: Scope) {
        self.game.audio.remark(line, scope, self.at);
    }

    fn tell(&mut self, event: Event) {
        match event {
            Event::Pulsed { echo: heard, chime } => self.at = echo(self.game, heard, chime),
            Event::Stepped { onto, walked_before } => self.step(onto, walked_before),
            Event::Turned => self.sound(Sfx::StepTurn, BEAT),
            Event::Bumped(side) => {
                self.sound(Sfx::Bump, 0);
                self.sound(Sfx::Invalid, BEAT);
                self.game.correct(&format!("wall_{side:?}").to_lowercase(), Line::Wall);
            }
            Event::Took(item) if self.game.run().terms(&self.game.content).voids(item) => {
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
                self.say(&[names::floor(self.game.run().floor)], Scope::Screen);
            }
            Event::Rested => {
                self.at += 8 * BEAT;
                if self.game.run().deep.is_some() {
                    self.sound(Sfx::Rest, BEAT);
                    self.say(&[Line::DeepRest], Scope::Screen);
                }
                self.say(&[names::health(self.game.run(), &self.game.content)], Scope::Screen);
            }

            Event::Encountered { kind, .. } => {
                self.game.audio.end(Scope::Screen);
                self.sound(Sfx::StateBattle, 2 * BEAT);
                let (name, cry) = names::monster(kind);
                cry.into_iter().for_each(|cry| self.sound(cry, 2 * BEAT));
                self.say(&[name], Scope::Screen);
            }
            Event::Missed => {
                self.sound(Sfx::AtkSwing, BEAT);
                self.game.correct(Line::BtlSwish.id(), Line::BtlSwish);
            }
            Event::Struck => {
                self.sound(Sfx::AtkSwing, BEAT / 2);
                self.sound(Sfx::AtkHit, BEAT);
                self.game.audio.rumble(0.4, 80);
            }
            Event::Enraged => {
                self.sound(Sfx::Danger, BEAT);
                self.say(&[Line::BtlEnraged], Scope::Screen);
            }
            Event::Killed(_) => {
                self.game.audio.end(Scope::Screen);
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
                self.gain(Line::OfferGained, names::deep::offer(cavern_rules::Offer::Vigor));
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
                if !self.game.explain(voiced.about, Scope::Always, 0) {
                    self.remark(voiced.about, Scope::Screen);
                }
            }
            Event::Passed { event, goal_met } => {
                self.sound(Sfx::EventEnd, 2 * BEAT);
                match (goal_met, self.game.content.deep.events[&event].fail.is_empty()) {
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
            _ if walked_before && self.game.audio.settings.worn_steps => (Sfx::StepWorn, None),
            _ => (Sfx::StepOwn, None),
        };
        self.game.audio.play_step(cue.into());
        self.at += BEAT;
        if let Some(line) = lesson {
            self.game.explain(line, Scope::Moment, self.at);
        }
    }

    /// Iron rings underfoot without a pulse, so that the tap stays free to go down.
    fn stairs(&mut self) {
        self.sound(Sfx::MatStair, 2 * BEAT);
        match self.game.run().lock(&self.game.content) {
            Some(lock) => self.say(&[crate::help::lock_line(lock)], Scope::Moment),
            None => self.remark(Line::EvtStairs, Scope::Moment),
        }
    }

    fn circle(&mut self, side: Side) {
        let Some(kind) = self.game.run().foe().map(|foe| foe.kind) else { return };
        let steps = Sided::steps(self.game.content.monster(kind).body).on(side);
        self.sound(steps, 2 * BEAT);
        self.game.explain(Line::BtlCircle, Scope::Screen, self.at);
    }

    fn blow(&mut self, defence: Defence, damage: i32) {
        match defence {
            Defence::Parried => self.sound(Sfx::Parry, BEAT),
            Defence::Dodged => self.sound(Sfx::Dodge, BEAT),
            // A blow that does no harm is still heard to land.
            _ => self.sound(Effect::from(Sfx::Hurt).gain(if damage > 0 { 1.0 } else { 0.5 }), BEAT),
        }
        let is_met = matches!(defence, Defence::Parried | Defence::Dodged);
        self.game.audio.rumble(if is_met { 0.3 } else { 1.0 }, if is_met { 80 } else { 250 });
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
        if self.game.run().ending.is_none() {
            self.game.correct(why.id(), why);
        }
    }

    fn gain(&mut self, lead_in: Line, thing: names::deep::Voiced) {
        self.sound(thing.sound, 3 * BEAT);
        self.say(&[lead_in, thing.name], Scope::Screen);
    }
}
