//! Banks of plain signals, and a mixer to listen to.

use std::f32::consts::TAU;
use std::sync::Arc;

use cavern_bank::{Bank, Cue, Sound};
use cavern_play::{Locale, Output, Settings, Side, SoundId, Voice};
use cavern_sound::{
    BankId, Banks, FRAMES_PER_MILLI, Fault, Mixer, OnDemand, Renderer, SAMPLE_RATE,
};
use cues::{Line, Music, Sfx};

pub const VOICE: BankId = BankId::Voice(Locale::En, Voice::Female);
pub const LINE: Line = Line::ALL[0];
pub const PULSE: Output = Output::Sfx { id: SoundId(1), cue: Sfx::Pulse, gain: 1.0, rate: 1.0 };
pub const PIECE: Music = Music::AmbCave;

/// A second at 200 Hz, at the voices' sample rate.
pub fn tone() -> Sound {
    let samples = (0..24_000).map(|n| 0.25 * (n as f32 * 200.0 * TAU / 24_000.0).sin());
    Sound::pcm(24_000, &[samples.collect()])
}

/// A second with each channel at a level of its own.
pub fn steady(levels: &[f32]) -> Sound {
    let channels: Vec<_> = levels.iter().map(|level| vec![*level; SAMPLE_RATE as usize]).collect();
    Sound::pcm(SAMPLE_RATE, &channels)
}

/// One click, and silence up to `millis`. What is heard of it is the mixer's whole response.
pub fn click(millis: usize) -> Sound {
    let mut samples = vec![0.0; millis * FRAMES_PER_MILLI];
    samples[0] = 0.25;
    Sound::pcm(SAMPLE_RATE, &[samples])
}

pub fn effect(cue: Sfx) -> Output {
    Output::Sfx { id: SoundId(1), cue, gain: 1.0, rate: 1.0 }
}

pub fn effect_from(cue: Sfx, side: Side) -> Output {
    Output::SfxFrom { id: SoundId(1), cue, gain: 1.0, rate: 1.0, side }
}

pub fn bank(id: &str, caption: &str, sound: Option<Sound>) -> Bank {
    Bank::from_bytes("test.bank", bytes(id, caption, sound)).unwrap()
}

/// A bank of several cues.
pub fn bank_of<'a>(sounds: impl IntoIterator<Item = (&'a str, Sound)>) -> Bank {
    let cue =
        |(id, sound): (&str, _)| Cue { id: id.into(), caption: String::new(), sound: Some(sound) };
    let cues: Vec<_> = sounds.into_iter().map(cue).collect();
    Bank::from_bytes("test.bank", cavern_bank::write(0, &cues).unwrap()).unwrap()
}

/// A bank whose index is whole, so that the damage shows only in decoding.
pub fn damaged_bank(id: &str) -> Bank {
    let mut bytes = bytes(id, "", Some(tone()));
    *bytes.last_mut().unwrap() ^= 1;
    Bank::from_static("test.bank", bytes.leak()).unwrap()
}

fn bytes(id: &str, caption: &str, sound: Option<Sound>) -> Vec<u8> {
    cavern_bank::write(0, &[Cue { id: id.into(), caption: caption.into(), sound }]).unwrap()
}

pub fn only(id: BankId, bank: Bank) -> Banks {
    let mut banks = Banks::default();
    banks.overlay(id, &bank);
    banks
}

/// A tone for the line and the piece, and a pulse in the left ear.
pub fn banks() -> Banks {
    let mut banks = only(VOICE, bank(LINE.id(), "Hello.", Some(tone())));
    banks.overlay(BankId::Sfx, &bank("pulse", "", Some(steady(&[0.25, 0.0]))));
    banks.overlay(BankId::Music, &bank(PIECE.id(), "", Some(tone())));
    banks
}

pub fn mixer(banks: Banks) -> (Mixer, Renderer) {
    Mixer::new(Arc::new(banks), &Settings::default(), Locale::En)
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub struct Recording {
    pub mixer: Mixer,
    mix: OnDemand,
    pub faults: Vec<Fault>,
}

impl Recording {
    pub fn new(banks: Banks) -> Recording {
        let (mixer, renderer) = mixer(banks);
        Recording { mixer, mix: OnDemand::new(renderer), faults: Vec::new() }
    }

    /// Follows the default settings, but for this change.
    pub fn with(mut self, change: impl FnOnce(&mut Settings)) -> Recording {
        let mut settings = Settings::default();
        change(&mut settings);
        self.mixer.configure(&settings, Locale::En);
        self
    }

    /// Applies the outputs, and returns the next `millis` of the mix.
    pub fn play(&mut self, outputs: &[Output], millis: usize) -> Vec<f32> {
        self.faults.extend(outputs.iter().filter_map(|output| self.mixer.apply(output).err()));
        self.mix.add(self.mixer.take_jobs());
        let next = |_| self.mix.next_millisecond(|fault| self.faults.push(fault));
        (0..millis).flat_map(next).collect()
    }
}
