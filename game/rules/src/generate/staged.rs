//! The caves that are drawn by hand.

use crate::cave::{Cave, Loot, Monster};
use crate::content::Content;
use crate::geometry::{Pos, Side};
use crate::grid::Grid;
use crate::ids::Kind;
use crate::item::Item;

/// The player starts `steps` from the wall at which the passage turns.
pub(crate) fn tutorial(rules: &Content, side: Side, steps: usize) -> Cave {
    let (corridor, east) = if side == Side::Right { ("####.....", 1) } else { (".....####", -1) };
    let mut rows = ["#########"; 9];
    rows[3] = corridor;
    rows[4..3 + steps].fill("####.####");
    let mut cave = from_rows(&rows, Pos::new(4, 2 + steps as i32));
    let (gold, hp) = (Item::Gold(rules.floors[0].gold), rules.monster(Kind::Bat).hp);
    cave.loot.push(Loot { item: gold, pos: Pos::new(4 + east, 3) });
    cave.monsters.push(Monster::new(Kind::Bat, Pos::new(4 + 3 * east, 3), hp));
    cave
}

pub(crate) fn fork(side: Side) -> Cave {
    let turn = if side == Side::Right { "##..>" } else { ">..##" };
    from_rows(&["#####", "#####", turn, "##.##", "##.##"], Pos::new(2, 2))
}

pub(crate) fn practice(rules: &Content, kind: Kind) -> Cave {
    let mut cave = from_rows(&["#.#", "#.#", "###"], Pos::new(1, 1));
    cave.monsters.push(Monster::new(kind, Pos::new(1, 0), rules.monster(kind).hp));
    cave
}

fn from_rows(rows: &[&str], start: Pos) -> Cave {
    let rows: Vec<String> = rows.iter().map(|row| row.to_string()).collect();
    Cave::empty(Grid::try_from(rows).expect("the built-in maps are square"), start, Vec::new())
}
