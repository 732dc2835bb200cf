//! Checks a content project and builds its banks.
