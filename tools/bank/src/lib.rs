//! The bank format: reader and writer.
