//! The game's banks, built from the manifest and embedded.
