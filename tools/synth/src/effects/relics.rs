//! Relics' signatures. The instrument names the family and the motif names the relic.

use super::{Effect, effect};
use crate::kit::*;

const fn relic(name: &'static str, dry: fn() -> Sound) -> Effect {
    effect(name, 0.75, dry)
}

/// A motif on a struck instrument, each note ringing on for `ring`.
fn struck(score: &str, step: f32, instrument: fn(f32, f32) -> Sound, ring: f32) -> Sound {
    tune(score, step, |hz, _| instrument(hz, ring))
}

/// A motif with a picture of the thing itself under it, starting at the time `at`.
fn with(motif: Sound, at: f32, picture: Sound) -> Sound {
    mix([(0.0, 0.0, motif), (at, -5.0, picture)])
}

/// Bells and glass.
pub const ECHO: &[Effect] = &[
    relic("relic_tuning_fork", || struck("A5+A6", 0.1, glass, 1.5)),
    relic("relic_shatter_note", || {
        with(
            struck("F6", 0.1, glass, 0.4),
            0.18,
            scatter(12, 0.28, |size| glass(2400.0 * size, 0.14)),
        )
    }),
    relic("relic_ringing_shell", || {
        with(struck("D5 A5 D5", 0.16, glass, 0.6), 0.0, whoosh(&[600.0, 1500.0, 700.0], 0.65))
    }),
    relic("relic_war_drum", || {
        with(struck("D4 . D4 D4", 0.1, bell, 0.35), 0.0, struck("D2 . D2 D2", 0.1, drum, 0.35))
    }),
    relic("relic_bell_clapper", || struck("C6 G5 C6 G5", 0.12, bell, 0.35)),
    relic("relic_dowsing_rod", || struck("G6 . . G6 . G6 A6 C7", 0.06, glass, 0.2)),
    relic("relic_thunder_stone", || {
        with(struck("F5 F3", 0.07, bell, 0.7), 0.07, rumble(130.0, 0.6).fade(0.0, 0.5))
    }),
    relic("relic_healing_hum", || struck("F4 A4 C5", 0.13, glass, 1.2).fade(0.08, 0.0)),
    relic("relic_resonator", || struck("E5+E6", 0.1, bell, 2.0).flutter(9.0, 0.9)),
    relic("relic_great_gong", || with(struck("A2", 0.1, iron, 2.2), 0.0, bell(note("A3"), 1.8))),
    relic("relic_storm_bell", || {
        with(struck("D6 A5 F5 D5+D4+A6", 0.07, bell, 0.9), 0.21, rumble(160.0, 0.5).fade(0.0, 0.4))
    }),
    relic("relic_sand_glass", || {
        let sand = crackle(900.0, 5200.0, 0.4).fade(0.05, 0.1);
        mix([(0.0, -2.0, sand), (0.42, 0.0, glass(note("G6"), 0.3))])
    }),
];

/// Struck steel and wood.
pub const PARRY: &[Effect] = &[
    relic("relic_answer_blade", || struck("A5 . E6", 0.1, steel, 0.45)),
    relic("relic_iron_bracer", || {
        with(struck("D4 D4", 0.13, steel, 0.25), 0.0, struck("D3 D3", 0.13, wood, 0.2))
    }),
    relic("relic_whetstone", || {
        with(
            series(2, 0.19, 0.0, |_| scrape(2400.0, &[0.85, 1.2], 0.17)),
            0.4,
            steel(note("A6"), 0.4),
        )
    }),
    relic("relic_red_thread", || {
        with(struck("C5 D5 F5 D5", 0.11, wood, 0.25), 0.33, steel(note("A6"), 0.5))
    }),
    relic("relic_shield_spike", || {
        with(struck("G3", 0.1, wood, 0.25), 0.09, steel(note("C7"), 0.5))
    }),
    relic("relic_light_boots", || struck("C6 E6 . C6 E6 . A6", 0.065, wood, 0.1)),
    relic("relic_hammer_guard", || {
        with(struck("F4 . . F4 F4", 0.085, steel, 0.4), 0.0, wood(note("F2"), 0.35))
    }),
    relic("relic_duelist_ring", || {
        struck("G6 G6 G6 G6 G6 G6", 0.05, steel, 0.45).shape(&[0.5, 1.0, 1.0, 1.0])
    }),
    relic("relic_mirror_shield", || {
        mix([(0.0, 0.0, steel(note("E5"), 0.36).reversed()), (0.36, 0.0, steel(note("E5"), 0.45))])
    }),
    relic("relic_last_word", || {
        mix([
            (0.0, -4.0, struck("A4 G4", 0.1, wood, 0.12)),
            (0.36, 0.0, struck("A3+D5", 0.1, steel, 0.6)),
        ])
    }),
    relic("relic_blade_dance", || {
        with(
            struck("D5 A5 F5 C6 A5 D6+A6", 0.07, steel, 0.4),
            0.0,
            struck("D4 . D4 . D4 D3", 0.07, wood, 0.15),
        )
    }),
    relic("relic_plumb_line", || {
        mix([0.0, 0.28, 0.46, 0.56].map(|at| (at, -9.0 * at, steel(2350.0, 0.06))))
    }),
];

/// Breath and felt.
pub const SILENCE: &[Effect] = &[
    relic("relic_felt_soles", || struck("D4 . A3", 0.13, felt, 0.25)),
    relic("relic_night_knife", || {
        mix([(0.0, -2.0, whisper(EE, &[0.8, 1.4], 0.22)), (0.19, 0.0, felt(note("Eb5"), 0.4))])
    }),
    relic("relic_held_breath", || {
        mix([(0.0, 0.0, whisper(AH, &[0.8, 1.4], 0.36)), (0.5, -4.0, felt(note("A5"), 0.25))])
    }),
    relic("relic_lullaby", || tune("F5 D5 F5 C5", 0.145, pipe)),
    relic("relic_moss_cloak", || {
        with(
            struck("G3+D4+Bb4", 0.1, felt, 1.0),
            0.0,
            whoosh(&[1400.0, 800.0], 0.6).flutter(17.0, 0.6),
        )
    }),
    relic("relic_sandbag", || {
        with(struck("D3", 0.1, felt, 0.35), 0.05, air(&[3600.0, 2600.0], 1.2, 0.5).fade(0.03, 0.45))
    }),
    relic("relic_still_water", || {
        with(tune("A5 - - -", 0.14, pipe), 0.0, series(2, 0.3, -6.0, |_| bubble(1100.0, 0.1)))
    }),
    relic("relic_dream_thief", || {
        with(struck("F4 G4 B4 C#5", 0.06, felt, 0.18), 0.34, whisper(EE, &[1.2, 0.6], 0.35))
    }),
    relic("relic_shadow_step", || tune("D4 . . G4", 0.1, |hz, _| pipe(hz, 0.05))),
    relic("relic_black_veil", || {
        with(tune("Eb4 D4 -", 0.18, pipe), 0.0, whisper(OO, &[1.6, 0.8], 0.6))
    }),
    relic("relic_deep_night", || {
        with(struck("D5 A4 F4 D3+A3", 0.08, felt, 0.9), 0.2, tune("D6+A5", 0.42, pipe))
    }),
];
