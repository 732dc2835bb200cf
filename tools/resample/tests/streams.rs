//! The resampler, given a stream in blocks.

use cavern_resample::Resampler;

fn resampled(input: &[f32], from: u32, to: u32, block: usize) -> Vec<f32> {
    let (mut resampler, mut output) = (Resampler::new(from, to, 1), [Vec::new()]);
    input.chunks(block).for_each(|block| resampler.process(&[block.to_vec()], &mut output));
    resampler.finish(&mut output);
    output.concat()
}

#[test]
fn the_output_keeps_the_duration_however_the_input_is_split() {
    for (from, to, frames, expected) in [
        (24_000, 48_000, 5000, 10_000),
        (44_100, 48_000, 4410, 4800),
        (48_000, 48_000, 700, 700),
        (96_000, 8000, 1, 1),
        (24_000, 48_000, 0, 0),
    ] {
        let input: Vec<f32> = (0..frames).map(|n| (n as f32 * 0.05).sin()).collect();
        let whole = resampled(&input, from, to, usize::MAX);
        assert_eq!(whole.len(), expected, "{from} to {to}");
        assert!(whole == resampled(&input, from, to, 97), "{from} to {to}");
    }
}
