//! Loading, checking and rewriting small projects.

mod support;

mod facts;
mod lock;
mod rewrite;
mod rules;
mod yaml;
