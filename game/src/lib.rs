//! Echo Cavern, a roguelike played by ear.
