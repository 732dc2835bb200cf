//! A run, a save and a replay play out under their own version of the rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use cavern_rules::{
    Content, Dir, Ending, Event, Kind, Mulberry32, Origin, Outfit, Pos, Relic, Replay, ReplayError,
    Run, Side,
};

use crate::player::{next_command, play_on, read_back, start};

/// Differs in something that each method of a run reads.
const NEXT: &str = "
version: 4
player: { max_hp: 60, attack: 5, danger_percent: 90 }
hearing: { monsters: 1, loot: 9 }
timing: { pause: [1, 2], gentle_pause: [1, 2], feint_gap: [1, 2] }
battle: { circle_every: 1, latest_blows: 1 }
generation: { room_side: [1, 4] }
monsters: { hound: { hunts: false }, crab: { boss: false } }
deep:
  tiers: [{ hp_percent: 100, attack_percent: 100, extra: 0, rests: [], rest_percent: 0 }]
  covenants: { poverty: { terms: { pulses: 3, must_clear: true, max_hp_percent: 70 } } }
  relics: { lullaby: { rules: [{ on: parry, do: [ward: 1] }] } }
earlier:
  3: { player: { max_hp: 20 } }
";

const SAVES: [&str; 2] = [
    include_str!("../../../play/tests/stored/save-1-classic.json"),
    include_str!("../../../play/tests/stored/save-1-deep.json"),
];
const REPLAYS: [&str; 3] = [
    include_str!("../../../play/tests/stored/replay-1-classic.json"),
    include_str!("../../../play/tests/stored/replay-1-deep.json"),
    include_str!("../../../play/tests/stored/replay-1-resumed.json"),
];

fn first() -> Arc<Content> {
    Arc::new(Content::with_version("", Some(1)).unwrap())
}

fn next() -> Arc<Content> {
    Arc::new(Content::with_overrides(NEXT).unwrap())
}

fn saved_run(save: &str) -> Run {
    serde_json::from_value(serde_json::from_str::<serde_json::Value>(save).unwrap()["run"].take())
        .unwrap()
}

/// What every method that takes a `Content` says of the run.
fn answers(content: &Content, run: &Run) -> impl PartialEq + std::fmt::Debug + use<> {
    let hunting: Vec<bool> =
        run.cave.monsters.iter().map(|it| run.is_hunting(content, it)).collect();
    let fitting: Vec<bool> = Relic::ALL.iter().map(|it| run.would_fit(content, *it)).collect();
    (
        (run.plan(content).size, run.terms(content), run.max_hp(content), run.attack(content)),
        (run.is_in_danger(content), run.renewed_threat(content), run.parries_well(content)),
        (run.audible_monsters(content).len(), run.audible_loot(content).len()),
        (run.guidance(content), run.lock(content), run.pulses_left(content), hunting, fitting),
    )
}

#[test]
fn stored_runs_play_on_under_version_1_through_the_floors_still_to_come() {
    let (first, next) = (first(), next());
    for save in SAVES {
        let [mut before, mut after] =
            [&first, &next].map(|it| saved_run(save).checked(it).unwrap());
        let (saved_on, mut luck) = (after.floor, Mulberry32::new(1));
        while after.ending.is_none() {
            assert_eq!(answers(&next, &after), answers(&first, &before));
            assert_eq!(after.cave.rooms(), before.cave.rooms());
            let command = next_command(&first, &before, &mut luck);
            assert_eq!(after.apply(&next, command), before.apply(&first, command));
            assert_eq!(after, before);
        }
        assert!(after.floor > saved_on && after.rules_version() == 1);
        assert_eq!(after.replay().unwrap().rules_version(), 1);
    }
}

#[test]
fn stored_replays_play_out_under_version_1() {
    for json in REPLAYS {
        let replay = Replay::parse_under(json.as_bytes(), &next()).unwrap();
        assert_eq!(replay.verify(next()).unwrap(), replay.verify(first()).unwrap());
    }
}

#[test]
fn a_replay_keeps_a_tier_that_a_later_version_lacks() {
    let run = Run::new(&first(), Origin::deep(&first(), 1, 10, 0));
    assert_eq!(run.replay().unwrap().start(&next()), run);
}

#[test]
fn a_brief_save_is_of_version_1() {
    let open = |content: &Content| {
        Run::from_brief(content, Origin::classic(7, &[]), 3, Pos::new(5, 2), Dir::E, 11).unwrap()
    };
    assert_eq!(open(&next()), open(&first()));
}

#[test]
fn new_runs_start_under_the_newest_version_or_the_one_asked_for() {
    for (asked, version, hp) in
        [(None, 4, 60), (Some(3), 3, 20), (Some(2), 2, 20), (Some(1), 1, 20)]
    {
        let content = Content::with_version(NEXT, asked).unwrap();
        assert_eq!(content.version(), version);
        assert_eq!([0, 1, 4, 5].map(|it| content.knows_version(it)), [false, true, true, false]);
        let staged = [Run::tutorial(&content, Side::Left), Run::practice(&content, Kind::Bat, 1)];
        for run in staged.into_iter().chain([start(&content, 0)]) {
            assert_eq!((run.rules_version(), run.hp), (version, hp));
        }
    }
    let error = Content::with_version(NEXT, Some(5)).unwrap_err();
    assert_eq!(error.to_string(), "there is no version 5 of the rules; use 1 or 2 or 3 or 4");
}

#[test]
fn the_rules_of_any_run_hold_every_version() {
    let (content, old) = (next(), start(&first(), 0));
    let new = start(&content, 0);
    assert_eq!(new.rules(old.rules(&content)).player.max_hp, 60);
    assert_eq!(old.rules(new.rules(old.rules(&content))).player.max_hp, 20);
}

#[test]
fn only_a_later_version_is_stored_and_rules_that_lack_it_refuse_it() {
    let (first, next) = (first(), next());
    assert_eq!(serde_json::to_value(start(&first, 0)).unwrap().get("rules"), None);
    let mut run = start(&next, 0);
    assert_eq!(serde_json::to_value(&run).unwrap()["rules"], 4);
    assert_eq!(read_back(&run).checked(&next).as_ref(), Ok(&run));
    assert!(read_back(&run).checked(&first).unwrap_err().contains("version 4 of the rules"));

    play_on(&next, &mut run, |_| ());
    let json = run.replay().unwrap().to_json();
    let pinned = Arc::new(Content::with_version(NEXT, Some(1)).unwrap());
    let replay = Replay::parse_under(json.as_bytes(), &pinned).unwrap();
    assert_eq!((replay.rules_version(), replay.verify(pinned).unwrap().run), (4, run));
    assert_eq!(Replay::parse(json.as_bytes()), Err(ReplayError::Newer));
    assert_eq!(replay.verify(first), Err(ReplayError::Newer));
    let none = json.replace("\"rules\": 4", "\"rules\": 0");
    assert!(matches!(Replay::parse(none.as_bytes()), Err(ReplayError::Damaged(_))));
}

/// The stored replays meet only a few relics and events. These runs meet them all, so a change that
/// reaches version 1 fails here. Never update the numbers: put the change behind a new version.
#[test]
fn version_1_plays_as_released() {
    let (content, mut wins, mut traces) = (first(), 0, 0_u64);
    let (mut relics, mut covenants, mut events) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..900 {
        let mut run = start(&content, seed);
        for event in play_on(&content, &mut run, |_| ()) {
            match event {
                Event::RelicFired(relic) => relics.insert(relic),
                Event::Swore(covenant) => covenants.insert(covenant),
                Event::Began(event) => events.insert(event),
                _ => false,
            };
        }
        wins += u32::from(run.ending == Some(Ending::Won));
        traces += serde_json::to_value(run.replay()).unwrap()["trace"].as_u64().unwrap();
    }
    assert_eq!((relics.len(), covenants.len(), events.len()), (33, 8, 10));
    assert_eq!((wins, traces), (609, 1_893_125_227_515));
}

#[test]
fn version_2_has_no_works_and_version_3_without_them_plays_as_it_does() {
    let [second, third] = [2, 3].map(|it| Content::with_version("", Some(it)).unwrap());
    for seed in 0..60 {
        let [before, after] = [&second, &third].map(|it| play_on(it, &mut start(it, seed), |_| ()));
        assert_eq!(before, after, "seed {seed}");
    }
    let origin = Origin::deep(&second, 1, 1, 0);
    assert_eq!(origin.clone().with_outfit(&second, Outfit::shared()), origin);
}
