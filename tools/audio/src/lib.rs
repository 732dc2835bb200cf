//! Decoding, measuring, resampling and encoding audio.
