//! The numbers of `rules.yaml` decide the game, and none that is accepted can break it.

use std::fmt::Write;

use cavern_rules::{CaveEvent, Content, Covenant, Event, Mulberry32, Offer, Relic};

use crate::player::{play_on, start};

/// Each number with the lowest and the highest value that is accepted.
const RANGES: [(&str, &str, [&str; 2]); 20] = [
    ("generation", "attempts", ["1", "256"]),
    ("generation", "rooms_by_size", ["{ 7: 6, 9: 6, 11: 6 }", "{ 7: 32, 9: 32, 11: 32 }"]),
    ("generation", "min_rooms", ["2", "4"]),
    ("generation", "tries_per_room", ["1", "50"]),
    ("generation", "room_side", ["[1, 1]", "[1, 7]"]),
    ("generation", "across_first_percent", ["0", "100"]),
    ("generation", "size_per_door", ["1", "99"]),
    ("generation", "size_per_pool", ["1", "99"]),
    ("generation", "min_path_percent", ["0", "40000"]),
    ("generation", "safe_steps", ["1", "8"]),
    ("generation", "on_path_percent", ["0", "100"]),
    ("generation", "path_spacing", ["1", "999"]),
    ("generation", "max_empty_steps", ["0", "40000"]),
    ("battle", "enrage_percent", ["0", "100"]),
    ("battle", "enrage_attack", ["0", "40000"]),
    ("battle", "circle_every", ["1", "40000"]),
    ("battle", "latest_blows", ["1", "100"]),
    ("deep", "wounded_percent", ["0", "100"]),
    ("deep", "nearby_range", ["0", "255"]),
    ("deep", "hoard_piles", ["0", "40000"]),
];

#[test]
fn every_number_changes_how_runs_go() {
    for (section, key, values) in RANGES {
        // No common relic asks whether the player is wounded.
        let yaml = |value| {
            let common =
                "covenants: { thirst: { rules: [{ on: swing, if: wounded, do: [heal: 1] }] } }";
            match section {
                "deep" => format!("deep: {{ {key}: {value}, {common} }}"),
                _ => format!("{section}: {{ {key}: {value} }}"),
            }
        };
        let contents = values.map(|value| Content::with_overrides(&yaml(value)).unwrap());
        let differs = (0..60).any(|seed| {
            let [low, high] = contents.each_ref().map(|content| {
                let mut run = start(content, seed);
                (play_on(content, &mut run, |_| ()), run)
            });
            low != high
        });
        assert!(differs, "{section}.{key}");
    }
}

#[test]
fn any_mix_of_extreme_numbers_gives_whole_floors_and_runs_that_play() {
    let mut luck = Mulberry32::new(1);
    for seed in 0..150 {
        let mut yaml = String::new();
        for section in RANGES.chunk_by(|one, other| one.0 == other.0) {
            write!(yaml, "{}: {{", section[0].0).unwrap();
            for (_, key, values) in section {
                if luck.percent(40) {
                    write!(yaml, " {key}: {},", luck.pick(values).unwrap()).unwrap();
                }
            }
            yaml += " }\n";
        }
        if luck.percent(50) {
            yaml +=
                "player: { max_hp: 40000, vigor_hp: 40000, danger_percent: 40000, attack: 40000 }";
        }
        let content = Content::with_overrides(&yaml).unwrap();
        let mut run = start(&content, seed);
        play_on(&content, &mut run, |run| {
            assert!(run.cave.map.is_connected() && run.cave.map.stairs().is_some(), "{yaml}");
        });
        assert!(run.ending.is_some(), "{yaml}");
    }
}

#[test]
fn the_longest_chain_of_rules_ends() {
    let rules = "{ on: riposte, do: [riposte: 0, riposte: 0] },".repeat(200);
    let yaml = format!("deep: {{ relics: {{ whetstone: {{ rules: [{rules}] }} }} }}");
    let content = Content::with_overrides(&yaml).unwrap();
    let mut run = start(&content, 1);
    run.deep.as_mut().unwrap().relics =
        vec![Relic::LightBoots, Relic::DuelistRing, Relic::BellClapper, Relic::Whetstone];
    let events = play_on(&content, &mut run, |_| ());
    assert!(events.iter().filter(|it| **it == Event::RelicFired(Relic::Whetstone)).count() >= 200);
}

#[test]
fn what_is_withheld_is_never_offered_or_scheduled() {
    let met = |yaml| {
        let (content, mut met) = (Content::with_overrides(yaml).unwrap(), [false; 3]);
        for seed in 0..60 {
            let events = play_on(&content, &mut start(&content, seed), |run| {
                let offers = run.altar().map_or(&[][..], |altar| &altar.0);
                met[0] |= offers.contains(&Offer::Relic(Relic::Sandbag));
                met[1] |= offers.contains(&Offer::Covenant(Covenant::Glass));
            });
            met[2] |= events.contains(&Event::Foretold(CaveEvent::Flood));
        }
        met
    };
    assert_eq!(met(""), [true; 3]);
    assert_eq!(
        met("deep: { withheld: [relic: sandbag, covenant: glass, event: flood] }"),
        [false; 3]
    );
}
