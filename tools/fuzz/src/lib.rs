//! What the fuzz targets share.

use std::path::{Path, PathBuf};

use cavern_play::{Content, Gesture, Input, Play, Save};

/// The sample game, which has a cast and keys.
pub fn lighthouse() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/lighthouse")
}

/// Plays a few turns, and opens the save that they leave.
pub fn play_a_little(mut play: Play) {
    use Gesture::*;
    let gestures = [Tap, Tap, Hold, Up, Tap, Left, Tap, Right, Down, Tap];
    for (gesture, turn) in gestures.into_iter().zip(0..) {
        play.input(turn * 4000, Input::Gesture(gesture));
        play.state();
        play.view();
    }
    Save::parse(play.save().to_json().as_bytes(), &Content::builtin())
        .expect("what is saved can be loaded");
}
