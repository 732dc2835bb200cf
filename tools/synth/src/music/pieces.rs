//! Seven pieces on one theme, D A F E: a call, and its echo falling back.
//!
//! Under play there is no bell, glass or steel and no sharp attack, since those are cues.

use super::{Loop, Player};
use crate::kit::*;

const PAD: Player = Player { instrument: strings, steps: 1, pan: -0.15 };
const BASS: Player = Player { instrument: strings, steps: 1, pan: 0.0 };
const VOICES: Player = Player { instrument: choir, steps: 1, pan: 0.2 };
const PIPE: Player = Player { instrument: pipe, steps: 4, pan: 0.1 };
const VIOLA: Player = Player { instrument: strings, steps: 4, pan: 0.15 };
const HARP: Player = Player { instrument: |hz, _| harp(hz, 2.8), steps: 8, pan: -0.25 };
const FELT: Player =
    Player { instrument: |hz, _| felt(hz, 3.5).fade(0.03, 0.0), steps: 4, pan: 0.2 };
const RIFF: Player = Player {
    instrument: |hz, secs| harp(hz, 2.5 * secs).low(900.0).fade(0.012, 0.0),
    steps: 8,
    pan: 0.0,
};
const DRUM: Player =
    Player { instrument: |hz, _| drum(hz, 0.6).low(130.0).fade(0.015, 0.0), steps: 8, pan: 0.0 };
const BOWS: Player =
    Player { instrument: |hz, secs| strings(hz, 0.7 * secs), steps: 8, pan: -0.25 };

/// 66 beats a minute. The felt states the theme over a harp, and the pipe carries it upward.
pub fn menu() -> Vec<Sound> {
    let mut piece = Loop::new(16, 240.0 / 66.0);
    piece.play(BASS, &[(0, -11.0)], "D2 - Bb1 - F2 C2 G1 A1 | Bb1 C2 F2 D2 G1 Bb1 A1 -");
    piece.play(HARP, &[(0, -7.0)], "D4 A4 D5 A4 F4 A4 E4 . | D4 A4 D5 A4 F4 . . . | Bb3 F4 D5 F4 A4 F4 D4 . | Bb3 F4 D5 F4 A4 . . . | \
         F4 A4 C5 A4 G4 A4 F4 . | C4 G4 C5 G4 E4 G4 D4 . | G3 D4 Bb4 D4 A4 D4 G4 . | A3 E4 A4 E4 C#5 . . .");
    piece.play(HARP, &[(8, -6.0)], "Bb3 F4 Bb4 D5 F5 D5 Bb4 F4 | C4 G4 C5 E5 G5 E5 C5 G4 | F4 A4 C5 F5 A5 F5 C5 A4 | D4 A4 D5 F5 E5 D5 A4 F4 | \
         G3 D4 G4 Bb4 D5 Bb4 G4 D4 | Bb3 F4 Bb4 D5 A4 F4 D4 . | A3 E4 A4 D5 E5 . A4 . | A3 E4 C#5 . . . . .");
    piece.play(FELT, &[(0, -3.5)], "D5 . A5 . | F5 E5 . . | D5 . A5 . | F5 D5 . . | C5 . A5 . | G5 E5 . . | D5 . Bb4 D5 | E5 . . .");
    piece.play(PIPE, &[(8, -5.7)], "D5 - F5 - | G5 - E5 G5 | A5 - - C6 | A5 - F5 E5 | D5 - Bb5 - | A5 - F5 D5 | E5 - - - | - - . .");
    piece.play(
        PAD,
        &[(4, -12.0)],
        "A4+C5 G4+C5 G4+Bb4 E4+A4 | F4+Bb4 G4+C5 A4+C5 F4+A4 G4+Bb4 F4+Bb4 E4+A4 E4+C#5",
    );
    piece.finish(3.4, -4.0)
}

/// 60 beats a minute and mostly air, because the player is listening for walls. The theme comes
/// in slow pieces, each answered by a fainter copy.
pub fn explore() -> Vec<Sound> {
    let mut piece = Loop::new(20, 4.0);
    piece.play(BASS, &[(0, -7.0)], "D2 - - - Bb1 - C2 - | D2 - G1 - Bb1 - A1 - | D2 - C2 -");
    piece.play(
        PAD,
        &[(0, -8.0)],
        "A4+D4 - A4+E4 - F4+D5 - G4+E5 - | A4+F4 - G4+B4 - F4+D5 - E4+C5 - | F4+A4 - E4+G4 -",
    );
    piece.play(VOICES, &[(8, -9.0)], "D5 - - B4 Bb4 - A4 -");
    piece.play(VIOLA, &[(1, -4.0), (3, -14.0), (16, -7.0)], "D4 - A4 - | F4 E4 - -");
    piece.play(VIOLA, &[(5, -6.0)], "F4 - D5 - | C5 - G4 - | E4 - - .");
    piece.play(
        PIPE,
        &[(9, -6.0)],
        "D5 - A5 - | G5 - D5 - | - - . . | F5 - - E5 | D5 - - . | C5 - E5 - | A4 - - -",
    );
    piece.play(PIPE, &[(18, -13.0)], "G4 - E5 - | C5 - - .");
    piece.finish(4.5, -1.0)
}

/// The theme a fifth lower and half as quick, in G minor, with no pipe to lighten it.
pub fn explore_lower() -> Vec<Sound> {
    let mut piece = Loop::new(12, 4.25);
    piece.play(BASS, &[(0, -5.0)], "G1 - - Eb2 - C2 - D2 | G1 - Bb1 A1");
    piece.play(
        PAD,
        &[(0, -10.0)],
        "G4+Bb4 - D4+A4 Eb4+G4 - Eb4+G4 - D4+F#4 | D4+G4 - F4+Bb4 F#4+A4",
    );
    piece.play(VIOLA, &[(0, -8.0), (8, -11.0)], "G4 - - - | D5 - - - | Bb4 - A4 - | - - . .");
    piece.play(VOICES, &[(4, -9.0)], "Bb4 G4 Eb4 D4");
    piece.finish(5.2, -1.0)
}

/// The theme with its fifth and its second flattened, sung from far off over a bass that hardly
/// moves.
pub fn explore_deepest() -> Vec<Sound> {
    let mut piece = Loop::new(10, 5.0);
    let depths = Player { instrument: |hz, secs| strings(hz, secs).low(70.0).low(90.0), ..BASS };
    let chant = Player { steps: 2, pan: 0.1, ..VOICES };
    piece.play(depths, &[(0, -6.5)], "D2 - - Eb2 D2 | Ab1 - - Bb1 A1");
    piece.play(chant, &[(0, -9.0), (5, -10.5)], "D4 - Ab4 - F4 Eb4 - - D4 -");
    piece.play(PAD, &[(0, -16.0)], "D4+F4 - - Eb4+Gb4 - | Eb4+Ab4 - D4+F4 - Eb4+A4");
    piece.finish(6.0, 0.0)
}

/// 112 beats a minute: a riff, the theme over it, a climb, and a bar or two to breathe.
pub fn battle() -> Vec<Sound> {
    let mut piece = Loop::new(24, 240.0 / 112.0);
    let home = "D2 . D2 A2 . D2 F2 E2 | D2 . D2 A2 . D2 C2 D2 | Bb1 . Bb1 F2 . Bb1 D2 C2 | A1 . A1 E2 . A1 C2 C#2";
    let away = "G1 . G1 D2 . G1 Bb1 A1 | Bb1 . Bb1 F2 . Bb1 D2 Bb1 | C2 . C2 G2 . C2 E2 C2 | A1 . A1 E2 . A1 C#2 E2";
    piece.play(RIFF, &[(0, -3.0), (4, -2.0), (8, -2.0), (20, -5.0)], home);
    piece.play(RIFF, &[(12, -2.0), (16, -1.0)], away);
    let beat = "A1 . . A1 . . D2 . | A1 . . A1 . . . . | A1 . . A1 . . D2 . | A1 . . A1 . D2 D2 D2";
    piece.play(DRUM, &[(0, -7.0), (4, -5.0), (8, -5.0), (12, -4.0), (16, -3.0)], beat);
    let home = "D4 A4 F4 D4 A4 F4 E4 F4 | D4 A4 F4 D4 A4 F4 G4 F4 | D4 Bb4 F4 D4 Bb4 F4 G4 F4 | E4 A4 E4 C#4 A4 E4 G4 E4";
    let away = "G4 D5 Bb4 G4 D5 Bb4 A4 Bb4 | F4 D5 Bb4 F4 D5 Bb4 C5 D5 | G4 E5 C5 G4 E5 C5 D5 E5 | A4 E5 C#5 A4 E5 C#5 Bb4 A4";
    piece.play(BOWS, &[(0, -13.0), (4, -8.0), (8, -9.0)], home);
    piece.play(BOWS, &[(12, -8.0), (16, -6.0)], away);
    piece.play(VIOLA, &[(8, -4.0)], "D5 - A5 - | F5 E5 - - | D5 - F5 - | E5 - C#5 - | D5 - G5 - | F5 - D5 F5 | G5 - E5 G5 | A5 - - - | \
         Bb5 - G5 - | F5 - Bb5 - | G5 - E5 - | E5 - C#5 -");
    piece.play(VOICES, &[(4, -11.0), (20, -7.0)], "F4+A4 - F4+Bb4 E4+A4");
    piece.finish(2.0, -8.0)
}

/// Seven quavers to the bar, with a flattened second: the theme as a keeper would sing it.
pub fn boss() -> Vec<Sound> {
    let mut piece = Loop::new(32, 1.6);
    let [riff, drums, bows, viola] =
        [RIFF, DRUM, BOWS, VIOLA].map(|player| Player { steps: 7, ..player });
    let home = "D2 D2 Eb2 D2 A1 C2 Eb2 | D2 D2 Eb2 D2 F2 Eb2 C2 | D2 D2 Eb2 D2 A1 C2 Eb2 | D2 D2 Ab2 G2 F2 Eb2 C2";
    let away = "G1 G1 Ab1 G1 D2 F2 Eb2 | G1 G1 Ab1 G1 Bb1 C2 D2 | Bb1 Bb1 F2 Bb1 Eb2 D2 Bb1 | A1 A1 Eb2 A1 E2 G2 A1";
    piece.play(riff, &[(0, -3.0), (4, -2.0), (8, -2.0), (20, -9.0), (24, -1.0)], home);
    piece.play(riff, &[(12, -2.0), (16, -1.0), (28, -1.0)], away);
    let beat = "G1 . G1 . C2 . . | G1 . G1 . C2 . C2 | G1 . G1 . C2 . . | G1 . G1 G1 C2 C2 C2";
    piece.play(
        drums,
        &[(0, -4.0), (4, -4.0), (8, -3.0), (12, -3.0), (16, -2.0), (24, -1.0), (28, -1.0)],
        beat,
    );
    let home = "D5 A4 Eb5 A4 D5 C5 A4 | D5 A4 Eb5 A4 F5 Eb5 C5 | D5 A4 Eb5 A4 D5 C5 A4 | D5 Ab4 F5 Ab4 Eb5 D5 C5";
    let away = "G5 D5 Ab5 D5 G5 F5 D5 | G5 D5 Ab5 D5 Bb4 C5 D5 | F5 Bb4 G5 Bb4 F5 Eb5 D5 | E5 A4 G5 A4 E5 Eb5 C#5";
    piece.play(bows, &[(4, -11.0), (8, -10.0), (24, -7.0)], home);
    piece.play(bows, &[(16, -8.0), (28, -6.0)], away);
    let theme = "D4 - - - A4 - - | F4 - Eb4 - - - - | D4 - - - A4 - - | Ab4 - - - F4 - - | \
         G4 - - - D5 - - | Bb4 - Ab4 - G4 - - | F4 - - - Bb4 - - | A4 - - - - - -";
    piece.play(viola, &[(8, -3.0), (24, -2.0)], theme);
    piece.play(VOICES, &[(0, -9.0), (20, -3.0)], "D4+A4 Eb4+Bb4 D4+A4 F4+Ab4");
    piece.play(VOICES, &[(12, -9.0), (16, -5.0), (28, -5.0)], "G4+D5 - F4+D5 E4+C#5");
    piece.finish(2.6, -6.0)
}

/// A slow march in three. The choir has the theme upside down, over a bass that only falls.
pub fn king() -> Vec<Sound> {
    let mut piece = Loop::new(24, 1.9);
    let [drums, bows] = [DRUM, BOWS].map(|player| Player { steps: 6, ..player });
    let hymn = Player { steps: 3, pan: 0.1, ..VOICES };
    piece.play(BASS, &[(0, -5.0), (8, -4.0), (16, -3.0)], "D2 C#2 C2 B1 Bb1 A1 Ab1 A1");
    let march = "D1 . . A1 . A1 | D1 . . A1 A1 A1 | D1 . . A1 . A1 | D1 . D2 D2 A1 A1";
    piece.play(
        drums,
        &[(0, -4.0), (4, -4.0), (8, -3.0), (12, -3.0), (16, -1.0), (20, -1.0)],
        march,
    );
    let stair = "D4 F4 A4 F4 A4 D5 | C#4 F4 A4 F4 A4 C#5 | C4 F4 A4 F4 A4 C5 | D4 F4 G4 F4 G4 B4 | \
         D4 F4 Bb4 F4 Bb4 D5 | D4 F4 A4 F4 A4 D5 | D4 F4 Ab4 F4 Ab4 D5 | C#4 E4 A4 E4 G4 C#5";
    piece.play(bows, &[(0, -12.0), (8, -10.0), (16, -7.0)], stair);
    let theme = "D5 - - | G4 - A4 | Bb4 - C5 | D5 - - | D5 - F4 | A4 - F4 | Ab4 - F4 | E4 - -";
    piece.play(hymn, &[(8, -3.0), (16, -2.0)], theme);
    piece.play(VOICES, &[(0, -7.0), (16, -8.0)], "D4+A4 - F4+A4 D4+G4 D4+F4 - D4+F4 C#4+E4");
    piece.finish(3.2, -4.0)
}
