//! Loading, checking and rewriting small projects.

mod support;

mod lock;
mod rewrite;
mod rules;
mod yaml;
