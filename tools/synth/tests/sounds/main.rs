//! Measures the committed files in `raw-audio`, so a recorded replacement meets the same bar, and
//! then the same cues as they decode from the `web` banks.
//! With `--nocapture`, each test prints its worst cases.

mod calls;
mod character;
mod clip;
mod effects;
mod families;
mod margin;
mod music;
mod program;
mod project;
mod variations;
mod version;
mod web_banks;

use version::Version;

/// In each version, fails on every measurement outside `allowed`, and prints the extremes.
fn assert_within(
    what: &str,
    allowed: std::ops::RangeInclusive<f32>,
    measure: impl Fn(Version) -> Vec<(String, f32)>,
) {
    for version in Version::ALL {
        let mut measured = measure(version);
        measured.sort_by(|a, b| a.1.total_cmp(&b.1));
        let (count, least, most) = (measured.len(), &measured[0], &measured[measured.len() - 1]);
        println!("{what} ({version:?}): {count} measured, from {least:?} to {most:?}");
        measured.retain(|(_, value)| !allowed.contains(value));
        assert!(measured.is_empty(), "{what} ({version:?}) must be in {allowed:?}: {measured:?}");
    }
}
