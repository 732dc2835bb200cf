//! Screens, narration and timing: a gesture or a time in, audio commands out.
