//! The loom: a pulse follows the wind cell by cell. Strength is loudness, a mismatch flutters, and
//! the shuttle clacks for what is woven.

use cavern_rules::Side;
use cavern_rules::works::{Deed, Gust, Loom, Piece, Port};
use cues::{Line, Sfx};

use super::stage::Stage;
use super::teller::Prompt::{Press, Say, To};
use super::teller::{Guide, Prompt, Teller};
use crate::audio::Effect;
use crate::input::Action::{Left, Tap, Up};
use crate::names;
use crate::time::Millis;

pub(super) const GUIDE: Guide = Guide {
    name: Line::WorkLoom,
    about: Line::LoomAbout,
    rules: &[Say(Line::LoomListen), To(Line::LoomSet, Tap)],
    way_out: Say(Line::WorkFinishWall),
    lesson: &[
        &[Say(Line::LoomListen), Press(Up)],
        &[To(Line::LoomSet, Tap)],
        &[Say(Line::WorkFinishWall), Press(Left)],
        &[Press(Left)],
    ],
    samples: &[(Line::LoomListen, &[Sfx::LoomWind, Sfx::LoomFlutter, Sfx::LoomShuttle])],
};

const STEP: Millis = 150;
const TURN: Millis = 300;
const CELL: Millis = 140;
const CLACK: Millis = 110;
const THREADS_TO_A_CLACK: u32 = 6;
/// A longer wind is heard only this far, since it is going round and round.
const MOST_CELLS: usize = 24;
/// A smaller mismatch does not flutter.
const SMOOTH: f64 = 0.3;

fn piece(piece: Option<Piece>) -> Line {
    match piece {
        Some(Piece::LeftVane) => Line::PieceLeft,
        Some(Piece::RightVane) => Line::PieceRight,
        Some(Piece::Nozzle) => Line::PieceNozzle,
        Some(Piece::Diffuser) => Line::PieceDiffuser,
        Some(Piece::Vortex) => Line::PieceVortex,
        _ => Line::PieceNone,
    }
}

fn puff(stage: &Stage, gust: &Gust) -> Effect {
    let cue = if gust.mismatch > SMOOTH { Sfx::LoomFlutter } else { Sfx::LoomWind };
    Effect::from(cue).gain((gust.strength / stage.rules.loom.capacity) as f32)
}

/// The winds that come into the player's cell. One that is going round counts once.
fn gusts_here(stage: &Stage, loom: &Loom) -> Vec<Gust> {
    let gusts = loom.weave(stage.rules).gusts;
    let from = |side| gusts.iter().find(|it| (it.cell, it.from) == (loom.here, side)).copied();
    Side::ALL.into_iter().filter_map(from).collect()
}

impl Teller for Loom {
    /// A cell's row is its pitch, and its column is its side.
    fn sound(&self, stage: &mut Stage) {
        for gust in self.weave(stage.rules).gusts.iter().take(MOST_CELLS) {
            stage.wait(if self.is_inlet(Port::new(gust.cell, gust.from)) { TURN } else { 0 });
            let side = [Side::Left, Side::Front, Side::Right]
                [(3 * gust.cell.x + 1) as usize / self.size as usize];
            let rate = (0..self.size - 1 - gust.cell.y).fold(0.84, |rate, _| rate * 1.19);
            stage.play(puff(stage, gust).rate(rate).heard_from(side), CELL);
        }
        stage.wait(CELL);
        for _ in 0..stage.score.div_ceil(THREADS_TO_A_CLACK).min(MOST_CELLS as u32) {
            stage.play(Sfx::LoomShuttle, CLACK);
        }
    }

    fn opening(&self, stage: &mut Stage) {
        self.sound(stage);
        stage.play(Sfx::WorkStep, TURN);
        self.here(stage);
    }

    fn here(&self, stage: &mut Stage) {
        for gust in gusts_here(stage, self) {
            stage.play(puff(stage, &gust).pointing(gust.from), TURN);
        }
        for side in self.shuttles_at(self.here) {
            stage.play(Effect::from(Sfx::LoomShuttle).pointing(side), TURN);
        }
        if let held @ Some(_) = self.piece(self.here) {
            stage.say(&[piece(held)]);
        }
    }

    fn here_in_words(&self, stage: &Stage) -> Vec<Line> {
        let winds = gusts_here(stage, self).into_iter().map(|gust| (Line::LoomWind, gust.from));
        let shuttles = self.shuttles_at(self.here).map(|side| (Line::LoomShuttle, side));
        winds.chain(shuttles).flat_map(|(thing, side)| [thing, names::lying(side)]).collect()
    }

    fn answer(&self, stage: &mut Stage, deed: Deed) {
        if deed == Deed::Moved {
            stage.play(Sfx::WorkStep, STEP);
            return self.here(stage);
        }
        stage.play(if deed == Deed::Placed { Sfx::WorkPlace } else { Sfx::WorkLift }, STEP);
        stage.name(piece(self.piece(self.here)));
        self.sound(stage);
    }

    fn facts(&self, stage: &Stage) -> Vec<Line> {
        let place = stage.cell(self.here.x, self.here.y, self.size);
        [stage.amount(Line::WorkSpare, self.spare()), place, self.here_in_words(stage)].concat()
    }

    fn advice(&self, stage: &Stage) -> Option<Prompt> {
        let may_set = self.spare() > 0 && !gusts_here(stage, self).is_empty();
        match self.piece(self.here) {
            _ if self.spare() == 0 && stage.score > 0 => None,
            held if held.is_some() || may_set => Some(To(Line::LoomSet, Tap)),
            _ if self.spare() == 0 => Some(Say(Line::WorkNoneLeft)),
            _ => Some(Say(Line::LoomListen)),
        }
    }

    fn worst(&self, stage: &Stage) -> Option<Vec<Line>> {
        let cell = self.worst_cell(stage.rules)?;
        Some([vec![Line::WorkWorst], stage.cell(cell.x, cell.y, self.size)].concat())
    }
}
