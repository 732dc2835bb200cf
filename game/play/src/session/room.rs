//! How much room a cell gives a step to ring in. It reads only the grid, which holds no secret.

use cavern_rules::{Grid, Pos, Tile};

/// Cells further off than this add nothing.
const REACH: i32 = 2;
/// The breadth of the middle of a hall three cells a side.
const WIDEST: f32 = 4.0;
/// What any room has over a passage, however small it is.
const LEAST: f32 = 0.2;
const JUNCTION: f32 = 0.25;
/// The share of a room that is heard from its doorway.
const DOORWAY: f32 = 0.3;

/// 0 in a passage or a dead end, and 1 in the middle of a hall.
pub(super) fn room_at(map: &Grid, pos: Pos) -> f32 {
    let ways = pos.neighbours().into_iter().filter(|next| is_air(map, *next));
    // Nearly every passage is so short that it touches a room, so only a door counts as a doorway.
    let room = match width(map, pos) {
        Some(width) => width,
        None if map.tile(pos) == Tile::Door => {
            DOORWAY * ways.filter_map(|next| width(map, next)).fold(0.0, f32::max)
        }
        None if ways.count() > 2 => JUNCTION,
        None => 0.0,
    };
    (room * 100.0).round() / 100.0
}

/// Counts the cells in sight that lie off both axes, and the nearer for more, since a passage has
/// none however long it is. `None` outside a room.
fn width(map: &Grid, pos: Pos) -> Option<f32> {
    let offsets = || (-REACH..=REACH).filter(|offset| *offset != 0);
    let breadth: f32 = offsets()
        .flat_map(|dx| offsets().map(move |dy| (dx, dy)))
        .filter(|(dx, dy)| span(pos, Pos::new(pos.x + dx, pos.y + dy)).all(|it| is_air(map, it)))
        .map(|(dx, dy)| 1.0 / (dx * dy).abs() as f32)
        .sum();
    (breadth > 0.0).then(|| LEAST + (1.0 - LEAST) * (breadth / WIDEST).min(1.0))
}

/// A pit counts, so that a room rings alike before one opens and after.
fn is_air(map: &Grid, pos: Pos) -> bool {
    map.tile(pos) != Tile::Stone
}

/// The cells of the rectangle that has these two at its corners.
pub(super) fn span(one: Pos, other: Pos) -> impl Iterator<Item = Pos> {
    let columns = move || one.x.min(other.x)..=one.x.max(other.x);
    let rows = one.y.min(other.y)..=one.y.max(other.y);
    rows.flat_map(move |y| columns().map(move |x| Pos::new(x, y)))
}

#[cfg(test)]
mod tests {
    use cavern_rules::{Content, Origin, Run};

    use super::*;

    #[test]
    fn room_grows_from_a_passage_to_the_middle_of_a_hall() {
        let rows = ["...#####", "...+....", "..o##.#.", "#.###+##", "####..##", "####..##"];
        let rows = rows.into_iter().chain(["########"; 2]).map(String::from);
        let map = Grid::try_from(rows.collect::<Vec<_>>()).unwrap();
        let room = |[x, y]: [i32; 2]| room_at(&map, Pos::new(x, y));
        // A passage, a bend, a dead end, and an alcove of the hall.
        assert_eq!([[4, 1], [7, 1], [7, 2], [1, 3]].map(room), [0.0; 4]);
        // The doorways of the small room and of the hall, and a junction.
        assert_eq!([[5, 3], [3, 1], [5, 1]].map(room), [0.12, 0.24, 0.25]);
        // The small room, then a corner, a side and the middle of the hall.
        assert_eq!([[4, 5], [0, 0], [1, 0], [1, 1]].map(room), [0.4, 0.65, 0.8, 1.0]);
    }

    #[test]
    fn the_cells_of_real_floors_spread_over_the_whole_range() {
        let content = Content::builtin();
        for is_deep in [false, true] {
            let mut counts = [0; 6];
            for (seed, floor) in (0..40).flat_map(|seed| (1..=7).map(move |floor| (seed, floor))) {
                let origin = match is_deep {
                    true => Origin::deep(&content, seed, 1, 0),
                    false => Origin::classic(seed, &[]),
                };
                let mut run = Run::new(&content, origin);
                run.floor = floor;
                let map = run.floor_as_made(&content).map;
                for pos in map.walkable() {
                    counts[(room_at(&map, pos) * 5.0 - 0.001).ceil() as usize] += 1;
                }
            }
            let shares = counts.map(|count| 100 * count / counts.iter().sum::<usize>());
            println!("deep: {is_deep}, percent at 0 and in each fifth above it: {shares:?}");
            assert!(shares.iter().all(|share| (2..=45).contains(share)), "{shares:?}");
        }
    }
}
