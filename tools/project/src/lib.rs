//! A content project: the manifest, its rules, the takes and the cue IDs.
