//! The music, the ambiences and the landmarks: loops on a circular timeline, where what rings past the end is
//! heard at the start.

mod ambience;
mod landmarks;
mod pieces;

use std::f32::consts::FRAC_PI_4;

use crate::kit::{Sound, cave, tune};

/// Renders the channels of a loop.
pub type Piece = fn() -> Vec<Sound>;

/// Every loop, by its ID.
pub const PIECES: [(&str, Piece); 17] = [
    ("menu", pieces::menu),
    ("explore", pieces::explore),
    ("explore_lower", pieces::explore_lower),
    ("explore_deepest", pieces::explore_deepest),
    ("battle", pieces::battle),
    ("boss", pieces::boss),
    ("king", pieces::king),
    ("amb_cave", ambience::shafts),
    ("amb_warren", ambience::warren),
    ("amb_shore", ambience::shore),
    ("amb_webs", ambience::webs),
    ("amb_crystal", ambience::crystal),
    ("amb_mire", ambience::mire),
    ("amb_throne", ambience::throne),
    ("landmark_drip", landmarks::drip),
    ("landmark_stream", landmarks::stream),
    ("landmark_draught", landmarks::draught),
];

/// An instrument and its seat.
#[derive(Clone, Copy)]
struct Player {
    instrument: fn(f32, f32) -> Sound,
    /// Words of the score in each bar.
    steps: u8,
    /// From -1, left, to 1. Keep it small: a sound in one ear means something to the player.
    pan: f32,
}

/// A stereo loop being written.
struct Loop {
    bar_secs: f32,
    bars: u8,
    channels: [Sound; 2],
}

impl Loop {
    fn new(bars: u8, bar_secs: f32) -> Self {
        Self { bar_secs, bars, channels: Default::default() }
    }

    fn place(&mut self, at: f32, db: f32, pan: f32, sound: Sound) {
        let sound = sound.level(db);
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        self.channels[0].lay(at, &sound.clone().gain(left));
        self.channels[1].lay(at, &sound.gain(right));
    }

    /// Plays a score from each of the `entries`, a bar counted from 0 and a level in dB.
    fn play(&mut self, player: Player, entries: &[(u8, f32)], score: &str) {
        let phrase = tune(score, self.bar_secs / f32::from(player.steps), player.instrument);
        for &(bar, db) in entries {
            self.place(f32::from(bar) * self.bar_secs, db, player.pan, phrase.clone());
        }
    }

    /// Adds the cave, clears the bands of the footsteps and the pulse, and closes the circle.
    /// All of that is linear, so folding the tail over equals having played the loop forever.
    fn finish(self, ring: f32, reverb_db: f32) -> Vec<Sound> {
        let secs = f32::from(self.bars) * self.bar_secs;
        let mut both = self.channels[0].clone();
        both.lay(0.0, &self.channels[1]);
        let answers = cave(&both, ring);
        let send = (self.channels[0].energy() / answers[0].energy()).sqrt() as f32
            * 10f32.powf(reverb_db / 20.0);
        let close = |(dry, answer): (Sound, Sound)| {
            let mut sound = answer.fade(0.0, 0.3 * ring).gain(send);
            sound.lay(0.0, &dry);
            sound.high(32.0).dip(180.0, 0.6, 11.0).dip(930.0, 1.3, 10.0).circle(secs)
        };
        self.channels.into_iter().zip(answers).map(close).collect()
    }
}
