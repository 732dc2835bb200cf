//! The rules of Echo Cavern: a command in, events or a refusal out.
