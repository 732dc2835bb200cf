//! The decoding that a host does for the mixer, and the faults that come of it.

use cavern_play::Output;
use cavern_sound::{BankId, Clip, Decoder, FRAMES_PER_MILLI, Job, JobState, Mixer, Renderer};
use cues::{Music, Sfx};

use crate::support::{
    LINE, PIECE, PULSE, Recording, VOICE, bank, banks, damaged_bank, mixer, only, peak, tone,
};

pub fn render(renderer: &mut Renderer, millis: usize) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * FRAMES_PER_MILLI * millis];
    samples.chunks_mut(2 * FRAMES_PER_MILLI).for_each(|block| renderer.render(block));
    samples
}

fn job_for(mixer: &mut Mixer, output: &Output) -> Job {
    mixer.apply(output).unwrap();
    mixer.take_jobs().pop().unwrap()
}

#[test]
fn a_line_waits_for_its_job_and_then_loses_nothing() {
    let (mut mixer, mut renderer) = mixer(banks());
    let mut job = job_for(&mut mixer, &Output::Prepare(LINE));
    assert!(!job.is_urgent());
    mixer.apply(&Output::Speak(LINE)).unwrap();
    assert!(job.is_urgent() && mixer.take_jobs().is_empty());
    assert_eq!(job.step().unwrap(), JobState::Hungry);
    assert_eq!(peak(&render(&mut renderer, 100)), 0.0);

    assert_eq!(job.run().unwrap(), JobState::Done);
    let on_time = Recording::new(banks()).play(&[Output::Speak(LINE)], 1100);
    assert!(render(&mut renderer, 1100) == on_time);
}

#[test]
fn an_effect_does_not_wait_for_its_job() {
    let (mut mixer, mut renderer) = mixer(banks());
    mixer.apply(&PULSE).unwrap();
    assert!(peak(&render(&mut renderer, 2)) > 0.2);
    let mut jobs = mixer.take_jobs();
    assert_eq!(jobs.len(), Sfx::ALL.len());
    assert_eq!(jobs[Sfx::Pulse as usize].step().unwrap(), JobState::Done);
}

#[test]
fn music_is_decoded_a_second_ahead_and_its_job_ends_with_the_mixer() {
    let (mut mixer, mut renderer) = mixer(banks());
    let mut job = job_for(&mut mixer, &Output::Music(PIECE));
    assert_eq!((job.run().unwrap(), job.is_urgent()), (JobState::Full, false));
    assert!(peak(&render(&mut renderer, 1001)[96_000..]) > 0.0);
    assert_eq!((peak(&render(&mut renderer, 10)), job.is_urgent()), (0.0, true));
    assert_eq!(job.run().unwrap(), JobState::Full);
    assert!(peak(&render(&mut renderer, 10)) > 0.2);
    drop((mixer, renderer));
    assert_eq!(job.run().unwrap(), JobState::Done);
}

#[test]
fn only_the_last_three_pieces_keep_their_jobs() {
    let (mut mixer, mut renderer) = mixer(banks());
    let [a, b, c, d] = [Music::Explore, Music::Battle, Music::Menu, Music::Boss];
    let mut jobs = Vec::new();
    drop(mixer.take_jobs());
    for piece in [a, b, a, c, d, a] {
        mixer.apply(&Output::Music(piece)).unwrap();
        jobs.extend(mixer.take_jobs());
        render(&mut renderer, 800);
    }
    let kept = jobs.iter_mut().map(|job| (job.clip(), job.supply(&[]) != JobState::Done));
    let expected = [(a, true), (b, false), (c, true), (d, true)];
    assert_eq!(
        Vec::from_iter(kept),
        expected.map(|(piece, is_kept)| (Clip::Music(piece), is_kept))
    );
}

#[test]
fn a_loop_that_comes_late_still_fades_in() {
    let (mut mixer, mut renderer) = mixer(banks());
    let mut job = job_for(&mut mixer, &Output::Ambience(PIECE));
    render(&mut renderer, 2000);
    job.run().unwrap();
    assert!(peak(&render(&mut renderer, 20)) < 0.05);
    assert!(peak(&render(&mut renderer, 800)) > 0.24);
}

#[test]
fn frames_decoded_elsewhere_sound_the_same() {
    for output in [Output::Speak(LINE), Output::Music(PIECE)] {
        let (mut mixer, mut renderer) = mixer(banks());
        let mut job = job_for(&mut mixer, &output);
        let mut elsewhere = Decoder::new(&banks(), job.clip());
        let mut heard = Vec::new();
        for _ in 0..5 {
            while job.supply(&[]) == JobState::Hungry {
                match elsewhere.next() {
                    Some(frames) => _ = job.supply(&frames.unwrap()),
                    None => job.finish(),
                }
            }
            heard.extend(render(&mut renderer, 500));
        }
        assert!(peak(&heard) > 0.2 && heard == Recording::new(banks()).play(&[output], 2500));
    }
}

#[test]
fn a_damaged_cue_is_silent_and_is_reported_once() {
    for (id, name, output) in [
        (BankId::Sfx, "pulse", PULSE),
        (VOICE, LINE.id(), Output::Speak(LINE)),
        (BankId::Music, PIECE.id(), Output::Music(PIECE)),
    ] {
        let mut recording = Recording::new(only(id, damaged_bank(name)));
        for _ in 0..2 {
            assert_eq!(peak(&recording.play(std::slice::from_ref(&output), 20)), 0.0);
        }
        let faults: Vec<_> = recording.faults.iter().map(ToString::to_string).collect();
        let cause = "the bank is damaged (wrong checksum for a cue); build or copy it again";
        assert_eq!(faults, [format!("cannot play `{name}`: {cause}")]);
    }
}

#[test]
fn a_damaged_effect_that_its_job_has_reported_is_not_reported_again() {
    let (mut mixer, _renderer) = mixer(only(BankId::Sfx, damaged_bank("pulse")));
    let failed = |mut job: Job| job.run().is_err().then(|| job.clip());
    let failures: Vec<_> = mixer.take_jobs().into_iter().filter_map(failed).collect();
    assert_eq!(failures, [Clip::Effect(Sfx::Pulse)]);
    assert!(mixer.apply(&PULSE).is_ok());
}

#[test]
fn new_banks_do_not_lose_a_line_that_has_started() {
    let mut recording = Recording::new(banks());
    recording.mixer.apply(&Output::Speak(LINE)).unwrap();
    recording.mixer.set_banks(only(BankId::Sfx, bank("pulse", "", Some(tone()))).into());
    assert!(peak(&recording.play(&[], 100)) > 0.2);
}
