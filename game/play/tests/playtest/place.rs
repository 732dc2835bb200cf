//! Each floor's beds, the room that steps ring in, and landmarks.

use std::collections::BTreeSet;

use cavern_bots::Skill;
use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{Origin, Run};
use cues::{Line, Music};
use serde_json::json;

use crate::deep::deep_run;
use crate::sitting::*;

impl Sitting {
    fn last<T>(&self, wanted: impl Fn(&Output) -> Option<T>) -> Option<T> {
        self.log.iter().rev().find_map(|timed| wanted(&timed.output))
    }

    fn ambience(&self) -> &'static str {
        self.last(|it| if let Output::Ambience(bed) = it { Some(bed.id()) } else { None }).unwrap()
    }

    fn landmarks(&self) -> Vec<Landmark> {
        let all =
            |it: &Output| if let Output::Landmarks(all) = it { Some(all.clone()) } else { None };
        self.last(all).unwrap_or_default()
    }
}

/// The ambiences and the pieces of exploring music, as each first comes.
fn beds(sitting: &Sitting) -> String {
    let mut beds = Vec::from_iter(sitting.log.iter().filter_map(|timed| match timed.output {
        Output::Ambience(bed) => Some(bed.id()),
        Output::Music(piece) => Some(piece.id()).filter(|id| id.starts_with("explore")),
        _ => None,
    }));
    let mut playing = "";
    beds.retain(|id| id.starts_with("amb_") || std::mem::replace(&mut playing, id) != *id);
    beds.join(" ")
}

/// All that is heard of the place, without its times.
fn places(sitting: &Sitting) -> Vec<Output> {
    let outputs = sitting.log.iter().map(|timed| timed.output.clone());
    outputs.filter(|it| matches!(it, Output::Landmarks(_) | Output::Space(_))).collect()
}

fn on_floor(floor: u8) -> Run {
    let content = Content::builtin();
    let mut run = Run::new(&content, Origin::classic(1, &[]));
    run.floor = floor;
    run.cave = run.floor_as_made(&content);
    run.cave.monsters.clear();
    (run.pos, run.walked) = (run.cave.start, [run.cave.start].into());
    run
}

/// On the cell of the stream.
fn by_the_stream(mut run: Run) -> Run {
    run.cave.monsters.clear();
    let map = &run.cave.map;
    let pools = map.walkable().filter(|pos| map.tile(*pos) == Tile::Water);
    let mut places = pools.map(|pos| {
        let mut there = run.clone();
        there.pos = pos;
        there
    });
    let is_on_it = |it: &Landmark| (it.sound, it.gain) == (Music::LandmarkStream, 1.0);
    places.find(|run| Sitting::exploring(run.clone()).landmarks().iter().any(is_on_it)).unwrap()
}

#[test]
fn each_floor_has_its_beds_in_both_modes_and_a_replay_has_the_same_place() {
    const BEDS: &str = "amb_cave explore amb_warren explore_lower amb_shore amb_webs amb_crystal \
                        explore_deepest amb_mire amb_throne amb_cave";
    for run in [Run::new(&Content::builtin(), Origin::classic(1, &[])), deep_run(1)] {
        let win = |seed| {
            let mut save = veteran(1);
            save.run = Some(run.clone());
            let mut sitting = Sitting::with_save(save);
            let trial = sitting.hand_to_bot(Skill::Expert, seed);
            trial.won.then_some((sitting, trial.replay))
        };
        let (played, replay) = (0..20).find_map(win).unwrap();
        let mut replayed = Sitting::new(Setup { replay, ..Setup::default() });
        replayed.wait(10_000_000);
        assert_eq!([beds(&played), beds(&replayed)], [BEDS; 2]);
        assert!(places(&played).len() > 200 && places(&played) == places(&replayed));
        assert_eq!(played.landmarks(), []);
        assert_eq!([played.count("'hear_landmark'"), played.count("'hear_hall'")], [1, 1]);

        // Landmarks fall silent with the first sound of a fight, and stay so to its end.
        let (mut is_fighting, mut sounding) = (false, 0);
        for Timed { output, .. } in &played.log {
            match output {
                Output::Music(piece) => is_fighting = !piece.id().starts_with("explore"),
                Output::Landmarks(all) => sounding = all.len(),
                Output::Sfx { cue, .. } if is_fighting && cue.id().starts_with("tel_") => {
                    assert_eq!(sounding, 0)
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_waiting_run_is_heard_only_once_it_is_taken_up() {
    let mut save = veteran(1);
    save.run = Some(by_the_stream(on_floor(4)));
    let mut sitting = Sitting::with_save(save);
    let place = |sitting: &Sitting| (sitting.ambience(), !sitting.landmarks().is_empty());
    sitting.key(Key::Escape);
    sitting.choose(&[Line::MenuTutorial]);
    assert_eq!(place(&sitting), ("amb_cave", false));
    sitting.key(Key::Escape);
    sitting.choose(&[Line::SetSkipTutorial]);
    assert_eq!(place(&sitting), ("amb_webs", true));
    sitting.key(Key::Escape);
    assert_eq!(place(&sitting), ("amb_webs", false));
    sitting.choose(&[Line::SetPractice, Line::BtlStartRat]);
    assert_eq!(place(&sitting), ("amb_cave", false));
    sitting.key(Key::Escape);
    sitting.key(Key::Escape);
    assert_eq!(place(&sitting), ("amb_webs", true));
    assert_eq!(beds(&sitting), "amb_cave explore explore_lower amb_webs amb_cave amb_webs");
}

#[test]
fn a_landmark_stays_put_through_turns_a_resume_and_a_flood() {
    for run in [on_floor(3), deep_run(2)] {
        let mut sitting = Sitting::exploring(by_the_stream(run));
        let before = sitting.landmarks();
        sitting.key(Key::E);
        let turned = sitting.landmarks();
        assert_eq!(turned[0].bearing, (before[0].bearing + 270.0) % 360.0);

        let mut save = sitting.play.save();
        let map = &mut save.run.as_mut().unwrap().cave.map;
        *map =
            Vec::from_iter(map.rows().iter().map(|row| row.replace('.', "~"))).try_into().unwrap();
        let save = Save::parse(save.to_json().as_bytes(), &Content::builtin()).unwrap();
        let mut resumed = Sitting::with_save(save);
        resumed.send(Tap);
        assert_eq!(resumed.landmarks(), turned);
    }
}

#[test]
fn the_floors_of_released_saves_have_their_landmarks() {
    let saves: [&[u8]; 3] = [
        include_bytes!("../stored/save-1-classic.json"),
        include_bytes!("../stored/save-1-deep.json"),
        include_bytes!("../stored/save-2-deep.json"),
    ];
    for save in saves {
        let open = |bytes: &[u8]| Save::parse(bytes, &Content::builtin()).unwrap();
        // With no fight, offer or monster in the way, every cell is heard as the cave.
        let mut save = open(save);
        let mut run = json!(save.run);
        (run["battle"], run["cave"]["monsters"]) = (json!(null), json!([]));
        run["deep"].as_object_mut().map(|deep| deep.remove("altar"));
        save.run = serde_json::from_value(run).unwrap();
        let run = open(save.to_json().as_bytes()).run.unwrap();
        let heard = run.cave.map.walkable().flat_map(|pos| {
            let mut there = run.clone();
            there.pos = pos;
            Sitting::exploring(there).landmarks()
        });
        assert_eq!(BTreeSet::from_iter(heard.map(|landmark| landmark.sound.id())).len(), 3);
    }
}

#[test]
fn each_step_and_turn_comes_just_after_its_room() {
    let mut run = corridor("......>", 4);
    let rows = ["...+...", "...####", "...####"].into_iter().chain(["#######"; 4]);
    run.cave.map = Vec::from_iter(rows.map(String::from)).try_into().unwrap();
    (run.pos, run.face) = (Pos::new(6, 0), Dir::W);
    let mut sitting = Sitting::exploring(run);
    for key in [Key::Up, Key::Up, Key::Up, Key::Up, Key::Up, Key::Left, Key::E] {
        sitting.key(key);
    }
    let rooms =
        sitting.log.windows(2).filter_map(|pair| match (&pair[0].output, &pair[1].output) {
            (Output::Space(room), Output::Sfx { cue, .. }) if cue.rings().is_some() => Some(*room),
            _ => None,
        });
    assert_eq!(Vec::from_iter(rooms), [0.0, 0.0, 0.2, 0.65, 0.8, 1.0, 1.0]);
}

#[test]
fn a_landmark_sounds_in_the_menu_for_as_long_as_its_lesson_is_selected() {
    let mut sitting = crate::menu::paused();
    sitting.choose(&[Line::SetLearn]);
    sitting.select(Line::HearStream);
    assert_eq!(sitting.listen().words(), ["hear_landmark"]);
    assert_eq!(sitting.landmarks(), [Landmark::new(Music::LandmarkStream, 0.0, 1.0)]);
    sitting.send(Down);
    assert_eq!(sitting.landmarks(), []);
}
