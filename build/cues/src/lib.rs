//! Typed cue IDs.
