//! The real `cavern-tools`, run on small projects of the tests' own.

mod signals;
mod support;

mod build;
mod check;
