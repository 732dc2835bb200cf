//! Measures the committed files in `raw-audio`, so a recorded replacement meets the same bar.
//! With `--nocapture`, each test prints its worst case.

mod clip;
mod effects;
mod families;
mod music;
mod program;

/// Fails on every measurement outside `allowed`, and prints the extremes.
fn assert_within(
    what: &str,
    allowed: std::ops::RangeInclusive<f32>,
    measured: impl IntoIterator<Item = (String, f32)>,
) {
    let mut measured: Vec<_> = measured.into_iter().collect();
    measured.sort_by(|a, b| a.1.total_cmp(&b.1));
    println!(
        "{what}: {} measured, from {:?} to {:?}",
        measured.len(),
        measured[0],
        measured[measured.len() - 1]
    );
    measured.retain(|(_, value)| !allowed.contains(value));
    assert!(measured.is_empty(), "{what} must be in {allowed:?}: {measured:?}");
}
