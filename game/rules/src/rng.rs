//! The game's only source of chance.

use serde::{Deserialize, Serialize};

/// The mulberry32 generator. Its exact output is part of the save and replay formats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mulberry32(u32);

impl Mulberry32 {
    pub fn new(state: u32) -> Self {
        Mulberry32(state)
    }

    /// The stream that lays out one floor.
    pub fn for_floor(seed: u32, floor: u8) -> Self {
        Mulberry32(seed ^ u32::from(floor).wrapping_mul(0x9E37_79B9))
    }

    /// A stream of its own for each `purpose`, so that drawing from one never shifts another.
    pub fn for_purpose(seed: u32, purpose: &[u8; 4]) -> Self {
        Mulberry32(Mulberry32(seed ^ u32::from_be_bytes(*purpose)).next_u32())
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x6D2B_79F5);
        let mut t = self.0;
        t = (t ^ (t >> 15)).wrapping_mul(t | 1);
        t ^= t.wrapping_add((t ^ (t >> 7)).wrapping_mul(t | 61));
        t ^ (t >> 14)
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, [low, high]: [u32; 2]) -> u32 {
        low + self.below(high - low + 1)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, from: &[T]) -> Option<T> {
        from.get(self.below(from.len() as u32) as usize).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
