use cavern_rules::Command::*;
use cavern_rules::{
    Answer, Blow, Content, Defence, Ending, Event, Kind, Legacy, Origin, Refusal, Run, Side,
};

use crate::{duel, play};

/// Swings, turns to the foe, and meets its blow. Returns the damage taken.
fn trade_blows(content: &Content, run: &mut Run, answer: Answer) -> i32 {
    play(content, run, &[Swing]);
    if let Some(side) = run.foe_side().filter(|side| *side != Side::Front) {
        play(content, run, &[Turn(side)]);
    }
    match play(content, run, &[Meet(answer)])[0] {
        Event::BlowFell { damage, .. } => damage,
        other => panic!("{other:?}"),
    }
}

#[test]
fn classic_monsters_keep_their_health_and_damage() {
    use Kind::*;
    let content = Content::builtin();
    for (kind, hp, attack, parried) in [
        (Bat, 4, 0, 0),
        (Rat, 6, 1, 0),
        (Shroom, 8, 2, 0),
        (Crab, 20, 3, 1),
        (Circler, 10, 2, 0),
        (Spider, 12, 3, 1),
        (Python, 26, 4, 1),
        (Guard, 16, 4, 1),
        (King, 36, 5, 1),
    ] {
        let run = duel(&content, kind);
        let damage = |answer| trade_blows(&content, &mut run.clone(), answer);
        assert_eq!(
            (run.foe().unwrap().hp, damage(Answer::Still), damage(Answer::Parry)),
            (hp, attack, parried),
            "{kind}"
        );
    }
}

#[test]
fn armor_takes_one_off_but_never_the_last_point() {
    let content = Content::builtin();
    for (kind, damage) in [(Kind::Bat, 0), (Kind::Rat, 1), (Kind::Spider, 2)] {
        let mut run = duel(&content, kind);
        run.armor = 1;
        assert_eq!(trade_blows(&content, &mut run, Answer::Still), damage, "{kind}");
    }
}

#[test]
fn a_circler_moves_every_second_turn_and_a_parry_must_face_it() {
    let content = Content::builtin();
    let mut run = duel(&content, Kind::Crab);
    for round in 0..4 {
        let events = play(&content, &mut run, &[Swing]);
        let side = run.foe_side().unwrap();
        assert_eq!(
            (events.contains(&Event::Circled(side)), side != Side::Front),
            (round % 2 == 0, round % 2 == 0)
        );
        if side != Side::Front {
            let events = play(&content, &mut run, &[Meet(Answer::Parry), Swing, Turn(side)]);
            let flanked = Event::BlowFell { defence: Defence::Flanked(side), damage: 3 };
            assert_eq!(events, [flanked, Event::PlayerTurn, Event::Missed, Event::Turned]);
        } else {
            play(&content, &mut run, &[Meet(Answer::Parry)]);
        }
    }
}

#[test]
fn grapplers_refuse_turning_and_bosses_refuse_flight() {
    let content = Content::builtin();
    let mut run = duel(&content, Kind::King);
    let before = run.clone();
    assert_eq!(run.apply(&content, Turn(Side::Left)), Err(Refusal::Grappled));
    assert_eq!(run.apply(&content, Flee), Err(Refusal::BossBarsFlight));
    assert_eq!(run, before);
}

#[test]
fn flight_costs_one_blow_and_the_monster_keeps_its_wounds() {
    let content = Content::builtin();
    let mut run = duel(&content, Kind::Spider);
    trade_blows(&content, &mut run, Answer::Parry);
    play(&content, &mut run, &[Flee]);
    assert_eq!((run.hp, run.pos, run.cave.monsters[0].hp), (20 - 1 - 3, run.cave.start, 10));
    assert!(run.battle.is_none());
}

#[test]
fn a_boss_hits_harder_from_half_health() {
    let content = Content::builtin();
    let mut run = duel(&content, Kind::King);
    run.cave.monsters[0].hp = 22;
    assert_eq!([(); 2].map(|()| trade_blows(&content, &mut run, Answer::Still)), [5, 6]);
}

#[test]
fn a_blow_is_followed_by_the_potion_then_the_charm_then_death() {
    let content = Content::builtin();
    let mut run = duel(&content, Kind::King);
    (run.potions, run.charm) = (1, true);
    let mut next = || {
        run.hp = 1;
        let events = play(&content, &mut run, &[Swing, Meet(Answer::Still)]);
        (events[3], run.hp)
    };
    assert_eq!(next(), (Event::DrankPotion, 7));
    assert_eq!(next(), (Event::CharmBroke, 7));
    assert_eq!(next(), (Event::Ended(Ending::Died { by: Kind::King, defence: Defence::Late }), 0));
}

#[test]
fn the_first_two_floors_cannot_kill() {
    let content = Content::builtin();
    let mut run = duel(&content, Kind::Rat);
    (run.floor, run.hp) = (2, 1);
    trade_blows(&content, &mut run, Answer::Still);
    assert_eq!((run.hp, run.ending), (1, None));
}

#[test]
fn every_fourth_kill_adds_to_the_attack() {
    let content = Content::builtin();
    let mut run = duel(&content, Kind::Bat);
    (run.kills, run.cave.monsters[0].hp) = (3, 1);
    assert_eq!(run.attack(&content), 2);
    let events = play(&content, &mut run, &[Swing]);
    assert_eq!(
        events,
        [Event::Struck, Event::Killed(Kind::Bat), Event::Earned(3), Event::LevelledUp]
    );
    assert_eq!(run.attack(&content), 3);
}

#[test]
fn each_legacy_gives_what_it_promises() {
    let content = Content::builtin();
    let gifts = |legacies: &[Legacy]| {
        let mut run = Run::new(&content, Origin::classic(1, legacies));
        let chimes =
            matches!(play(&content, &mut run, &[Pulse])[0], Event::Pulsed { chime: Some(_), .. });
        (run.potions, run.hp, run.charm, chimes, run.attack(&content))
    };
    assert_eq!(gifts(&[]), (0, 20, false, false, 2));
    assert_eq!(gifts(Legacy::ALL), (1, 26, true, true, 3));
}

#[test]
fn each_blow_of_the_deep_has_one_right_answer() {
    let content = Content::builtin();
    for (kind, blow, right) in [
        (Kind::Mantis, Blow::Feint, Answer::Parry),
        (Kind::Twinfang, Blow::Double, Answer::Parry),
        (Kind::Viper, Blow::Quick, Answer::Parry),
        (Kind::Ram, Blow::Charge, Answer::Sidestep),
        (Kind::Angler, Blow::Snare, Answer::Still),
    ] {
        for answer in [Answer::Parry, Answer::Sidestep, Answer::Still] {
            let mut run = duel(&content, kind);
            play(&content, &mut run, &[Swing]);
            assert_eq!(run.battle.as_ref().unwrap().coming, Some(blow));
            play(&content, &mut run, &[Meet(answer)]);
            assert_eq!(run.parries == 1, answer == right, "{kind}, {answer:?}");
            assert_eq!(run.battle.unwrap().coming.is_some(), blow == Blow::Double);
        }
    }
}
