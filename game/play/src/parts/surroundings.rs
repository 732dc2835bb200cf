//! Monsters pacing, loot glinting and the stairs beacon, round after round.

use std::collections::BTreeSet;

use cavern_rules::{Pos, Side};
use cues::Line;
use cues::facts::Family;

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::names::{self, sided};
use crate::time::Millis;

/// More than this many cannot be told apart.
const MAX_MONSTERS: usize = 3;
const MAX_LOOT: usize = 2;
/// The sounds of one round take turns, this far apart.
const TURN: Millis = 350;
const FAINTEST: f32 = 0.25;
const BEACON_GAIN: f32 = 0.6;

#[derive(Default)]
pub(crate) struct Surroundings {
    next_round: Option<Millis>,
    /// Monsters that the narrator has already warned of.
    warned: BTreeSet<Pos>,
}

impl Surroundings {
    /// Starts over from where the player now stands and faces.
    pub fn listen(&mut self, cx: &mut Context, delay: Millis) {
        cx.sound().cancel(Group::Surroundings);
        self.next_round = Some(cx.now() + delay);
        let (run, content) = (cx.run(), cx.rules());
        let heard = run.audible_monsters(content);
        let lessons = heard.iter().filter_map(|(monster, _)| match monster.asleep {
            true => Some(Line::DeepSleeper),
            false => run.is_hunting(content, monster).then_some(Line::DeepHunter),
        });
        let lessons: Vec<Line> = lessons.collect();
        let threat = heard.iter().find_map(|(monster, way)| {
            let line = match way.side {
                Side::Left => Line::ThreatLeft,
                Side::Right => Line::ThreatRight,
                Side::Front | Side::Behind => return None,
            };
            let is_news = !monster.asleep && way.steps <= content.hearing.threats;
            (is_news && self.warned.insert(monster.pos)).then_some(line)
        });
        if let Some(line) = threat {
            cx.sound().remark(line, Scope::Moment, delay);
        }
        for line in lessons {
            cx.explain(line, Scope::Screen, delay + 2 * TURN);
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.next_round
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if self.next_round.take_if(|at| *at <= cx.now()).is_none() {
            return;
        }
        let (run, content) = (cx.run(), cx.rules());
        let loudness = |steps: u8, range: u8| {
            1.0 - (1.0 - FAINTEST) * f32::from(steps - 1) / f32::from(range.max(2) - 1)
        };
        let monsters = run.audible_monsters(content).into_iter().take(MAX_MONSTERS);
        let monsters = monsters.map(|(monster, way)| {
            let family = match monster.asleep {
                true => Family::Snore,
                false if run.is_hunting(content, monster) => Family::HunterSteps,
                false => names::steps(content.monster(monster.kind).body),
            };
            (sided(family, way.side), loudness(way.steps, content.hearing.monsters), true)
        });
        let loot = run.audible_loot(content).into_iter().take(MAX_LOOT);
        let loot = loot.map(|(_, way)| {
            (sided(Family::Glint, way.side), loudness(way.steps, content.hearing.loot), false)
        });
        let beacon = run.stairs_bearing().filter(|_| cx.settings().beacon);
        let beacon = beacon.map(|way| (sided(Family::Chime, way.side), BEACON_GAIN, false));
        let round: Vec<_> = monsters.chain(loot).chain(beacon).collect();
        let length = round.len() as Millis * TURN;
        self.next_round = (length > 0).then(|| cx.now() + length + content.timing.pace);
        for (turn, (cue, gain, is_step)) in (0..).zip(round) {
            let effect = Effect::after(cue, turn * TURN).gain(gain).in_group(Group::Surroundings);
            if is_step { cx.sound().play_varied(effect) } else { cx.sound().play(effect) }
        }
    }
}
