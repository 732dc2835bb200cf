//! The works in a run.

use cavern_rules::works::{Move, Task, WorkEvent};
use cavern_rules::{
    Command, Content, Covenant, Dir, Event, Feat, Mulberry32, Offer, Origin, Outfit, Passage,
    Phase, Pos, Provision, Relic, Run, Side, Tile, Work,
};
use serde_json::{Value, json};

use crate::player::{self, read_back};
use crate::works::{any_move, moves};
use crate::{play, staged};

const RING: [&str; 5] = ["@...#", ".##.#", ".##.#", ".#>.#", "#####"];

fn outfitted(content: &Content, seed: u32, provisions: &[Provision]) -> Run {
    let mut outfit = Outfit::shared();
    outfit.provisions = provisions.to_vec();
    Run::new(content, Origin::deep(content, seed, 1, usize::MAX).with_outfit(content, outfit))
}

fn edited(run: &Run, edit: impl FnOnce(&mut Value)) -> Run {
    let mut json = serde_json::to_value(run).unwrap();
    edit(&mut json);
    serde_json::from_value(json).unwrap()
}

/// The same run with every work, three strokes of ink, and this work's chamber in the wall behind.
fn with_works(run: &Run, chamber: Option<Work>) -> Run {
    edited(run, |json| {
        json["deep"]["works"] = json!({ "open": Work::ALL, "ink": 3 });
        let way = run.face.toward(Side::Behind);
        json["cave"]["chamber"] =
            chamber.map(|work| json!({ "work": work, "porch": run.pos, "way": way })).into();
    })
}

fn work(content: &Content, run: &mut Run, moves: &[Move]) -> Vec<Event> {
    play(content, run, &Vec::from_iter(moves.iter().copied().map(Command::Work)))
}

fn finish(content: &Content, run: &mut Run, side: Side) -> Vec<Event> {
    let mut events = Vec::new();
    while run.phase() == Phase::Working {
        events.extend(work(content, run, &[Move::Swipe(side)]));
    }
    events
}

pub fn after_a_work(content: &Content, run: &Run) -> Run {
    let mut run = with_works(run, Some(Work::Conduits));
    play(content, &mut run, &[Command::Step(Side::Behind), Command::Work(Move::Auto)]);
    run
}

/// Goes into every chamber and many a thin wall, and solves a work or blunders through it.
fn next_command(content: &Content, run: &Run, luck: &mut Mulberry32) -> Command {
    let thin = Side::ALL.into_iter().find(|side| run.has_thin_wall(*side));
    match (run.phase(), run.audible_chamber(content), thin) {
        (Phase::Working, ..) if luck.percent(4) => Command::Work(Move::Auto),
        (Phase::Working, ..) => Command::Work(any_move(luck)),
        (Phase::Choosing, ..) if luck.percent(20) => Command::Choose(Side::Behind),
        (Phase::Exploring, Some(way), _) if luck.percent(80) => Command::Step(way.side),
        (Phase::Exploring, _, Some(side)) if luck.percent(30) => Command::Step(side),
        _ => player::next_command(content, run, luck),
    }
}

#[test]
fn saving_at_any_step_changes_nothing_and_the_replay_holds_every_work() {
    let (content, mut met) = (Content::builtin(), Vec::new());
    for seed in 0..12 {
        let (mut run, mut luck) =
            (outfitted(&content, seed, Provision::ALL), Mulberry32::new(seed));
        for _ in 0..900 {
            let command = next_command(&content, &run, &mut luck);
            met.extend(run.apply(&content, command).unwrap_or_default());
            if run.phase() == Phase::Ended {
                break;
            }
            let resumed = read_back(&run).checked(&content).unwrap();
            assert!(resumed == run && resumed.cave.rooms() == run.cave.rooms(), "seed {seed}");
            assert!(run.cave.map.is_connected() && run.cave.map.stairs().is_some());
        }
        let json = run.replay().unwrap().to_json();
        let replay = cavern_rules::Replay::parse(json.as_bytes()).unwrap();
        assert_eq!(replay.verify(content.clone()).unwrap().run, run);
    }
    let entered =
        [Work::Conduits, Work::Sigils, Work::Gates, Work::Contour].map(WorkEvent::Entered);
    for event in
        entered.into_iter().chain([WorkEvent::Carved, WorkEvent::Redrawn, WorkEvent::Equipped])
    {
        assert!(met.contains(&Event::Work(event)), "{event:?}");
    }
}

#[test]
fn an_edited_work_is_dropped_or_played_and_never_panics() {
    fn spoil(value: &mut Value, luck: &mut Mulberry32) {
        match value {
            Value::Object(fields) => fields.values_mut().for_each(|it| spoil(it, luck)),
            Value::Array(items) if luck.percent(3) => items.clear(),
            Value::Array(items) => items.iter_mut().for_each(|it| spoil(it, luck)),
            Value::Number(_) if luck.percent(4) => {
                *value =
                    luck.pick(&[0, 1, 5, 99, 255, i64::from(i32::MAX), i64::from(i32::MIN)]).into();
            }
            _ => {}
        }
    }
    let (content, mut opened, mut dropped) = (Content::builtin(), 0, 0);
    for seed in 0..8 {
        let (mut run, mut luck) = (outfitted(&content, seed, &[]), Mulberry32::new(seed));
        for _ in 0..600 {
            let _ = run.apply(&content, next_command(&content, &run.clone(), &mut luck));
            let Some(mut json) = run.puzzle().map(|_| serde_json::to_value(&run).unwrap()) else {
                continue;
            };
            spoil(&mut json["deep"]["works"], &mut luck);
            let Ok(Ok(mut spoiled)) =
                serde_json::from_value(json).map(|it: Run| it.checked(&content))
            else {
                continue;
            };
            *if spoiled.puzzle().is_some() { &mut opened } else { &mut dropped } += 1;
            for _ in 0..8 {
                let _ =
                    spoiled.apply(&content, next_command(&content, &spoiled.clone(), &mut luck));
            }
        }
    }
    assert!(opened > 50 && dropped > 20, "{opened} and {dropped}");
}

#[test]
fn the_works_draw_from_streams_of_their_own() {
    let content = Content::builtin();
    for seed in 0..50 {
        let with = outfitted(&content, seed, &[]);
        let without = Run::new(&content, Origin::deep(&content, seed, 1, usize::MAX));
        let rest = |run: &Run| {
            let mut json = serde_json::to_value(run).unwrap();
            for (part, field) in [("deep", "works"), ("cave", "chamber")] {
                json[part].as_object_mut().unwrap().remove(field);
            }
            ["cave", "deep", "combatRng"].map(|part| json[part].take())
        };
        assert_eq!(rest(&with), rest(&without));
    }
}

#[test]
fn a_thin_wall_takes_two_pushes_and_carving_it_changes_the_cave() {
    let content = Content::builtin();
    let rows = [".....", ".###.", ".###.", "@#>..", "#####"];
    let mut run = with_works(&staged(&content, &rows, json!({}), &[]), None);
    assert_eq!(Side::ALL.map(|side| run.has_thin_wall(side)), [true, false, false, false]);
    let push = Command::Step(Side::Front);
    play(&content, &mut run, &[push, Command::Pulse, push]);
    assert_eq!((run.phase(), run.stairs_bearing().unwrap().steps), (Phase::Exploring, 12));
    play(&content, &mut run, &[push]);
    work(&content, &mut run, &[Move::Tap]);
    finish(&content, &mut run, Side::Right);
    assert_eq!((run.echo().material, run.stairs_bearing().unwrap().steps), (Tile::Stairs, 2));
    assert_eq!(run.works().unwrap().ink, 2);
}

#[test]
fn a_cell_is_raised_only_where_all_the_rest_stays_in_reach() {
    let content = Content::builtin();
    let rows = [".....", ".###.", ".###.", "@#>..", "#####"];
    let mut run = with_works(&staged(&content, &rows, json!({}), &[]), None);
    play(&content, &mut run, &[Command::Step(Side::Front); 2]);
    let raised = |letters| {
        let mut run = run.clone();
        work(&content, &mut run, &moves(letters));
        finish(&content, &mut run, Side::Behind);
        !run.cave.map.is_walkable(Pos::new(0, 2))
    };
    assert!(raised("txat") && !raised("xat"));
}

#[test]
fn a_loop_around_the_caves_own_stone_steadies_once() {
    let content = Content::builtin();
    let rows = ["@..#>", ".#...", "...##"];
    let mut run = with_works(&staged(&content, &rows, json!({}), &[]), None);
    let side = [Command::Step(Side::Front), Command::Step(Side::Front), Command::Turn(Side::Right)];
    for expected in [1, 0] {
        let events = play(&content, &mut run, &side.repeat(4));
        assert_eq!(
            events.iter().filter(|it| **it == Event::Work(WorkEvent::Ringed)).count(),
            expected
        );
        assert_eq!(run.works().unwrap().harvest.stability, 1);
    }
}

/// In a hall with two pillars side by side, beside a sleeping rat.
fn in_the_hall(content: &Content) -> Run {
    let rat = json!({ "kind": "rat", "pos": [2, 0], "asleep": true });
    let mut run = with_works(&staged(content, &RING, json!({}), &[rat]), Some(Work::Sigils));
    play(content, &mut run, &[Command::Step(Side::Behind)]);
    edited(&run, |json| {
        let near_row = [false, false, false, false, false, false, true, true, false];
        json["deep"]["works"]["puzzle"]["task"]["sigils"] =
            json!({ "pillars": near_row, "steps": 8, "path": [] });
    })
}

#[test]
fn a_large_sigil_steadies_and_small_ones_burst_in_the_next_fight_or_fade() {
    let content = Content::builtin();
    let [large, mut small] = ["wdddxaaa", "dwdxaawd"].map(|letters| {
        let mut run = in_the_hall(&content);
        work(&content, &mut run, &moves(letters));
        finish(&content, &mut run, Side::Front);
        assert!(!run.cave.monsters[0].asleep && run.audible_chamber(&content).is_none());
        run.face = Dir::E;
        run
    });
    let held = |run: &Run| run.works().map(|it| (it.harvest.stability, it.burst)).unwrap();
    assert_eq!([held(&large), held(&small)], [(2, 0), (0, 10)]);
    let mut dawdler = small.clone();
    play(&content, &mut small, &[Command::Step(Side::Front); 2]);
    assert_eq!((small.foe().unwrap().hp, held(&small)), (40, (0, 0)));
    let steps = [Command::Step(Side::Front), Command::Step(Side::Behind)].repeat(15);
    assert!(play(&content, &mut dawdler, &steps).contains(&Event::Work(WorkEvent::BurstFaded)));
}

#[test]
fn a_chamber_that_is_walked_out_of_costs_nothing_and_stays() {
    let content = Content::builtin();
    let mut run = in_the_hall(&content);
    finish(&content, &mut run, Side::Behind);
    assert!(run.cave.monsters[0].asleep && run.audible_chamber(&content).is_some());
}

#[test]
fn conduits_that_are_left_howling_wake_the_floor() {
    let content = Content::builtin();
    let rat = json!({ "kind": "rat", "pos": [3, 3], "asleep": true });
    for (boost, wakes) in [(150, false), (200, true)] {
        let mut run = with_works(
            &staged(&content, &RING, json!({}), std::slice::from_ref(&rat)),
            Some(Work::Conduits),
        );
        play(&content, &mut run, &[Command::Step(Side::Behind)]);
        run = edited(&run, |json| {
            let stones = [0, 1, 2].map(
                |place| json!({ "place": place, "boost": if place == 1 { boost } else { 100 } }),
            );
            json["deep"]["works"]["puzzle"]["task"]["conduits"]["stones"] = json!(stones);
        });
        work(&content, &mut run, &moves("wdwxx"));
        assert_eq!(!run.cave.monsters[0].asleep, wakes);
        assert!(run.works().unwrap().sand > 0);
    }
}

fn at_the_altar(content: &Content, seed: u32, provisions: &[Provision]) -> Run {
    let mut run = outfitted(content, seed, provisions);
    run.cave.monsters.clear();
    run.pos = run.cave.map.stairs().unwrap();
    play(content, &mut run, &[Command::Descend]);
    run
}

#[test]
fn sand_buys_a_second_choice_and_provisions_a_new_draw_and_a_first_relic() {
    let content = Content::builtin();
    let mut rich =
        edited(&at_the_altar(&content, 1, &[]), |it| it["deep"]["works"]["sand"] = 50.into());
    play(&content, &mut rich, &[Command::Choose(Side::Left)]);
    assert_eq!((rich.phase(), rich.floor, rich.works().unwrap().sand), (Phase::Choosing, 1, 5));

    let mut picky = at_the_altar(&content, 1, &[Provision::Draw]);
    let (first, gold) = (*picky.altar().unwrap(), picky.gold);
    play(&content, &mut picky, &[Command::Choose(Side::Behind)]);
    assert!(*picky.altar().unwrap() != first && picky.gold == gold && !picky.can_redraw());

    let mut equipped = outfitted(&content, 1, &[Provision::Relic]);
    assert!(equipped.altar().unwrap().0.iter().all(|offer| matches!(offer, Offer::Relic(_))));
    play(&content, &mut equipped, &[Command::Choose(Side::Left)]);
    assert_eq!((equipped.phase(), equipped.floor), (Phase::Exploring, 1));
    assert_eq!(equipped.deep.unwrap().relics.len(), 1);
}

/// Each run of these seeds that meets gates at its first stairs.
fn at_gates(content: &Content, provisions: &[Provision]) -> Vec<Run> {
    let decline = |seed| {
        let mut run = at_the_altar(content, seed, provisions);
        play(content, &mut run, &[Command::Choose(Side::Behind)]);
        (run.phase() == Phase::Working).then_some(run)
    };
    (0..60).filter_map(decline).collect()
}

/// Opens the gate that is faced after `moves`. Returns the floor below, and the hunters woken.
fn through(content: &Content, mut run: Run, moves: &[Move]) -> (Run, Passage, u32, Vec<Event>) {
    work(content, &mut run, moves);
    let Task::Gates(gates) = &run.puzzle().unwrap().task else { unreachable!() };
    let side = gates.faced.unwrap();
    let events = work(content, &mut run, &[Move::Swipe(side)]);
    let passed = events.iter().find_map(|event| match event {
        Event::Work(WorkEvent::Passed { passage, hunters }) => Some((*passage, *hunters)),
        _ => None,
    });
    (run, passed.unwrap().0, passed.unwrap().1, events)
}

#[test]
fn a_gate_gives_the_floor_that_it_names_and_a_forced_one_wakes_hunters() {
    let content = Content::builtin();
    let (runs, mut passages) = (at_gates(&content, &[]), Vec::new());
    assert!((15..=35).contains(&runs.len()), "{}", runs.len());
    for run in runs {
        let mut plain = run.clone();
        finish(&content, &mut plain, Side::Behind);
        assert_eq!((plain.floor, plain.gold, plain.hp), (2, run.gold, run.hp));

        let solution = run.puzzle().unwrap().task.solution(&content.works);
        let (below, passage, hunters, events) = through(&content, run.clone(), &solution);
        let health = |run: &Run| run.cave.monsters.iter().map(|it| it.hp).sum::<i32>();
        assert!(hunters == 0 && below.cave.map == plain.cave.map);
        assert!(match passage {
            Passage::Quiet => below.cave.monsters.iter().all(|it| it.asleep || it.is_hidden()),
            Passage::Rich =>
                below.gold > plain.gold && below.max_hp(&content) > plain.max_hp(&content),
            _ =>
                health(&below) > health(&plain)
                    && events.contains(&Event::Did(Feat::Ward))
                    && below.deep.unwrap().relics.len() == 1,
        });
        passages.push(passage);

        let (forced, passage, hunters, events) = through(&content, run, &moves("a"));
        assert_eq!(events.contains(&Event::Work(WorkEvent::GiftLost)), passage == Passage::Guarded);
        let hunting = forced.cave.monsters.iter().filter(|it| forced.is_hunting(&content, it));
        assert!(hunters >= 2 && hunting.count() >= hunters as usize);
    }
    assert!(Passage::ALL.iter().all(|passage| passages.contains(passage)));
}

#[test]
fn a_key_cancels_one_debt_and_stability_softens_it() {
    let content = Content::builtin();
    let (below, _, hunters, _) =
        through(&content, at_gates(&content, &[Provision::Key]).remove(0), &moves("a"));
    assert_eq!((hunters, below.works().unwrap().provisions.len()), (0, 0));
    let woken = |stability: u8| -> u32 {
        let steadied = |run| {
            edited(&run, |it| {
                it["deep"]["works"]["puzzle"]["task"]["gates"]["stability"] = stability.into()
            })
        };
        at_gates(&content, &[])
            .into_iter()
            .map(|run| through(&content, steadied(run), &moves("tttta")).2)
            .sum()
    };
    assert!(woken(4) < woken(0));
}

#[test]
fn most_floors_have_thin_walls() {
    let content = Content::builtin();
    let inked =
        (0..200).filter(|seed| outfitted(&content, *seed, &[]).works().unwrap().ink == 3).count();
    assert!(inked > 100, "{inked}");
}

#[test]
fn the_draught_has_a_way_out_when_a_cave_in_has_filled_the_start() {
    let content = Content::builtin();
    let rows = [".....", ".###.", ".###.", "@#>..", "#####"];
    let mut run = with_works(&staged(&content, &rows, json!({}), &[]), None);
    run.cave.start = Pos::new(0, 4);
    play(&content, &mut run, &[Command::Step(Side::Front); 2]);
    assert_eq!(read_back(&run).checked(&content).unwrap().puzzle().unwrap().best(), 600);
}

#[test]
fn what_needs_a_work_is_offered_only_while_one_is_to_come() {
    let (content, mut floors) = (Content::builtin(), std::collections::BTreeSet::new());
    let mut outfit = Outfit::default();
    outfit.open = vec![Work::Conduits];
    for seed in 0..150 {
        let origin = Origin::deep(&content, seed, 1, 0).with_outfit(&content, outfit.clone());
        let mut run = Run::new(&content, origin);
        while run.floor < 7 {
            run.cave.monsters.clear();
            run.pos = run.cave.map.stairs().unwrap();
            play(&content, &mut run, &[Command::Descend]);
            let needs_work = [Offer::Relic(Relic::SandGlass), Offer::Covenant(Covenant::Toil)];
            floors.extend(
                run.altar()
                    .unwrap()
                    .0
                    .iter()
                    .any(|it| needs_work.contains(it))
                    .then_some(run.floor),
            );
            play(&content, &mut run, &[Command::Choose(Side::Behind)]);
        }
    }
    assert_eq!(Vec::from_iter(floors), [1, 2, 3]);
}
