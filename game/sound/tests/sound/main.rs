//! The library as a host uses it, on small banks made for each test.

#![allow(clippy::disallowed_macros, reason = "the tests print the figures that the docs give")]

mod banks;
mod decoding;
mod headphones;
mod jobs;
mod keep_awake;
mod landmarks;
mod measure;
mod mix;
mod room;
mod sides;
mod support;
mod variations;
