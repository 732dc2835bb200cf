use cavern_rules::{Content, Event, Kind, Run, Side, Tile};

use crate::player::{play_on, read_back, start};

#[test]
fn rooms_are_open_ground_apart_from_each_other_and_hold_the_start_and_the_stairs() {
    let content = Content::builtin();
    for seed in 0..300 {
        let cave = start(&content, seed).cave;
        let rooms = cave.rooms();
        assert!(rooms.len() >= 3 && rooms[0].contains(cave.start), "seed {seed}");
        assert!(rooms.iter().any(|room| room.contains(cave.map.stairs().unwrap())), "seed {seed}");
        for pos in rooms.iter().flat_map(|room| room.cells()) {
            assert!(!matches!(cave.map.tile(pos), Tile::Stone | Tile::Door), "seed {seed}");
            assert_eq!(rooms.iter().filter(|room| room.contains(pos)).count(), 1, "seed {seed}");
        }
    }
}

#[test]
fn a_saved_run_gets_its_rooms_back_on_every_floor_and_after_floods_and_cave_ins() {
    use cavern_rules::CaveEvent::{CaveIn, Flood};
    let content = Content::builtin();
    let mut events = Vec::new();
    for seed in 0..12 {
        events.extend(play_on(&content, &mut start(&content, seed), |run| {
            let read = read_back(run);
            assert_eq!(read, *run);
            if run.ending.is_none() {
                let opened = read.checked(&content).unwrap();
                assert!(!run.cave.rooms().is_empty());
                assert_eq!((&opened, opened.cave.rooms()), (run, run.cave.rooms()));
            }
        }));
    }
    assert!([CaveIn, Flood].iter().all(|event| events.contains(&Event::Began(*event))));
}

#[test]
fn a_brief_save_has_its_rooms() {
    let content = Content::builtin();
    let run = start(&content, 3);
    let brief = Run::from_brief(&content, run.origin.clone(), 1, run.pos, run.face, 5).unwrap();
    assert_eq!(brief.cave.rooms(), run.cave.rooms());
}

#[test]
fn a_floor_that_its_seed_does_not_give_opens_with_no_rooms() {
    let content = Content::builtin();
    let other = Content::with_overrides("generation: { room_side: [1, 2] }").unwrap();
    let mut edited = start(&content, 3);
    let rows: Vec<String> =
        edited.cave.map.rows().iter().map(|row| row.replace('#', ".")).collect();
    edited.cave.map = rows.try_into().unwrap();
    let staged = [Run::tutorial(&content, Side::Left), Run::practice(&content, Kind::Bat, 1)];
    for run in [edited, start(&other, 3)].into_iter().chain(staged) {
        let opened = read_back(&run).checked(&content).unwrap();
        assert_eq!((&opened, opened.cave.rooms()), (&run, &[][..]));
    }
}
