//! The game as a WebAssembly program. `docs/web.md` describes the page that runs it.
//!
//! The page starts the program three times, and the copies share no memory:
//!
//! | Thread | Part | Job |
//! |---|---|---|
//! | The page's | `lobby` | Answers questions before the game starts |
//! | The audio worklet | `game` | Plays and mixes, on the clock of the frames that it has rendered |
//! | A worker | `decoding` | Holds the banks, and decodes what the game orders |
//!
//! They exchange packets, which JavaScript carries without looking inside.

mod address;
mod catalog;
mod decoding;
mod exports;
mod files;
mod game;
mod lobby;
mod news;
mod orders;
mod post;
mod program;
mod visit;
