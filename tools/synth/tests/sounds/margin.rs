//! Each cue that a player must act on stands 6 dB over the bed, as the built banks play them.
//!
//! A cue is taken at the lowest gain that the game gives it, and each of its third octaves at its
//! loudest 107 ms. Only the bands within 6 dB of its strongest count, so that a faint trace where
//! the bed is silent wins nothing. The best of those is set against the bed's 95th percentile.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use cavern_pipeline::Pipeline;

use crate::clip::{Bands, Clip, decibels, moments, peak, percentile};
use crate::project::{self, list, matching};
use crate::version::{Version, decode};
use crate::{assert_within, calls};

const LEAST_DB: f32 = 6.0;
/// The first band of each range: 100 Hz, and the first that lies wholly above 500 Hz.
const RANGES: [(&str, usize); 2] = [("in all bands", 0), ("above 500 Hz", 8)];

/// The gain of the farthest sound in earshot: `FAINTEST` in the game's `surroundings.rs`.
const FARTHEST: f32 = 0.4;
/// Cues and their lowest gains. The echoes' are `echo_gains` in `rules.yaml`.
const EXPLORING: [(&str, f32); 7] = [
    ("mob_step_* call_* snore_* stalker_* hollow_* glint_* chamber", FARTHEST),
    ("echo_1", 0.9),
    ("echo_2", 0.7),
    ("echo_3", 0.5),
    ("echo_4", 0.35),
    ("chime_*", 0.6),
    ("mat_* side_* fresh_* pit_* step_* bump loose_ground hush roof_creak event_warn wake", 1.0),
];
/// A stone is heard as it is struck and then as it fades, which it may do to nothing.
const WORKING: [(&str, f32); 5] = [
    ("stone_plain stone_bright", 0.5),
    ("gate_hum", 0.35),
    ("ink_whistle ink_draught loom_wind loom_flutter", 0.3),
    ("pipe_hiss sigil_pillar", 0.4),
    ("sigil_bay loom_shuttle pipe_drop", 1.0),
];
const FIGHTING: [(&str, f32); 2] = [
    ("tel_* growl_* cry_* turn_tick weak_* stalker_* vanish foe_* atk_* parry danger", 1.0),
    ("hurt", 0.5),
];
const FLOORS: [(&str, &str); 7] = [
    ("amb_cave", "explore"),
    ("amb_warren", "explore"),
    ("amb_shore", "explore_lower"),
    ("amb_webs", "explore_lower"),
    ("amb_crystal", "explore_lower"),
    ("amb_mire", "explore_deepest"),
    ("amb_throne", "explore_deepest"),
];
const EARS: [&str; 3] = ["left", "right", "one ear"];

/// The moments of a cue in each of [`EARS`]. An ear that it does not reach has none.
type Heard = [Vec<Bands>; 3];
/// By the effect's or loop's ID, and then by the cue's.
type Sounds = BTreeMap<String, Vec<(String, Heard)>>;

fn hear(clip: &Clip) -> Heard {
    let ears: Vec<_> = (clip.channels.iter())
        .map(|ear| if peak(ear) > 0.0 { moments(ear) } else { Vec::new() })
        .collect();
    let [left, right] = &ears[..] else { return [(); 3].map(|()| ears[0].clone()) };
    // The mixer averages the channels, and gives 3 dB back to a sound that has only one.
    let power = if left.is_empty() || right.is_empty() { 0.5 } else { 0.25 };
    let summed = moments(&clip.mono).iter().map(|bands| scaled(bands, power)).collect();
    [left.clone(), right.clone(), summed]
}

fn scaled(bands: &Bands, power: f32) -> Bands {
    bands.map(|band| band * power)
}

fn sounds(version: Version) -> &'static Sounds {
    fn of(pipeline: &Pipeline) -> Sounds {
        let (cues, errors) = pipeline.explain_each(None, &(), |cue| {
            let clip = Clip::new(cue.id, decode(&cue.sound));
            let name = clip.name().to_owned();
            let played =
                if name.starts_with("call_") { calls::as_played(&clip) } else { vec![clip] };
            (name, Vec::from_iter(played.iter().map(|clip| (clip.id.clone(), hear(clip)))))
        });
        assert_eq!(errors, []);
        let mut sounds = Sounds::new();
        cues.into_iter().for_each(|(name, played)| sounds.entry(name).or_default().extend(played));
        sounds
    }
    static BANKS: LazyLock<[Sounds; 2]> = LazyLock::new(|| {
        let (project, folder) = (project::without_voices(), tempfile::tempdir().unwrap());
        [project::default_pipeline, project::web_pipeline]
            .map(|pipeline| of(&pipeline(&project, folder.path())))
    });
    &BANKS[version as usize]
}

/// What loops that play together stay under, in each ear, for 95% of the time.
fn bed(sounds: &Sounds, loops: &[&str]) -> [Bands; 3] {
    std::array::from_fn(|ear| {
        let parts: Vec<_> = loops.iter().map(|id| (id, &sounds[*id][0].1[ear])).collect();
        let mut sum = vec![Bands::default(); parts.iter().map(|it| it.1.len()).max().unwrap()];
        for (id, part) in parts {
            // At worst, a landmark is wholly on the side of the cue.
            let power = if id.starts_with("landmark") && ear < 2 { 2.0 } else { 1.0 };
            for (total, bands) in sum.iter_mut().zip(part.iter().cycle()) {
                total.iter_mut().zip(bands).for_each(|(total, band)| *total += power * band);
            }
        }
        percentile(&sum, 0.95)
    })
}

/// Each floor's ambience, with each of its `pieces` and each landmark.
fn beds(sounds: &Sounds, pieces: fn(&str) -> Vec<&str>) -> Vec<(String, [Bands; 3])> {
    let mut beds = Vec::new();
    for landmark in matching(&list().music, "landmark_*") {
        for (ambience, exploring) in FLOORS {
            let together = pieces(exploring).into_iter().map(|it| [ambience, it, &landmark]);
            beds.extend(together.map(|loops| (loops.join(" + "), bed(sounds, &loops))));
        }
    }
    beds
}

fn margin(cue: &[f32], bed: &[f32]) -> f32 {
    let strongest = peak(cue);
    let carrying = cue.iter().zip(bed).filter(|(cue, _)| **cue >= strongest / 4.0);
    decibels(carrying.map(|(cue, bed)| cue / bed).fold(0.0, f32::max))
}

/// Each cue's least margin over any of the beds, in any ear, from the band `lowest` up.
fn margins(
    sounds: &Sounds,
    cues: &[(&str, f32)],
    beds: &[(String, [Bands; 3])],
    lowest: usize,
) -> Vec<(String, f32)> {
    let (listed, mut least) = (list(), Vec::new());
    let listed: Vec<_> = listed.sfx.into_iter().chain(listed.music).collect();
    for &(patterns, gain) in cues {
        for (id, heard) in matching(&listed, patterns).iter().flat_map(|name| &sounds[name]) {
            let mut all = Vec::new();
            for ear in (0..EARS.len()).filter(|ear| !heard[*ear].is_empty()) {
                let cue = scaled(&percentile(&heard[ear], 1.0), gain * gain);
                let over = |bed: &[Bands; 3]| margin(&cue[lowest..], &bed[ear][lowest..]);
                all.extend(beds.iter().map(|(name, bed)| (name, EARS[ear], over(bed))));
            }
            let (bed, ear, db) = all.into_iter().min_by(|a, b| a.2.total_cmp(&b.2)).unwrap();
            least.push((format!("{id} over {bed}, {ear}"), db));
        }
    }
    least
}

fn assert_clear(what: &str, cues: &[(&str, f32)], pieces: fn(&str) -> Vec<&str>) {
    let beds = Version::ALL.map(|version| beds(sounds(version), pieces));
    for (range, lowest) in RANGES.into_iter().rev() {
        assert_within(
            &format!("dB over the bed {what}, {range}"),
            LEAST_DB..=f32::MAX,
            |version| margins(sounds(version), cues, &beds[version as usize], lowest),
        );
    }
}

#[test]
fn cues_stand_over_the_bed_while_exploring() {
    assert_clear("while exploring", &EXPLORING, |exploring| vec![exploring]);
}

#[test]
fn cues_stand_over_the_bed_in_a_work() {
    assert_clear("in a work", &WORKING, |exploring| vec![exploring]);
}

#[test]
fn cues_stand_over_the_bed_in_a_fight() {
    assert_clear("in a fight", &FIGHTING, |_| vec!["battle", "boss", "king"]);
}

#[test]
fn a_footstep_stands_over_the_call_that_sounds_with_it() {
    for (range, lowest) in RANGES {
        assert_within(&format!("dB over a call, {range}"), 0.0..=f32::MAX, |version| {
            let sounds = sounds(version);
            let calls = matching(&list().sfx, "call_*");
            let loudest = |heard: &Heard| heard.each_ref().map(|ear| percentile(ear, 1.0));
            let calls = calls.iter().flat_map(|name| &sounds[name]);
            let calls = calls.map(|(id, heard)| (id.clone(), loudest(heard)));
            let (behind, others): (Vec<_>, _) = calls.partition(|(id, _)| id.ends_with("behind"));
            [("mob_step_*_b", behind), ("mob_step_*_l mob_step_*_c mob_step_*_r", others)]
                .iter()
                .flat_map(|(steps, calls)| margins(sounds, &[(steps, 1.0)], calls, lowest))
                .collect()
        });
    }
}

#[test]
fn a_landmark_at_its_nearest_is_heard_on_every_floor() {
    assert_within("dB of a landmark over its floor", 3.0..=f32::MAX, |version| {
        let sounds = sounds(version);
        let floor =
            |(ambience, piece): (&str, _)| (ambience.into(), bed(sounds, &[ambience, piece]));
        margins(sounds, &[("landmark_*", 1.0)], &FLOORS.map(floor), RANGES[1].1)
    });
}
