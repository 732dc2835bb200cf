//! The format: what is written is read, and nothing else is.

mod properties;
mod version_1;
