//! Repeatable randomness.

/// A SplitMix64 stream.
pub struct Random(u64);

impl Random {
    /// Seeds a stream from the parameters of the sound that it serves, so that editing one recipe
    /// never changes another.
    pub fn from(parameters: &[f32]) -> Self {
        Self(parameters.iter().fold(0, |seed, x| Self(seed ^ u64::from(x.to_bits())).bits()))
    }

    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }

    /// A number spread evenly from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.bits() >> 40) as f32 / (1 << 24) as f32
    }
}
