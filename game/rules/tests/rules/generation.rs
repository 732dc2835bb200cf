use std::collections::BTreeMap;
use std::fmt::Write;

use cavern_rules::{Content, Dir, Grid, Item, Kind, Mulberry32, Origin, Pos, Run, Side};

fn floor(content: &Content, origin: Origin, floor: u8) -> Run {
    let mut run = Run::from_brief(content, origin, floor, Pos::new(0, 0), Dir::N, 20).unwrap();
    run.pos = run.cave.start;
    run
}

/// Reads the map as text, sharing no code with the rules.
struct Picture(Vec<String>);

impl Picture {
    fn at(&self, pos: Pos) -> u8 {
        self.0
            .get(pos.y as usize)
            .and_then(|row| row.as_bytes().get(pos.x as usize))
            .copied()
            .unwrap_or(b'#')
    }

    fn steps_from(&self, start: Pos) -> BTreeMap<Pos, usize> {
        let (mut steps, mut edge) = (BTreeMap::new(), vec![start]);
        for count in 0.. {
            edge.retain(|pos| {
                self.at(*pos) != b'#'
                    && !steps.contains_key(pos)
                    && steps.insert(*pos, count).is_none()
            });
            if edge.is_empty() {
                break;
            }
            edge = edge.iter().flat_map(|pos| pos.neighbours()).collect();
        }
        steps
    }
}

#[test]
fn mulberry32_gives_the_reference_numbers() {
    let mut first = Mulberry32::for_floor(42, 1);
    assert_eq!(first, Mulberry32::new(2654435731));
    assert_eq!([(); 3].map(|()| first.next_u32()), [2067236868, 4231632130, 3169330198]);
    assert_eq!(Mulberry32::for_floor(42, 7).next_u32(), 671201287);
}

#[test]
fn a_thousand_seeds_give_each_classic_floor_its_size_monsters_and_loot() {
    use Kind::*;
    let expected: [(usize, &[Kind], u32, Option<Item>); 7] = [
        (7, &[Bat, Bat], 5, None),
        (7, &[Rat, Rat, Rat], 5, Some(Item::Potion)),
        (9, &[Shroom, Shroom, Shroom, Crab], 5, Some(Item::Dagger)),
        (9, &[Circler, Circler, Spider, Spider], 10, Some(Item::Armor)),
        (11, &[Circler, Circler, Spider, Spider, Spider], 10, Some(Item::Potion)),
        (11, &[Circler, Circler, Spider, Spider, Python], 10, Some(Item::Blade)),
        (11, &[Guard, Guard, Guard, King], 15, None),
    ];
    let content = Content::builtin();
    for seed in 0..1000 {
        for (number, (size, kinds, gold, item)) in (1..).zip(expected) {
            let cave = floor(&content, Origin::classic(seed, &[]), number).cave;
            let (picture, place) =
                (Picture(cave.map.rows()), format!("seed {seed}, floor {number}"));
            let (cells, stairs) = (picture.0.concat(), cave.map.stairs().unwrap());
            let (from_start, from_stairs) =
                (picture.steps_from(cave.start), picture.steps_from(stairs));
            assert_eq!(cells.len(), size * size, "{place}");
            assert_eq!(
                from_start.len(),
                cells.bytes().filter(|cell| *cell != b'#').count(),
                "{place}"
            );
            assert!(cells.contains('+') && cells.contains('~'), "{place}");

            let mut found: Vec<Kind> = cave.monsters.iter().map(|monster| monster.kind).collect();
            found.sort();
            assert_eq!(found, kinds, "{place}");
            assert!(cave.monsters.iter().all(|monster| from_start[&monster.pos] >= 3), "{place}");
            assert!(cave.boss(&content).is_none_or(|boss| from_stairs[&boss.pos] == 1), "{place}");

            let loot: Vec<Item> = cave.loot.iter().map(|loot| loot.item).collect();
            assert_eq!(
                loot,
                item.into_iter().chain([Item::Gold(gold)]).collect::<Vec<_>>(),
                "{place}"
            );
            let is_on_the_way =
                |pos: &Pos| from_start[pos] + from_stairs[pos] == from_start[&stairs];
            assert!(item.is_none() || is_on_the_way(&cave.loot[0].pos), "{place}");
            let things =
                cave.monsters.iter().map(|monster| monster.pos).chain([cave.start, stairs]);
            let mut marks: Vec<usize> =
                things.filter(is_on_the_way).map(|pos| from_start[&pos]).collect();
            marks.sort();
            assert!(marks.windows(2).all(|pair| pair[1] - pair[0] <= 13), "{place}");
        }
    }
}

#[test]
fn the_echo_agrees_with_the_grid_from_every_cell_and_facing() {
    use cavern_rules::Tile::*;
    let content = Content::builtin();
    for (seed, number) in (0..1000).flat_map(|seed| (1..=7).map(move |number| (seed, number))) {
        let map = floor(&content, Origin::classic(seed, &[]), number).cave.map;
        let picture = Picture(map.rows());
        for (pos, face) in map.walkable().flat_map(|pos| Dir::ALL.map(|face| (pos, face))) {
            let (dx, dy) = face.offset();
            let ahead = |steps| picture.at(Pos::new(pos.x + dx * steps, pos.y + dy * steps));
            let steps = (1..20).find(|steps| ahead(*steps) != b'.').unwrap();
            let material = match ahead(steps) {
                b'#' => Stone,
                b'+' => Door,
                b'~' => Water,
                _ => Stairs,
            };
            let open = |x, y| picture.at(Pos::new(pos.x + x, pos.y + y)) != b'#';
            let echo = map.echo(pos, face);
            assert_eq!(
                (i32::from(echo.tier), echo.material, echo.left_open, echo.right_open),
                (steps.min(4), material, open(dy, -dx), open(-dy, dx)),
                "seed {seed}, floor {number}, {pos:?} facing {face:?}"
            );
        }
    }
}

#[test]
fn distances_and_connection_agree_with_a_plain_search_on_maps_of_every_size() {
    let mut luck = Mulberry32::new(1);
    for size in (1..=Grid::MAX_SIZE).cycle().take(600) {
        let stone = luck.below(45);
        let mut row = || (0..size).map(|_| if luck.percent(stone) { '#' } else { '.' }).collect();
        let picture = Picture((0..size).map(|_| row()).collect());
        let map = Grid::try_from(picture.0.clone()).unwrap();
        let Some(from) = luck.pick(&map.walkable().collect::<Vec<_>>()) else { continue };
        let (expected, found) = (picture.steps_from(from), map.distances(from));
        for pos in (-1..=size).flat_map(|y| (-1..=size).map(move |x| Pos::new(x, y))) {
            assert_eq!(found.steps(pos).map(usize::from), expected.get(&pos).copied(), "{map:?}");
        }
        assert_eq!(map.is_connected(), expected.len() == picture.0.concat().matches('.').count());
    }
}

#[test]
fn walking_toward_a_sound_always_reaches_it() {
    let content = Content::builtin();
    for seed in 0..100 {
        let mut run = floor(&content, Origin::classic(seed, &[]), 5);
        while let Some(way) = run.stairs_bearing() {
            let dir = run.face.toward(way.side);
            run.pos = run.pos.step(dir);
            run.face = if way.side == Side::Behind { run.face } else { dir };
            assert_eq!(run.stairs_bearing().map_or(0, |next| next.steps), way.steps - 1);
        }
        assert!(run.is_on_stairs());
    }
}

/// A change here changes what every shared seed and stored replay means.
#[test]
fn seed_catalog() {
    let content = Content::builtin();
    let classic = [0, 1, 42, 2026, u32::MAX].map(|seed| Origin::classic(seed, &[]));
    let deep =
        [(42, 1), (999_999, 10)].map(|(seed, tier)| Origin::deep(&content, seed, tier, usize::MAX));
    let mut catalog = String::new();
    for (origin, number) in
        classic.iter().chain(&deep).flat_map(|origin| (1..=7).map(move |number| (origin, number)))
    {
        let cave = floor(&content, origin.clone(), number).cave;
        let at = |pos: Pos| format!("@{},{}", pos.x, pos.y);
        let monsters =
            cave.monsters.iter().map(|monster| format!(" {}{}", monster.kind, at(monster.pos)));
        let loot = cave.loot.iter().map(|loot| format!(" {:?}{}", loot.item, at(loot.pos)));
        let things: String = monsters.chain(loot).collect();
        writeln!(
            catalog,
            "{} {} floor {number}: start{}{things}",
            origin.mode,
            origin.seed,
            at(cave.start)
        )
        .unwrap();
        writeln!(catalog, "  {}", cave.map.rows().join(" ")).unwrap();
    }
    insta::assert_snapshot!(catalog);
}
