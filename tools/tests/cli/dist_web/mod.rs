//! `dist --web`, with stand-in bytes for the WebAssembly, so that no test needs its target.

mod game;

mod replacing;
mod serving;
mod site;
