//! The library as a host uses it, on small banks made for each test.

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
