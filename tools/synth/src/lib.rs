//! Synthesizes the game's effects and music.
