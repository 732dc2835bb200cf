//! Bots that play Echo Cavern by ear.
