//! No dead offers. Whether a relic can fire is judged by playing with it, and not from its rules.

use std::collections::BTreeSet;

use cavern_bots::{Plan, Skill, next_command};
use cavern_rules::{
    Command, Content, Covenant, Event, Mulberry32, Offer, Origin, Phase, Relic, Run, Side,
};

/// More commands than any run takes.
const LONGEST_RUN: usize = 5000;

type Build = (BTreeSet<Relic>, BTreeSet<Covenant>);

/// Each relic that is offered in a run with nothing said against it, and the build that it would join.
fn offers(content: &Content, seed: u32) -> Vec<(Relic, Build)> {
    let mut run = Run::new(content, Origin::deep(content, seed, 1, usize::MAX));
    let (mut luck, mut offers) = (Mulberry32::new(seed), Vec::new());
    for _ in 0..LONGEST_RUN {
        if run.ending.is_some() {
            return offers;
        }
        for (side, offer) in
            run.altar().into_iter().flat_map(|it| cavern_rules::Altar::SIDES.into_iter().zip(it.0))
        {
            let Offer::Relic(relic) = offer else { continue };
            if run.lacks(content, relic).is_none() {
                let mut taken = run.clone();
                let events = taken.apply(content, Command::Choose(side)).unwrap();
                let merged = events.iter().find_map(|event| match event {
                    Event::Evolved(merged) => Some(*merged),
                    _ => None,
                });
                let deep = taken.deep.unwrap();
                let build =
                    (deep.relics.into_iter().collect(), deep.covenants.into_iter().collect());
                offers.push((merged.unwrap_or(relic), build));
            }
        }
        run.apply(content, next_command(content, &run, Skill::Expert, Plan::Random, &mut luck))
            .unwrap();
    }
    panic!("seed {seed} does not end")
}

/// Plays with this build and no other, on floors that give nothing more, until `relic` fires.
fn fires(content: &Content, relic: Relic, (relics, covenants): &Build) -> bool {
    (0..60).any(|seed| {
        let mut run = Run::new(content, Origin::deep(content, seed, 5, 0));
        let mut luck = Mulberry32::new(seed);
        for _ in 0..LONGEST_RUN {
            if run.ending.is_some() {
                break;
            }
            let deep = run.deep.as_mut().unwrap();
            (deep.relics, deep.covenants) =
                (Vec::from_iter(relics.clone()), Vec::from_iter(covenants.clone()));
            let chosen = next_command(content, &run, Skill::Average, Plan::Random, &mut luck);
            // Every other player never pulses, and so leaves a second way to mark something to do.
            let way = run.guidance(content).filter(|_| chosen == Command::Pulse && seed % 2 == 1);
            let command = match (run.phase(), way) {
                (Phase::Choosing, _) => Command::Choose(Side::Behind),
                (Phase::Exploring, Some(way)) => Command::Step(way.side),
                _ => chosen,
            };
            if run.apply(content, command).unwrap().contains(&Event::RelicFired(relic)) {
                return true;
            }
        }
        false
    })
}

/// No cave event comes, since some mark or lull for a while.
fn calm() -> Content {
    Content::with_overrides("deep: { schedule: { gap: [9999, 9999] } }").unwrap()
}

#[test]
fn in_a_thousand_seeds_every_relic_on_offer_can_fire() {
    let (content, calm) = (Content::builtin(), calm());
    let offers: BTreeSet<_> = (0..1000).flat_map(|seed| offers(&content, seed)).collect();
    assert!(offers.len() > 5000, "{}", offers.len());
    let dead: Vec<_> =
        offers.iter().filter(|(relic, build)| !fires(&calm, *relic, build)).collect();
    assert!(dead.is_empty(), "{dead:?}");
}

#[test]
fn a_relic_with_nothing_to_set_it_off_is_seen_not_to_fire() {
    let alone = ([Relic::ShatterNote].into(), BTreeSet::new());
    assert!(!fires(&calm(), Relic::ShatterNote, &alone));
}
