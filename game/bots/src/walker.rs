//! Finds its way through a floor by ear.

use std::collections::BTreeSet;

use cavern_play::{Gesture, Millis, side_of};
use cavern_rules::{Dir, Pos, Side};
use cues::facts::Family;
use cues::{Line, Sfx};

use crate::chart::Chart;
use crate::earshot::Earshot;
use crate::habits::Pulses;
use crate::pulser::Pulser;
use crate::swipe::swipe;

/// After this many steps on one floor its map must be wrong, and it draws a new one.
const MUDDLED: u32 = 400;
/// A breath of air this soon after the material is part of the echo.
const ECHO_TAIL: Millis = 520;

pub(crate) struct Walker {
    chart: Chart,
    pits: BTreeSet<Pos>,
    pos: Pos,
    face: Dir,
    /// The swipe whose footstep or bump has not been heard yet.
    stepping: Option<Side>,
    /// The echo whose material has not been heard yet.
    echo_tier: Option<i32>,
    echo_ends: Millis,
    has_pulsed_here: bool,
    has_walked_blind: bool,
    has_asked_here: bool,
    is_floor_finished: bool,
    is_locked_out: bool,
    has_carved: bool,
    earshot: Earshot,
    pub pulser: Pulser,
    /// Where it is heading while it has nothing better to do.
    errand: Option<Pos>,
}

impl Walker {
    pub fn new(pulser: Pulser) -> Walker {
        let (mut chart, pos) = (Chart::default(), Pos::new(0, 0));
        chart.visit(pos);
        Walker {
            chart,
            pits: BTreeSet::new(),
            pos,
            face: Dir::N,
            stepping: None,
            echo_tier: None,
            echo_ends: 0,
            has_pulsed_here: false,
            has_walked_blind: false,
            has_asked_here: false,
            is_floor_finished: false,
            is_locked_out: false,
            has_carved: false,
            earshot: Earshot::default(),
            pulser,
            errand: None,
        }
    }

    /// The same player, on a new floor.
    pub fn afresh(&self) -> Walker {
        Walker::new(self.pulser.afresh())
    }

    /// Throws away a map that must be wrong.
    fn redraw(&mut self) {
        *self =
            Walker { face: self.face, is_floor_finished: self.is_floor_finished, ..self.afresh() };
    }

    pub fn hear_line(&mut self, line: Line) {
        let mut advise = |side| self.earshot.advice = Some(self.face.toward(side));
        match line {
            Line::NavForward => advise(Side::Front),
            Line::NavLeft => advise(Side::Left),
            Line::NavRight => advise(Side::Right),
            Line::NavBack => advise(Side::Behind),
            Line::StFaceN => self.face = Dir::N,
            Line::StFaceE => self.face = Dir::E,
            Line::StFaceS => self.face = Dir::S,
            Line::StFaceW => self.face = Dir::W,
            Line::EvtStairsLock | Line::DeepStairsSworn => self.is_locked_out = true,
            Line::WorkContour => self.has_carved = true,
            Line::EvtStairsOpen => self.is_locked_out = false,
            _ => {}
        }
    }

    pub fn hear(&mut self, now: Millis, cue: Sfx) {
        use Sfx::*;
        self.pulser.hear(cue);
        let way = side_of(cue).map(|side| self.face.toward(side));
        match (cue, way) {
            (StepOwn | StepDoor | StepWater | StepWorn, _) => self.stepped(true),
            (Bump | Fall, _) => self.stepped(false),
            (Pulse, _) => self.has_pulsed_here = true,
            (LooseGround, _) => self.earshot.is_ground_loose = true,
            (FloorDone, _) => self.is_floor_finished = true,
            (Echo1, _) => self.echo_tier = Some(1),
            (Echo2, _) => self.echo_tier = Some(2),
            (Echo3, _) => self.echo_tier = Some(3),
            (Echo4, _) => self.echo_tier = Some(4),
            (MatStone | MatDoor | MatWater | MatStair | MatPit, _) => {
                if self.echo_tier.is_some() {
                    self.echo_ends = now + ECHO_TAIL;
                }
                self.material(cue);
            }
            (SideWallL | SideWallR, Some(dir)) => self.chart.mark(self.pos.step(dir), false),
            (SideOpenL | SideOpenR, Some(dir)) => self.chart.mark(self.pos.step(dir), true),
            (_, Some(dir)) => cue.family().into_iter().for_each(|it| self.hear_from(now, it, dir)),
            _ => {}
        }
    }

    /// A chamber or a thin wall, for a bot that does the works.
    pub fn hear_work(&mut self, cue: Sfx, side: Side) {
        if cue == Sfx::Chamber || !self.has_carved {
            self.earshot.work = Some(self.face.toward(side));
        }
    }

    /// Its last step has led into a work, and not to another cell.
    pub fn meet_work(&mut self) {
        self.stepped(false);
    }

    fn hear_from(&mut self, now: Millis, family: Family, dir: Dir) {
        match family {
            Family::Chime => drop(self.chart.hints.insert(self.pos, dir)),
            Family::Fresh if now <= self.echo_ends => self.earshot.fresh.push(dir),
            Family::Fresh => self.earshot.lure = Some(dir),
            Family::Pit => self.note_pit(self.pos.step(dir)),
            _ => self.earshot.note(family, dir),
        }
    }

    fn note_pit(&mut self, pit: Pos) {
        if self.pits.insert(pit) {
            self.chart.mark(pit, false);
            self.earshot.forget_ways();
        }
    }

    /// What was heard before a battle is stale after it.
    pub fn forget_sounds(&mut self) {
        self.earshot = Earshot::default();
    }

    fn stepped(&mut self, has_moved: bool) {
        let Some(side) = self.stepping.take() else { return };
        let dir = self.face.toward(side);
        self.face = if side == Side::Behind { self.face } else { dir };
        self.forget_sounds();
        self.has_walked_blind = !std::mem::take(&mut self.has_pulsed_here);
        if has_moved {
            (self.pos, self.has_asked_here) = (self.pos.step(dir), false);
            self.chart.visit(self.pos);
        } else {
            self.chart.mark(self.pos.step(dir), false);
        }
    }

    fn material(&mut self, cue: Sfx) {
        // Iron without an echo before it is underfoot.
        let Some(tier) = self.echo_tier.take() else {
            self.chart.stairs = Some(self.pos);
            return;
        };
        let mut ahead = self.pos;
        for steps in 1..=tier {
            if cue == Sfx::MatStair {
                self.chart.hints.insert(ahead, self.face);
            }
            ahead = ahead.step(self.face);
            // The farthest echo may come from further still.
            if steps < 4 {
                self.chart.mark(ahead, steps < tier || !matches!(cue, Sfx::MatStone | Sfx::MatPit));
            }
        }
        if cue == Sfx::MatPit && tier < 4 {
            self.note_pit(ahead);
        }
    }

    /// What it can hear first, then the stairs of a finished floor, then the unknown. A `quiet`
    /// walker pulses on every other step at most.
    pub fn decide(&mut self, quiet: bool) -> Gesture {
        if self.chart.steps > MUDDLED {
            self.redraw();
        }
        let (pos, face, chart) = (self.pos, self.face, &self.chart);
        // There a tap goes down.
        let is_on_stairs = chart.stairs == Some(pos) && !self.is_locked_out;
        let may_pulse = !self.has_pulsed_here && !is_on_stairs;
        if may_pulse && self.pulser.is_due(self.earshot.is_ground_loose, quiet) {
            return self.pulse();
        }
        if let Some(dir) = self.earshot.prize().or(self.earshot.lure) {
            return self.step(dir);
        }
        let to_stairs =
            chart.stairs.and_then(|stairs| chart.route(pos, face, |cell| cell == stairs));
        let to_stairs =
            chart.hints.get(&pos).copied().or(to_stairs).filter(|_| !self.is_locked_out);
        let to_frontier = chart.route(pos, face, |cell| chart.is_frontier(cell));
        let is_done = self.is_floor_finished || to_frontier.is_none() && !chart.is_frontier(pos);
        match to_stairs {
            _ if is_done && is_on_stairs => Gesture::Tap,
            Some(dir) if is_done => self.step(dir),
            _ => self.search(to_frontier, may_pulse, quiet),
        }
    }

    fn search(&mut self, to_frontier: Option<Dir>, may_pulse: bool, quiet: bool) -> Gesture {
        let (pos, face, chart) = (self.pos, self.face, &self.chart);
        let fresh = self.earshot.fresh.iter().copied();
        let fresh = fresh.min_by_key(|dir| (chart.is_visited(pos.step(*dir)), *dir != face));
        if let Some(dir) = fresh.or(self.earshot.advice) {
            return self.step(dir);
        }
        let unknown = Side::ALL
            .into_iter()
            .find(|side| chart.is_open(pos.step(face.toward(*side))).is_none());
        if unknown.is_some() && may_pulse && self.pulser.is_free() {
            let ahead = pos.step(face);
            let is_untried = chart.is_open(ahead) != Some(false) && !chart.is_visited(ahead);
            return if quiet && is_untried && !self.has_walked_blind {
                self.step(face)
            } else {
                self.pulse()
            };
        }
        if let Some(side) = unknown {
            if self.pulser.habit == Pulses::Never
                && !std::mem::replace(&mut self.has_asked_here, true)
            {
                return Gesture::Hold;
            }
            return self.step(face.toward(side));
        }
        self.errand = self.errand.filter(|errand| *errand != pos).or(chart.stalest());
        match to_frontier.or_else(|| chart.route(pos, face, |cell| Some(cell) == self.errand)) {
            Some(dir) => self.step(dir),
            None => {
                self.redraw();
                Gesture::Hold
            }
        }
    }

    fn pulse(&mut self) -> Gesture {
        self.earshot.fresh.clear();
        Gesture::Tap
    }

    fn step(&mut self, dir: Dir) -> Gesture {
        let side = self.face.side_of(dir);
        self.stepping = Some(side);
        swipe(side)
    }
}
