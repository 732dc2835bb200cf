//! A waveform above a spectrogram, as a small PNG.

use std::f32::consts::PI;
use std::io;
use std::ops::Range;

use cavern_audio::Tape;
use realfft::RealFftPlanner;

pub const WIDTH: usize = 240;
pub const HEIGHT: usize = WAVE_HEIGHT + SPECTRUM_HEIGHT;
const WAVE_HEIGHT: usize = 33;
const SPECTRUM_HEIGHT: usize = 63;
const WINDOW_SECONDS: f32 = 0.02;
const LOWEST_HERTZ: f32 = 60.0;
const HIGHEST_HERTZ: f32 = 20_000.0;
const FLOOR_DB: f32 = -90.0;
const TOP_DB: f32 = -12.0;

/// The spectrogram's shades from quiet to loud, then the colours of the waveform.
const PALETTE: [u32; 16] = [
    0x08080f, 0x140e36, 0x2f1163, 0x4e167b, 0x6c1f81, 0x8b2981, 0xab337c, 0xca3e72, 0xe55064,
    0xf7725c, 0xfd9a6a, 0xfec488, 0xfcf4b6, 0x1b2029, 0x7fd4e8, 0xff4040,
];
const LOUDEST: u8 = 12;
const WAVE_GROUND: u8 = 13;
const WAVE: u8 = 14;
const CLIPPED: u8 = 15;

/// Draws `tape` across a picture that is `seconds` wide, so that two can share a time scale.
pub fn png(tape: &Tape, seconds: f64) -> Result<Vec<u8>, png::EncodingError> {
    let frames_per_column = seconds * f64::from(tape.sample_rate()) / WIDTH as f64;
    let frame_at = |column: usize| (column as f64 * frames_per_column) as usize;
    let mut spectrum = Spectrum::new(tape);
    let mut pixels = vec![0; WIDTH * HEIGHT / 2];
    for x in (0..WIDTH).take_while(|x| frame_at(*x) < tape.frames()) {
        let frames = frame_at(x)..frame_at(x + 1).clamp(frame_at(x) + 1, tape.frames());
        let middle = frames.start.midpoint(frames.end);
        let column = wave_column(tape, frames)?.chain(spectrum.column(middle)?);
        for (y, colour) in column.enumerate() {
            pixels[(y * WIDTH + x) / 2] |= colour << if x % 2 == 0 { 4 } else { 0 };
        }
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_filter(png::Filter::NoFilter);
    let rgb = PALETTE.iter().flat_map(|colour| colour.to_be_bytes().into_iter().skip(1));
    encoder.set_palette(rgb.collect::<Vec<_>>());
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

/// From the top down.
fn wave_column(tape: &Tape, frames: Range<usize>) -> io::Result<impl Iterator<Item = u8>> {
    let (mut low, mut high) = (0f32, 0f32);
    for block in tape.blocks(frames) {
        for sample in block?.channels.iter().flatten() {
            (low, high) = (low.min(*sample), high.max(*sample));
        }
    }
    let row = |sample: f32| ((1.0 - sample) * (WAVE_HEIGHT / 2) as f32).round() as usize;
    let ink = if high.max(-low) >= 0.999 { CLIPPED } else { WAVE };
    let inked = row(high)..=row(low);
    Ok((0..WAVE_HEIGHT).map(move |y| if inked.contains(&y) { ink } else { WAVE_GROUND }))
}

struct Spectrum<'a> {
    tape: &'a Tape,
    fft: std::sync::Arc<dyn realfft::RealToComplex<f32>>,
    /// Hann, scaled so that a full-scale tone reads 0 dB.
    window: Vec<f32>,
    /// The first bin of each row from the bottom up, and the bin after the last row.
    edges: Vec<usize>,
    power: Vec<f32>,
}

impl<'a> Spectrum<'a> {
    fn new(tape: &'a Tape) -> Self {
        let rate = tape.sample_rate() as f32;
        let size = ((rate * WINDOW_SECONDS) as usize).next_power_of_two();
        let hann = |n| 4.0 / size as f32 * (PI * n as f32 / size as f32).sin().powi(2);
        let edge = |row| {
            let height = row as f32 / SPECTRUM_HEIGHT as f32;
            let hertz = LOWEST_HERTZ * (HIGHEST_HERTZ / LOWEST_HERTZ).powf(height);
            (hertz * size as f32 / rate).round() as usize
        };
        Self {
            tape,
            fft: RealFftPlanner::new().plan_fft_forward(size),
            window: (0..size).map(hann).collect(),
            edges: (0..=SPECTRUM_HEIGHT).map(edge).collect(),
            power: vec![0.0; size / 2 + 1],
        }
    }

    /// The shades around the frame `middle`, from the top down, of the louder channel.
    fn column(&mut self, middle: usize) -> io::Result<impl Iterator<Item = u8>> {
        let half = self.window.len() / 2;
        let frames = middle.saturating_sub(half)..self.tape.frames().min(middle + half);
        let before_start = half.saturating_sub(middle);
        let mut bins = self.fft.make_output_vec();
        self.power.fill(0.0);
        for channel in self.tape.read(frames)?.channels {
            let sample = |(n, weight): (usize, _)| {
                weight * channel.get(n.wrapping_sub(before_start)).unwrap_or(&0.0)
            };
            let mut block: Vec<f32> = self.window.iter().enumerate().map(sample).collect();
            self.fft.process(&mut block, &mut bins).expect("the buffers are of the plan's size");
            for (power, bin) in self.power.iter_mut().zip(&bins) {
                *power = power.max(bin.norm_sqr());
            }
        }
        Ok(self.edges.windows(2).rev().map(|row| {
            let bins = self.power.iter().take(row[1].max(row[0] + 1)).skip(row[0]);
            let db = 10.0 * bins.copied().fold(0.0, f32::max).log10();
            (((db - FLOOR_DB) / (TOP_DB - FLOOR_DB) * f32::from(LOUDEST)) as u8).min(LOUDEST)
        }))
    }
}
