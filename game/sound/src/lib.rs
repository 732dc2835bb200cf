//! The game's sound: banks in, outputs in, samples out.
//!
//! There is no thread, device, file or clock here, so the same code plays on a desktop, into a
//! recording and in a browser. The host supplies those:
//!
//! 1. It fills [`Banks`], and makes a [`Mixer`] and its [`Renderer`].
//! 2. It hands the mixer each of the game's outputs when that is due.
//! 3. It runs the mixer's decoding [`Job`]s, away from the audio thread.
//! 4. It pulls samples from the renderer.
//!
//! [`OnDemand`] does the last two for a host that can wait, and always gives the same samples.
//!
//! ```
//! use std::sync::Arc;
//!
//! use cavern_bank::{Bank, Cue, Sound};
//! use cavern_play::{Locale, Output, Settings};
//! use cavern_sound::{BankId, Banks, Mixer, OnDemand};
//! use cues::Music;
//!
//! let hum = Some(Sound::pcm(48_000, &[vec![0.5, -0.5]]));
//! let cue = Cue { id: Music::AmbCave.id().into(), caption: String::new(), sound: hum };
//! let bytes = cavern_bank::write(cues::ID_HASH, &[cue])?;
//!
//! let mut banks = Banks::default();
//! banks.overlay(BankId::Music, &Bank::from_bytes("music.bank", bytes)?);
//! let (mut mixer, renderer) = Mixer::new(Arc::new(banks), &Settings::default(), Locale::En);
//! let mut recording = OnDemand::new(renderer);
//!
//! mixer.apply(&Output::Ambience(Music::AmbCave))?;
//! recording.add(mixer.take_jobs());
//! let mut next = || recording.next_millisecond(|fault| panic!("{fault}"));
//! assert!((0..10).flat_map(|_| next()).any(|sample| sample != 0.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod bank_id;
mod banks;
mod binaural;
mod clip;
mod clips;
mod decoded;
mod decoder;
mod effects;
mod fault;
mod feed;
mod format;
mod head;
mod job;
mod keep_awake;
mod landmarks;
mod loops;
mod low_pass;
mod master;
mod mixer;
mod on_demand;
mod placed;
mod renderer;
mod room;
mod routing;
mod shared_float;
mod sides;
mod slot;
mod stretch;
mod tweens;
mod variations;

pub use bank_id::BankId;
pub use banks::Banks;
pub use clip::{Clip, Diction};
pub use decoder::Decoder;
pub use fault::Fault;
pub use format::{FRAMES_PER_MILLI, SAMPLE_RATE};
pub use job::{Job, JobState};
pub use keep_awake::KeepAwake;
pub use kira::Frame;
pub use master::DELAY;
pub use mixer::Mixer;
pub use on_demand::OnDemand;
pub use renderer::Renderer;
