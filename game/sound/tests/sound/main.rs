//! The library as a host uses it, on small banks made for each test.

mod banks;
mod decoding;
mod jobs;
mod mix;
mod support;
