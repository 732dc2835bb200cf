//! The script as spreadsheets: out to actors and writers, and back with their edits.

mod columns;
mod delimited;
mod edits;
mod encoding;
mod entry;
mod export;
mod garbled;
mod grid;
mod hidden;
mod import;
mod layout;
mod merge;
mod problems;
mod revision;
mod unsaved;
mod vetting;
mod workbook;
mod writing_system;
mod xlsx;

pub use delimited::csv;
pub use edits::Change;
pub use export::{Sending, Written, export, send};
pub use import::{ImportOptions, Report, SheetReport, import, preview};
pub use layout::Kind;
