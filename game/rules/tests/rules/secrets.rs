//! What only a pulse finds, and what too many pulses cost.

use cavern_rules::Command::*;
use cavern_rules::{
    Content, Covenant, Defence, Event, Kind, Mulberry32, Origin, Phase, Pos, Run, Secret, Side,
    Tile,
};
use serde_json::json;

use crate::player::{next_command, read_back};
use crate::{play, staged};

const FORWARD: cavern_rules::Command = Step(Side::Front);

fn hall_with_a_pit(content: &Content) -> Run {
    staged(content, &["@.....>", "......."], json!({ "pits": [[2, 0]] }), &[])
}

#[test]
fn a_hidden_pit_loosens_the_ground_beside_it_and_costs_whoever_walks_on() {
    let content = Content::builtin();
    let mut run = hall_with_a_pit(&content);
    assert!(!run.is_on_loose_ground());
    play(&content, &mut run, &[FORWARD]);
    assert!(run.is_on_loose_ground());
    assert_eq!(run.guidance(&content).unwrap().side, Side::Front, "guidance must not give it away");
    assert_eq!(play(&content, &mut run, &[FORWARD]), [Event::Fell(Side::Front)]);
    assert_eq!((run.pos, run.hp, run.has_open_pit(Side::Front)), (Pos::new(1, 0), 21, true));
    play(&content, &mut run, &[FORWARD; 9]);
    assert_eq!((run.hp, run.ending), (1, None));
}

#[test]
fn a_pulse_opens_a_pit_before_its_echo_and_sound_then_goes_round() {
    let content = Content::builtin();
    let mut run = hall_with_a_pit(&content);
    let events = play(&content, &mut run, &[Pulse]);
    assert_eq!(events[0], Event::Found(Secret::Pit));
    assert!(
        matches!(events[1], Event::Pulsed { echo, .. } if (echo.tier, echo.material) == (2, Tile::Pit))
    );
    play(&content, &mut run, &[FORWARD]);
    assert_eq!(
        (run.is_on_loose_ground(), run.guidance(&content).unwrap().side),
        (false, Side::Right)
    );
}

#[test]
fn a_hollow_wall_is_stone_until_a_pulse_has_found_it() {
    let content = Content::builtin();
    let hollow = json!({ "porch": [1, 0], "wall": [1, 1], "room": [[1, 2]], "loot": ["relic"], "isFound": false });
    let mut run = staged(&content, &[">@#####"], json!({ "hollow": hollow }), &[]);
    assert_eq!(play(&content, &mut run, &[Step(Side::Right)]), [Event::Bumped(Side::Right)]);
    assert!(run.is_floor_finished() && run.lure(&content).is_none());
    assert!(play(&content, &mut run, &[Pulse]).contains(&Event::Found(Secret::Hollow)));
    assert_eq!(run.audible_hollow(&content).unwrap().side, Side::Front);
    assert!(!run.is_floor_finished());
    assert_eq!(play(&content, &mut run, &[FORWARD])[0], Event::BrokeThrough);
    play(&content, &mut run, &[FORWARD]);
    assert!(run.is_floor_finished() && run.deep.unwrap().relics.len() == 1);
}

fn stalked(content: &Content) -> Run {
    let stalker = json!({ "kind": "stalker", "pos": [6, 0], "stealth": "lurking" });
    let mut run = staged(content, &[">@......"], json!({}), &[stalker]);
    assert!(!run.is_stalked());
    play(content, &mut run, &[FORWARD]);
    assert!(run.is_stalked() && run.audible_monsters(content).is_empty());
    run
}

#[test]
fn a_stalker_that_no_pulse_has_found_lands_a_blow_that_cannot_be_parried() {
    let content = Content::builtin();
    let is_pounce =
        |event: &Event| matches!(event, Event::BlowFell { defence: Defence::Unaware, .. });
    let mut deaf = stalked(&content);
    assert!(play(&content, &mut deaf, &[FORWARD; 2]).iter().any(is_pounce));
    assert_eq!((deaf.hp, deaf.foe().unwrap().kind), (20, Kind::Stalker));

    let mut wary = stalked(&content);
    assert!(play(&content, &mut wary, &[Pulse]).contains(&Event::Found(Secret::Stalker)));
    assert_eq!((wary.is_stalked(), wary.audible_monsters(&content).len()), (false, 1));
    play(&content, &mut wary, &[FORWARD; 2]);
    assert_eq!((wary.hp, wary.phase()), (26, Phase::Fighting));
}

#[test]
fn a_hidden_stalker_keeps_no_stairs_shut_and_no_floor_unfinished() {
    let content = Content::builtin();
    let mut run = stalked(&content);
    run.deep.as_mut().unwrap().covenants = vec![Covenant::NoRetreat];
    assert_eq!(
        (run.lock(&content), run.lure(&content), run.is_floor_finished()),
        (None, None, true)
    );
}

#[test]
fn rocks_fall_only_after_a_creak_and_two_steps_ease_the_roof() {
    let content = Content::builtin();
    let mut run = staged(&content, &["@.....>"], json!({}), &[]);
    assert!(!play(&content, &mut run, &[Pulse; 3]).contains(&Event::RoofCreaked));
    assert!(play(&content, &mut run, &[Pulse]).contains(&Event::RoofCreaked));
    let falls =
        |commands: &[_]| play(&content, &mut run.clone(), commands).contains(&Event::RocksFell);
    assert!(falls(&[Pulse]) && falls(&[FORWARD, Pulse]) && !falls(&[FORWARD, FORWARD, Pulse]));
}

/// Whole runs by a player who heeds no omen, and so meets every danger.
#[test]
fn every_danger_has_had_its_cue_and_every_floor_can_be_saved() {
    let content = Content::builtin();
    let mut met = [0; 3];
    for seed in 0..300 {
        let mut run =
            Run::new(&content, Origin::deep(&content, seed, 1 + (seed % 10) as u8, usize::MAX));
        let (mut luck, mut has_creaked) = (Mulberry32::new(seed), false);
        for _ in 0..1500 {
            let before = run.clone();
            let command = next_command(&content, &run, &mut luck);
            for event in run.apply(&content, command).unwrap_or_default() {
                let (danger, was_cued) = match event {
                    Event::Fell(side) => {
                        (0, before.is_on_loose_ground() || before.has_open_pit(side))
                    }
                    Event::BlowFell { defence: Defence::Unaware, .. } => (1, before.is_stalked()),
                    Event::RocksFell => (2, has_creaked),
                    Event::RoofCreaked => {
                        has_creaked = true;
                        continue;
                    }
                    Event::Descended => {
                        has_creaked = false;
                        assert_eq!(
                            read_back(&run).checked(&content).as_ref(),
                            Ok(&run),
                            "seed {seed}"
                        );
                        continue;
                    }
                    _ => continue,
                };
                assert!(was_cued, "seed {seed}: {event:?}");
                met[danger] += 1;
            }
            (run.hp, run.potions) = (run.max_hp(&content), 1);
        }
    }
    assert!(met.iter().all(|count| *count > 0), "{met:?}");
}

#[test]
fn secrets_that_do_not_fit_an_edited_map_are_dropped() {
    let content = Content::builtin();
    let hollow =
        json!({ "porch": [0, 0], "wall": [i32::MAX, 0], "room": [], "loot": [], "isFound": true });
    let secrets = json!({ "pits": [[2, 0], [4, 4], [i32::MIN, 0]], "hollow": hollow });
    let opened = staged(&content, &["@.....>"], secrets, &[]).checked(&content).unwrap();
    assert_eq!(serde_json::to_value(&opened.cave).unwrap().get("secrets"), None);
    assert_eq!(opened.replay(), None);
}
