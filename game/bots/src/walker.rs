//! Finds its way through a floor by ear.

use cavern_play::{Gesture, side_of};
use cavern_rules::{Dir, Pos, Side};
use cues::{Line, Sfx};

use crate::chart::Chart;
use crate::swipe::swipe;

/// After this many steps on one floor its map must be wrong, and it draws a new one.
const MUDDLED: u32 = 400;

pub(crate) struct Walker {
    chart: Chart,
    pos: Pos,
    face: Dir,
    /// The swipe whose footstep or bump has not been heard yet.
    stepping: Option<Side>,
    /// The echo whose material has not been heard yet.
    echo_tier: Option<i32>,
    has_pulsed_here: bool,
    has_walked_blind: bool,
    is_out_of_pulses: bool,
    hears_chimes: bool,
    is_locked_out: bool,
    /// The nearest of each, as heard from this cell.
    loot: Option<Dir>,
    monster: Option<Dir>,
    /// Where it is heading while it has nothing better to do.
    errand: Option<Pos>,
}

impl Walker {
    pub fn new() -> Walker {
        let (mut chart, pos) = (Chart::default(), Pos::new(0, 0));
        chart.visit(pos);
        Walker {
            chart,
            pos,
            face: Dir::N,
            stepping: None,
            echo_tier: None,
            has_pulsed_here: false,
            has_walked_blind: false,
            is_out_of_pulses: false,
            hears_chimes: false,
            is_locked_out: false,
            loot: None,
            monster: None,
            errand: None,
        }
    }

    pub fn hear_line(&mut self, line: Line) {
        match line {
            Line::StFaceN => self.face = Dir::N,
            Line::StFaceE => self.face = Dir::E,
            Line::StFaceS => self.face = Dir::S,
            Line::StFaceW => self.face = Dir::W,
            Line::EvtStairsLock | Line::DeepStairsSworn => self.is_locked_out = true,
            Line::EvtStairsOpen => self.is_locked_out = false,
            _ => {}
        }
    }

    pub fn hear(&mut self, cue: Sfx) {
        use Sfx::*;
        let way = side_of(cue).map(|side| self.face.toward(side));
        match (cue, way) {
            (StepOwn | StepDoor | StepWater | StepWorn, _) => self.stepped(true),
            (Bump, _) => self.stepped(false),
            (Pulse, _) => self.has_pulsed_here = true,
            (PulseDry, _) => self.is_out_of_pulses = true,
            (Echo1, _) => self.echo_tier = Some(1),
            (Echo2, _) => self.echo_tier = Some(2),
            (Echo3, _) => self.echo_tier = Some(3),
            (Echo4, _) => self.echo_tier = Some(4),
            (MatStone | MatDoor | MatWater | MatStair, _) => self.material(cue),
            (SideWallL | SideWallR, Some(dir)) => self.chart.mark(self.pos.step(dir), false),
            (SideOpenL | SideOpenR, Some(dir)) => self.chart.mark(self.pos.step(dir), true),
            (ChimeL | ChimeC | ChimeR | ChimeB, Some(dir)) => {
                self.hears_chimes = true;
                self.chart.hints.insert(self.pos, dir);
            }
            (GlintL | GlintC | GlintR | GlintB, _) => self.loot = self.loot.or(way),
            (_, Some(_)) => self.monster = self.monster.or(way),
            _ => {}
        }
    }

    /// What was heard before a battle is stale after it.
    pub fn forget_sounds(&mut self) {
        (self.loot, self.monster) = (None, None);
    }

    fn stepped(&mut self, has_moved: bool) {
        let Some(side) = self.stepping.take() else { return };
        let dir = self.face.toward(side);
        self.face = if side == Side::Behind { self.face } else { dir };
        self.forget_sounds();
        self.has_walked_blind = !std::mem::take(&mut self.has_pulsed_here);
        if has_moved {
            self.pos = self.pos.step(dir);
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
                self.chart.mark(ahead, steps < tier || cue != Sfx::MatStone);
            }
        }
    }

    /// Loot first, then monsters, then the unknown or the stairs. A `quiet` walker pulses on
    /// every other step at most.
    pub fn decide(&mut self, quiet: bool) -> Gesture {
        if self.chart.steps > MUDDLED {
            *self = Walker { face: self.face, ..Walker::new() };
        }
        let (pos, face, chart) = (self.pos, self.face, &self.chart);
        let to_stairs =
            chart.stairs.and_then(|stairs| chart.route(pos, face, |cell| cell == stairs));
        let to_stairs =
            chart.hints.get(&pos).copied().or(to_stairs).filter(|_| !self.is_locked_out);
        if let Some(dir) = self.loot.or(self.monster) {
            return self.step(dir);
        }
        // Until a chime shows the way, gold is worth searching the whole floor for.
        let to_frontier = chart.route(pos, face, |cell| chart.is_frontier(cell));
        let is_done = self.hears_chimes || to_frontier.is_none() && !chart.is_frontier(pos);
        let is_on_stairs = chart.stairs == Some(pos) && !self.is_locked_out;
        match to_stairs {
            _ if is_done && is_on_stairs => return Gesture::Tap,
            Some(dir) if is_done => return self.step(dir),
            _ => {}
        }
        let unknown = |side| chart.is_open(pos.step(face.toward(side))).is_none();
        let is_curious =
            self.hears_chimes && !self.is_locked_out || Side::ALL.into_iter().any(unknown);
        if is_curious && !self.has_pulsed_here && !self.is_out_of_pulses && !is_on_stairs {
            let ahead = pos.step(face);
            let is_untried = chart.is_open(ahead) != Some(false) && !chart.is_visited(ahead);
            return if quiet && is_untried && !self.has_walked_blind {
                self.step(face)
            } else {
                Gesture::Tap
            };
        }
        if let Some(side) = Side::ALL.into_iter().find(|side| unknown(*side)) {
            return self.step(face.toward(side));
        }
        self.errand = self.errand.filter(|errand| *errand != pos).or(chart.stalest());
        match to_frontier.or_else(|| chart.route(pos, face, |cell| Some(cell) == self.errand)) {
            Some(dir) => self.step(dir),
            None => {
                *self = Walker { face, ..Walker::new() };
                Gesture::Tap
            }
        }
    }

    fn step(&mut self, dir: Dir) -> Gesture {
        let side = self.face.side_of(dir);
        self.stepping = Some(side);
        swipe(side)
    }
}
