//! What a walker has heard from the cell that it stands in.

use cavern_rules::Dir;
use cues::facts::Family;

#[derive(Default)]
pub(crate) struct Earshot {
    /// The nearest of each.
    loot: Option<Dir>,
    hollow: Option<Dir>,
    monster: Option<Dir>,
    /// New ground that breathed unasked, and the openings to it that a pulse told of.
    pub lure: Option<Dir>,
    pub fresh: Vec<Dir>,
    /// The way that help named.
    pub advice: Option<Dir>,
    /// A chamber, or a thin wall that a pulse has told of.
    pub work: Option<Dir>,
    pub is_ground_loose: bool,
}

impl Earshot {
    pub fn note(&mut self, family: Family, way: Dir) {
        let nearest = match family {
            Family::Glint => &mut self.loot,
            Family::Hollow => &mut self.hollow,
            Family::Chime | Family::Fresh | Family::Pit => return,
            _ => &mut self.monster,
        };
        nearest.get_or_insert(way);
    }

    /// Loot first, then a hollow wall, then a work, then monsters.
    pub fn prize(&self) -> Option<Dir> {
        self.loot.or(self.hollow).or(self.work).or(self.monster)
    }

    /// An open pit bends the ways that sounds take.
    pub fn forget_ways(&mut self) {
        (self.loot, self.hollow, self.monster, self.lure, self.work) = Default::default();
    }
}
