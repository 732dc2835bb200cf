//! The game's banks, built from the manifest and embedded. Open one with `Bank::from_static`.

macro_rules! embed {
    ($name:literal) => {
        ($name, include_bytes!(concat!(env!("OUT_DIR"), "/", $name)))
    };
}

/// Every bank's bytes, under the name that its file has in `build/banks`.
pub static BANKS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/banks.rs"));
