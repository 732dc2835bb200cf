//! What the game advises, and what its sounds imply, is true of the moment.

use std::sync::Arc;

use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{Answer, Command, Covenant, Kind, Relic, Run};
use cues::{Line, Sfx};

use crate::deep::deep_run;
use crate::sitting::*;

#[test]
fn after_a_wasted_parry_nothing_says_to_parry() {
    for (kind, correction, action) in [
        (Kind::Spider, "btl_early", None),
        (Kind::Viper, "btl_early", None),
        (Kind::Twinfang, "btl_early", None),
        (Kind::Ram, "deep_charge", Some("deep_charge")),
        (Kind::Angler, "deep_snare", Some("deep_snare")),
    ] {
        let mut sitting = Sitting::fighting(kind);
        sitting.ask(Tap);
        sitting.wait(400);
        assert_eq!(sitting.send(Tap).words(), [correction], "{kind}");
        let expected: Vec<_> =
            ["st_hp_full", "foe_strong", "lp_foe_front"].into_iter().chain(action).collect();
        assert_eq!(sitting.ask(Hold).words(), expected, "{kind}");
        sitting.key(Key::Escape);
        assert_eq!(sitting.ask(Down).words(), expected, "{kind}, after a pause");
    }
}

#[test]
fn help_warns_of_a_feint_only_until_it_has_sounded() {
    let mut sitting = Sitting::fighting(Kind::Mantis);
    sitting.send(Tap);
    assert!(sitting.ask(Hold).has("'deep_feint'"));
    sitting.until_turn(Turn::Windup);
    assert_eq!(sitting.ask(Hold).words().last(), Some(&"lp_parry"));
}

#[test]
fn the_advice_after_a_death_comes_from_the_last_fights() {
    let content = Content::builtin();
    let (parry, miss) = (Answer::Parry, Answer::Still);
    for (earlier, later, advice) in [
        ((40, parry), (11, miss), "die_adv_few"),
        ((40, parry), (4, miss), "die_adv_few"),
        ((40, parry), (1, miss), "die_adv_good"),
        ((40, miss), (8, parry), "die_adv_good"),
        ((40, miss), (0, parry), "die_adv_none"),
    ] {
        let mut sitting = Sitting::dying(|run| {
            for answer in [earlier, later].into_iter().flat_map(|(n, answer)| vec![answer; n]) {
                (run.hp, run.cave.monsters[0].hp) = (20, 30);
                run.apply(&content, Command::Swing).unwrap();
                run.apply(&content, Command::Meet(answer)).unwrap();
            }
            run.hp = 1;
        });
        assert_eq!(sitting.verdict().words()[2], advice, "{earlier:?}, then {later:?}");
    }
}

/// What the left altar says when it holds `offer`.
fn introduction(offer: serde_json::Value, relics: &[Relic], covenants: &[Covenant]) -> Vec<String> {
    altar(offer, relics, covenants).ask(Left)
}

pub fn altar(offer: serde_json::Value, relics: &[Relic], covenants: &[Covenant]) -> Sitting {
    let mut run = serde_json::to_value(deep_run(3)).unwrap();
    run["deep"]["altar"] = serde_json::json!([offer, "vigor", "wager"]);
    let mut run: Run = serde_json::from_value(run).unwrap();
    let deep = run.deep.as_mut().unwrap();
    (deep.relics, deep.covenants) = (relics.into(), covenants.into());
    Sitting::exploring(run)
}

#[test]
fn an_offer_fits_only_where_something_would_come_of_it() {
    use Relic::*;
    let cases: [(Relic, &[Relic], &[Covenant], bool); 12] = [
        // Each gives a ward, but only after a stun or a mark.
        (ShadowStep, &[BladeDance, HeldBreath, ShieldSpike], &[], false),
        (RingingShell, &[BladeDance, HeldBreath, ShieldSpike], &[], false),
        (RingingShell, &[TuningFork], &[], true),
        (ShieldSpike, &[RingingShell], &[], false),
        (ShieldSpike, &[RingingShell, TuningFork], &[], true),
        // Each waits for the other.
        (Resonator, &[ThunderStone], &[], false),
        // The bell marks in the fight, and the drum looks for a mark as it begins.
        (WarDrum, &[BellClapper], &[], false),
        (ShatterNote, &[BellClapper], &[], true),
        (Whetstone, &[ShieldSpike], &[], false),
        (Whetstone, &[ShieldSpike], &[Covenant::Hunted], true),
        (Sandbag, &[Lullaby], &[], true),
        (Sandbag, &[Lullaby], &[Covenant::Hunted], false),
    ];
    for (offer, held, covenants, fits) in cases {
        let said = introduction(serde_json::json!({ "relic": offer }), held, covenants);
        assert_eq!(said.has("'offer_fits'"), fits, "{offer} with {held:?} and {covenants:?}");
    }
}

#[test]
fn an_offer_that_could_not_fire_says_what_it_needs() {
    let said = offers_that_lack()
        .map(|(mut sitting, line)| (sitting.ask(Left).words()[1].to_owned(), line));
    said.for_each(|(said, line)| assert_eq!(said, line));
}

/// Altars whose left offer lacks something, as under version 1, and the line for that.
pub fn offers_that_lack() -> impl Iterator<Item = (Sitting, &'static str)> {
    let offers = [
        (Relic::ShatterNote, "offer_needs_mark"),
        (Relic::WarDrum, "offer_needs_early_mark"),
        (Relic::Whetstone, "offer_needs_riposte"),
        (Relic::Resonator, "offer_needs_stun"),
        (Relic::ShieldSpike, "offer_needs_ward"),
        (Relic::StillWater, "offer_needs_sleep"),
    ];
    offers
        .into_iter()
        .map(|(relic, line)| (altar(serde_json::json!({ "relic": relic }), &[], &[]), line))
}

#[test]
fn a_mark_a_ward_and_an_edge_are_explained_when_first_met_and_only_then() {
    for (relic, lessons) in [
        (Relic::TuningFork, &["hear_mark", "hear_mark_harder"][..]),
        (Relic::HeldBreath, &["hear_edge", "hear_ward"]),
    ] {
        let mut sitting = altar(serde_json::json!({ "relic": relic }), &[], &[]);
        sitting.ask(Left);
        assert_eq!(sitting.ask(Hold).words()[2..], *lessons);
        assert_eq!(sitting.ask(Hold).words().len(), 2);
    }
}

#[test]
fn a_potion_on_offer_is_called_useless_under_the_covenant_of_thirst() {
    assert_eq!(introduction("potion".into(), &[], &[]).words(), ["offer_potion"]);
    let sworn = introduction("potion".into(), &[], &[Covenant::Thirst]);
    assert_eq!(sworn.words(), ["offer_potion", "deep_forsworn"]);
}

#[test]
fn loot_is_faintest_at_the_edge_of_its_own_range() {
    let gain = |steps| {
        let (mut run, mut loot) = (corridor("......>", 0), deep_run(3).cave.loot[0]);
        loot.pos = Pos::new(steps, 0);
        run.cave.loot = vec![loot];
        Sitting::exploring(run).log.iter().find_map(|timed| match timed.output {
            Output::Sfx { cue: Sfx::GlintC, gain, .. } => Some(gain),
            _ => None,
        })
    };
    assert_eq!([1, 2, 3, 4].map(gain), [Some(1.0), Some(0.7), Some(0.4), None]);
}

#[test]
fn the_next_legacy_is_promised_at_the_price_that_the_rules_ask() {
    let promise = |rules: &str| {
        let content = Arc::new(Content::with_overrides(rules).unwrap());
        let mut sitting = Sitting::new(Setup { save: veteran(1), content, ..Setup::default() });
        sitting.send(Down);
        sitting.choose(&[Line::MenuLegacy]).words()[2..].join(" ")
    };
    assert_eq!(promise("legacies: { potion: 90 }"), "next_potion");
    assert_eq!(promise("legacies: { potion: 40 }"), "deep_next unlock_potion deep_needs num_40");
    assert_eq!(promise("legacies: { potion: 999 }"), "next_vigor");
}

#[test]
fn the_menu_says_that_progress_is_saved_only_while_it_is() {
    for (notice, line) in [
        (Notice::SaveFailed, "fault_save_failed"),
        (Notice::SaveNewer, "fault_save_newer"),
        (Notice::SecondInstance, "fault_second_instance"),
    ] {
        let notices = vec![notice];
        let mut sitting = Sitting::new(Setup { save: veteran(1), notices, ..Setup::default() });
        sitting.ask(Down);
        assert_eq!(sitting.choose(&[Line::MenuSave]).words(), [line]);
        sitting.notify(Notice::SavingAgain);
        assert_eq!(sitting.choose(&[Line::MenuSave]).words(), ["menu_saved"]);
    }
}

#[test]
fn a_key_that_cannot_be_bound_is_answered_except_as_a_run_ends() {
    let key = Input::Key { position: None, label: None };
    assert_eq!(Sitting::exploring(corridor("......>", 0)).input(key), ["invalid"]);
    assert_eq!(Sitting::dying(|_| {}).input(key), [""; 0]);
}
