//! What can be heard of a floor and a fight, and what help keeps to itself.

use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{Item, Kind, Loot, Run};
use cues::Sfx;
use serde_json::{Value, json};

use crate::deep::deep_run;
use crate::sitting::*;

#[test]
fn help_that_is_asked_again_soon_says_only_what_has_changed() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    assert_eq!(sitting.ask(Hold).words().len(), 4);
    sitting.ask(Up);
    assert_eq!(sitting.ask(Hold).words(), ["nav_forward"]);
    sitting.ask(Left);
    assert_eq!(sitting.ask(Hold).words(), ["st_face_n", "nav_right"]);
    sitting.wait(20_000);
    assert_eq!(sitting.ask(Hold).words().len(), 4);
}

#[test]
fn help_says_again_what_was_cut_short_or_has_not_been_heard_for_a_while() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    sitting.wait(20_000);
    sitting.send(Hold);
    sitting.send(Tap);
    assert_eq!(sitting.ask(Hold).words().len(), 4);
    let lengths = [10_000; 2].map(|pause| {
        sitting.wait(pause);
        sitting.ask(Hold).words().len()
    });
    assert_eq!(lengths, [1, 4]);
}

#[test]
fn a_foe_cries_and_growls_otherwise_as_it_weakens_and_help_tells_its_state() {
    let exchange = |hp| {
        let mut run = duel(Kind::Guard);
        run.cave.monsters[0].hp = hp;
        let mut sitting = Sitting::exploring(run);
        let heard = [sitting.send(Tap), sitting.until_turn(Turn::Windup)].concat();
        let growl = sitting.log.iter().rev().find_map(|timed| match timed.output {
            Output::Sfx { cue: Sfx::GrowlHeavy, rate, .. } => Some(rate),
            _ => None,
        });
        let cry = heard.into_iter().find(|name| name.starts_with("foe_")).unwrap_or_default();
        ([cry, sitting.ask(Hold).words()[1].to_owned()].join(" "), growl.unwrap())
    };
    let [strong, hurt, failing] = [16, 10, 4].map(exchange);
    assert_eq!(
        [strong.0, hurt.0, failing.0],
        [" foe_strong", "foe_hurt foe_hurt", "foe_failing foe_failing"]
    );
    assert!(strong.1 > hurt.1 + 0.04 && hurt.1 > failing.1 + 0.04);
}

#[test]
fn each_keeper_has_a_cry_and_the_king_his_music() {
    for (kind, cry, music) in [
        (Kind::Crab, "cry_crab", "(boss)"),
        (Kind::Python, "cry_python", "(boss)"),
        (Kind::King, "cry_king", "(king)"),
    ] {
        let mut run = corridor("......>", 0);
        run.cave.monsters = duel(kind).cave.monsters;
        let mut sitting = Sitting::exploring(run);
        assert!(sitting.ask(Up).has(cry) && sitting.transcript().contains(music), "{kind}");
    }
}

fn gold_at(x: i32, row: &str) -> Run {
    let mut run = corridor(row, 0);
    run.cave.loot = vec![Loot { item: Item::Gold(5), pos: Pos::new(x, 0) }];
    run
}

#[test]
fn the_last_find_finishes_the_floor_and_a_chime_then_leads_to_the_stairs() {
    let mut sitting = Sitting::exploring(gold_at(1, "......>"));
    assert_eq!(sitting.count("chime_c"), 0);
    let heard = sitting.ask(Up);
    assert!(heard.has("floor_done") && heard.has("chime_c"));
    assert_eq!(heard.words(), ["get_gold", "floor_done", "hear_floor_done"]);
    assert!(!sitting.ask(Up).has("floor_done"));
}

#[test]
fn only_the_openings_that_lead_to_new_ground_breathe() {
    let mut run = corridor("......>", 3);
    run.walked.extend((0..3).map(|x| Pos::new(x, 0)));
    run.face = Dir::N;
    let mut sitting = Sitting::exploring(run);
    let heard = [sitting.send(Tap), sitting.wait(2000)].concat();
    assert_eq!(heard[3..], ["side_open_l", "side_open_r", "fresh_r"]);
}

#[test]
fn after_three_moves_with_nothing_in_earshot_new_ground_breathes_unasked() {
    for (guidance, breathes) in [(true, [false, true]), (false, [false; 2])] {
        let mut settings = Settings::default();
        settings.guidance = guidance;
        let mut sitting = Sitting::resuming(gold_at(8, ".........>"), settings);
        let step = |()| [sitting.send(Up), sitting.wait(1000)].concat().has("fresh_c");
        assert_eq!([(); 2].map(step), breathes);
    }
}

/// A hall of the Deep, two cells wide, with the player at its west end facing east.
fn hall(secrets: Value, monsters: Value, settings: Settings) -> Sitting {
    let mut map = vec!["#########"; 9];
    (map[0], map[1]) = ("........>", ".........");
    let mut run = serde_json::to_value(deep_run(1)).unwrap();
    let loot = json!([{ "item": { "gold": 1 }, "pos": [8, 8] }]);
    run["cave"] = json!({ "map": map, "start": [0, 0], "monsters": monsters, "loot": loot, "secrets": secrets });
    (run["pos"], run["face"]) = (json!([0, 0]), json!("E"));
    Sitting::resuming(serde_json::from_value(run).unwrap(), settings)
}

fn monster(kind: &str, x: i32, extra: (&str, Value)) -> Value {
    json!([{ "kind": kind, "pos": [x, 0], "hp": 50, "maxHp": 50, "asleep": false, "marked": false, extra.0: extra.1 }])
}

#[test]
fn a_hunter_is_warned_of_once_however_it_moves() {
    let hound = monster("hound", 6, ("marked", json!(false)));
    let mut pulsing = hall(json!({}), hound, Settings::default());
    pulsing.ask(Tap);
    // Both go toward that pulse, side by side.
    let mut run = pulsing.run().clone();
    (run.pos, run.face) = (Pos::new(5, 1), Dir::W);
    let mut sitting = Sitting::exploring(run);
    for _ in 0..3 {
        assert!([sitting.send(Up), sitting.wait(5000)].concat().has("mob_step_hunter_r"));
    }
    assert_eq!(sitting.run().cave.monsters[0].pos, Pos::new(3, 0));
    assert_eq!(sitting.count("'threat_right'"), 1);
}

/// A player who has walked into a stalker without finding it first.
pub fn pounced_on() -> Sitting {
    let stalker = monster("stalker", 1, ("stealth", json!("following")));
    let mut sitting = hall(json!({}), stalker, Settings::default());
    sitting.ask(Up);
    sitting
}

#[test]
fn a_sound_that_an_echo_has_put_off_is_explained_only_after_it() {
    let mut sitting =
        hall(json!({}), monster("rat", 7, ("asleep", json!(true))), Settings::default());
    sitting.send(Up);
    sitting.send(Tap);
    let heard = sitting.wait(6000);
    let place = |cue| heard.iter().position(|name| name == cue).unwrap();
    assert!(place("snore_c") < place("'deep_sleeper'"), "{heard:?}");
}

/// A pit ahead and one to the right after the first step, a hollow wall, and a stalker.
fn among_secrets(settings: Settings) -> Sitting {
    let hollow = json!({ "porch": [0, 1], "wall": [0, 2], "room": [[0, 3]], "loot": ["potion"], "isFound": false });
    let secrets = json!({ "pits": [[1, 1], [7, 0]], "hollow": hollow });
    hall(secrets, monster("stalker", 5, ("stealth", json!("lurking"))), settings)
}

#[test]
fn omens_have_no_side_and_a_pulse_gives_each_secret_one() {
    let mut sitting = among_secrets(Settings::default());
    let has_side =
        |name: &&String| Sfx::ALL.iter().any(|cue| cue.id() == *name && side_of(*cue).is_some());
    let omens = sitting.ask(Up);
    assert!(
        omens.has("hush") && omens.has("loose_ground") && !omens.iter().any(|name| has_side(&name))
    );
    let found = [sitting.send(Tap), sitting.wait(15_000)].concat();
    for cue in ["pit_r", "stalker_c", "hollow_b", "'hear_pit'", "'hear_stalker'", "'hear_hollow'"] {
        assert!(found.has(cue), "{cue} in {found:?}");
    }
    assert!(!found.has("side_wall_r") && sitting.count("hush") == 1);
}

#[test]
fn help_is_the_same_with_secrets_as_without_and_guidance_leads_into_none() {
    let mut plain = hall(json!({}), json!([]), Settings::default());
    let mut wary = among_secrets(Settings::default());
    let [without, with] = [&mut plain, &mut wary].map(|sitting| {
        sitting.ask(Up);
        sitting.ask(Hold).words().join(" ")
    });
    assert_eq!(with, without);
    wary.ask(Left);
    let fumbling: Vec<String> = (0..12).flat_map(|_| wary.ask(Up)).collect();
    assert!(fumbling.words().iter().all(|line| ["wall", "tut_fork_first"].contains(line)));
    assert_eq!(wary.run().pos, Pos::new(1, 0));
}

#[test]
fn loose_ground_is_heard_before_a_fall_whatever_else_the_step_brings() {
    let mut run = hall(json!({ "pits": [[2, 0]] }), json!([]), Settings::default()).run().clone();
    run.cave.loot.push(Loot { item: Item::Gold(5), pos: Pos::new(1, 0) });
    let mut sitting = Sitting::exploring(run);
    let heard = [sitting.send(Up), sitting.wait(200), sitting.send(Up)].concat();
    assert_eq!(heard, ["step_own", "coin", "loose_ground", "fall"]);
    assert!(!sitting.wait(10_000).has("'hear_loose'"));
}

#[test]
fn guidance_asks_for_a_pulse_only_where_a_tap_sends_one() {
    let stalker = monster("stalker", 5, ("stealth", json!("lurking")));
    for (x, pulses, advice) in
        [(0, 0, "tut_fork_first"), (7, 0, "lp_stairs"), (0, 10, "stair_hint_far")]
    {
        let mut run = json!(hall(json!({}), stalker.clone(), Settings::default()).run());
        (run["pos"], run["deep"]["pulses"]) = (json!([x, 0]), json!(pulses));
        run["deep"]["covenants"] = json!(["few_echoes"]);
        let mut sitting = Sitting::exploring(serde_json::from_value(run).unwrap());
        assert!([sitting.send(Up), sitting.wait(10_000)].concat().has("hush"));
        assert_eq!(sitting.wait(40_000).words(), [advice]);
    }
}

/// In a fight with a keeper in this phase, on the player's turn.
fn facing(kind: &str, phase: u8, settings: Settings) -> Sitting {
    let mut sitting = hall(json!({}), monster(kind, 1, ("phase", json!(phase))), settings);
    sitting.ask(Up);
    sitting
}

#[test]
fn an_up_swipe_sounds_the_foe_and_a_swipe_toward_the_ring_strikes_it() {
    let mut sitting = facing("crab", 2, Settings::default());
    assert_eq!(sitting.ask(Hold).words().last(), Some(&"deep_sound"));
    assert_eq!(sitting.send(Up), ["pulse"]);
    sitting.until_turn(Turn::Player);
    let side = if sitting.wait(500).has("weak_l") { Left } else { Right };
    assert_eq!(sitting.ask(Hold).words().last(), Some(&"hear_weak"));
    assert!([sitting.send(side), sitting.wait(200)].concat().has("atk_weak"));
    assert_eq!(sitting.run().foe().unwrap().hp, 44);
}

#[test]
fn a_weak_side_rings_clear_of_the_tick_and_again_for_one_who_missed_it() {
    let mut run = json!(facing("crab", 2, Settings::default()).run());
    run["battle"]["stunned"] = json!(true);
    let mut sitting = Sitting::exploring(serde_json::from_value(run).unwrap());
    sitting.send(Up);
    let heard = sitting.wait(320);
    let ring = *["weak_l", "weak_r"].iter().find(|ring| heard.has(ring)).unwrap();
    let rang = sitting.time_of(ring);
    assert_eq!(sitting.until_turn(Turn::Player), ["turn_tick"]);
    assert!(sitting.time_of("turn_tick") >= rang + 300);
    sitting.wait(2000);
    assert_eq!(sitting.wait(7000), ["turn_tick", ring, "'hear_weak'"]);
}

#[test]
fn a_lesson_in_a_fight_comes_when_it_can_be_obeyed() {
    let mut sitting = facing("crab", 2, Settings::default());
    let mut heard = sitting.send(Up);
    let face = sitting.run().face;
    assert_eq!((sitting.send(Left), sitting.run().face), (vec!["busy".to_owned()], face));
    heard.extend(sitting.until_turn(Turn::Player));
    assert!(!heard.has("'hear_weak'") && sitting.wait(4000).has("'hear_weak'"));

    let mut sitting = facing("python", 2, Settings::default());
    assert_eq!(sitting.count("'deep_seek'"), 0);
    let heard = sitting.ask(Tap);
    assert!(heard.ends_with(&["vanish".into(), "'deep_seek'".into()]), "{heard:?}");
    assert!(sitting.send(Up).has("pulse") && !sitting.run().has_foe_vanished());
}

#[test]
fn nothing_but_a_pulse_tells_where_a_vanished_foe_is() {
    let mut sitting = facing("python", 2, Settings::default());
    assert!([sitting.send(Tap), sitting.wait(400)].concat().has("vanish"));
    assert_eq!(sitting.play.view().run.unwrap().foe, None);
    assert_eq!(sitting.ask(Hold).words(), ["st_hp_full", "foe_strong", "deep_seek"]);
    let heard = [sitting.send(Up), sitting.wait(400)].concat();
    let side = sitting.play.view().run.unwrap().foe.unwrap();
    assert!(heard.has(&format!("mob_step_heavy_{}", ["c", "r", "b", "l"][side as usize])));
}

/// Players who have chosen spoken echoes, and one who seeks with a keyboard.
pub fn spoken_secrets() -> Vec<Sitting> {
    let mut settings = Settings::default();
    settings.spoken_echoes = true;
    let (mut walker, mut fighter) = (among_secrets(settings.clone()), facing("crab", 2, settings));
    walker.ask(Up);
    walker.ask(Tap);
    fighter.send(Up);
    fighter.until_turn(Turn::Player);
    fighter.wait(5000);
    let mut typist = facing("python", 2, Settings::default());
    typist.key(Key::Space);
    typist.key(Key::H);
    vec![walker, fighter, typist]
}

#[test]
fn spoken_echoes_name_what_a_pulse_finds_and_its_side() {
    let said: Vec<String> = spoken_secrets().iter().map(Sitting::transcript).collect();
    let said: Vec<&str> = said.iter().flat_map(|it| it.split('\'').skip(1).step_by(2)).collect();
    let said = said.join(" ");
    assert!(said.contains("say_pit say_found_pit say_at_right say_found_stalker say_at_front say_found_hollow say_at_behind"), "{said}");
    assert!(said.contains("say_found_weak say_at_"));
}

#[test]
fn the_end_of_a_run_is_brief_and_tells_the_rest_on_request() {
    let mut save = veteran(20);
    save.meta.gold = 460;
    save.run = Some(duel(Kind::Spider));
    save.run.as_mut().unwrap().hp = 1;
    let mut sitting = Sitting::with_save(save);
    sitting.ask(Tap);
    let died = sitting.now;
    assert!(sitting.ask(Down).words().ends_with(&["settle_more", "settle_again"]));
    assert!(sitting.now - died <= 10_000);
    let rest = sitting.verdict();
    assert!(
        ["'die_adv_none'", "'unlock_weapon'", "'kit_prowler'"].iter().all(|line| rest.has(line))
    );
}

/// A player with gold on both sides, who has just heard the first of the two glints.
fn between_two_glints() -> Sitting {
    let mut run = corridor(".........", 4);
    run.cave.loot = [5, 2].map(|x| Loot { pos: Pos::new(x, 0), item: Item::Gold(5) }).into();
    let mut sitting = Sitting::exploring(run);
    while !sitting.wait(10).has("glint_c") {}
    sitting
}

#[test]
fn the_sounds_around_wait_for_an_echo_and_start_over_if_it_cuts_them() {
    let after_the_echo = |wait| {
        let mut sitting = between_two_glints();
        sitting.wait(wait);
        sitting.log.clear();
        sitting.send(Tap);
        sitting.wait(3000);
        ["glint_c", "glint_b"].map(|cue| sitting.time_of(cue) - sitting.time_of("side_wall_r"))
    };
    assert_eq!([100, 1000, 1800].map(after_the_echo), [[470, 820]; 3]);
}

#[test]
fn the_earcon_of_the_cave_sounds_before_the_sounds_around() {
    let mut sitting = between_two_glints();
    sitting.key(Key::Escape);
    sitting.log.clear();
    sitting.key(Key::Escape);
    sitting.wait(1000);
    assert_eq!(sitting.time_of("glint_c") - sitting.time_of("state_explore"), 350);
}
