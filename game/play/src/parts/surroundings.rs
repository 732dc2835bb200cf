//! What is heard from where the player stands, round after round: omens, pits, monsters, loot, and
//! the way on.

use std::collections::{BTreeSet, VecDeque};

use cavern_rules::{Pos, Side};
use cues::facts::Family;
use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope, in_hundredths};
use crate::context::Context;
use crate::names::{self, sided};
use crate::narration::calls;
use crate::time::Millis;

/// More than this many cannot be told apart.
const MAX_MONSTERS: usize = 3;
const MAX_LOOT: usize = 2;
/// The sounds of one round take turns, this far apart.
const TURN: Millis = 350;
/// From a step to the grit that slides under it.
const UNDERFOOT: Millis = 160;
/// Any less, and the music covers the farthest sounds on a phone's speaker.
const FAINTEST: f32 = 0.4;
const BEACON_GAIN: f32 = 0.6;
/// After this many moves with nothing in earshot, new ground breathes unasked.
const LULL: u32 = 3;

#[derive(Default)]
pub(crate) struct Surroundings {
    next_round: Option<Millis>,
    /// When the last sound of the latest round begins.
    last_turn: Millis,
    /// What explains the sounds of this round, and when each of those begins.
    lessons: VecDeque<(Millis, Line)>,
    /// Where the monsters stood that the narrator has already warned of.
    warned: BTreeSet<Pos>,
    /// Whether the omen of the stalker that follows has sounded. It has no footsteps to repeat.
    has_hushed: bool,
    /// Whether loose ground has sounded ahead of the coming round.
    has_gritted: bool,
    /// Moves in a row with nothing in earshot.
    idle_moves: u32,
}

/// One sound of a round.
struct Source {
    effect: Effect,
    is_footstep: bool,
    /// What follows a footstep within its turn.
    call: Option<Effect>,
    /// What explains it, the first time.
    lesson: Option<Line>,
}

impl Source {
    fn new(cue: Sfx, gain: f32, lesson: Option<Line>) -> Source {
        Source { effect: Effect::from(cue).gain(gain), is_footstep: false, call: None, lesson }
    }
}

impl Surroundings {
    /// Starts over from where the player now stands and faces.
    pub fn listen(&mut self, cx: &mut Context, mut delay: Millis) {
        self.call_off(cx);
        // Omens are in no group, so that a quick next step cannot call them off.
        self.has_gritted = cx.run().is_on_loose_ground();
        if self.has_gritted {
            // It waits for nothing else that the step has brought, since the next may be the fall.
            let at = delay.min(UNDERFOOT);
            cx.sound().play(Effect::after(Sfx::LooseGround, at));
            delay = delay.max(at + TURN);
            cx.explain(Line::HearLoose, Scope::Moment, delay + TURN);
        }
        let is_stalked = cx.run().is_stalked();
        if !std::mem::replace(&mut self.has_hushed, is_stalked) && is_stalked {
            cx.sound().play(Effect::after(Sfx::Hush, delay));
            delay += 2 * TURN;
            cx.explain(Line::HearHush, Scope::Always, delay);
        }
        (self.next_round, self.last_turn) = (Some(cx.now() + delay), 0);
        self.idle_moves = if finds(cx).is_empty() { self.idle_moves.saturating_add(1) } else { 0 };
        if let Some(line) = self.threat(cx) {
            cx.sound().remark(line, Scope::Moment, delay);
        }
    }

    /// Drops what is left of a round. A sound that has not been heard is not explained.
    fn call_off(&mut self, cx: &mut Context) {
        cx.sound().cancel(Group::Surroundings);
        self.lessons.clear();
    }

    /// Keeps quiet for an echo of this `length`. A round that it cuts short starts over after it.
    pub fn give_way(&mut self, cx: &mut Context, length: Millis) {
        self.call_off(cx);
        let (is_cut, over) = (cx.now() < self.last_turn, cx.now() + length);
        self.next_round = self.next_round.map(|at| if is_cut { over } else { at.max(over) });
    }

    /// The line for a monster that has newly come close on one side.
    fn threat(&mut self, cx: &Context) -> Option<Line> {
        // A hunter that has taken a step is no news.
        let was_warned = |pos: &Pos| self.warned.iter().any(|was| was.manhattan(*pos) <= 1);
        self.warned = cx.run().cave.monsters.iter().map(|it| it.pos).filter(was_warned).collect();
        cx.run().audible_monsters(cx.rules()).into_iter().find_map(|(monster, way)| {
            let line = match way.side {
                Side::Left => Line::ThreatLeft,
                Side::Right => Line::ThreatRight,
                Side::Front | Side::Behind => return None,
            };
            let is_news = !monster.asleep && way.steps <= cx.rules().hearing.threats;
            (is_news && self.warned.insert(monster.pos)).then_some(line)
        })
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.lessons.front().map(|(at, _)| *at).into_iter().chain(self.next_round).min()
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if self.next_round.take_if(|at| *at <= cx.now()).is_some() {
            self.play_round(cx);
        }
        while let Some((_, line)) = self.lessons.pop_front_if(|(at, _)| *at <= cx.now()) {
            cx.explain(line, Scope::Screen, 2 * TURN);
        }
    }

    fn play_round(&mut self, cx: &mut Context) {
        let round = self.round(cx);
        let length = round.len() as Millis * TURN;
        self.last_turn = cx.now() + length.saturating_sub(TURN);
        let goes_on = std::mem::take(&mut self.has_gritted) || length > 0;
        self.next_round = goes_on.then(|| cx.now() + length + cx.rules().timing.pace);
        for (turn, Source { effect, is_footstep, call, lesson }) in (0..).zip(round) {
            self.lessons.extend(lesson.map(|line| (cx.now() + turn * TURN, line)));
            let in_turn = |effect: Effect| effect.later(turn * TURN).in_group(Group::Surroundings);
            let effect = in_turn(effect);
            if is_footstep {
                cx.sound().play_varied(effect)
            } else {
                cx.sound().play(effect)
            }
            call.into_iter().for_each(|call| cx.sound().play(in_turn(call)));
        }
    }

    /// Dangers underfoot come first, since a step can be taken at any time.
    fn round(&self, cx: &Context) -> Vec<Source> {
        let (run, mut round) = (cx.run(), Vec::new());
        if run.is_on_loose_ground() && !self.has_gritted {
            round.push(Source::new(Sfx::LooseGround, 1.0, None));
        }
        for side in Side::ALL.into_iter().filter(|side| run.has_open_pit(*side)) {
            round.push(Source::new(sided(Family::Pit, side), 1.0, Some(Line::HearPit)));
        }
        round.extend(finds(cx));
        if let Some(way) = run.audible_chamber(cx.rules()) {
            let gain = loudness(way.steps, cx.rules().works.chamber_range);
            let source = Source::new(Sfx::Chamber, gain, Some(Line::WorkChamber));
            round.push(Source { effect: source.effect.pointing(way.side), ..source });
        }
        let is_idle = self.idle_moves >= LULL && cx.settings().guidance && !cx.is_teaching();
        if let Some(way) = is_idle.then(|| run.lure(cx.rules())).flatten() {
            round.push(Source::new(sided(Family::Fresh, way.side), 1.0, Some(Line::HearFresh)));
        }
        let has_beacon = cx.settings().beacon || cx.session().is_floor_finished();
        if let Some(way) = run.stairs_bearing().filter(|_| has_beacon) {
            round.push(Source::new(sided(Family::Chime, way.side), BEACON_GAIN, None));
        }
        round
    }
}

fn loudness(steps: u8, range: u8) -> f32 {
    in_hundredths(1.0 - (1.0 - FAINTEST) * f32::from(steps - 1) / f32::from(range.max(2) - 1))
}

/// What is in earshot and can be walked to: monsters, a hollow wall and loot.
fn finds(cx: &Context) -> Vec<Source> {
    let (run, rules) = (cx.run(), cx.rules());
    let monsters = run.audible_monsters(rules).into_iter().take(MAX_MONSTERS);
    let monsters = monsters.map(|(monster, way)| {
        let stats = rules.monster(monster.kind);
        let (family, lesson) = match monster.asleep {
            true => (Family::Snore, Some(Line::DeepSleeper)),
            false if stats.stalks => (Family::Stalker, Some(Line::HearStalker)),
            false if run.is_hunting(rules, monster) => {
                (Family::HunterSteps, Some(Line::DeepHunter))
            }
            false => (names::steps(stats.body), None),
        };
        let gain = loudness(way.steps, rules.hearing.monsters);
        let call = Some(calls::of_monster(cx.session(), monster, way.side).gain(gain));
        Source { is_footstep: true, call, ..Source::new(sided(family, way.side), gain, lesson) }
    });
    let hollow = run.audible_hollow(rules).map(|way| {
        let gain = loudness(way.steps, rules.hearing.monsters);
        Source::new(sided(Family::Hollow, way.side), gain, Some(Line::HearHollow))
    });
    let loot = run.audible_loot(rules).into_iter().take(MAX_LOOT).map(|(_, way)| {
        Source::new(sided(Family::Glint, way.side), loudness(way.steps, rules.hearing.loot), None)
    });
    monsters.chain(hollow).chain(loot).collect()
}
