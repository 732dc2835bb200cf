//! Walks once round the loom's edge, where every inlet and shuttle is, and plans its pieces.

use cavern_rules::content::WorkRules;
use cavern_rules::works::{Loom, Move, Port, Task};
use cavern_rules::{Dir, Pos, Side};
use cues::{Line, Sfx};

use super::ear::{Ear, nearest};
use super::planner::{Decision, Planner};

/// The way round from the near left corner. The wall is on the left of each.
const ROUND: [Side; 4] = Side::ALL;

pub(super) struct Weaver {
    /// Counted from the near left corner.
    here: Pos,
    leg: usize,
    /// The opening sounds the whole loom, so the first cell is listened to last.
    has_set_out: bool,
    /// All that has been heard, from inside the loom too.
    winds: Vec<(Port, f32)>,
    shuttles: Vec<Port>,
    size: i32,
}

impl Default for Weaver {
    fn default() -> Weaver {
        let (leg, has_set_out, winds, shuttles) = Default::default();
        Weaver { here: Pos::new(0, 0), leg, has_set_out, winds, shuttles, size: 1 }
    }
}

impl Weaver {
    fn plan(&self, rules: &WorkRules) -> Vec<Move> {
        let placed = |it: Port| Port::new(Pos::new(it.cell.x, it.cell.y + self.size - 1), it.side);
        let is_inlet = |(port, _): &&(Port, f32)| {
            let Pos { x, y } = placed(*port).cell.step(Dir::N.toward(port.side));
            x.min(y) < 0 || x.max(y) >= self.size
        };
        let inlet = |(port, gain): &(Port, f32)| {
            let heard = f64::from(*gain) * rules.loom.capacity;
            (placed(*port), nearest(rules.loom.inlets.iter().copied(), heard).unwrap_or(1))
        };
        let inlets = self.winds.iter().filter(is_inlet).map(inlet).collect();
        let shuttles = self.shuttles.iter().copied().map(placed).collect();
        let most = rules.loom.pieces(self.size).unwrap_or(1);
        Task::Loom(Loom::new(self.size, most, inlets, shuttles)).solution(rules)
    }
}

impl Planner for Weaver {
    fn decide(&mut self, ear: &Ear, rules: &WorkRules) -> Decision {
        if ear.has(Line::WorkAgain) {
            self.here = self.here.step(Dir::N.toward(ROUND[self.leg]).toward(Side::Behind));
            self.leg += 1;
        } else if std::mem::replace(&mut self.has_set_out, true) {
            self.size = self.size.max(1 - self.here.y);
            let port = |side: Option<Side>| Port::new(self.here, side.unwrap_or(Side::Front));
            let winds = ear.notes(&[Sfx::LoomWind, Sfx::LoomFlutter]);
            self.winds.extend(winds.iter().map(|note| (port(note.side), note.gain)));
            self.shuttles.extend(ear.notes(&[Sfx::LoomShuttle]).iter().map(|note| port(note.side)));
            if self.here == Pos::new(0, 0) {
                return Decision::Play(self.plan(rules));
            }
        }
        self.here = self.here.step(Dir::N.toward(ROUND[self.leg]));
        Decision::Try(Move::Swipe(ROUND[self.leg]))
    }
}
