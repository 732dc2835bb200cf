//! Sounding a foe, and the phases of the Deep's keepers.

use cavern_rules::Command::*;
use cavern_rules::{
    Answer, Content, Covenant, Defence, Event, Kind, Refusal, Relic, Run, Side, Stance,
};
use serde_json::{Value, json};

use crate::{duel, play, staged};

/// A fight with `foe`, on the player's turn. A swing deals 3.
fn fight(content: &Content, mut foe: Value) -> Run {
    foe["pos"] = json!([1, 0]);
    let mut run = staged(content, &["@.....>"], json!({}), &[foe]);
    play(content, &mut run, &[Step(Side::Front)]);
    run
}

/// Lets every coming blow fall, and makes good the wounds.
fn endure(content: &Content, run: &mut Run) {
    while run.battle.as_ref().unwrap().coming.is_some() {
        play(content, run, &[Meet(Answer::Still)]);
        run.hp = 26;
    }
}

fn damage_of(content: &Content, run: &mut Run, command: cavern_rules::Command) -> i32 {
    let before = run.foe().unwrap().hp;
    play(content, run, &[command]);
    endure(content, run);
    before - run.foe().unwrap().hp
}

#[test]
fn sounding_costs_the_turn_and_doubles_three_strikes_at_the_side_that_rings() {
    let content = Content::builtin();
    let mut run = fight(&content, json!({ "kind": "spider" }));
    assert_eq!(run.apply(&content, Strike(Side::Left)), Err(Refusal::NotNow));
    let events = play(&content, &mut run, &[Pulse]);
    assert!(matches!(events[..], [Event::Sounded(_), Event::Threatened { .. }]));
    endure(&content, &mut run);

    let mut careless = run.clone();
    let wrong = if run.weak_side() == Some(Side::Left) { Side::Right } else { Side::Left };
    assert_eq!(
        (damage_of(&content, &mut careless, Strike(wrong)), careless.weak_side()),
        (0, None)
    );

    let mut dealt = Vec::new();
    while let Some(side) = run.weak_side() {
        dealt.push(damage_of(&content, &mut run, Strike(side)));
    }
    assert_eq!(dealt, [6; 3]);
}

#[test]
fn no_foe_can_be_sounded_in_the_classic_game_or_under_version_1() {
    let (content, first) = (Content::builtin(), Content::with_version("", Some(1)).unwrap());
    assert_eq!(duel(&content, Kind::Spider).apply(&content, Pulse), Err(Refusal::NotNow));
    assert_eq!(
        fight(&first, json!({ "kind": "spider" })).apply(&content, Pulse),
        Err(Refusal::NotNow)
    );
}

#[test]
fn a_shell_turns_all_but_the_weak_side_and_can_be_sounded_with_no_pulses_left() {
    let content = Content::builtin();
    let mut run =
        serde_json::to_value(fight(&content, json!({ "kind": "crab", "phase": 2 }))).unwrap();
    (run["deep"]["covenants"], run["deep"]["pulses"]) = (json!([Covenant::FewEchoes]), json!(10));
    let mut run: Run = serde_json::from_value(run).unwrap();
    assert_eq!(damage_of(&content, &mut run, Swing), 2);
    assert_eq!(damage_of(&content, &mut run, Pulse), 0);
    let side = run.weak_side().unwrap();
    assert_eq!(damage_of(&content, &mut run, Strike(side)), 12);
}

#[test]
fn a_vanished_foe_is_found_by_a_pulse_or_given_away_by_its_blow() {
    let content = Content::builtin();
    let mut run = fight(&content, json!({ "kind": "python", "phase": 2 }));
    let events = play(&content, &mut run, &[Swing]);
    assert!(matches!(
        events[..],
        [Event::Struck, Event::Vanished, Event::Threatened { pause: 2200.., .. }]
    ));
    let (side, mut deaf) = (run.foe_side().unwrap(), run.clone());
    let events = play(&content, &mut deaf, &[Meet(Answer::Parry)]);
    assert!(matches!(events[0], Event::BlowFell { defence: Defence::Flanked(_), .. }));
    assert!(events.contains(&Event::Circled(side)) && !deaf.has_foe_vanished());

    assert_eq!(play(&content, &mut run, &[Pulse]), [Event::Sought(side)]);
    let events = play(&content, &mut run, &[Turn(side), Meet(Answer::Parry)]);
    assert!(matches!(events[1], Event::BlowFell { defence: Defence::Parried, .. }));
}

#[test]
fn no_blow_skips_a_phase_of_the_king_and_an_ambush_lasts_through_them() {
    let content = Content::builtin();
    let king = json!({ "kind": "king", "pos": [1, 0], "phase": 1, "asleep": true });
    let mut run = staged(&content, &["@.....>"], json!({}), &[king]);
    (run.weapon, run.deep.as_mut().unwrap().relics) = (999, vec![Relic::NightKnife]);
    let mut events = play(&content, &mut run, &[Step(Side::Front)]);
    for _ in 0..3 {
        endure(&content, &mut run);
        let side = run.foe_side().unwrap();
        if side != Side::Front {
            play(&content, &mut run, &[Turn(side)]);
        }
        events.extend(play(&content, &mut run, &[Swing]));
    }
    let told = events.into_iter().filter(|event| {
        matches!(
            event,
            Event::RelicFired(_) | Event::Rallied(_) | Event::Killed(_) | Event::Enraged
        )
    });
    let edge = Event::RelicFired(Relic::NightKnife);
    let [hides, hardens] = [Stance::Hiding, Stance::Shelled].map(Event::Rallied);
    assert_eq!(Vec::from_iter(told), [edge, hides, edge, hardens, edge, Event::Killed(Kind::King)]);
}
