use super::*;
use crate::banks;

fn exam(hearings: &[Hearing], modes: &[Mode], minutes: Millis) -> Exam {
    let (hearings, modes) = (hearings.to_vec(), modes.to_vec());
    Exam { hearings, modes, seeds: 0..1, limit: minutes * 60_000, ..Exam::new(banks::built_in()) }
}

#[test]
#[ignore = "takes about a minute; .ci/run runs it"]
fn the_cues_are_heard_in_every_way_of_listening() {
    let report = exam(Hearing::ALL, &[Mode::Deep], 4).run();
    for row in &report.rows {
        assert!(row.tally(None).all > 300 && row.meets_goals(), "{report}");
    }
}

#[test]
#[ignore = "takes about a minute; .ci/run runs it"]
fn a_whole_run_is_won_from_a_phones_speaker() {
    let report = exam(&[Hearing::Phone], &[Mode::Classic], 30).run();
    assert!(report.rows[0].runs[0].by_ear && report.rows[0].meets_goals(), "{report}");
}

#[test]
fn a_mix_that_buries_the_effects_fails() {
    let mut exam = exam(&[Hearing::Phone], &[Mode::Classic], 2);
    exam.settings.volumes.effects = 1;
    let report = exam.run();
    assert!(report.rows[0].tally(None).percent() < 90.0, "{report}");
    assert!(!report.rows[0].meets_goals());
}
