//! Over many runs, everything in the Deep comes into play.

use std::collections::BTreeSet;

use cavern_bots::{Plan, Skill, next_command};
use cavern_rules::{
    CaveEvent, Content, Event, Feat, Happening, Item, Mulberry32, Origin, Outfit, Relic, Run,
};

/// Whether what a step brought about shows `event` at work.
fn takes_effect(event: CaveEvent, before: &Run, after: &Run, events: &[Event]) -> bool {
    let did = |feat| events.contains(&Event::Did(feat));
    let count = |run: &Run, cell| run.cave.map.rows().concat().matches(cell).count();
    let is_met = events.contains(&Event::Passed { event, goal_met: true });
    match event {
        CaveEvent::CaveIn => count(after, '#') > count(before, '#'),
        CaveEvent::Flood => count(after, '~') > count(before, '~'),
        CaveEvent::Wind => before.deep.as_ref().unwrap().relics.is_empty() && did(Feat::Mark),
        CaveEvent::Bounty => is_met && events.contains(&Event::Earned(30)),
        CaveEvent::Greed => events.contains(&Event::Took(Item::Hoard(25))) && did(Feat::Bleed),
        CaveEvent::Debt => !is_met && did(Feat::Bleed),
        CaveEvent::Trade => {
            is_met
                && did(Feat::Bleed)
                && events.iter().any(|event| matches!(event, Event::GainedRelic(_)))
        }
        CaveEvent::Hunt => {
            events.iter().filter(|event| matches!(event, Event::Earned(_))).count() == 2
        }
        CaveEvent::Slumber => events.contains(&Event::Began(event)) && did(Feat::Lull),
        CaveEvent::StillAir => is_met && events.contains(&Event::Earned(30)),
        CaveEvent::Spring => {
            before.deep.as_ref().unwrap().relics.is_empty() && after.hp > before.hp
        }
    }
}

#[test]
fn every_relic_and_event_takes_effect_and_the_stairs_stay_reachable() {
    let content = Content::builtin();
    let (mut relics, mut happenings) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..600 {
        let mut origin = Origin::deep(&content, seed, 1, usize::MAX);
        if seed % 6 == 0 {
            origin = origin.with_outfit(&content, Outfit::shared());
        }
        let (mut run, mut luck) = (Run::new(&content, origin), Mulberry32::new(seed));
        let plan = if seed % 2 == 0 { Plan::Random } else { Plan::Synergy };
        while run.ending.is_none() {
            let before = run.clone();
            let events = run
                .apply(&content, next_command(&content, &before, Skill::Expert, plan, &mut luck))
                .unwrap();
            relics.extend(events.iter().filter_map(|event| {
                if let Event::RelicFired(relic) = event { Some(*relic) } else { None }
            }));
            let [was, is] = [&before, &run].map(|run| run.deep.as_ref().unwrap().happening);
            if let Happening::Active { event, .. } = is {
                assert!(
                    matches!(was, Happening::Active { event: known, .. } | Happening::Foretold { event: known, .. } if known == event)
                );
                assert!(
                    run.cave.map.is_connected() && run.cave.map.stairs().is_some(),
                    "seed {seed}"
                );
            }
            let under_way = is.active().or(was.active()).filter(|_| run.floor == before.floor);
            happenings
                .extend(under_way.filter(|event| takes_effect(*event, &before, &run, &events)));
        }
    }
    assert_eq!(relics.into_iter().collect::<Vec<_>>(), Relic::ALL);
    assert_eq!(happenings.into_iter().collect::<Vec<_>>(), CaveEvent::ALL);
}
