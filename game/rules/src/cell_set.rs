//! A set of a floor's cells as bits, so that a search takes a step from all of them at once.

use std::array::from_fn;

use crate::geometry::Pos;

/// Bits in a row. The last is never set, so a step east or west cannot wrap into another row.
const ROW: i32 = 16;

/// Four rows to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellSet([u64; 4]);

impl CellSet {
    pub const MAX_SIZE: i32 = ROW - 1;
    pub const EMPTY: CellSet = CellSet([0; 4]);

    /// The word and the bit of a cell, if the largest floor has it.
    fn place(pos: Pos) -> Option<(usize, u64)> {
        let side = 0..CellSet::MAX_SIZE;
        (side.contains(&pos.x) && side.contains(&pos.y))
            .then(|| (pos.y as usize / 4, 1 << (pos.y % 4 * ROW + pos.x)))
    }

    pub fn contains(&self, pos: Pos) -> bool {
        CellSet::place(pos).is_some_and(|(word, bit)| self.0[word] & bit != 0)
    }

    pub fn set(&mut self, pos: Pos, is_in: bool) {
        if let Some((word, bit)) = CellSet::place(pos) {
            self.0[word] = if is_in { self.0[word] | bit } else { self.0[word] & !bit };
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn without(self, other: CellSet) -> CellSet {
        CellSet(from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// The cells of `allowed` that are one step from a cell of this set.
    pub fn neighbours_in(self, allowed: CellSet) -> CellSet {
        let [a, b, c, d] = self.0;
        let spread = |above: u64, word: u64, below: u64| {
            let inside = word << 1 | word >> 1 | word << ROW | word >> ROW;
            inside | above >> (3 * ROW) | below << (3 * ROW)
        };
        let reached = [spread(0, a, b), spread(a, b, c), spread(b, c, d), spread(c, d, 0)];
        CellSet(from_fn(|word| reached[word] & allowed.0[word]))
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let (mut words, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros() as i32;
            words[word] &= words[word] - 1;
            Some(Pos::new(bit % ROW, word as i32 * 4 + bit / ROW))
        })
    }
}
