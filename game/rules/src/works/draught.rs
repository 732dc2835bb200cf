//! The draught that flows from the stairs through a floor's open cells, as a current flows through
//! equal resistors: more of it where the way is shorter or wider.

use crate::geometry::Pos;
use crate::grid::Grid;

pub(super) struct Draught {
    /// The open cells, row by row, and the pressure in each: 1 at the stairs and 0 at the outlet.
    cells: Vec<Pos>,
    pressures: Vec<f64>,
    outlet: Pos,
}

impl Draught {
    /// Every open cell of `map` must be reachable.
    pub fn through(map: &Grid, outlet: Pos) -> Draught {
        let (cells, stairs): (Vec<Pos>, _) = (map.walkable().collect(), map.stairs());
        let count = cells.len();
        let mut rows = vec![vec![0.0; count + 1]; count];
        for (at, (row, cell)) in rows.iter_mut().zip(&cells).enumerate() {
            if *cell == outlet || Some(*cell) == stairs {
                (row[at], row[count]) = (1.0, f64::from(*cell != outlet));
                continue;
            }
            for next in cell.neighbours().into_iter().filter_map(|next| place(&cells, next)) {
                row[at] += 1.0;
                row[next] -= 1.0;
            }
        }
        Draught { pressures: solve(rows, map.size() as usize), cells, outlet }
    }

    fn pressure(&self, pos: Pos) -> Option<f64> {
        place(&self.cells, pos).map(|at| self.pressures[at])
    }

    fn around(&self, pos: Pos) -> impl Iterator<Item = f64> {
        pos.neighbours().into_iter().filter_map(|next| self.pressure(next))
    }

    /// All that reaches the outlet.
    pub fn strength(&self) -> f64 {
        self.around(self.outlet).sum()
    }

    /// How much passes through an open cell.
    pub fn flow(&self, pos: Pos) -> f64 {
        let Some(own) = self.pressure(pos) else { return 0.0 };
        let sum =
            |sign: f64| self.around(pos).map(|next| (sign * (next - own)).max(0.0)).sum::<f64>();
        sum(1.0).max(sum(-1.0))
    }

    /// The difference in pressure across a wall, from 0 to 1.
    pub fn leak(&self, wall: Pos) -> f64 {
        (self.around(wall).fold(0.0, f64::max) - self.around(wall).fold(1.0, f64::min)).max(0.0)
    }
}

fn place(cells: &[Pos], pos: Pos) -> Option<usize> {
    cells.binary_search_by_key(&(pos.y, pos.x), |cell| (cell.y, cell.x)).ok()
}

/// Gaussian elimination. Each row ends in its right-hand side, and has nothing further than `band`
/// from the diagonal. The diagonal dominates, so no row need be swapped.
fn solve(mut rows: Vec<Vec<f64>>, band: usize) -> Vec<f64> {
    let count = rows.len();
    let after = |at: usize| at + 1..count.min(at + 1 + band);
    for pivot in 0..count {
        for row in after(pivot) {
            let factor = rows[row][pivot] / rows[pivot][pivot];
            for column in after(pivot).chain([count]) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
    let mut values = vec![0.0; count];
    for at in (0..count).rev() {
        let known: f64 = after(at).map(|column| rows[at][column] * values[column]).sum();
        values[at] = (rows[at][count] - known) / rows[at][at];
    }
    values
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strength(rows: [&str; 3]) -> f64 {
        let map = Grid::try_from(rows.map(String::from).to_vec()).unwrap();
        Draught::through(&map, Pos::new(0, 0)).strength()
    }

    #[test]
    fn a_shorter_or_a_wider_way_carries_more() {
        let (long, short) = (strength([".#>", ".#.", "..."]), strength(["..>", "###", "###"]));
        assert!((long - 1.0 / 6.0).abs() < 1e-9 && (short - 0.5).abs() < 1e-9);
        assert!((strength(["..>", ".#.", "..."]) - (long + short)).abs() < 1e-9);
    }
}
