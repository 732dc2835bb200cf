//! The program's name, which is the same in every language.

pub const TITLE: &str = "Echo Cavern 回声地窟";
