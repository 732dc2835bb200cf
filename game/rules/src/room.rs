//! A room of a floor.

use crate::geometry::Pos;

/// A rectangle of cells, dug out when the floor was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Room {
    /// The north-west cell.
    pub corner: Pos,
    pub width: i32,
    pub height: i32,
}

impl Room {
    pub fn contains(self, pos: Pos) -> bool {
        (self.corner.x..self.corner.x + self.width).contains(&pos.x)
            && (self.corner.y..self.corner.y + self.height).contains(&pos.y)
    }

    pub(crate) fn centre(self) -> Pos {
        Pos::new(self.corner.x + self.width / 2, self.corner.y + self.height / 2)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let Pos { x, y } = self.corner;
        (y..y + self.height).flat_map(move |y| (x..x + self.width).map(move |x| Pos::new(x, y)))
    }

    /// Whether the rooms would overlap or have no wall between them.
    pub(crate) fn touches(self, other: Room) -> bool {
        self.corner.x <= other.corner.x + other.width
            && other.corner.x <= self.corner.x + self.width
            && self.corner.y <= other.corner.y + other.height
            && other.corner.y <= self.corner.y + self.height
    }
}
