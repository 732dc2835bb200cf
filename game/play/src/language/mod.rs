//! The languages. The manifest lists them, and `languages.yaml` says how each one differs.

mod grammar;
mod locale;
mod numbers;

pub use locale::Locale;
pub(crate) use numbers::digits;
