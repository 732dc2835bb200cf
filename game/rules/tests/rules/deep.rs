use std::collections::BTreeMap;

use cavern_rules::Command::*;
use cavern_rules::{
    Answer, CaveEvent, Content, Covenant, Event, Family, Feat, Happening, Kind, Kit, Need, Offer,
    Origin, Rarity, Refusal, Relic, Run, Side,
};

use serde_json::json;

use crate::{play, staged};

/// A run in the Deep with one monster, `steps` down a straight corridor.
fn corridor(content: &Content, kind: Kind, steps: i32) -> Run {
    let monster = json!({ "kind": kind, "pos": [1 + steps, 0], "asleep": kind == Kind::Dozer });
    staged(content, &[">@......."], json!({}), &[monster])
}

#[test]
fn a_hunter_moves_only_when_the_player_does_and_toward_the_last_pulse() {
    let content = Content::builtin();
    let mut run = corridor(&content, Kind::Hound, 6);
    let mut hunter_after = |commands: &[_]| {
        play(&content, &mut run, commands);
        run.cave.monsters[0].pos.x
    };
    assert_eq!(hunter_after(&[Step(Side::Front)]), 7);
    assert_eq!(hunter_after(&[Pulse, Pulse, Turn(Side::Front)]), 7);
    assert_eq!(hunter_after(&[Step(Side::Front)]), 6);
    assert_eq!(hunter_after(&[Step(Side::Behind)]), 5);
}

#[test]
fn a_hunter_that_dies_as_it_arrives_leaves_the_stairs_announced_once() {
    let content = Content::builtin();
    let mut run = corridor(&content, Kind::Hound, 2);
    run.deep.as_mut().unwrap().relics = vec![Relic::StormBell];
    // The stairs lie between the player and the hunter.
    let mut rows = run.cave.map.rows();
    rows[0] = "..>......".into();
    (run.cave.map, run.cave.monsters[0].hp) = (rows.try_into().unwrap(), 1);
    let events = play(&content, &mut run, &[Pulse, Step(Side::Front)]);
    assert!(events.ends_with(&[Event::Killed(Kind::Hound), Event::Earned(10), Event::AtStairs]));
}

#[test]
fn a_sleeper_is_ambushed_in_silence_and_woken_by_a_pulse() {
    let content = Content::builtin();
    let first_strike = |approach: &[_]| {
        let mut run = corridor(&content, Kind::Dozer, 1);
        let events = play(&content, &mut run, &[approach, &[Step(Side::Front), Swing]].concat());
        (events.contains(&Event::Ambushed), 50 - run.foe().unwrap().hp)
    };
    assert_eq!(first_strike(&[]), (true, 6));
    assert_eq!(first_strike(&[Pulse]), (false, 3));
}

#[test]
fn a_mark_a_riposte_and_a_heal_chain_together() {
    let content = Content::builtin();
    let mut run = corridor(&content, Kind::Rat, 1);
    run.deep.as_mut().unwrap().relics =
        vec![Relic::RedThread, Relic::DuelistRing, Relic::TuningFork];
    (run.hp, run.cave.monsters[0].hp) = (10, 6);
    let events = play(&content, &mut run, &[Pulse, Step(Side::Front), Swing, Meet(Answer::Parry)]);
    let feats: Vec<Feat> = events
        .iter()
        .filter_map(|event| if let Event::Did(feat) = event { Some(*feat) } else { None })
        .collect();
    assert_eq!(feats, [Feat::Mark, Feat::Riposte, Feat::Heal]);
    assert_eq!((run.hp, run.kills), (15, 1));
}

#[test]
fn every_covenant_gives_and_takes() {
    let content = Content::builtin();
    let sworn = |covenants: &[Covenant]| {
        let mut run = corridor(&content, Kind::Guard, 1);
        run.deep.as_mut().unwrap().covenants = covenants.to_vec();
        (run.floor, run.weapon, run.hp) = (4, 2, 12);
        run
    };
    let plain = sworn(&[]);
    let parry = |run: &Run| {
        let mut run = run.clone();
        play(&content, &mut run, &[Step(Side::Front), Swing]);
        let side = run.foe_side().unwrap();
        play(&content, &mut run, &[Turn(side), Meet(Answer::Parry)]);
        run
    };
    let kill = |run: &Run| {
        let mut run = run.clone();
        run.cave.monsters[0].hp = 1;
        play(&content, &mut run, &[Step(Side::Front), Swing]);
        run
    };
    let refuses = |run: &Run, first: &[_], last| {
        let mut run = run.clone();
        play(&content, &mut run, first);
        run.apply(&content, last).err()
    };
    for covenant in Covenant::ALL {
        let run = sworn(&[*covenant]);
        let hits_harder = run.attack(&content) > plain.attack(&content);
        let (gives, takes) = match covenant {
            Covenant::FewEchoes => {
                (hits_harder, refuses(&run, &[Pulse; 10], Pulse) == Some(Refusal::NoPulses))
            }
            Covenant::Glass => (parry(&run).hp > parry(&plain).hp, run.max_hp(&content) == 13),
            Covenant::NoRetreat => (
                run.max_hp(&content) == 39,
                refuses(&run, &[Step(Side::Front)], Flee) == Some(Refusal::NoWayOut)
                    && refuses(&run, &[Step(Side::Behind)], Descend).is_some(),
            ),
            Covenant::Thirst => {
                let wounded = |mut run: Run| {
                    run.hp = 4;
                    parry(&run).potions
                };
                (kill(&run).hp > kill(&plain).hp, wounded(run) > wounded(plain.clone()))
            }
            Covenant::Hunted => {
                (parry(&run).hp > parry(&plain).hp, run.is_hunting(&content, &run.cave.monsters[0]))
            }
            Covenant::Poverty => (hits_harder, kill(&run).gold == 0 && kill(&plain).gold > 0),
            Covenant::Haste => (hits_harder, run.terms(&content).window_percent == 50),
            Covenant::BareHands => (
                parry(&run).foe().unwrap().hp < parry(&plain).foe().unwrap().hp,
                run.attack(&content) < plain.attack(&content),
            ),
            Covenant::Toil => {
                let worked =
                    |run: &Run| crate::valley::after_a_work(&content, run).max_hp(&content);
                (worked(&run) > run.max_hp(&content), run.max_hp(&content) < plain.max_hp(&content))
            }
        };
        assert_eq!((gives, takes), (true, true), "{covenant}");
    }
}

#[test]
fn there_are_thirty_relics_in_three_families_and_each_has_two_partners() {
    let deep = &Content::builtin().deep;
    for family in Family::ALL {
        assert!(
            deep.relics
                .values()
                .filter(|data| data.family == *family && data.evolves_from.is_none())
                .count()
                >= 10
        );
    }
    for relic in Relic::ALL {
        assert!(
            Relic::ALL.iter().filter(|other| deep.work_together(*relic, **other)).count() >= 2,
            "{relic}"
        );
    }
}

/// The offers at each of a run's six stairs, taking the first relic each time.
fn altars(content: &Content, seed: u32) -> (Vec<[Offer; 3]>, Run) {
    let mut run = Run::new(content, Origin::deep(content, seed, 1, usize::MAX));
    let mut altars = Vec::new();
    for _ in 1..7 {
        run.cave.monsters.clear();
        run.pos = run.cave.map.stairs().unwrap();
        play(content, &mut run, &[Descend]);
        let offers = run.altar().unwrap().0;
        let safe = offers.iter().position(|offer| !offer.is_gamble()).unwrap();
        play(content, &mut run, &[Choose(cavern_rules::Altar::SIDES[safe])]);
        altars.push(offers);
    }
    (altars, run)
}

#[test]
fn offers_keep_to_their_weights_pity_and_limits() {
    // A rarity with nothing that could fire gives way to another, which would blur the shares.
    let content = Content::with_overrides("deep: { offers: { only_live: false } }").unwrap();
    let rarity = |relic: &Relic| content.deep.relics[relic].rarity;
    let (mut first_offers, mut evolved) = (BTreeMap::new(), 0);
    for seed in 0..2000 {
        let (altars, run) = altars(&content, seed);
        assert!(
            altars
                .iter()
                .all(|offers| offers.iter().filter(|offer| offer.is_gamble()).count() == 1)
        );
        let relics_of = |offers: &[Offer; 3]| {
            offers
                .iter()
                .filter_map(
                    |offer| if let Offer::Relic(relic) = offer { Some(*relic) } else { None },
                )
                .collect::<Vec<_>>()
        };
        let offered: Vec<Vec<Relic>> = altars.iter().map(relics_of).collect();
        offered[0].iter().for_each(|relic| *first_offers.entry(rarity(relic)).or_insert(0) += 1);
        assert!(
            offered.windows(2).all(|pair| pair[0].iter().all(|relic| !pair[1].contains(relic))),
            "seed {seed} repeats"
        );
        assert!(
            offered[..4].concat().iter().any(|relic| rarity(relic) >= Rarity::Rare),
            "seed {seed} has no pity"
        );
        let held = run.deep.unwrap().relics;
        assert!(
            held.len() <= 6
                && held.iter().filter(|relic| rarity(relic) == Rarity::Legendary).count() <= 1
        );
        evolved +=
            held.iter().filter(|relic| content.deep.relics[relic].evolves_from.is_some()).count();
    }
    for (rarity, percent) in Rarity::ALL.iter().zip([60.0, 30.0, 9.0, 1.0]) {
        let share = f64::from(first_offers[rarity]) / 40.0;
        assert!((share - percent).abs() < 0.5 + percent / 10.0, "{rarity}: {share}%");
    }
    assert!(evolved > 0);
}

#[test]
fn offers_lean_toward_the_build() {
    let partners = |content: &Content| {
        let fitting = (0..500).filter(|seed| {
            let (altars, _) = altars(content, *seed);
            let Some(Offer::Relic(held)) = altars[0].into_iter().find(|offer| !offer.is_gamble()) else { return false };
            altars[1].iter().any(|offer| matches!(offer, Offer::Relic(relic) if content.deep.work_together(held, *relic)))
        });
        fitting.count()
    };
    let by_chance = Content::with_overrides("deep: { offers: { lean_percent: 0 } }").unwrap();
    assert!(partners(&Content::builtin()) * 2 > partners(&by_chance) * 3);
}

#[test]
fn a_relic_that_could_not_fire_says_what_it_lacks() {
    use Relic::*;
    let content = Content::builtin();
    let cases: [(_, &[_], &[_], _); 8] = [
        (ShatterNote, &[], &[], Some(Need::Mark)),
        (ShatterNote, &[BellClapper], &[], None),
        (WarDrum, &[BellClapper], &[], Some(Need::MarkBeforehand)),
        (Resonator, &[ThunderStone], &[], Some(Need::Stun)),
        (MirrorShield, &[], &[Covenant::Hunted], None),
        (Lullaby, &[], &[Covenant::Hunted], Some(Need::Sleeper)),
        (Sandbag, &[], &[], None),
        // It would merge into a relic that marks by itself.
        (ThunderStone, &[TuningFork], &[], None),
    ];
    for (relic, held, covenants, need) in cases {
        let mut run = corridor(&content, Kind::Rat, 1);
        let deep = run.deep.as_mut().unwrap();
        (deep.relics, deep.covenants) = (held.into(), covenants.into());
        assert_eq!(run.lacks(&content, relic), need, "{relic} with {held:?} and {covenants:?}");
    }
}

fn at_the_altar(content: &Content, happening: Happening) -> Run {
    let mut run = staged(content, &["@>#####"], json!({}), &[]);
    play(content, &mut run, &[Step(Side::Front)]);
    (run.hp, run.deep.as_mut().unwrap().happening) = (12, happening);
    play(content, &mut run, &[Descend]);
    run
}

#[test]
fn all_three_offers_can_be_declined_for_health_and_gold_from_version_2_on() {
    let (content, calm) = (Content::builtin(), Happening::Calm { steps: 9 });
    let mut run = at_the_altar(&content, calm);
    assert!(play(&content, &mut run, &[Choose(Side::Behind)]).contains(&Event::Declined));
    assert_eq!((run.floor, run.hp, run.gold, run.deep.unwrap().relics), (2, 17, 15, vec![]));
    let first = Content::with_version("", Some(1)).unwrap();
    assert_eq!(
        at_the_altar(&first, calm).apply(&first, Choose(Side::Behind)),
        Err(Refusal::NotNow)
    );
}

#[test]
fn an_event_follows_the_player_down_and_takes_hold_there() {
    let content = Content::builtin();
    let below = |event| {
        let happening = Happening::Active { event, steps: 5 };
        let mut run = at_the_altar(&content, happening);
        assert!(
            play(&content, &mut run, &[Choose(Side::Behind)]).contains(&Event::Followed(event))
        );
        assert_eq!(run.deep.as_ref().unwrap().happening, happening);
        run
    };
    let water = |run: Run| run.cave.map.rows().concat().matches('~').count();
    assert!(water(below(CaveEvent::Flood)) > water(below(CaveEvent::Wind)));
    let room = |run: Run| run.cave.map.walkable().count();
    assert!(room(below(CaveEvent::CaveIn)) < room(below(CaveEvent::Wind)));
    // The loan is neither called in at the stairs nor made twice.
    assert_eq!(below(CaveEvent::Debt).hp, below(CaveEvent::Wind).hp);
}

#[test]
fn each_kit_gives_relics_takes_something_and_is_kept_by_a_replay() {
    let content = Content::builtin();
    let start = |kit| Run::new(&content, Origin::deep(&content, 1, 1, 0).with_kit(&content, kit));
    let plain = start(None);
    for kit in Kit::ALL {
        let run = start(Some(*kit));
        let is_weaker = run.hp < plain.hp
            || run.attack(&content) < plain.attack(&content)
            || run.pulses_left(&content).is_some();
        assert!(is_weaker && !run.deep.as_ref().unwrap().relics.is_empty(), "{kit}");
        assert_eq!(run.hp, run.max_hp(&content));
        assert_eq!(run.replay().unwrap().start(&content), run);
    }
    assert_eq!(Origin::classic(1, &[]).with_kit(&content, Some(Kit::Fencer)).kit, None);
}

#[test]
fn no_covenant_is_offered_whose_price_the_kit_has_already_paid() {
    let content = Content::builtin();
    let is_offered = |kit| {
        (0..200).any(|seed| {
            let origin = Origin::deep(&content, seed, 1, 0).with_kit(&content, Some(kit));
            let mut run = Run::new(&content, origin);
            run.pos = run.cave.map.stairs().unwrap();
            play(&content, &mut run, &[Descend]);
            run.altar().unwrap().0.contains(&Offer::Covenant(Covenant::FewEchoes))
        })
    };
    assert_eq!([Kit::Ringer, Kit::Prowler].map(is_offered), [true, false]);
}
