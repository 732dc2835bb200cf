//! What the game and the decoder send each other.

use cavern_play::{Locale, Voice};
use cavern_sound::{Clip, Diction, Frame};
use cues::{Line, Music, Sfx};
use serde::{Deserialize, Serialize};

/// Tells one decoding job from another.
pub type Ticket = u32;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// A game has begun. The decoder forgets the orders of any earlier one, and lists its banks.
    Begin,
    /// An effect or a line is decoded whole. Music waits for [`Order::More`].
    Decode(Ticket, ClipName),
    /// One more delivery of a piece of music.
    More(Ticket),
    /// The player is waiting for this one.
    Hurry(Ticket),
    Cancel(Ticket),
}

/// A [`Clip`] as it is sent: each cue by its place in its enum.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum ClipName {
    Effect { cue: usize, variation: usize },
    Music(usize),
    Line { line: usize, locale: Locale, voice: Voice, speech_rate: u16 },
}

impl ClipName {
    pub fn of(clip: Clip) -> Option<ClipName> {
        Some(match clip {
            Clip::Effect(cue) => ClipName::Effect { cue: cue as usize, variation: 0 },
            Clip::Variation(cue, variation) => ClipName::Effect { cue: cue as usize, variation },
            Clip::Music(piece) => ClipName::Music(piece as usize),
            Clip::Line(line, Diction { locale, voice, speech_rate, .. }) => {
                ClipName::Line { line: line as usize, locale, voice, speech_rate }
            }
            _ => return None,
        })
    }

    pub fn clip(&self) -> Clip {
        match *self {
            ClipName::Effect { cue, variation } => Clip::of_effect(Sfx::ALL[cue], variation),
            ClipName::Music(piece) => Clip::Music(Music::ALL[piece]),
            ClipName::Line { line, locale, voice, speech_rate } => {
                Clip::Line(Line::ALL[line], Diction::new(locale, voice, speech_rate))
            }
        }
    }
}

/// It is sent as two `u32`s, which are its kind and its number, and then any samples.
#[derive(Debug, PartialEq)]
pub enum Delivery {
    /// The decoder has the bank with this place in the catalog.
    Bank(usize),
    Frames {
        ticket: Ticket,
        frames: Vec<Frame>,
        is_last: bool,
    },
}

const BANK: u32 = 0;
const FRAMES: u32 = 1;
const LAST_FRAMES: u32 = 2;

impl Delivery {
    pub fn to_bytes(&self) -> Vec<u8> {
        let (head, frames) = match self {
            Delivery::Bank(place) => ([BANK, *place as u32], &[][..]),
            Delivery::Frames { ticket, frames, is_last } => {
                ([if *is_last { LAST_FRAMES } else { FRAMES }, *ticket], &frames[..])
            }
        };
        let samples = frames.iter().map(|frame| [frame.left, frame.right].map(f32::to_le_bytes));
        let pairs: Vec<_> = [head.map(u32::to_le_bytes)].into_iter().chain(samples).collect();
        pairs.into_flattened().into_flattened()
    }

    pub fn read(bytes: &[u8]) -> Option<Delivery> {
        let (words, _) = bytes.as_chunks::<4>();
        let (head, samples) = words.as_chunks::<2>().0.split_first()?;
        let [kind, number] = head.map(u32::from_le_bytes);
        let frame = |[left, right]: &[[u8; 4]; 2]| {
            Frame::new(f32::from_le_bytes(*left), f32::from_le_bytes(*right))
        };
        Some(match kind {
            BANK => Delivery::Bank(number as usize),
            _ => Delivery::Frames {
                ticket: number,
                frames: samples.iter().map(frame).collect(),
                is_last: kind == LAST_FRAMES,
            },
        })
    }
}
