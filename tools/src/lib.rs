//! cavern-tools: from a voice manifest and raw audio to banks and typed cue IDs.
